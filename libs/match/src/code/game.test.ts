import { describe, expect, test } from 'vitest';
import { Match, playReplay, readReplay, Session, Timeline, writeReplay } from '../index';
import { levelOf, matchOf, object, sceneOf, wall } from './game.testkit';

const HEIST = `
const Siren = defineNode({
  properties: { range: z.number().min(0).default(400).describe('How far it notices.') },
  state: () => ({ ringing: false }),
  signals: ['rang'],
  actions: { silence: (self) => void (self.state.ringing = false) },
  tick(self, world) {
    const thief = world.unitsNear(self, self.properties.range).find((unit) => unit.role === 'thief');
    if (!thief || self.state.ringing) return;
    self.state.ringing = true;
    self.emit('rang');
    world.record('spotted', thief);
  },
  gizmo: (self, draw) => draw.circle(self, self.properties.range),
});
const guard = defineRole({
  properties: { post: nodeRef('Label') },
  stats: { health: 300, speed: 250 },
  look: 'art/guard.tsj',
  sensors: {
    arrived: (self) => self.arrived,
    thief: (self, world) => {
      const seen = world.units('thief').find((unit) => world.canSee(self, unit));
      return seen ? { x: seen.x, y: seen.y } : null;
    },
  },
  actions: {
    goToPost: (self) => self.goTo(self.properties.post),
    search: (self, world, { context }) => self.goTo(context.lastSeen),
  },
  machine: createMachine({
    id: 'guard',
    context: { lastSeen: null },
    initial: 'watching',
    states: {
      watching: {
        entry: 'goToPost',
        on: {
          tick: {
            guard: ({ event }) => event.sensors.thief !== null,
            actions: assign({ lastSeen: ({ event }) => event.sensors.thief }),
            target: 'searching',
          },
        },
      },
      searching: { entry: 'search', after: { 300: 'watching' } },
    },
  }),
});
const thief = defineRole({ extends: 'survivor', stats: { speed: 320 } });
export default defineGame({
  nodes: { Siren },
  roles: { guard, thief },
  settings: { patience: z.int().default(2) },
  state: () => ({ alarms: 0 }),
  on: { rang: (world) => void world.state.alarms++ },
  tick(world) {
    if (world.state.alarms >= world.settings.patience) world.end({ ending: 'caught', winner: 1 });
  },
});`;

const HEIST_SCENE = [
  object(1, 'Unit', 1.5, 1.5, { role: 'thief' }),
  object(2, 'Unit', 15.5, 2.5, { role: 'Guard', post: { id: 3 } }),
  object(3, 'Label', 15.5, 6.5),
  object(4, 'Siren', 4.5, 16.5),
  object(5, 'siren', 16.5, 16.5, { Range: '300' }),
  wall(6, 10, 0, 1, 12),
];

