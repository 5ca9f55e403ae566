import { describe, expect, it } from 'vitest';
import { arena, run, ticksUntil, view } from '../arena.testkit';
import {
  cellOf,
  counter,
  door,
  links,
  nest,
  person,
  route,
  status,
  trigger,
  TWO_ROOMS,
} from './logic.testkit';

const CORNERS = [
  [2, 2],
  [8, 2],
  [8, 8],
];

function patrol(role, rest = {}, units = []) {
  return arena({
    units: [person('Guard', role, 1, 2, { route: 'Beat', speed: 600 }), ...units],
    routes: [route('Beat', CORNERS, rest)],
  });
}

describe.each(['monster', 'soldier', 'crew'])('a %s on a route', (role) => {
  it.each([
    ['loop', [0, 1, 2, 0, 1, 2]],
    ['backAndForth', [0, 1, 2, 1, 0, 1]],
  ])('walks it as %s', (mode, order) => {
    const sim = patrol(role, { mode });
    const cells = Array.from({ length: 700 }, () => `${cellOf(run(sim, 1))}`);
    const corners = cells.map((cell) => CORNERS.findIndex((each) => `${each}` === cell));
    const met = corners.filter((corner, index) => corner >= 0 && corner !== corners[index - 1]);
    expect(met.slice(0, 6)).toEqual(order);
    expect(view(sim, 1).state).toBe('patrolling');
  });

  it('walks it once, and stays by its end', () => {
    const sim = run(patrol(role, { mode: 'once' }), 300);
    expect(view(sim, 1).state).not.toBe('patrolling');
    expect(Math.hypot(view(sim, 1).x - 850, view(sim, 1).y - 850)).toBeLessThan(400);
  });
});

describe('a route', () => {
  it('holds a unit at each point for its pause', () => {
    const sim = patrol('monster', { pauseSeconds: 2 });
    ticksUntil(sim, () => `${cellOf(sim)}` === '8,2');
    expect(ticksUntil(sim, () => `${cellOf(sim)}` !== '8,2')).toBeGreaterThan(120);
  });

  it.each(['monster', 'soldier'])('is left by a %s to fight, which then returns', (role) => {
    const foe = person('Foe', 'crew', 10, 1, { team: 2, speed: 0, health: 200 });
    const sim = patrol(role, {}, [foe]);
    ticksUntil(sim, () => /attacking|fighting/.test(view(sim, 1).state));
    ticksUntil(sim, () => !sim.isAlive(2));
    ticksUntil(sim, () => `${cellOf(sim)}` === '8,8');
    expect(view(sim, 1).state).toBe('patrolling');
  });

  it('is not left for a foe behind a shut door', () => {
    const sim = arena({
      grid: TWO_ROOMS,
      doors: [door('Gate', 4, 1)],
      units: [person('Guard', 'monster', 5, 0, { route: 'Beat' }), person('You', 'survivor', 3, 1)],
      routes: [
        route('Beat', [
          [5, 0],
          [6, 2],
        ]),
      ],
    });
    expect(view(run(sim, 120), 1).state).toBe('patrolling');
    trigger(sim, 'Gate', 'open');
    expect(view(run(sim, 2), 1).state).toBe('chasing');
  });

  it('is walked to its end by a whole wave, though that is drawn in a wall', () => {
    const sim = arena({
      grid: TWO_ROOMS,
      spawners: [nest('Nest', 8, 1, { count: 12, route: 'Lane' })],
      routes: [
        route(
          'Lane',
          [
            [8, 1],
            [1, 1],
            [4, 0],
          ],
          { mode: 'once' },
        ),
      ],
      counters: [counter('Through', { count: 99 })],
      links: links('Lane.finished Through.add'),
    });
    expect(status(run(sim, 1500), 'Through').value).toBe(12);
  });
});
