import { defineGame, defineNode, defineRole, nodeRef, when, z } from '@isorama/game';
import { Match } from '@isorama/match';
import { createLevel } from '@isorama/packs';
import { LEVEL_LISTS } from '@isorama/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign, createMachine, setup } from 'xstate';
import { furnish } from './floor';
import { testMachine } from './index';
import { roleOf } from './subject';

const machine = setup({
  delays: { nap: () => 1 + Math.floor(Math.random() * 1000) },
}).createMachine({
  id: 'guard',
  context: { clue: null, rings: 0 },
  initial: 'waking',
  states: {
    waking: { entry: 'yawn', after: { 3: 'onDuty' } },
    onDuty: {
      initial: 'watching',
      on: {
        rang: { target: '.searching', actions: assign({ rings: ({ event }) => event.times }) },
        tick: {
          guard: ({ event }) => event.sensors.thief !== null,
          actions: assign({ clue: ({ event }) => event.sensors.thief }),
          target: 'chasing',
        },
      },
      states: { watching: {}, searching: { after: { 4: 'watching' } } },
    },
    chasing: {
      entry: { type: 'shout', params: { loud: true } },
      on: { tick: { guard: when({ tired: true }), target: 'napping' } },
      after: { 5: 'waking' },
    },
    napping: { after: { nap: 'waking' }, on: { rang: 'waking' } },
  },
});

/** Its sensors read from `script`, by tick, and its actions are written to `done`. */
function gameOf(script = [], done = []) {
  const guard = defineRole({
    machine,
    sensors: {
      thief: (_, world) => script[world.tick]?.thief ?? null,
      tired: (_, world) => script[world.tick]?.tired ?? false,
    },
    actions: {
      yawn: (_, world) => void done.push({ name: 'yawn', tick: world.tick }),
      shout: (_, world, { params }) => void done.push({ name: 'shout', tick: world.tick, params }),
    },
    tick(_, world) {
      if (script[world.tick]?.rings) world.emit('rang', { times: world.tick });
    },
  });
  return defineGame({ roles: { guard }, signals: ['rang'], packs: [] });
}

test('it has the state, the context and the actions of a unit in a match, on every tick', () => {
  const moment = fc.record({
    thief: fc.option(fc.record({ x: fc.nat(9), y: fc.nat(9) }), { freq: 2 }),
    rings: fc.boolean(),
  });
  const check = (script) => {
    const done = [];
    const game = gameOf(script, done);
    const { description } = roleOf(game, 'guard');
    const level = furnish(createLevel(), { role: 'guard' }, description);
    const match = new Match({ level }, { game });
    const [unit] = match.sim.placed().keys();
    const tested = testMachine(gameOf());
    for (const { thief, rings } of script) {
      match.step();
      if (rings) tested.send('rang', { times: tested.tick });
      tested.set({ thief }).advance();
      const { memo, memory } = match.sim.mindOf(unit)!;
      expect([tested.state, tested.context]).toEqual([
        memo.names[memory.state],
        memory.notes!.context,
      ]);
    }
    expect(tested.calls).toEqual(done);
  };
  const quiet = fc.constant({ thief: null, rings: false });
  const moments = fc.oneof({ arbitrary: quiet, weight: 3 }, { arbitrary: moment, weight: 1 });
  fc.assert(fc.property(fc.array(moments, { minLength: 30, maxLength: 60 }), check), {
    numRuns: 25,
  });
});

test('a flag starts as false, and any other sensor as it reads with no one about', () => {
  expect(testMachine(gameOf([{ tired: true }])).sensors).toEqual({ thief: null, tired: false });
  expect(testMachine(gameOf(), 'guard', { sensors: { thief: 3 } }).sensors.thief).toBe(3);
});

test('Math.random follows the seed, and is put back', () => {
  const usual = Math.random;
  const napOf = (seed) =>
    testMachine(gameOf(), 'guard', { seed, sensors: { thief: 1, tired: true } }).advance(6)
      .ticksLeft;
  expect(napOf(1)).toBe(napOf(1));
  expect(new Set([1, 2, 3].map(napOf)).size).toBe(3);
  expect(Math.random).toBe(usual);
});

