import { describe, expect, test } from 'vitest';
import { assign, createMachine, fromPromise, raise, setup } from 'xstate';
import { arena, endless, gridOf, run, seat, unit, view } from '../arena.testkit';
import { actionsNamed, enemyMind, memoOf, when } from '../index';
import { driveWithActors } from './actors.testkit';

describe('the memo against real actors', () => {
  function playBoth(make, ticks) {
    const sims = [make({}), make({ drive: driveWithActors })];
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
    const sim = playBoth(
      (options) => endless({ 'player.health': 1e9, 'enemies.leashRange': 1500 }, options),
      18_000,
    );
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

describe('a machine that the memo cannot honour', () => {
  const states = (idle) => ({ id: 'mine', initial: 'idle', states: { idle, other: {} } });
  const cases = {
    'it has context': createMachine({ ...states({}), context: { count: 0 } }),
    'uses "xstate.assign"': setup({ actions: { count: assign({}) } }).createMachine(
      states({ entry: 'count' }),
    ),
    'uses "xstate.raise"': createMachine(states({ entry: raise({ type: 'tick' }) })),
    'uses "invoke"': createMachine(states({ invoke: { src: fromPromise(async () => 1) } })),
    'inline action': createMachine(states({ on: { tick: { actions: () => {} } } })),
    'inline guard': createMachine(states({ on: { tick: { guard: () => true, target: 'other' } } })),
    'is a history state': createMachine(
      states({ initial: 'a', states: { a: {}, back: { type: 'history' } } }),
    ),
    'waits for the event "poke"': createMachine(states({ on: { poke: 'other' } })),
    'two "after" delays': createMachine(states({ after: { 5: 'other', 9: 'other' } })),
    'the delay "soon"': setup({ delays: { soon: () => 5 } }).createMachine(
      states({ after: { soon: 'other' } }),
    ),
    'guard on an "after"': createMachine(states({ after: { 5: { guard: 'g', target: 'other' } } })),
    'guard on "always"': createMachine(states({ always: { guard: 'g', target: 'other' } })),
  };
  test.each(Object.entries(cases))('is refused by name: %s', (cause, machine) => {
    expect(() => memoOf({ machine, sensors: {} })).toThrow(new RegExp(`"mine".*${cause}`));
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
  const memo = memoOf(enemyMind);
  expect(memo.reasonFor(memo.names.indexOf('chasing'), 0)).toBe('noFoeLeft');
  expect(memo.reasonFor(memo.names.indexOf('idle'), null)).toBe('after wanderPause');
});
