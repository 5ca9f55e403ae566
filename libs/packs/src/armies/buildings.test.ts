import { describe, expect, test } from 'vitest';
import { arena, cast, dummy, gridOf, node, run, ticksUntil, unit, view } from '../arena.testkit';

const building = (kind, team, x, y) => node(x, y, { kind, team });
const soldier = (team, x, y) => unit('soldier', x, y, { team });
const first = (sim) => sim.observation.buildings()[0];
const produce = (count, id = 1, team = 0) =>
  Array(count).fill({ type: 'produce', team, building: id });

/** The kinds of news in some ticks, each with its team and without repeats. */
function newsIn(sim, ticks) {
  const news = new Set();
  for (let tick = 0; tick < ticks; tick++) {
    sim.step();
    for (const event of sim.observation.events)
      if ('building' in event) news.add(`${event.type} ${event.team}`);
  }
  return [...news];
}

describe('production', () => {
  const buildings = [
    building('barracks', 0, 1000, 1000),
    building('depot', 0, 3000, 1000),
    building('barracks', undefined, 5000, 1000),
  ];

  test('a barracks makes the soldiers queued at it, one at a time', () => {
    const sim = run(arena({ buildings }), 1, produce(3));
    expect(sim.observation.units()).toMatchObject([{ role: 'soldier', team: 0 }]);
    expect(run(sim, 120).observation.units()).toHaveLength(3);
  });

  test('a depot, a neutral barracks and a foe’s barracks make none', () => {
    const given = [...produce(1, 2), ...produce(1, 3), ...produce(1, 1, 1), ...produce(1, 3, null)];
    expect(run(arena({ buildings }), 60, given).observation.units()).toEqual([]);
  });

  test('a team stops at its limit', () => {
    const sim = run(arena({ buildings }, { 'soldiers.limit': 4 }), 120, produce(9));
    expect([sim.observation.units().length, first(sim).queued]).toEqual([4, 0]);
  });

  test('no soldier appears in a wall or beyond one', () => {
    const grid = gridOf('..#..', '..#..', '..#..');
    const sim = arena({ grid, buildings: [building('barracks', 0, 195, 150)] });
    const xs = run(sim, 200, produce(30))
      .observation.units()
      .map(({ x }) => x);
    expect(xs).toHaveLength(30);
    expect(Math.max(...xs)).toBeLessThan(200);
  });
});

describe('capture', () => {
  const depot = (...units) =>
    arena({ units, buildings: [building('depot', undefined, 1000, 1000)] });

  test.each(['soldier', 'hero'])('a %s alone at a neutral building takes it in 4 s', (role) => {
    const sim = run(depot(unit(role, 1200, 1000)), 120);
    expect(sim.frame().buildings[0]).toMatchObject({ team: null, captor: 0 });
    expect(first(sim).capture).toBeCloseTo(0.5);
    expect(newsIn(sim, 120)).toEqual(['buildingCaptured 0']);
    expect(first(sim)).toMatchObject({ team: 0, capture: 0, captor: null });
  });

  test('a monster takes nothing, and nor does a unit that is too far', () => {
    expect(first(run(depot(dummy(1000, 1000), unit('hero', 1310, 1000)), 300)).captor).toBeNull();
  });

  test('it stands while two teams are there, and must be undone before the other can begin', () => {
    const sim = run(depot(unit('hero', 1100, 1000), unit('hero', 9000, 1000, { team: 1 })), 120);
    run(sim, 600, [{ type: 'teleport', unit: 2, x: 900, y: 1000 }]);
    expect(first(sim).capture).toBeCloseTo(0.5);
    run(sim, 1, [{ type: 'teleport', unit: 1, x: 9000, y: 1000 }]);
    expect(ticksUntil(sim, () => first(sim).team === 1)).toBeCloseTo(360, -2);
  });

  test('it fades once they leave', () => {
    const sim = run(depot(unit('hero', 1100, 1000)), 120);
    run(sim, 120, [{ type: 'teleport', unit: 1, x: 9000, y: 1000 }]);
    expect(first(sim)).toMatchObject({ team: null, capture: 0, captor: null });
  });
});

describe('sieges', () => {
  const WEAK = { 'buildings.health': 100 };

  test('a foe’s building is struck, turns neutral, and is then captured', () => {
    const parts = {
      units: [soldier(0, 1200, 1000)],
      buildings: [building('depot', 1, 1000, 1000)],
    };
    expect(newsIn(arena(parts, WEAK), 700)).toEqual([
      'buildingAttacked 1',
      'buildingLost 1',
      'buildingCaptured 0',
    ]);
  });

  test('a building on a solid cell can be struck, but not one behind a wall', () => {
    const struck = (row) => {
      const parts = { units: [soldier(0, 50, 50)], buildings: [building('depot', 1, 350, 50)] };
      return first(run(arena({ ...parts, grid: gridOf(row) }), 60)).health < 1500;
    };
    expect([struck('...#.'), struck('.#...')]).toEqual([true, false]);
  });

  test('an area cast hurts a foe’s building, and not its caster’s', () => {
    const buildings = [building('depot', 1, 1500, 1000), building('depot', 0, 1500, 1100)];
    const sim = arena({ units: [unit('survivor', 1000, 1000)], buildings });
    run(sim, 1, [cast(0, 1500, 1000)]);
    expect(sim.observation.buildings().map(({ health }) => health)).toEqual([1300, 1500]);
  });

  test('soldiers heal near their own buildings only', () => {
    const healthAt = (x) => {
      const zones = [node(0, 0, { width: 100, height: 100, effect: 'harm', rate: 20 })];
      const buildings = [building('depot', 0, 1000, 1000)];
      return view(run(arena({ units: [soldier(0, x, 1000)], zones, buildings }), 300), 1).health;
    };
    expect(healthAt(1600)).toBeCloseTo(50);
    expect(healthAt(1400)).toBeGreaterThan(99);
  });

  test('a team wins when the others have no building left, whatever soldiers they have', () => {
    const buildings = [1, 0, 2].map((team) => building('barracks', team, 1000, 1000 + 3000 * team));
    const units = [soldier(0, 1200, 4000), soldier(1, 9000, 9000)];
    const sim = arena({ units, buildings }, { ...WEAK, 'match.endsOnWin': true });
    expect(first(run(sim, 400)).team).not.toBe(1);
    expect(sim.standing().winner).toBeNull();
    sim.step([{ type: 'order', team: 0, order: 'advance', units: [1], x: 1000, y: 7000 }]);
    ticksUntil(sim, () => sim.over);
    expect(sim.standing()).toMatchObject({ winner: 0, units: 2 });
  });
});