describe('a small stealth game', async () => {
  const level = await levelOf(HEIST, HEIST_SCENE);
  const timeline = new Timeline(new Match({ level }));
  while (!timeline.match.over && timeline.end < 9000) timeline.step();
  const result = timeline.match.result();
  const replay = readReplay(new TextEncoder().encode(writeReplay(timeline.toReplay())), 'a.replay');

  test('ends by its own rule, with its own metrics', () => {
    expect(result).toMatchObject({ ending: 'caught', winner: 1, metrics: { spotted: 2 } });
  });

  test('has its stats and its settings in SimConfig', () => {
    const config = { 'roles.guard.speed': '100', 'game.patience': 1 };
    const match = new Match({ level, config });
    expect(match.sim.observation.units()).toMatchObject([
      { role: 'thief', baseRole: 'survivor', speed: 320, health: 1000 },
      { role: 'guard', speed: 100, health: 300 },
    ]);
    expect(match.run(9000).metrics).toEqual({ spotted: 1 });
    expect(() => new Match({ level, config: { patience: 1 } })).toThrow('"game.patience"');
  });

  test('gives reasons for its machines’ steps', () => {
    expect(timeline.trace.historyOf(2).transitions[0]).toMatchObject({
      ...{ mind: 'guard', from: 'watching', to: 'searching', readings: ['thief'] },
    });
  });

  test('plays on to the same end from a snapshot at any tick', () => {
    for (const tick of [0, 1, 200, result.ticks - 1]) {
      const [first, second] = [new Match({ level }), new Match({ level })];
      first.run(tick);
      second.restore(structuredClone(first.snapshot()));
      expect(second.run(9000)).toEqual(result);
    }
  });

  test('its replay runs the game’s code only when that is allowed', () => {
    expect(() => playReplay(replay)).toThrow(/run only when that is allowed/);
    expect(playReplay(replay, { allowCode: true, verify: true }).result()).toEqual(result);
  });

  test('its film shows nodes, gizmos, context and the ending with no code, and a branch plays on', async () => {
    const session = new Session();
    session.openReplay(replay.file.bytes, 'a.replay');
    await session.seek(result.ticks);
    await session.caughtUp();
    const view = session.view(2);
    expect(view.replay).toEqual({ hasScripts: true, differences: [], isCatchingUp: false });
    expect(view.frame.ending).toBe('caught');
    expect(view.game).toMatchObject({
      hud: { alarms: 2 },
      nodes: [{ class: 'Siren', state: '{"ringing":true}' }, { x: 16.5 }],
      shapes: [{ radius: 4 }, { radius: 3 }],
    });
    expect(view.selected.mind.context).toMatch(/^{"lastSeen":{"x":/);
    await session.seek(10);
    session.branch();
    await session.seek(9000);
    expect(session.view().hash).toBe(result.hash);
  });
});

/** A game with one unit, whose `tick` is `code`. */
const ticking = (code, more = '') =>
  `export default defineGame({ ${more} tick(world) { const [me] = world.units();\n${code} } });`;
const PAWN = 'roles: { pawn: defineRole({}) },';
const pawn = (id, x, y, more) => object(id, 'Unit', x, y, { role: 'pawn', ...more });

describe('the world', () => {
  async function logOf(code, ticks, objects = [], more = '') {
    const match = await matchOf(ticking(code, PAWN + more), [pawn(1, 2.5, 2.5), ...objects]);
    match.run(ticks);
    return match.log;
  }

  test('sees within a cone, and not through walls', async () => {
    const code = `me.face({ x: 900, y: 250 });
      const sees = (x, y, sight) => world.canSee(me, { x, y }, sight);
      const cone = { range: 300, degrees: 90 };
      console.log([sees(450, 250, cone), sees(50, 250, cone), sees(50, 250), sees(450, 600, cone), sees(900, 250)]);`;
    expect(await logOf(code, 1, [wall(2, 6, 0, 1, 9)])).toEqual(['[true,false,true,false,false]']);
  });

  test('measures on foot, and a changed cell changes the way', async () => {
    const code = `const far = { x: 850, y: 250 };
      if (world.tick === 0) { console.log(world.distanceOnFoot(me, far) > 3000); me.goTo(far); }
      if (world.tick === 1) world.setNav({ x: 650, y: 1950 }, 'solid');
      if (world.tick === 200) { console.log(world.distanceOnFoot(me, far), me.blocked, me.arrived); world.setNav({ x: 650, y: 250 }, 'open'); }
      if (world.tick === 500) console.log(me.x, me.arrived, world.navAt({ x: 650, y: 250 }));`;
    expect(await logOf(code, 501, [wall(2, 6, 0, 1, 19)])).toEqual([
      'true',
      '"Infinity" true false',
      '850 true open',
    ]);
  });

  test('a goal in a wall is reached from beside it, and a stop on the way is no arrival', async () => {
    const code = `if (world.tick === 0) me.goTo({ x: 610, y: 250 });
      if (world.tick === 10) { me.stop(); console.log(me.arrived); me.goTo({ x: 610, y: 250 }); }
      if (world.tick === 200) console.log(me.arrived, me.x);`;
    expect(await logOf(code, 201, [wall(2, 6, 0, 1, 9)])).toEqual(['false', 'true 550']);
  });

  test('timers emit signals, unless they are cancelled', async () => {
    const code = `if (world.tick === 0) { world.after(30, 'bell', { n: 1 }); world.cancel(world.after(20, 'bell')); }`;
    const more = `signals: ['bell'], on: { bell: (world, { n }) => console.log(world.tick, n) },`;
    expect(await logOf(code, 60, [], more)).toEqual(['30 1']);
  });

  test('adds and removes units and nodes, which may refer to each other', async () => {
    const match = await matchOf(`
      const Nest = defineNode({ properties: { size: z.int().default(1) }, start: (self) => console.log('nest', self.properties.size) });
      const chick = defineRole({
        properties: { home: nodeRef('Nest') },
        tick: (self) => console.log('home', self.properties.home?.x),
        died: (self, world, killer) => console.log('died', killer?.role),
      });
      export default defineGame({ nodes: { Nest }, roles: { chick }, tick(world) {
        if (world.tick === 0) {
          const home = world.addNode(Nest, { x: 500, y: 500 }, { size: 3 });
          world.spawn(chick, home, { properties: { home } });
        }
        if (world.tick === 1) world.remove(world.nodes(Nest)[0]);
        if (world.tick !== 2) return;
        const fox = world.spawn('monster', { x: 100, y: 100 });
        world.hurt(world.units(chick)[0], 1000, fox);
        world.remove(fox);
      } });`);
    const { units, teams } = match.run(4);
    expect(match.log).toEqual(['nest 3', 'home 500', 'home undefined', 'died monster']);
    expect([units, teams, match.sim.frame().units.count]).toEqual([
      0,
      [
        { kills: 0, deaths: 1 },
        { kills: 1, deaths: 0 },
      ],
      1,
    ]);
  });

  test('a noise reaches the machines in range, and a blow the one that it hits', async () => {
    const machine = `createMachine({ initial: 'calm', states: { calm: { on: { noise: 'alert', hurt: 'angry' } }, alert: {}, angry: {} } })`;
    const code = `if (world.tick === 1) { world.noise({ x: 0, y: 250 }, 400); world.hurt(world.units()[2], 1); }`;
    const match = await matchOf(
      ticking(code, `roles: { pawn: defineRole({ machine: ${machine} }) },`),
      [...[pawn(1, 2.5, 2.5), pawn(2, 6.5, 2.5), pawn(3, 9.5, 2.5)]],
    );
    match.run(3);
    expect(match.sim.observation.units().map(({ state }) => state)).toEqual([
      'alert',
      'calm',
      'angry',
    ]);
  });

  test('a reference gives the points of a line that has no class', async () => {
    const polyline = [0, 1, 2].map((step) => ({ x: 64 * step, y: 32 * (step % 2) }));
    const role = `defineRole({ properties: { route: nodeRef() }, start: (self) => console.log(self.properties.route.points) })`;
    const match = await matchOf(`export default defineGame({ roles: { pawn: ${role} } });`, [
      pawn(1, 1, 1, { route: { id: 2 } }),
      object(2, '', 3, 3, {}, { polyline }),
    ]);
    expect(match.log).toEqual(['[{"x":300,"y":300},{"x":500,"y":400},{"x":700,"y":300}]']);
  });

  test('a typed name means the node in the same instance', async () => {
    const room = sceneOf([
      pawn(1, 1, 1, { post: 'Door' }),
      { ...object(2, 'Label', 2, 2), name: 'door' },
    ]);
    const role = `defineRole({ properties: { post: nodeRef('Label') }, start: (self) => console.log(self.properties.post.x) })`;
    const rooms = [0, 10].map((x, index) =>
      object(index + 1, 'Instance', x, 0, { scene: 'room.tmj' }),
    );
    const code = `export default defineGame({ roles: { pawn: ${role} } });`;
    expect((await matchOf(code, rooms, { files: { 'room.tmj': room } })).log).toEqual([
      '200',
      '1200',
    ]);
  });
});

test('code in a replay is not run unasked, even if its film tells of no game', async () => {
  const timeline = new Timeline(
    new Match({ level: await levelOf('', [], { 'isorama.json': '{}' }) }),
  );
  timeline.step();
  const { game } = await levelOf('throw new Error("It ran");');
  const recorded = timeline.toReplay();
  const bytes = new TextEncoder().encode(
    writeReplay({ ...recorded, level: { ...recorded.level, game } }),
  );
  expect(() => playReplay(readReplay(bytes, 'a.replay'))).toThrow(/run only when that is allowed/);
  const session = new Session();
  session.openReplay(bytes, 'a.replay');
  await session.caughtUp();
  expect(session.view().replay).toEqual({ hasScripts: true, differences: [], isCatchingUp: false });
});

test('a team is not beaten between two waves', async () => {
  const code = `if (world.tick === 5) world.hurt(world.spawn('pawn', me, { team: 1 }), 1000);`;
  const match = await matchOf(ticking(code, PAWN), [pawn(1, 2, 2)]);
  expect(match.run(300)).toMatchObject({ ticks: 300, winner: null });
});

test('a unit is in its machine’s first state from the start', async () => {
  const machine = `createMachine({ initial: 'a', states: { a: { initial: 'b', states: { b: {} } }, c: {} } })`;
  const start = `(self) => console.log(['a', 'a.b', 'c'].map((state) => self.isIn(state)))`;
  const code = `export default defineGame({ roles: { pawn: defineRole({ machine: ${machine}, start: ${start} }) } });`;
  const { log, game } = await matchOf(code, [pawn(1, 2, 2)]);
  expect([log, game.view().units]).toEqual([['[true,true,false]'], [{ id: 1, state: 'a.b' }]]);
});

test('a change of settings leaves a unit the numbers that the game gave it', async () => {
  const code = `if (world.tick === 0) world.spawn('pawn', me, { health: 7, speed: 30 });`;
  const match = await matchOf(ticking(code, PAWN), [pawn(1, 2, 2)]);
  match.run(1);
  match.send({ type: 'configure', changes: { 'roles.pawn': { health: 500, speed: 60 } } });
  match.run(2);
  expect(match.sim.observation.units()).toMatchObject([
    { health: 500, speed: 60 },
    { health: 7, speed: 30 },
  ]);
});

test('a game can have a pack of its own, written as the built-in ones are', async () => {
  const match = await matchOf(
    `import { definePack, hurt } from 'isorama/sim-core';
    const poison = definePack({ name: 'poison', rules: { phases: { upkeep: (world) => hurt(world, 0, 1) } } });
    export default defineGame({ ${PAWN} packs: [poison] });`,
    [pawn(1, 2, 2)],
  );
  match.run(10);
  expect(match.sim.observation.unit(1).health).toBe(90);
});

test('a paused match still shows while its state is not plain data', async () => {
  const session = new Session();
  const code = 'if (world.tick === 1) me.state.self = me.state;';
  session.start({ level: await levelOf(ticking(code, PAWN), [pawn(1, 2, 2)]) });
  await session.seek(5);
  expect(session.view(1)).toMatchObject({
    hash: undefined,
    selected: { state: '(not plain data)' },
  });
  await session.seek(100);
  expect(session.view().error).toMatch(/A unit’s state.*holds itself/);
});

describe('a role that extends a built-in one', () => {
  test('keeps its machine and its rules, with other stats', async () => {
    const code = `export default defineGame({ roles: { ogre: defineRole({ extends: 'monster', stats: { damage: 400 } }) } });`;
    const match = await matchOf(code, [
      object(1, 'Unit', 2, 2, { role: 'crew', speed: 0, health: 1000 }),
      object(2, 'Unit', 5, 2, { role: 'ogre' }),
    ]);
    match.run(100);
    expect(match.sim.observation.units()).toMatchObject([
      { health: 600 },
      { role: 'ogre', team: 1, state: 'attacking', health: 200 },
    ]);
  });

  test('a game with fewer packs lacks their roles', async () => {
    const code = `export default defineGame({ packs: ['crew'] });`;
    await expect(matchOf(code, [object(1, 'Unit', 2, 2)])).rejects.toThrow(
      /object 1: its role is "survivor", but must be one of: crew/,
    );
  });
});

describe('who drives a unit', () => {
  const RUNNER = `export default defineGame({ roles: { pawn: defineRole({
    keys: { q: 'shout' },
    actions: { run: (self) => self.goTo({ x: 1900, y: 250 }), shout: (self, world, { at }) => console.log('shout', at?.x) },
    machine: createMachine({ initial: 'running', states: { running: { entry: 'run' } } }),
  }) } });`;
  const person = (...keys) => ({
    type: 'person',
    input: { keys, buttons: [], aim: { x: 7, y: 7 }, orthogonal: true },
  });

  test('a person takes it from its machine, does its actions once a press, and gives it back', async () => {
    const match = await matchOf(RUNNER, [pawn(1, 2.5, 2.5)]);
    const play = (input, ticks) => (
      match.send(input),
      match.run(match.tick + ticks),
      match.sim.observation.unit(1)
    );
    expect(play(person('s'), 30)).toMatchObject({
      x: 250,
      y: expect.closeTo(350),
      state: undefined,
    });
    play(person('q'), 10);
    play(person('q', 's'), 10);
    expect(match.log).toEqual(['shout 700']);
    expect(play({ type: 'person', input: null }, 600)).toMatchObject({ x: 1900, state: 'running' });
  });

  test('a controller drives a game’s role, and a built-in one that it asks for', async () => {
    const down = (unit) => ({
      memory: null,
      think: () => [{ type: 'move', unit: unit.id, x: 0, y: 1 }],
    });
    const objects = [pawn(1, 2.5, 2.5), object(2, 'Unit', 15.5, 2.5, { role: 'monster' })];
    const statesWith = async (controls) => {
      const match = await matchOf(RUNNER, objects, { controllerFor: down, controls });
      match.run(30);
      return match.sim.observation.units().map(({ state, moving }) => state ?? moving.y);
    };
    expect([await statesWith([]), await statesWith(['monster'])]).toEqual([
      [1, 'idle'],
      [1, 1],
    ]);
  });

  test('a script drives it, with code from other files and packages', async () => {
    const files = {
      'bots/walk.ts': `import { GOAL } from './places.js';\nexport default function* (bot) { yield* bot.goTo(GOAL); bot.use('shout', bot.me); }`,
      'bots/places.ts': `import twice from 'twice';\nexport const GOAL = { x: 250, y: twice(400) };`,
      'node_modules/twice/package.json': '{ "exports": { "import": "./lib/main.mjs" } }',
      'node_modules/twice/lib/main.mjs': `import two from './two.cjs'; export default (n) => n * two;`,
      'node_modules/twice/lib/two.cjs': 'module.exports = 2;',
    };
    const match = await matchOf(RUNNER, [pawn(1, 2.5, 2.5, { script: 'bots/walk.ts' })], { files });
    match.run(300);
    expect(match.sim.observation.unit(1)).toMatchObject({
      role: 'pawn',
      x: 250,
      y: expect.closeTo(800, -2),
    });
    expect(match.log).toEqual(['shout 250']);
  });
});

describe('a fault in a game', () => {
  const play = async (code, objects = [pawn(1, 2, 2)], files = {}) =>
    (await matchOf(code, objects, { files })).run(70);

  test.each([
    ['null.length', /^game\/index.ts:4: TypeError/],
    ['throw "no"', /^game\/index.ts:4: no$/],
    ['for (;;);', /^game\/index.ts:4: It took more than \d+ steps/],
    ['for (;;) try { for (;;); } catch {}', /^game\/index.ts:4: It took more/],
    ['for (;;) world.distanceOnFoot(me, me);', /^game\/index.ts:4: It took more/],
    ['const f = () => f(); f();', /^game\/index.ts:4: Its calls are more than/],
    ['Date.now()', /:4: A game cannot use Date.*Use world.tick/],
    ['me.goTo({ x: NaN, y: 1 })', /:4: The goal of goTo must be a point/],
    ['world.units("pwan")', /:4: The role is "pwan".*Did you mean "pawn"/],
    ['world.emit("bang")', /:4: It sends the signal "bang", which the game does not have/],
    ['world.state.who = me', /world.state.who holds a unit or a node/],
    ['world.state.self = world.state', /nested more than 64 deep, or holds itself/],
    ['world.config.enemies.count = 1', /:4: TypeError/],
    ['let x = ;', /^game\/index.ts:4: SyntaxError/],
  ])('%s names its place and its cause', async (code, message) => {
    await expect(play(ticking(code, PAWN))).rejects.toThrow(message);
  });

  test.each([
    ['roles: { pawn: { sensor: {} } }', /roles.pawn has "sensor".*Did you mean "sensors"/],
    ['roles: { pawn: { extends: "monstr" } }', /Did you mean "monster"/],
    ['roles: { a: { extends: "b" }, b: { extends: "a" } }', /extends itself: a → b → a/],
    ['roles: { pawn: { keys: { w: "x" } } }', /keys has "w"/],
    ['roles: { pawn: { stats: { speed: -1 } } }', /roles.pawn.stats.speed/],
    ['roles: { pawn: { properties: { Team: z.int() } } }', /has "team" already/],
    ['nodes: { label: {} }', /already a class named Label/],
    [
      'nodes: { A: { properties: { list: z.array(z.int()) } } }',
      /nodes.A.properties.list must be a number/,
    ],
    ['settings: { lives: z.int() }', /settings.lives needs a default/],
    ['on: { rung() {} }, signals: ["rang"]', /Did you mean "rang"/],
  ])('{ %s } is refused as it loads', async (parts, message) => {
    const loading = play(`export default defineGame({ ${parts} });`);
    await expect(loading).rejects.toThrow(new RegExp(`^game/index.ts: .*${message.source}`));
  });

  test.each([
    [{}, /object 1: post must be set/],
    [{ post: { id: 2 } }, /post must refer to a Label, but it refers to a Unit/],
    [{ post: { id: 9 } }, /but the scene has no such object/],
    [{ post: 'gate', wits: 11 }, /wits must be a whole number.* to 10, not 11/],
  ])('the properties %j are refused', async (properties, message) => {
    const role = `defineRole({ properties: { post: nodeRef('Label'), wits: z.int().max(10).default(1) } })`;
    const objects = [pawn(1, 2, 2, properties), object(2, 'Unit', 5, 5)];
    await expect(
      play(`export default defineGame({ roles: { pawn: ${role} } });`, objects),
    ).rejects.toThrow(message);
  });

  test('is placed in the file that it is in', async () => {
    const files = {
      'game/rules/odd.ts': '\uFEFF// é\r\nexport function odd() {\r\n  return null.x;\r\n}',
    };
    const code = `import { odd } from './rules/odd';\n${ticking('odd()', PAWN)}`;
    await expect(play(code, undefined, files)).rejects.toThrow(/^game\/rules\/odd.ts:3: TypeError/);
    await expect(play(code)).rejects.toThrow(/^game\/index.ts:3: There is no file ".\/rules\/odd"/);
  });

  test('in a gizmo stops nothing, and a gizmo can change nothing', async () => {
    const match = await matchOf(
      `export default defineGame({ gizmo: (draw, world) => world.emit('noise') });`,
    );
    expect(match.game.view().error).toMatch(
      /^game\/index.ts:3: A gizmo or a hud must change nothing/,
    );
    expect(match.run(5).ticks).toBe(5);
  });

  test('no two matches share a module’s variables, and Math.random follows the seed', async () => {
    const code = `let count = 0; const first = Math.random();\n${ticking('console.log(++count, first, Math.random())')}`;
    const logs = await Promise.all(
      [1, 1, 2].map(async (seed) => {
        const match = await matchOf(code, [], { seed });
        return (match.run(3), match.log);
      }),
    );
    expect(logs[1]).toEqual(logs[0]);
    expect(logs[2]).not.toEqual(logs[0]);
  });
});
