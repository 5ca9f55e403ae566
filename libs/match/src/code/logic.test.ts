import { arriveIn } from '@isorama/packs';
import { describe, expect, test } from 'vitest';
import { checkScene, compile, memoryFiles, Project } from '../../../scene/src/index';
import { Match, playReplay, readReplay, Session, Timeline, writeReplay } from '../index';
import { levelOf, matchOf, object, sceneOf } from './game.testkit';

const named = (name, thing) => ({ ...thing, name });
const still = { role: 'crew', speed: 0 };
const isOpen = (match, key) => match.sim.observation.statusOf(key).open;

async function opened(objects, files = {}) {
  const project = new Project(memoryFiles({ 'level.tmj': sceneOf(objects), ...files }));
  return project.openScene('level.tmj');
}
const linksOf = async (...scene) =>
  (await compile(await opened(...scene))).links?.map((link) => Object.values(link).join(' '));
const faultsOf = async (...scene) =>
  (await checkScene(await opened(...scene))).flatMap(({ code, message }) =>
    code === 'broken-link' ? message : [],
  );

describe('links in a scene', () => {
  const gates = [named('Gate', object(2, 'Door', 5.5, 5.5)), object(3, 'door', 6.5, 5.5)];

  test('are references, or a typed name or id, in any letter case', async () => {
    const lever = object(1, 'Switch', 1.5, 1.5, {
      'on.used.open': { id: 2 },
      'on.used.open.2': '3',
      ' ON.Used.Toggle ': ' gate',
      'on.used.close': { id: 0 },
    });
    expect(await linksOf([lever, ...gates])).toEqual([
      '1 used 2 open',
      '1 used 3 open',
      '1 Used 2 Toggle',
    ]);
    expect(await faultsOf([lever, ...gates])).toEqual([]);
  });

  test('stay within each instance, and cross into one and out of one', async () => {
    const room = sceneOf([object(1, 'Switch', 1.5, 1.5, { 'on.used.open': { id: 2 } }), gates[0]]);
    const scene = [
      object(2, 'Door', 9.5, 9.5, { 'on.opened.2.close': { id: 8 } }),
      object(7, 'Instance', 0, 0, { scene: 'room.tmj', '1.on.used.open.2': { id: 2 } }),
      object(8, 'Instance', 0, 10, { scene: 'room.tmj' }),
      object(9, 'Instance', 10, 10, { scene: 'room.tmj', '1.on.used.open': { id: 0 } }),
    ];
    expect(await linksOf(scene, { 'room.tmj': room })).toEqual([
      '2 opened 8/2 close',
      '7/1 used 7/2 open',
      '7/1 used 2 open',
      '8/1 used 8/2 open',
    ]);
  });

  test('that join nothing are errors that say why, and are left out', async () => {
    const scene = [
      object(1, 'Switch', 1.5, 1.5, {
        'on.used.open': { id: 44 },
        'on.use.open': { id: 2 },
        'on.used.opne': { id: 2 },
        'on.used': { id: 2 },
        'on.used.close': 'Portal',
        'on.enter': 'another game’s own',
      }),
      object(5, 'Unit', 2.5, 2.5, { route: { id: 2 } }),
      ...gates,
    ];
    expect(await faultsOf(scene)).toEqual([
      'Switch 1: on.used.open: it refers to object 44, which is not in play.',
      'Switch 1: on.use.open: Switch 1 has no signal "use". Its signals are used. Did you mean "used"?',
      'Switch 1: on.used.opne: Door "Gate" (2) has no action "opne". Its actions are open, close, toggle. Did you mean "open"?',
      'Switch 1: on.used: a link is named on.<signal>.<action>, such as on.used.open.',
      'Switch 1: on.used.close: no objects are named "Portal".',
      'Unit 5: route: it must refer to a Route, but refers to a Door.',
    ]);
    expect(await linksOf(scene)).toBeUndefined();
  });
});

test('shapes give a door its cells and a route its points, and a variant is found in an instance', async () => {
  const line = [0, 96].map((x) => ({ x, y: 0 }));
  const bestiary = sceneOf([named('Brute', object(1, 'Variant', 0, 0, { look: 'animal' }))]);
  const scene = await opened(
    [
      object(1, 'Door', 4, 2, { key: 'red' }, { width: 32, height: 64 }),
      object(2, 'Route', 1.5, 8.5, {}, { polyline: line }),
      object(3, 'Route', 1.5, 9.5, {}, { polygon: [...line, { x: 0, y: 64 }] }),
      object(4, 'Spawner', 3, 3, { route: { id: 2 }, variant: 'brute' }),
      object(5, 'Instance', 0, 0, { scene: 'bestiary.tmj' }),
    ],
    { 'bestiary.tmj': bestiary },
  );
  expect(await compile(scene)).toMatchObject({
    doors: [
      {
        key: '1',
        lock: 'red',
        cells: [
          { x: 4, y: 2 },
          { x: 4, y: 3 },
        ],
      },
    ],
    routes: [
      {
        mode: 'backAndForth',
        points: [
          { x: 1.5, y: 8.5 },
          { x: 4.5, y: 8.5 },
        ],
      },
      { mode: 'loop' },
    ],
    spawners: [{ route: '2', variant: '5/1', look: 'animal' }],
  });
});

