import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness';
import { describe, expect, test } from 'vitest';
import { compileFile } from '../../../scene/src/index';
import { levelOf } from '../code/game.testkit';
import { builtInMachines, GameMachines } from './role-machines';

const machinesOf = async (code, files) => new GameMachines((await levelOf(code, [], files)).game);
const roleOf = (text) => `export default defineGame({ roles: { guard: defineRole(${text}) } });`;

const FILES = {
  'game/shared.ts': `import { when } from 'isorama/game';
interface Unused {
  size: number;
}
export const flee = { // flee
  target: 'fleeing',
  guard: when({ hurt: true }), // flee's guard
} as const;
export const common = {
  dozing: { after: { 9: 'watching' } }, // dozing
};
export const fleeing = { // fleeing
  entry: [
    'run',
    () => {}, // in place
  ],
  always: { guard: isCalm, target: 'watching' },
};
export function isCalm({ event }: any): boolean { // isCalm
  return !isHurt(event.sensors);
}
export const isHurt = (senses?: { hurt: boolean }) => senses?.hurt;
export const waiting = (ticks: number) => ({ after: { [ticks]: 'watching' } }); // wait
`,
  'game/machine.ts': `import { when } from 'isorama/game';
import { assign, setup } from 'xstate';
import { common, flee, fleeing, waiting } from './shared';

export const machine = setup({ // machine
  guards: {
    tired: when({ awake: false }), // tired
  },
  actions: {
    count: assign({ count: 1 }), // count
  },
}).createMachine({
  initial: 'watching',
  states: {
    watching: { // watching
      on: {
        tick: [
          flee,
          { guard: 'tired', target: 'dozing', actions: ['count', 'run'] }, // second
          'pausing', // third
        ],
        noise: 'fleeing', // noise
      },
    },
    ...common,
    fleeing,
    pausing: waiting(3), // pausing
  },
}).provide({});
`,
  'game/index.ts': `import { defineGame, defineRole } from 'isorama/game';
import { machine } from './machine';
const guard = defineRole({
  machine,
  sensors: {
    hurt: () => false, // hurt
    awake: () => true,
    smell: () => 0, // smell
  },
  actions: {
    run() {}, // run
  },
});
export default defineGame({ roles: { guard, captain: defineRole({ extends: 'guard' }) } });
`,
};

