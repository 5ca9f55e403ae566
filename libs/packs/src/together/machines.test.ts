import { actionsNamed, createMindMemory, MindRunner, when } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { assign, createMachine, fromPromise, not, raise, sendTo, setup } from 'xstate';
import { arena, endless, gridOf, run, seat, unit, view } from '../arena.testkit';
import { enemyMind } from '../index';

describe('sleeping changes nothing', () => {
  function playBoth(make, ticks) {
    const sims = [make({}), make({ sleep: false })];
    for (let tick = 0; tick < ticks; tick++) {
      const [foe] = sims[0].observation.foesNear(0, view(sims[0], 1), 700, 1);
      const turn = Math.floor(tick / 400);
      const commands = [
        { type: 'move', unit: 1, x: [1, 1, 0, 0][turn % 4], y: [0, 1, 0, -1][turn % 4] },
        ...(foe && tick % 200 === 0
          ? [{ type: 'cast', unit: 1, slot: 0, x: foe.x, y: foe.y }]
          : []),
      ];
      for (const sim of sims) sim.step(commands);
      if (tick % 500 === 0) expect(sims[1].hash()).toBe(sims[0].hash());
    }
    expect(sims[1].hash()).toBe(sims[0].hash());
    return sims[0];
  }

  test('enemies give the same hash over five minutes of survival', () => {
    const sim = playBoth((options) => endless({ 'player.health': 1e9 }, options), 18_000);
    expect(sim.standing().teams[0].kills).toBeGreaterThan(30);
  });

  test('crew give the same hash, through jobs, attacks and deaths', () => {
    const level = {
      grid: gridOf('............', '..s...s.....', '............', '....s.......', '............'),
      furniture: [seat(250, 150), seat(650, 150), seat(450, 350)],
      units: [
        unit('survivor', 1150, 450, { speed: 0, health: 1e9 }),
        ...[50, 150, 350, 550, 750].map((x) => unit('crew', x, 50)),
        unit('monster', 50, 450, { health: 1e6, speed: 60 }),
      ],
    };
    const sim = playBoth((options) => arena(level, {}, options), 9000);
    expect(sim.standing().teams[0].deaths).toBeGreaterThan(0);
  });
});

describe('a machine that cannot run', () => {
  const states = (idle) => ({ id: 'mine', initial: 'idle', states: { idle, other: {} } });
  const onTick = (guard) => states({ on: { tick: { guard, target: 'other' } } });
  const cases = [
    ['uses "invoke"', states({ invoke: { src: fromPromise(async () => 1) } })],
    ['uses "xstate.sendTo"', states({ entry: sendTo('friend', { type: 'hello' }) })],
    ['waits for the event "tock".*Did you mean "tick"', states({ on: { tock: 'other' } })],
    ['the guard "sees", which is not set up', onTick('sees')],
    ['the guard "sees", which is not set up', onTick(not({ type: 'sees', params: 1 }))],
    ['the delay "soon", which is not set up', states({ after: { soon: 'other' } })],
    ['the action "chse".*Did you mean "chase"', states({ entry: 'chse' })],
    ['"foeInSigt".*Did you mean "foeInSight"', onTick(when({ slain: false, foeInSigt: true }))],
    ['the sensor "hurt"', onTick(({ event }) => event.sensors.slain && event.sensors.hurt)],
    ['the sensor "hurt"', states({ entry: assign({ was: ({ event }) => event.sensors?.hurt }) })],
    ['not on "tick"', states({ after: { 5: { guard: when({ slain: true }), target: 'other' } } })],
  ];
  const start = (config) =>
    arena(
      { units: [unit('monster', 500, 500)] },
      {},
      { machines: { monster: createMachine(config) } },
    );

  test.each(cases)('is refused at load: %s', (cause, config) => {
    expect(() => start(config)).toThrow(new RegExp(`"mine".*${cause}`));
  });

  test.each([
    [
      'reads the sensor "hurt"',
      onTick(
        ({
          event: {
            sensors: { hurt },
          },
        }) => hurt,
      ),
    ],
    [
      'never comes to rest',
      { id: 'mine', initial: 'a', states: { a: { always: 'b' }, b: { always: 'a' } } },
    ],
    [
      'never stops sending',
      states({ on: { '*': { actions: ({ self }) => self.send({ type: 'a' }) } } }),
    ],
    ['a delay of NaN', states({ entry: raise({ type: 'tick' }, { delay: () => NaN }) })],
  ])('is stopped when it shows: %s', (cause, config) => {
    expect(() => run(start(config), 2)).toThrow(new RegExp(`"mine".*${cause}`));
  });
});

