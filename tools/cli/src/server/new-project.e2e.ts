import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot, runCli, scratchFolder } from '@isorama/harness';
import { afterAll, expect, test } from 'vitest';
import { TEMPLATES } from './templates';

const scratch = scratchFolder();
afterAll(scratch.remove);

const folderOf = (template) => join(scratch.path, `my ${template}`);
const jsonIn = (template, path) => JSON.parse(readFileSync(join(folderOf(template), path), 'utf8'));

function typeErrorsIn(template) {
  const tsc = join(repoRoot, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], {
    cwd: folderOf(template),
    encoding: 'utf8',
  });
  return stdout.split('\n').filter((line) => /^\S/.test(line));
}

const EXPECTED = {
  empty: { ending: null, className: 'Unit' },
  stealth: { ending: expect.any(String), className: 'Patrol' },
  'tower-defence': { ending: expect.any(String), className: 'Lane' },
};

test('isorama new makes a project that passes its check and plays, and never fills a used folder', () => {
  expect(runCli(['new', 'my game'], scratch.path)).toMatchObject({
    status: 0,
    stdout: 'Made my game. Open it with: npx isorama edit "my game"\n',
  });
  expect(JSON.parse(runCli(['check', folderOf('game'), '--json']).stdout)).toEqual([]);
  const { mainScene } = jsonIn('game', 'isorama.json');
  expect(runCli(['run', join(folderOf('game'), mainScene), '--ticks', '60']).status).toBe(0);
  const { propertyTypes } = jsonIn('game', 'my game.tiled-project');
  expect(propertyTypes).toContainEqual(expect.objectContaining({ name: 'Unit', type: 'class' }));

  const again = runCli(['new', 'my game'], scratch.path);
  expect([again.status, again.stderr]).toEqual([
    1,
    expect.stringContaining('my game is not empty'),
  ]);
});

test.each(TEMPLATES)('--template %s passes its check, has types and plays', (template) => {
  const { ending, className } = EXPECTED[template];
  expect(runCli(['new', folderOf(template), '--template', template]).status).toBe(0);
  const { mainScene, game, tiledProject } = jsonIn(template, 'isorama.json');
  expect(game).toBe('game/index.ts');
  expect(jsonIn(template, tiledProject).propertyTypes.map(({ name }) => name)).toContain(className);
  expect(JSON.parse(runCli(['check', '.', '--json'], folderOf(template)).stdout)).toEqual([]);
  expect(typeErrorsIn(template)).toEqual([]);
  expect(jsonIn(template, 'package.json').scripts.test).toBe('vitest run');

  const ticks = ending ? '20000' : '60';
  const { stdout, stderr } = runCli(
    ['run', mainScene, '--ticks', ticks, '--json'],
    folderOf(template),
  );
  expect([stderr, JSON.parse(stdout).ending]).toEqual(['', ending]);
});

test('an unknown template lists the choices', () => {
  expect(runCli(['new', folderOf('racing'), '--template', 'racing'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('empty, stealth, tower-defence'),
  });
});

/** Each `@ts-expect-error` is itself an error if the type on its next line is `any`. */
const TYPED = `
import { defineGame, defineNode, defineRole, nodeRef, setupGame, when, z, type Tick } from 'isorama/game';
import { assign, createMachine } from 'xstate';
import { z as zod } from 'zod';

const Siren = defineNode({
  properties: { range: zod.number().default(400) },
  state: () => ({ ringing: false }),
  signals: ['rang'],
  tick(self) {
    console.log(self.properties.range.toFixed(), self.state.ringing);
    // @ts-expect-error
    self.emit('rung');
    // @ts-expect-error
    self.properties.rnage;
  },
});

const guard = defineRole({
  properties: { post: nodeRef('Label') },
  look: 'art/guard.tsj',
  sensors: { thief: (self, world) => world.units('thief').at(0)?.position ?? null },
  actions: {
    goToPost: (self) => self.goTo(self.properties.post),
    search: (self, world, { context }) => self.goTo(context.lastSeen),
    // @ts-expect-error
    lose: (self, world, { context }) => self.goTo(context.lastSeem),
  },
  machine: createMachine({
    context: { lastSeen: null },
    on: {
      tick: {
        guard: ({ event }) => event.sensors.thief !== null,
        actions: assign({ lastSeen: ({ event }) => event.sensors.thief }),
      },
    },
  }),
});

export default defineGame({
  nodes: { Siren },
  roles: { guard },
  state: () => ({ alarms: 0 }),
  tick(world) {
    world.state.alarms += world.nodes(Siren)[0].properties.range;
    // @ts-expect-error
    world.state.alarm++;
    // @ts-expect-error
    world.addNode(Siren, { x: 0, y: 0 }, { range: 'far' });
  },
});

const game = setupGame({ settings: { laps: z.int().default(3) }, state: () => ({ best: 0 }) });
const types = {} as { events: Tick<{ gap: number }> };
const machine = createMachine({ types, on: { tick: { guard: ({ event }) => event.sensors.gap > 1 } } });
game.defineRole({ machine, sensors: { gap: (self, world) => world.settings.laps + world.state.best } });
// @ts-expect-error
game.defineRole({ machine, sensors: { gap: () => 'wide' } });
// @ts-expect-error
game.defineRole({ tick: (self, world) => world.settings.lap });
// @ts-expect-error
createMachine({ types, on: { tick: { guard: when({ gpa: true }) } } });
`;

test('types are inferred from a game’s definitions, with nothing installed', () => {
  runCli(['new', folderOf('typed'), '--template', 'empty']);
  writeFileSync(join(folderOf('typed'), 'game/index.ts'), TYPED);
  writeFileSync(
    join(folderOf('typed'), 'game/view.ts'),
    `import { ImageSource } from 'excalibur';
    import { defineView } from 'isorama/excalibur';
    import badge from './badge.png';
    export default defineView({
      resources: [new ImageSource(badge)],
      // @ts-expect-error
      start: (scene) => scene.camera.shak(),
    });`,
  );
  expect(jsonIn('typed', 'package.json').devDependencies.excalibur).toMatch(/^\^1\./);
  expect(typeErrorsIn('typed')).toEqual([]);
});
