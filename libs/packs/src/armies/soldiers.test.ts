import { distanceBetween } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { arena, dummy, gridOf, run, spawner, ticksUntil, unit, view } from '../arena.testkit';

const soldier = (team, x, y, rest = {}) => unit('soldier', x, y, { team, ...rest });
const order = (kind, x, y, units = [1], team = 0) => [
  { type: 'order', team, order: kind, units, x, y },
];
const EXACT = { 'soldiers.damageSpread': 0 };

describe('orders', () => {
  test('with none, a soldier holds its place', () => {
    const sim = run(arena({ units: [soldier(0, 500, 500)] }), 300);
    expect(view(sim, 1)).toMatchObject({ x: 500, y: 500, state: 'holding', health: 150 });
  });

  test('it marches around walls, and a new order turns it on the way', () => {
    const grid = gridOf('..........', '....#.....', '....#.....', '....#.....', '....#.....');
    const sim = run(arena({ grid, units: [soldier(0, 150, 450)] }), 30, order('advance', 50, 50));
    run(sim, 1, order('advance', 850, 450));
    ticksUntil(sim, () => view(sim, 1).state === 'holding');
    expect(distanceBetween(view(sim, 1), { x: 850, y: 450 })).toBeLessThanOrEqual(120);
  });

  test('one command moves a crowd, which spreads out and comes to rest', () => {
    const sim = arena({ spawners: [spawner(1000, 1000, { role: 'soldier', count: 100 })] });
    const ids = sim.observation.units().map(({ id }) => id);
    run(sim, 1200, order('advance', 3000, 1000, ids));
    const away = sim.observation.units().map((each) => distanceBetween(each, { x: 3000, y: 1000 }));
    expect(Math.max(...away)).toBeGreaterThan(200);
    expect(Math.max(...away)).toBeLessThanOrEqual(390);
    expect(sim.stateCounts().soldier.holding).toBeGreaterThan(95);
  });

  test('only the team’s own living soldiers obey, and only an order that exists', () => {
    const units = [soldier(1, 500, 500), unit('hero', 5000, 500), soldier(0, 500, 5000)];
    const given = [...order('advance', 2000, 2000, [1, 2, 99]), ...order('dance', 0, 0, [3])];
    expect(run(arena({ units }), 60, given).hash()).toBe(run(arena({ units }), 60).hash());
  });
});

describe('fighting', () => {
  test.each(['monster', 'hero', 'survivor', 'soldier'])('it kills a %s, and goes back', (role) => {
    const foe = unit(role, 1500, 1000, { team: 1, speed: 0, health: 50 });
    const sim = arena({ units: [soldier(0, 1000, 1000), foe] }, { 'player.healthRegen': 0 });
    ticksUntil(sim, () => view(sim, 2).health === 0);
    expect(view(sim, 1).x).toBeGreaterThan(1200);
    expect(run(sim, 120).standing().teams[0].kills).toBe(1);
    expect(view(sim, 1).state).toBe('holding');
    expect(view(sim, 1).x).toBeLessThanOrEqual(1090);
  });

  test('a blow takes 20 HP, once a second', () => {
    const sim = arena({ units: [soldier(0, 1000, 1000), dummy(1200, 1000)] }, EXACT);
    ticksUntil(sim, () => view(sim, 2).health < 200);
    expect(view(run(sim, 59), 2).health).toBe(180);
    expect(view(run(sim, 1), 2).health).toBe(160);
  });

  test('equals kill each other on the same tick, whichever has the lower id', () => {
    const sim = run(arena({ units: [soldier(0, 1000, 1000), soldier(1, 1500, 1000)] }, EXACT), 600);
    expect(sim.standing().teams).toEqual([0, 1].map(() => ({ kills: 1, deaths: 1 })));
  });

  test('it ignores a foe behind a wall', () => {
    const grid = gridOf('.....', '..#..', '..#..');
    const sim = run(arena({ grid, units: [soldier(0, 150, 250), dummy(350, 250)] }), 120);
    expect([view(sim, 1).state, view(sim, 2).health]).toEqual(['holding', 200]);
  });

  test('once hit, it goes for a foe beyond its usual sight', () => {
    const units = [soldier(0, 1000, 1000), dummy(1700, 1000)];
    const stateWith = (attackRange) =>
      view(run(arena({ units }, { enemies: { attackRange, aggroRange: 800 } }), 30), 1).state;
    expect([stateWith(100), stateWith(800)]).toEqual(['holding', 'closing']);
  });

  test('it stops for a foe when it advances, and passes by when it withdraws', () => {
    const after = (kind) => {
      const units = [soldier(0, 1000, 1000), dummy(1500, 1200)];
      const sim = run(arena({ units }), 480, order(kind, 3000, 1000));
      return [view(sim, 1).state, view(sim, 2).health < 200];
    };
    expect(after('advance')).toEqual(['fighting', true]);
    expect(after('withdraw')).toEqual(['holding', false]);
  });

  test('a soldier that has withdrawn fights again', () => {
    const units = [soldier(0, 1000, 1000), dummy(2150, 1000)];
    const sim = run(arena({ units }), 300, order('withdraw', 2000, 1000));
    expect(view(sim, 1).state).toBe('fighting');
  });

  test('a raider strikes from farther off, and runs after each blow', () => {
    const sim = arena({ units: [soldier(0, 1000, 1000), dummy(2000, 1000)] }, EXACT);
    run(sim, 1, order('raid', 2000, 1000));
    ticksUntil(sim, () => view(sim, 2).health < 200);
    const gap = () => distanceBetween(view(sim, 1), view(sim, 2));
    expect([view(sim, 1).state, view(sim, 2).health]).toEqual(['evading', 186]);
    expect(gap()).toBeGreaterThan(430);
    run(sim, 34);
    expect(gap()).toBeGreaterThan(550);
    ticksUntil(sim, () => view(sim, 2).health === 0);
  });
});