test('a bare machine has the sensors and the signals that it names', () => {
  const tested = testMachine(machine, { sensors: { thief: null } }).waitOutDelay();
  expect([tested.tick, tested.state, tested.isIn('onDuty')]).toEqual([4, 'onDuty.watching', true]);
  expect(tested.send('rang', { times: 2 }).context.rings).toBe(2);
  expect(tested.set({ thief: { x: 1 } }).advance(2).actions).toEqual(['shout']);
  expect(tested.advance().actions).toEqual([]);
  expect(tested.advance(40_000).tick).toBe(40_007);
  expect(tested.restart().calls).toEqual([{ name: 'yawn', tick: 0 }]);
});

test.each([
  [{ sensors: { theif: 1 } }, 'no sensor "theif". It has: thief, tired. Did you mean "thief"?'],
  [{ signal: 'rung' }, 'no signal "rung"'],
  [{ sensor: {} }, 'Did you mean "sensors"?'],
  [{ ticks: 1, state: 'onduty' }, 'no state "onduty"'],
  [{ ticks: 1, state: 'chasing' }, 'Move 2, at tick 5: It is in onDuty.watching, not in chasing.'],
  [{ ticks: 1, actions: ['yawn'] }, 'It asked for nothing, not for yawn.'],
  [{ ticks: 1, context: { rings: 1 } }, 'Its rings is 0, not 1.'],
  [{ ticks: 1, context: { ring: 0 } }, 'Its context has no "ring". Did you mean "rings"?'],
  [{ ticks: -1 }, 'must be whole and not negative'],
  [{}, 'No delay is running in onDuty.watching.'],
])('the move %j fails', (move, message) => {
  const first = { state: 'onDuty', context: { rings: '0', clue: null } };
  expect(() => testMachine(gameOf()).play([first, move])).toThrow(message);
});

test('it refuses what the sim refuses, and says how to name a role', () => {
  const roles = { guard: defineRole({ machine: createMachine({ entry: 'wave' }) }), idle: {} };
  const game = defineGame({ roles });
  expect(() => testMachine(game, roles.guard)).toThrow('uses the action "wave"');
  expect(() => testMachine(game)).toThrow("Name one of the game's roles: guard, idle.");
  expect(() => testMachine(game, 'gaurd')).toThrow('Did you mean "guard"?');
  expect(() => testMachine(game, 'idle')).toThrow('The role "idle" has no machine.');
  expect(() => testMachine(gameOf().roles.guard)).toThrow("testMachine(game, 'guard')");
});

test('a role has the sensors and the settings of the built-in one that it extends', () => {
  const own = createMachine({
    initial: 'idle',
    states: { idle: { after: { evadeTime: 'away' } }, away: { entry: 'evade' } },
  });
  const roles = { scout: { extends: 'soldier', machine: own }, champion: { extends: 'hero' } };
  const game = defineGame({ roles });
  const config = { 'soldiers.evadeSeconds': 2 };
  const tested = testMachine(game, 'scout', { config }).set({ foeInSight: true }).waitOutDelay();
  expect([tested.tick, tested.actions]).toEqual([121, ['evade']]);
  expect(testMachine(game, 'champion').state).toContain('feet.');
});

test.each([
  ...Object.keys(LEVEL_LISTS).filter((name) => !/Pickup|Building|Commander/.test(name)),
  'Post',
  'Chest',
  '',
])('a context is made from a unit that must refer to a node of the class "%s"', (className) => {
  const Post = defineNode({ properties: { next: nodeRef('Post'), rank: z.int().min(3) } });
  const guard = defineRole({
    properties: {
      post: className ? nodeRef(className) : nodeRef(),
      mood: z.enum(['calm', 'wild']),
    },
    machine: createMachine({
      context: ({ input }) => ({ x: input.properties.post.x, mood: input.properties.mood }),
    }),
  });
  const game = defineGame({ nodes: { Post }, roles: { guard } });
  expect(testMachine(game).context).toEqual({ x: expect.any(Number), mood: 'calm' });
  expect(testMachine(game, 'guard', { properties: { mood: 'wild' } }).context.mood).toBe('wild');
});
