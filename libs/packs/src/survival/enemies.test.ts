import { distanceBetween } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import {
  arena,
  cast,
  dummy,
  gridOf,
  monsters,
  run,
  spawner,
  ticksUntil,
  unit,
  view,
} from '../arena.testkit';

const facing = (distance, monster = {}, config = {}) =>
  arena(
    { units: [unit('survivor', 5000, 5000), unit('monster', 5000 + distance, 5000, monster)] },
    { 'player.healthRegen': 0, ...config },
  );
const teleport = (x, y, id = 1) => [{ type: 'teleport', unit: id, x, y }];

describe('idle', () => {
  test('has 200 HP, and wanders within 200 u of its spawn to a new goal every 2 to 5 s', () => {
    const sim = facing(3000);
    expect(view(sim, 2).health).toBe(200);
    const pauses = [];
    let farthest = 0;
    for (let dueAt = 0; sim.tick < 36_000;) {
      sim.step();
      farthest = Math.max(farthest, distanceBetween(view(sim, 2), { x: 8000, y: 5000 }));
      const now = sim.mindOf(2).memory.dueAt;
      if (now !== dueAt) pauses.push(now - dueAt);
      dueAt = now;
    }
    expect(farthest).toBeGreaterThan(180);
    expect(farthest).toBeLessThanOrEqual(200);
    expect(Math.min(...pauses)).toBeGreaterThanOrEqual(120);
    expect(Math.min(...pauses)).toBeLessThan(130);
    expect(Math.max(...pauses)).toBeGreaterThan(290);
    expect(Math.max(...pauses)).toBeLessThanOrEqual(300);
  });

  test.each([
    [600, 'chasing'],
    [601, 'idle'],
  ])('with a foe at %i u it is %s', (distance, state) => {
    expect(view(run(facing(distance, { speed: 0 }), 1), 2).state).toBe(state);
  });
});

describe('chasing', () => {
  test('goes at 75% of the player’s speed', () => {
    const sim = run(facing(590), 1);
    expect(view(run(sim, 60), 2).x).toBeCloseTo(5590 - 300);
  });

  test.each([
    [100, 'attacking'],
    [101, 'chasing'],
  ])('with a foe at %i u it is %s', (distance, state) => {
    expect(view(run(facing(distance, { speed: 0 }), 2), 2).state).toBe(state);
  });

  test('goes around a wall, and does not strike through it', () => {
    const grid = gridOf('.......', '...#...', '...#...', '...#...', '...#...');
    const units = [unit('survivor', 260, 450), unit('monster', 440, 450)];
    const sim = arena({ grid, units }, { 'enemies.attackRange': 190 });
    let highest = Infinity;
    ticksUntil(
      sim,
      () => ((highest = Math.min(highest, view(sim, 2).y)), view(sim, 2).state === 'attacking'),
    );
    expect(highest).toBeLessThan(100);
    expect(view(sim, 2).x).toBeLessThan(300);
  });

  test('never gives up without a leash, and goes idle when no foe is left', () => {
    const sim = run(facing(500), 1);
    expect(view(run(sim, 30, teleport(100, 100)), 2).state).toBe('chasing');
    const weak = run(facing(90, {}, { 'player.health': 30 }), 6);
    expect([view(weak, 1).health, view(weak, 2).state]).toEqual([0, 'idle']);
  });

  test('turns back at its leash, and goes home', () => {
    const sim = run(facing(500, {}, { 'enemies.leashRange': 800 }), 1);
    run(sim, 1, teleport(3000, 5000));
    ticksUntil(sim, () => view(sim, 2).state === 'idle');
    expect(5500 - view(sim, 2).x).toSatisfy((gone) => gone > 800 && gone <= 805.001);
    expect(distanceBetween(view(run(sim, 900), 2), { x: 5500, y: 5000 })).toBeLessThanOrEqual(200);
  });

  test('turns to a nearer foe', () => {
    const sim = arena({
      units: [unit('survivor', 500, 500), dummy(1000, 500), unit('survivor', 3000, 500)],
    });
    expect(view(run(sim, 9), 2).target).toBe(1);
    expect(view(run(sim, 9, teleport(1200, 500, 3)), 2).target).toBe(3);
  });
});

describe('attacking', () => {
  test('stands, and deals 30 damage every 1.5 s', () => {
    const sim = facing(90);
    const blows = [];
    while (sim.tick < 300) {
      sim.step();
      blows.push(...sim.observation.events.map(({ amount }) => [sim.tick, amount]));
    }
    expect(blows).toEqual([3, 93, 183, 273].map((tick) => [tick, 30]));
    expect(view(sim, 2).step).toEqual({ x: 0, y: 0 });
  });

  test('chases again when the foe leaves 100 u, and gains no early blow by it', () => {
    const sim = run(facing(90, { speed: 0 }), 5);
    expect(view(run(sim, 1, teleport(4989, 5000)), 2).state).toBe('chasing');
    expect(view(run(sim, 60, teleport(5000, 5000)), 1).health).toBe(970);
  });
});

describe('dead', () => {
  test.each([
    ['idle', 700],
    ['chasing', 300],
    ['attacking', 80],
  ])('is entered from %s, and stays visible for 2 s', (state, distance) => {
    const sim = run(facing(distance, { speed: 0 }), 3);
    expect(view(sim, 2).state).toBe(state);
    run(sim, 1, [cast(0, 5000 + distance, 5000)]);
    expect(view(sim, 2)).toMatchObject({ state: 'dead', health: 0 });
    expect(ticksUntil(sim, () => !view(sim, 2))).toBe(120);
  });

  test('is replaced after 5 s', () => {
    const level = {
      units: [unit('survivor', 500, 500)],
      spawners: [spawner(1500, 500, { count: 1, maxRadius: 0 })],
    };
    const sim = run(arena(level, { 'player.area.power': 1e6 }), 1, [cast(0, 1500, 500)]);
    expect(ticksUntil(sim, () => monsters(sim).length === 1)).toBe(300);
  });
});
