import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { object, projectOf } from '../../../libs/match/src/code/game.testkit';
import { cliResult, simulatorUnderTest } from './simulator.testkit';

const { open, folder } = simulatorUnderTest();

const GAME = `const Bell = defineNode({ state: () => ({ rings: 0 }), signals: ['rang'] });
const ringer = defineRole({
  keys: { space: 'ring' },
  actions: {
    ring(self, world) {
      const [bell] = world.nodes('Bell');
      bell.state.rings++;
      bell.emit('rang');
      world.state.score += world.settings.points;
      console.log('Ding', bell.state.rings);
    },
  },
});
const dog = defineRole({
  machine: createMachine({
    context: { barks: 0 },
    initial: 'asleep',
    states: {
      asleep: { on: { rang: 'awake' } },
      awake: { entry: assign({ barks: ({ context }) => context.barks + 1 }) },
    },
  }),
});
export default defineGame({
  nodes: { Bell },
  roles: { ringer, dog },
  settings: { points: z.number().default(5) },
  state: () => ({ score: 0 }),
  tick(world) {},
});`;

function save(code: string) {
  const objects = [
    object(1, 'Unit', 4, 4, { role: 'ringer' }),
    object(2, 'Unit', 12, 8, { role: 'dog' }),
    object(3, 'Bell', 8, 14),
  ];
  for (const [path, text] of Object.entries(projectOf(code, objects))) {
    mkdirSync(dirname(join(folder, 'bells', path)), { recursive: true });
    writeFileSync(join(folder, 'bells', path), text);
  }
}

test('a project’s game is played, debugged, and reloaded when it is saved', async () => {
  save(GAME);
  const ui = await open('scene=bells/level.tmj&seed=4&set=game.points=7&tick=30');
  const { page, button, tab, notice } = ui;
  const hud = () => page.getByTestId('game-hud').innerText();
  const said = () => notice.innerText();
  const options = ['--ticks', '30', '--seed', '4', '--set', 'game.points=7'];
  expect(await ui.hash()).toBe(cliResult('run', join(folder, 'bells/level.tmj'), ...options).hash);
  expect(await hud()).toBe('Score 0');

  await page.getByLabel('Add a breakpoint').selectOption({ label: 'Any dog enters awake' });
  async function ring() {
    await button('Take over').click();
    await expect.poll(said).toMatch(/WASD move\s+Space ring/);
    await page.keyboard.press('Space');
    await expect.poll(said).toMatch(/Breakpoint: Dog \d+ went from asleep to awake/);
  }
  await ring();
  expect(await hud()).toBe('Score 7');
  const sensors = page.getByRole('group', { name: 'Sensor values' });
  expect(await sensors.textContent()).toBe('barks 1');
  await tab('Match');
  expect(await page.getByRole('group', { name: 'Game log' }).innerText()).toMatch(/^[^D]*Ding 1$/);
  await page.getByRole('button', { name: /^Bell \d/ }).click();
  await page.getByRole('list', { name: 'State' }).getByText('rings 1').waitFor();
  expect(await ui.seriousFindings()).toEqual([]);

  save(GAME.replace('tick(world) {}', 'tick(world) {'));
  await expect.poll(said).toMatch(/game\/index\.ts:\d+/);
  expect(await hud()).toBe('Score 7');

  save(GAME.replace('score: 0', 'score: 100'));
  await expect.poll(hud).toBe('Score 100');
  await ring();
  expect(await hud()).toBe('Score 107');
  expect(page.url()).toContain('seed=4&set=game.points=7');

  save(GAME.replace('tick(world) {}', 'tick(world) { if (world.tick > 5) world.state.a.b; }'));
  await expect.poll(said).toMatch(/The match stopped: game\/index\.ts:31: TypeError/);

  const ends = "tick(world) { world.end({ ending: 'allQuiet' }); }";
  save(GAME.replace('tick(world) {}', ends).replace('points: z', 'bonus: z'));
  await expect.poll(said).toMatch(/^All quiet at 0:0/);
  expect(page.url()).not.toContain('game.points');
});