describe.each([
  ['clean files', (text) => text],
  ['files with CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('in %s', (_, saved) => {
  const files = Object.fromEntries(
    Object.entries(FILES).map(([path, text]) => [path, saved(text)]),
  );
  const noteAt = ({ file, line }) => FILES[file].split('\n')[line - 1].split('// ')[1];

  test.each([0, 1])('each part of role %i has its line', async (index) => {
    const { place, parts, sensors } = (await machinesOf('', files)).roles[index].places;
    const part = (id) => parts[`(machine).${id}`];
    const states = ['watching', 'dozing', 'fleeing', 'pausing'];
    expect(states.map((name) => noteAt(part(name).place))).toEqual(states);
    const [flee, second, third] = [0, 1, 2].map((rank) => part(`watching:tick:${rank}`));
    const places = [
      ...[
        place,
        flee.place,
        flee.guard,
        second.place,
        second.guard,
        ...second.actions,
        third.place,
      ],
      ...[part('watching:noise:0').place, ...part('fleeing').entry, part('fleeing::0').guard],
      ...[part('pausing:xstate.after.3.(machine).pausing:0').place, sensors.hurt],
    ];
    expect(places.map(noteAt)).toEqual([
      ...['machine', 'flee', "flee's guard", 'second', 'tired', 'count', 'run', 'third'],
      ...['noise', 'run', 'in place', 'isCalm', 'pausing', 'hurt'],
    ]);
  });

  test('an unused sensor is found past a helper, for the role that defines it', async () => {
    const [guard, captain] = (await machinesOf('', files)).roles;
    expect(guard.findings.map(({ code, place }) => [code, noteAt(place)])).toEqual([
      ['unused-sensor', 'smell'],
    ]);
    expect(captain.findings).toEqual([]);
  });
});

test('a sensor is used if a role’s action reads it, or a role that extends it', async () => {
  const { roles } = await machinesOf(`
    const all = (senses) => Object.values(senses).every(Boolean);
    const sensors = { a: () => 1, b: () => 1, c: () => 1 };
    export default defineGame({ roles: {
      base: defineRole({ sensors }),
      heir: defineRole({
        extends: 'base',
        actions: { note(self, world, { event }) { self.state.a = event.sensors.a; } },
        machine: createMachine({ on: { tick: { guard: when({ b: true }), actions: 'note' } } }),
      }),
      greedy: defineRole({ sensors, machine: createMachine({ on: { tick: { guard: ({ event }) => all(event.sensors) } } }) }),
    } });`);
  expect(roles.map(({ findings }) => findings.map(({ subject }) => subject))).toEqual([
    ['c'],
    [],
    [],
  ]);
});

test('a transition that a helper’s flags hide is found', async () => {
  const code = `import { isCalm } from './shared';\n${roleOf(`{
    sensors: { hurt: () => true },
    machine: createMachine({ initial: 'a', states: {
      a: { on: { tick: [{ guard: (args) => isCalm(args) }, { guard: when({ hurt: false }), target: 'b' }] }, after: { 5: 'c' } },
      b: { type: 'final' }, c: { type: 'final' },
    } }) }`)}`;
  const { roles } = await machinesOf(code, { 'game/shared.ts': FILES['game/shared.ts'] });
  expect(roles[0].findings.map(({ code }) => code)).toEqual([
    'unused-transition',
    'unreachable-state',
  ]);
});

test('a machine that the sim would refuse has a fault at its state, and the others do not', async () => {
  const { roles } = await machinesOf(`export default defineGame({ roles: {
    guard: defineRole({ machine: createMachine({ initial: 'a', states: {
      a: { entry: 'dance' } } }) }),
    brute: defineRole({ extends: 'monster' }),
  } });`);
  expect(roles[0].fault).toMatchObject({
    state: '(machine).a',
    message: expect.stringContaining('uses the action "dance"'),
    place: { file: 'game/index.ts', line: 5 },
  });
  expect([roles[1].machine.chart.id, roles[1].places]).toEqual(['enemy', undefined]);
});

describe('driving a role alone', () => {
  const ROLE = roleOf(`{
    extends: 'monster',
    properties: { nerve: z.number().default(3) },
    state: () => ({ scares: 1 }),
    sensors: { foes: () => [] },
    actions: { hide() { throw new Error('It has no body.'); } },
    machine: createMachine({
      context: ({ input }) => ({ nerve: input.properties.nerve + input.state.scares, from: null }),
      initial: 'calm',
      states: {
        calm: { on: {
          tick: { guard: ({ event, context }) => event.sensors.foes.length > context.nerve, target: 'hiding' },
          noise: { actions: assign({ from: ({ event }) => event.x }) },
          hurt: { actions: () => { for (;;); } },
        } },
        hiding: { entry: 'hide', after: { wanderPause: 'calm' } },
      },
    }) }`);
  const tick = (foes, ticks = 1) => ({ type: 'tick', ticks, sensors: { foes } });
  async function started() {
    const machines = await machinesOf(ROLE);
    const { input, signals } = machines.roles[0].machine;
    const move = (before, move) => machines.move('guard', before, move);
    return { move, signals, first: move(undefined, { type: 'start', input }) };
  }

  test('it takes plain values, signals with data, and the delays of the role that it extends', async () => {
    const { move, signals, first } = await started();
    expect([signals, first.context]).toEqual([['noise', 'hurt'], '{"nerve":4,"from":null}']);
    expect(move(first, { type: 'signal', event: { type: 'noise', x: 7 } }).context).toContain(
      '"from":7',
    );
    expect(move(first, tick([1, 2, 3, 4])).state).toBe('calm');
    const hiding = move(first, tick([1, 2, 3, 4, 5]));
    expect(hiding).toMatchObject({
      state: 'hiding',
      actions: ['hide'],
      timers: [{ name: 'after wanderPause', ticksLeft: 210 }],
      steps: [{ tick: 1, reason: 'foes.length > nerve' }],
    });
    expect([209, 210].map((ticks) => move(hiding, tick([], ticks)).state)).toEqual([
      'hiding',
      'calm',
    ]);
  });

  test('an error or an endless loop gives its line, and the machine can go on', async () => {
    const { move, first } = await started();
    expect(() => move(first, tick(null))).toThrow(/^game\/index.ts:14: TypeError/);
    expect(() => move(first, { type: 'signal', event: { type: 'hurt' } })).toThrow(
      /^game\/index.ts:16: It took more/,
    );
    expect(move(first, tick([])).tick).toBe(1);
  });
});

test('a sensor starts as the kind of value that guards take it for', async () => {
  const { roles } = await machinesOf(
    roleOf(`{
    sensors: { hurt: () => 1, foe: () => 1, foes: () => 1, lives: () => 1, mood: () => 1 },
    machine: createMachine({ on: { tick: { guard: ({ event: { sensors: { hurt, foe, foes, lives, mood } } }) =>
      hurt && foe !== null && foes.length > lives && lives < 3 && mood === 'calm' } } }) }`),
  );
  expect(roles[0].machine.values).toEqual({ hurt: false, foe: null, foes: [], lives: 0, mood: '' });
});

test('built-in roles and bots are listed apart', () => {
  const { roles, bots } = builtInMachines();
  const charts = Object.fromEntries(roles.map(({ name, machine }) => [name, machine?.chart.id]));
  expect(charts).toMatchObject({ monster: 'enemy', crew: 'job', scout: undefined });
  expect(bots.map(({ name }) => name)).toEqual(expect.arrayContaining(['kiter', 'commander']));
});

test.each(['stealth/scenes/manor.tmj', 'tower-defence/scenes/crossroads.tmj'])(
  'the machines of %s have no findings, and each state is on the line that names it',
  async (scene) => {
    const { game } = await compileFile({ read: readFile }, join(repoRoot, 'examples/games', scene));
    const { roles } = new GameMachines(game);
    expect(
      roles.flatMap(({ findings, fault }) => [...findings, ...(fault ? [fault] : [])]),
    ).toEqual([]);
    for (const { machine, places } of roles) {
      for (const id of machine.chart.states.map(({ active }) => active.at(-1))) {
        const { file, line } = places.parts[id].place;
        expect(game.sources[file].split('\n')[line - 1]).toContain(`${id.split('.').at(-1)}: {`);
      }
    }
  },
);