describe('as in xstate', () => {
  const play = (role, machine, ticks) =>
    run(arena({ units: [unit(role, 500, 500)] }, {}, { machines: { [role]: machine } }), ticks);
  const twoStates = (first) => ({ initial: 'a', states: { a: first, b: {} } });

  test.each(['rest', 'patience'])('its own delay named %s is not replaced by a setting', (name) => {
    const machine = setup({ delays: { [name]: 7 } }).createMachine(
      twoStates({ after: { [name]: 'b' } }),
    );
    expect([7, 8].map((ticks) => view(play('crew', machine, ticks), 1).state)).toEqual(['a', 'b']);
  });

  test('a delay that it leaves to its role comes from the settings', () => {
    const machine = createMachine(twoStates({ after: { patience: 'b' } }));
    expect([240, 241].map((ticks) => view(play('crew', machine, ticks), 1).state)).toEqual([
      'a',
      'b',
    ]);
  });

  test('a named action’s body runs, with its parameters, and so does its role’s work', () => {
    const heard = [];
    const machine = setup({
      actions: { wander: () => heard.push('wander'), say: (_, words) => heard.push(words) },
    }).createMachine(twoStates({ entry: ['wander', { type: 'say', params: 'hello' }] }));
    expect(view(play('monster', machine, 20), 1).x).not.toBe(500);
    expect(heard).toEqual(['wander', 'hello']);
  });

  test('a guard with a counter is asked on every tick', () => {
    let asked = 0;
    const machine = setup({ guards: { tired: () => ++asked > 40 } }).createMachine(
      twoStates({ on: { tick: { guard: 'tired', target: 'b' } } }),
    );
    expect([view(play('monster', machine, 60), 1).state, asked]).toEqual(['b', 41]);
  });

  test('parallel states whose regions have no children are told apart', () => {
    const pair = (next) => ({
      type: 'parallel',
      states: { left: {}, right: {} },
      after: { 5: next },
    });
    const machine = createMachine({ initial: 'a', states: { a: pair('b'), b: pair('c'), c: {} } });
    expect([1, 7, 12].map((ticks) => view(play('monster', machine, ticks), 1).state)).toEqual([
      'a.left, a.right',
      'b.left, b.right',
      'c',
    ]);
  });
});

describe('a user’s own machine', () => {
  const coward = (action) =>
    setup({
      guards: { sees: when({ foeInSight: true }) },
      actions: actionsNamed(action),
    }).createMachine({
      id: 'patient',
      initial: 'waiting',
      states: {
        waiting: { on: { tick: { guard: 'sees', target: 'counting' } } },
        counting: { after: { 30: 'hunting' } },
        hunting: { entry: action },
      },
    });
  const units = [unit('survivor', 500, 500), unit('monster', 1000, 500)];

  test('drives a role, with delays that count ticks', () => {
    const sim = arena({ units }, {}, { machines: { monster: coward('chase') } });
    expect(view(run(sim, 30), 2)).toMatchObject({ state: 'counting', x: 1000 });
    expect(view(run(sim, 11), 2)).toMatchObject({ state: 'hunting', x: expect.closeTo(950) });
  });

  test('is refused if it names an action that the role lacks', () => {
    expect(() => arena({ units }, {}, { machines: { monster: coward('fly') } })).toThrow(
      /"fly".*wander, chase, stand, strike/,
    );
  });
});

test('a step names the guard or the delay that allowed it', () => {
  const causes = [];
  const runner = new MindRunner(enemyMind, { onTransition: ({ cause }) => causes.push(cause) });
  const memory = createMindMemory();
  runner.advance(memory, 0, {});
  runner.advance(memory, 210, {});
  runner.advance(memory, 211, { foeInSight: true });
  expect(causes).toMatchObject([
    { reason: 'after wanderPause', reads: [] },
    { reason: 'foeInSight', reads: ['foeInSight', 'pastLeash'], taken: ['enemy.idle:tick:1'] },
  ]);
});