test('a hero walks its route', async () => {
  const line = [0, 320].map((x) => ({ x, y: 0 }));
  const scene = await opened([
    object(1, 'Unit', 1.5, 1.5, { role: 'hero', route: { id: 2 } }),
    object(2, 'Route', 2.5, 8.5, { 'on.finished.reach': { id: 3 } }, { polyline: line }),
    named('There', object(3, 'Ending', 0, 0)),
  ]);
  expect(new Match({ level: await compile(scene) }).run(1000).ending).toBe('There');
});

test('a replay holds the logic, and its film shows doors, links and items', async () => {
  const scene = await opened([
    object(1, 'Unit', 1.5, 1.5, { carries: 'health' }),
    object(2, 'Timer', 0, 0, { seconds: 0.5, 'on.done.open': { id: 3 } }),
    object(3, 'Door', 9.5, 9.5),
  ]);
  const timeline = new Timeline(new Match({ level: await compile(scene) }));
  for (let tick = 0; tick < 60; tick++) timeline.step();
  const bytes = new TextEncoder().encode(writeReplay(timeline.toReplay()));
  expect(playReplay(readReplay(bytes, 'a')).result().hash).toBe(timeline.match.result().hash);
  const session = new Session();
  session.openReplay(bytes, 'a');
  const frameAt = async (tick) => (await session.seek(tick), session.view().frame);
  expect(await frameAt(30)).toMatchObject({ items: { health: 1 }, fixtures: [{ isOn: false }] });
  expect(await frameAt(31)).toMatchObject({ fixtures: [{ isOn: true }], pulses: [{ link: 0 }] });
  expect(session.marks().map(({ text }) => text)).toEqual([
    'done',
    'opened',
    'Object 2: done → Object 3: open',
  ]);
  session.dispose();
});

test('a session breaks on any link or on one, names variants, and tells how nodes stand', async () => {
  const scene = await opened([
    named('Ann', object(1, 'Unit', 1.5, 1.5, { ...still, carries: 'Red key', variant: { id: 6 } })),
    named('Clock', object(2, 'Timer', 0, 0, { seconds: 0.5, 'on.done.start': { id: 4 } })),
    object(3, 'Door', 9.5, 9.5),
    object(4, 'Timer', 0, 0, { seconds: 0.5, 'on.done.open': { id: 3 } }),
    object(5, 'Spawner', 18, 18, { count: 1, waves: 2, maxRadius: 0.5, variant: { id: 6 } }),
    named('Brute', object(6, 'Variant', 0, 0, { speed: 0 })),
  ]);
  const session = new Session();
  session.start({ level: await compile(scene) });
  const [first, second] = session.view().circuit.links;
  expect(first.text).toBe('Clock: done → Timer 4: start');

  async function expectAll() {
    const hitOf = async (link) => {
      session.setBreakpoints([{ kind: 'link', link }]);
      await session.seek(0);
      for (let tick = 0; tick < 99 && !session.view().hit; tick++) session.step();
      return session.view().hit?.tick;
    };
    expect([await hitOf(undefined), await hitOf(second.id)]).toEqual([31, 61]);
    await session.caughtUp();
    expect(session.view(1)).toMatchObject({
      hit: { link: 'Object 4: done → Object 3: open' },
      statuses: { 2: { ticksLeft: 0 }, 3: { open: true }, 5: { wave: 1, alive: 1 } },
      selected: { items: { 'red key': 1 } },
    });
  }
  await expectAll();
  const names = ['Ann (Brute)', expect.stringMatching(/^Brute \d+$/)];
  session.openReplay(new TextEncoder().encode(session.saveReplay()), 'a');
  await session.seek(20);
  expect([...session.view().names.values()]).toEqual(names);
  await expectAll();
  session.dispose();
});

