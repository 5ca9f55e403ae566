import { hashData } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { arena, endless, gridOf, levelOf, run, ticksUntil, unit, view } from '../arena.testkit';
import { levelEdit } from '../index';

test('the hash notices a change to any part of the state', () => {
  const sim = run(endless(), 200, [{ type: 'move', unit: 1, x: 1, y: 0 }]);
  const saved = sim.snapshot();
  const hashWith = (change) => (sim.restore({ ...saved, ...change }), sim.hash());
  const hashes = [hashWith({})];
  for (const [name, column] of Object.entries(saved.units)) {
    if (!['size', 'wakesAt', 'isIdle'].includes(name))
      hashes.push(
        hashWith({ units: { ...saved.units, [name]: column.with(3, column[3] ? 0 : 1) } }),
      );
  }
  hashes.push(
    hashWith({ tick: 201 }),
    hashWith({ heading: { x: 0, y: 1 } }),
    hashWith({ random: { ...saved.random, wander: { ...saved.random.wander, x: 1 } } }),
    hashWith({ config: { ...saved.config, flasks: { ...saved.config.flasks, start: 9 } } }),
  );
  expect(new Set(hashes).size).toBe(hashes.length);
  expect(hashWith({})).toBe(hashes[0]);
});

test('forEachUnit can visit a sample of the living', () => {
  const sim = run(endless(), 200);
  const visited = (...sample) => {
    const ids = [];
    sim.forEachUnit((id) => ids.push(id), ...sample);
    return ids;
  };
  expect(visited().length).toBeGreaterThan(6);
  expect(visited(3, 2)).toEqual(visited().filter((_, index) => index % 3 === 2));
});

test('hashData ignores the order of keys, and tells apart what only looks alike', () => {
  expect(hashData({ a: 1, b: -0, c: undefined })).toBe(hashData({ b: 0, a: 1 }));
  const alike = [
    [1, [2]],
    [[1], 2],
    ['1', 2],
    [1, 2],
    [2, 1],
    { 0: 1, 1: 2 },
    Uint8Array.of(1, 2),
    ['ab', ''],
    ['a', 'b'],
  ];
  expect(new Set(alike.map(hashData)).size).toBe(alike.length);
});

test('a setting changed live applies to the units that are there, but not to a node’s own values', () => {
  const sim = arena({
    units: [
      unit('survivor', 500, 500),
      unit('monster', 5000, 500),
      unit('monster', 5000, 900, { speed: 10 }),
    ],
  });
  run(sim, 1, [{ type: 'configure', changes: { 'player.speed': 200, 'enemies.health': 50 } }]);
  expect(sim.observation.units().map(({ speed, health }) => [Math.round(speed), health])).toEqual([
    [200, 1000],
    [150, 50],
    [10, 50],
  ]);
});

test('a wall painted during play reroutes a unit and moves one out of it, and a restore undoes it', () => {
  const units = [unit('survivor', 50, 50), unit('crew', 350, 150, { speed: 0 })];
  const before = { units, grid: gridOf('.......', '.......', '.......') };
  const after = {
    units: [...units, unit('crew', 850, 50, { speed: 0 })],
    grid: gridOf('...#.....', '...#.....', '.........'),
  };
  const sim = run(arena(before), 5, [{ type: 'goTo', unit: 1, x: 650, y: 50 }]);
  const earlier = sim.snapshot();

  run(sim, 1, [{ type: 'editLevel', edit: levelEdit(levelOf(before), levelOf(after)) }]);
  const later = sim.snapshot();
  expect(sim.grid()).toEqual(after.grid);
  expect(sim.observation.units().map((each) => sim.observation.terrain.isOpen(each))).toEqual([
    true,
    true,
    true,
  ]);
  ticksUntil(sim, () => view(sim, 1).y > 200);
  ticksUntil(sim, () => view(sim, 1).x === 650);

  expect((sim.restore(earlier), sim.grid())).toEqual(before.grid);
  expect((sim.restore(later), sim.grid())).toEqual(after.grid);
});

test('a time limit ends the match in a draw', () => {
  const sim = run(endless({ 'match.limitSeconds': 2 }), 500);
  expect([sim.tick, sim.over, sim.standing().winner]).toEqual([120, true, null]);
});
