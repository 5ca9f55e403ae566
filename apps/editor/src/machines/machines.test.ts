import { expect, test, vi } from 'vitest';
import { object, projectOf } from '../../../../libs/match/src/code/game.testkit';
import { gamesOf } from '../game';
import * as jobs from '../game/jobs';
import { MemoryProject } from '../model/memory-project.testkit';
import { openEditor } from '../model/starter.testkit';
import { problemsOf } from '../problems/problems';
import { entriesOf } from './entries';
import { machinesOf } from './machines';
import { selectedRoleIn } from './use-selected-role';

const gameWith = (states = '') => `const guard = defineRole({ machine: createMachine({
  initial: 'resting',
  states: { resting: { after: { 9: 'done' } }, done: { type: 'final' }, ${states} },
}) });
export default defineGame({ roles: {
  guard, captain: defineRole({ extends: 'guard' }), statue: defineRole({}),
  brute: defineRole({ extends: 'monster' }), spy: defineRole({ extends: 'scout' }),
} });`;

const OBJECTS = [
  object(1, 'Unit', 2, 2, { role: 'guard' }),
  object(2, 'Spawner', 4, 4, { role: 'monster' }),
  object(3, 'Unit', 6, 6, { role: 'hero' }),
  object(4, 'Unit', 8, 8, { script: 'bot.ts' }),
  object(5, 'Label', 9, 9),
];

async function open(trusted: boolean) {
  // The game is in a folder of the project, so its own paths are not the project's.
  const texts = Object.entries(projectOf(gameWith(), OBJECTS, { 'bot.ts': '' }));
  const files = new MemoryProject(
    Object.fromEntries(texts.map(([path, text]) => [`heist/${path}`, text])),
  );
  const { editor, scene } = await openEditor(files, [], 'heist/level.tmj');
  const runner = {
    describe: async (source) => jobs.describe(source),
    examine: vi.fn(async (source) => jobs.examine(source)),
    stop() {},
  };
  const trust = { readTrust: async () => trusted, writeTrust: async () => {} };
  const [games, machines] = [gamesOf(editor, { runner, trust }), machinesOf(editor)];
  await games.recallTrust();
  async function settled() {
    await games.follow();
    await machines.follow();
    return machines.gameOf(scene);
  }
  async function save(code: string) {
    files.put('heist/game/index.ts', projectOf(code)['game/index.ts']);
    return settled();
  }
  return { editor, scene, games, runner, settled, save };
}

const statesOf = (game) => game.roles[0].machine.chart.states.map(({ name }) => name);

test('without trust, only the version that was played is examined', async () => {
  const { scene, games, runner, settled, save } = await open(false);
  expect([await settled(), runner.examine.mock.calls]).toEqual([undefined, []]);
  await games.describe(scene);
  expect(statesOf(await settled())).toEqual(['resting', 'done']);
  expect(await save(gameWith('lost: {}'))).toBeUndefined();
  expect(runner.examine).toHaveBeenCalledTimes(1);
});

test('with trust it follows each save, outlasts a mistake, and warns once in Problems', async () => {
  const { editor, games, settled, save } = await open(true);
  expect(statesOf(await save(gameWith('lost: {}')))).toContain('lost');
  await problemsOf(editor).checkProject();
  expect(problemsOf(editor).shown.filter(({ line }) => line)).toMatchObject([
    { severity: 'warning', code: 'unreachable-state', file: 'heist/game/index.ts', line: 5 },
  ]);
  expect(statesOf(await save('for (;;);'))).toContain('lost');
  await games.setTrusted(false);
  expect(await settled()).toBeUndefined();
});

test('each role has a chart, or says what drives it', async () => {
  const entries = entriesOf(jobs.builtInMachines(), await (await open(true)).settled());
  const shown = entries.map(({ key, machine, tag }) => [key, machine?.chart.id ?? tag]);
  expect(Object.fromEntries(shown)).toMatchObject({
    ...{ 'role guard': 'guard', 'role captain': 'captain', 'role statue': 'no machine' },
    ...{ 'role brute': 'enemy', 'role spy': 'script', 'role hero': 'bot', 'role crew': 'job' },
    ...{ 'role survivor': 'survivor', 'bot kiter': 'kiter', 'bot commander': 'commander' },
  });
});

test.each(jobs.builtInMachines().bots)(
  'the $name bot’s machine can be driven alone',
  ({ name, machine }) => {
    const sensors = Object.fromEntries(
      Object.keys(machine.chart.sensors).map((each) => [each, true]),
    );
    const first = jobs.driveBuiltIn(name, undefined, { type: 'start' });
    expect(jobs.driveBuiltIn(name, first, { type: 'tick', ticks: 3, sensors }).steps).not.toEqual(
      [],
    );
  },
);

test('the selection gives its role, a hero its stance, and a scripted unit its script', async () => {
  const { editor, settled } = await open(true);
  await settled();
  const selected = OBJECTS.map(({ id }) => {
    editor.tab!.select({ objects: [id] });
    return selectedRoleIn(editor.tab!);
  });
  expect(selected).toMatchObject([
    { entry: 'role guard' },
    { entry: 'role monster' },
    { entry: 'bot brawler' },
    { entry: 'role scout', script: 'heist/bot.ts' },
    undefined,
  ]);
});