describe('a project’s game', () => {
  test('has a nodeRef reach into an instance by a key, from a level or from a room', async () => {
    const instance = (id, scene) => object(id, 'Instance', 0, 0, { scene });
    const files = {
      'room.tmj': sceneOf([object(1, 'Bell', 1, 1, { next: '2/1' }), instance(2, 'nook.tmj')]),
      'nook.tmj': sceneOf([named('Far', object(1, 'Bell', 2, 2))]),
    };
    const match = await matchOf(
      `const Bell = defineNode({
        properties: { next: nodeRef('Bell').optional() },
        start: (self) => self.properties.next && console.log(self.properties.next.name),
      });
      export default defineGame({ nodes: { Bell } });`,
      [object(1, 'Bell', 3, 3, { next: '5/2/1' }), instance(5, 'room.tmj')],
      { files },
    );
    match.run(1);
    expect(match.log).toEqual(['Far', 'Far']);
  });

  test('has its nodes wired to built-in ones, both ways', async () => {
    const match = await matchOf(
      `const Bell = defineNode({
        signals: ['hasRung'],
        actions: { ringOut: (self) => self.emit('hasRung') },
      });
      export default defineGame({ nodes: { Bell } });`,
      [
        object(1, 'Timer', 0, 0, { seconds: 0.1, 'on.done.ringout': { id: 2 } }),
        object(2, 'Bell', 3, 3, { 'on.hasRung.open': { id: 3 } }),
        object(3, 'Door', 9.5, 9.5),
      ],
    );
    match.run(6);
    expect(isOpen(match, '3')).toBe(false);
    match.run(7);
    expect(isOpen(match, '3')).toBe(true);
  });

  test('has a link wake a machine, which patrols, and signals through its spawner', async () => {
    const line = [0, 96].map((x) => ({ x, y: 0 }));
    const match = await matchOf(
      `const guard = defineRole({
        signals: ['wake', 'far'],
        tick: (self) => self.x > 500 && self.emit('far'),
        machine: createMachine({
          initial: 'asleep',
          states: { asleep: { on: { wake: 'awake' } }, awake: { tags: 'patrol' } },
        }),
      });
      export default defineGame({ roles: { guard } });`,
      [
        object(1, 'Timer', 0, 0, { seconds: 5, 'on.done.wake': { id: 2 } }),
        object(2, 'Spawner', 2.5, 2.5, {
          ...{ role: 'guard', count: 1, maxRadius: 0, route: { id: 4 } },
          'on.far.open': { id: 3 },
        }),
        object(3, 'Door', 9.5, 9.5),
        object(4, 'Route', 2.5, 2.5, {}, { polyline: line }),
      ],
    );
    expect(match.game.description.roles[0].actions).toEqual(['wake']);
    match.run(300);
    expect(isOpen(match, '3')).toBe(false);
    match.run(500);
    expect(isOpen(match, '3')).toBe(true);
  });

  test('reads and works doors, and gives items', async () => {
    const match = await matchOf(
      `export default defineGame({
        tick(world) {
          const [[door], [unit]] = [world.nodes('Door'), world.units()];
          if (world.tick === 1) door.do('open'), unit.give('Coin', 3), unit.give('coin', -1);
          console.log(door.status.open, world.navAt(door), JSON.stringify(unit.items));
        },
      });`,
      [object(1, 'Unit', 1.5, 1.5, still), object(3, 'Door', 9.5, 9.5)],
    );
    match.run(2);
    expect(match.log).toEqual(['false solid {}', 'true open {"coin":2}']);
  });

  test('keeps a class of its own that has a logic node’s name', async () => {
    const code = `const Door = defineNode({
        properties: { open: z.enum(['wide', 'ajar']) },
        start: (self, world) => console.log(self.properties.open, world.navAt(self)),
      });
      export default defineGame({ nodes: { Door } });`;
    const objects = [object(3, 'Door', 9.5, 9.5, { open: 'ajar' })];
    expect((await matchOf(code, objects)).log).toEqual(['ajar open']);
    await expect(matchOf('export default defineGame({});', objects)).rejects.toThrow(
      'level: object 3: open must be true or false, not "ajar"',
    );
  });

  test('has its player’s state taken through an exit', async () => {
    const code = `const monk = defineRole({
        keys: {},
        state: () => ({ steps: 0 }),
        start: (self) => (console.log(self.state.steps), self.goTo({ x: 350, y: 150 })),
        tick: (self) => void self.state.steps++,
      });
      export default defineGame({ roles: { monk } });`;
    const objects = [
      object(1, 'Unit', 1.5, 1.5, { role: 'monk' }),
      object(2, 'Exit', 3.5, 1.5, { scene: 'level.tmj' }),
    ];
    const { exit, ticks } = (await matchOf(code, objects)).run(500);
    const log = [];
    const level = arriveIn(await levelOf(code, objects), exit);
    new Match({ level }, { onScriptLog: ({ text }) => log.push(text) });
    expect(log).toEqual([`${ticks}`]);
  });

  test('has a Map and a Set that came through an exit in its replay too', async () => {
    const code = `const monk = defineRole({
        keys: {},
        state: () => ({ seen: new Set(), steps: new Map(), best: Infinity }),
        start: (self) => self.goTo({ x: 350, y: 150 }),
        tick: (self, world) => void self.state.steps.set(world.tick, self.state.seen.add(self.x).size),
      });
      export default defineGame({ roles: { monk } });`;
    const objects = [
      object(1, 'Unit', 1.5, 1.5, { role: 'monk' }),
      object(2, 'Exit', 3.5, 1.5, { scene: 'level.tmj' }),
    ];
    const { exit, ticks } = (await matchOf(code, objects)).run(500);
    expect(exit.carried.kept.game.steps.size).toBe(ticks);
    const timeline = new Timeline(
      new Match({ level: arriveIn(await levelOf(code, objects), exit) }),
    );
    for (let tick = 0; tick < 10; tick++) timeline.step();
    const replay = readReplay(new TextEncoder().encode(writeReplay(timeline.toReplay())), 'a');
    expect(replay.level.arrival).toEqual(exit.carried);
    expect(playReplay(replay, { allowCode: true }).result().hash).toBe(
      timeline.match.result().hash,
    );
  });
});
