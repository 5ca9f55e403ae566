import { createRandom, wholeBetween, zoneProperties } from '@isorama/sim-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  arena,
  dummy,
  gridOf,
  levelOf,
  monsters,
  node,
  on,
  pickup,
  run,
  seat,
  spawner,
  stairs,
  ticksUntil,
  unit,
  view,
} from './arena.testkit';
import { doorProperties, levelEdit, routeProperties, switchProperties } from './index';

const GROUND = gridOf(...Array(8).fill('....................'));
/** A roof over the left half, which is open at its right edge, and a flight up to that. */
const HOUSE = {
  grid: GROUND,
  floors: [{ floor: 1, grid: gridOf(...Array(8).fill('..........')) }],
  stairs: [stairs([13, 7], [9, 7, 1])],
};
/** The same, with a wall along that edge but for a door at the stairs. */
const CLOSED = {
  ...HOUSE,
  floors: [{ floor: 1, grid: gridOf(...Array(7).fill('.........#'), '..........') }],
};

const goTo = (x, y, floor, id = 1) => ({ type: 'goTo', unit: id, x, y, floor });
const move = (x, y, rest = {}) => ({ type: 'move', unit: 1, x, y, ...rest });
const isAt = (sim, x, y, floor, id = 1) => {
  const at = view(sim, id);
  return Math.hypot(at.x - x, at.y - y) < 1e-6 && at.floor === floor && !at.onStairs;
};
const survivor = (x, y, rest) => unit('survivor', x, y, { speed: 300, ...rest });

describe('walking', () => {
  test('a unit goes to the floor over its head by the stairs, and rises smoothly on them', () => {
    const sim = run(arena({ ...HOUSE, units: [survivor(250, 250)] }), 1, [goTo(250, 250, 1)]);
    const heights = [];
    ticksUntil(sim, () => {
      const { elevation, lastElevation } = sim.frame().units;
      expect(lastElevation[0]).toBe(heights.at(-1) ?? 0);
      heights.push(elevation[0]);
      return isAt(sim, 250, 250, 1);
    });
    const rises = heights.slice(1).map((height, tick) => height - heights[tick]);
    expect(Math.min(...rises)).toBe(0);
    expect(Math.max(...rises)).toBeCloseTo(5 / (100 * Math.hypot(4, 1)), 5);
  });

  test.each([1, 3])('stairs of cost %i take that many times their length', (cost) => {
    const level = { ...HOUSE, stairs: [stairs([13, 7], [9, 7, 1], { cost })] };
    const sim = run(arena({ ...level, units: [survivor(1350, 750)] }), 1, [goTo(950, 750, 1)]);
    const ticks = 1 + ticksUntil(sim, () => isAt(sim, 950, 750, 1));
    expect(ticks).toBe(Math.ceil((cost * 100 * Math.hypot(4, 1)) / 5));
  });

  test('it takes a bridge or goes round, whichever costs less', () => {
    const grid = gridOf(...Array(7).fill('.....#.....'), '...........');
    const floors = [{ floor: 1, grid: gridOf('____...____') }];
    const wentUp = (cost) => {
      const flights = [stairs([2, 0], [4, 0, 1], { cost }), stairs([8, 0], [6, 0, 1], { cost })];
      const sim = arena({ grid, floors, stairs: flights, units: [survivor(50, 50)] });
      let highest = 0;
      run(sim, 1, [goTo(1050, 50)]);
      ticksUntil(sim, () => ((highest ||= view(sim, 1).floor), isAt(sim, 1050, 50, 0)));
      return highest === 1;
    };
    expect([wentUp(1), wentUp(4)]).toEqual([true, false]);
  });

  test('a new goal turns it round on the stairs, and with none it stays there', () => {
    const sim = run(arena({ ...HOUSE, units: [survivor(1350, 750)] }), 30, [goTo(250, 250, 1)]);
    const { x } = view(run(sim, 1, [move(0, 0)]), 1);
    expect(view(run(sim, 30), 1)).toMatchObject({ x, onStairs: true });
    run(sim, 1, [goTo(1850, 750)]);
    ticksUntil(sim, () => (expect(view(sim, 1).floor).toBe(0), isAt(sim, 1850, 750, 0)));
  });

  test('held keys take stairs that they head along, and pass any others', () => {
    const start = (x, y) => arena({ ...HOUSE, units: [survivor(x, y)] });
    expect(view(run(start(1550, 750), 180, [move(-1, 0)]), 1).floor).toBe(1);
    expect(view(run(start(1050, 750), 180, [move(1, 0)]), 1)).toMatchObject({ floor: 0, y: 750 });
    const kept = run(start(1550, 750), 180, [move(-1, 0, { floor: 0 })]);
    expect(view(kept, 1)).toMatchObject({ floor: 0, x: expect.closeTo(650) });
  });

  test('naming its own floor passes stairs that stay on that floor', () => {
    const level = { ...HOUSE, stairs: [stairs([13, 7], [9, 6])], units: [survivor(1550, 750)] };
    expect(view(run(arena(level), 60, [move(-1, 0, { floor: 0 })]), 1).flight).toBeUndefined();
    expect(view(run(arena(level), 60, [move(-1, 0)]), 1).flight).toEqual({
      from: { x: 1350, y: 750 },
      to: { x: 950, y: 650 },
    });
  });

  test('a ladder is taken by walking into it, and not again on stepping off', () => {
    const level = { ...HOUSE, stairs: [stairs([5, 5], [5, 5, 1], { isLadder: true })] };
    const sim = run(arena({ ...level, units: [survivor(550, 750)] }), 120, [move(0, -1)]);
    expect(view(sim, 1).floor).toBe(1);
    expect(view(sim, 1).y).toBeLessThan(400);
  });

  test('nobody walks off an edge', () => {
    const sim = run(arena({ ...HOUSE, units: [on(1, survivor(550, 250))] }), 200, [move(1, 0)]);
    expect(view(sim, 1).floor).toBe(1);
    expect(view(sim, 1).x).toBeLessThan(1000);
  });

  test('with no stairs it stops under its goal, and sets out once some are added', () => {
    const [before, after] = [{ ...HOUSE, stairs: undefined }, HOUSE].map((parts) =>
      levelOf({ ...parts, units: [survivor(250, 250)] }),
    );
    const sim = run(arena(before), 200, [goTo(650, 250, 1)]);
    expect([sim.goalOf(1), Math.floor(view(sim, 1).x / 100)]).toEqual([undefined, 6]);
    run(sim, 1, [{ type: 'editLevel', edit: levelEdit(before, after) }]);
    ticksUntil(sim, () => isAt(sim, 650, 250, 1));
  });

  test('a floor can be added and taken away in play, under one who is on its stairs', () => {
    const [flat, house] = [{ grid: GROUND }, HOUSE].map((parts) =>
      levelOf({ ...parts, units: [survivor(1350, 750)] }),
    );
    const edit = (from, to) => ({ type: 'editLevel', edit: levelEdit(from, to) });
    const sim = run(arena(flat), 70, [edit(flat, house), goTo(250, 250, 1)]);
    expect(view(sim, 1)).toMatchObject({ floor: 1, onStairs: true });
    expect([sim.floors(), sim.stairs()]).toEqual([HOUSE.floors, HOUSE.stairs]);
    run(sim, 300, [edit(house, flat)]);
    expect(view(sim, 1)).toMatchObject({ floor: 0, onStairs: false });
    expect([sim.floors(), sim.frame().units.floor]).toEqual([[], undefined]);
  });
});

describe('what keeps to a floor', () => {
  test('crowding', () => {
    const sim = run(
      arena({ ...HOUSE, units: [survivor(250, 250), on(1, survivor(255, 250))] }),
      60,
    );
    expect([view(sim, 1).x, view(sim, 2).x]).toEqual([250, expect.closeTo(255)]);
  });

  test('zones, pickups and switches', () => {
    const zone = {
      ...node(100, 100),
      width: 3,
      height: 3,
      ...zoneProperties.parse({ effect: 'harm' }),
    };
    const things = {
      zones: [on(1, zone)],
      pickups: [on(1, pickup('gold', 250, 250)), on(1, pickup('item', 250, 251, { item: 'key' }))],
      switches: [on(1, node(250, 252, switchProperties.parse({})))],
    };
    const touched = (floor) => {
      const sim = run(arena({ ...HOUSE, ...things, units: [on(floor, survivor(250, 250))] }), 5);
      const { health, maxHealth } = view(sim, 1);
      return [health < maxHealth, 2 - sim.frame().pickups.length, sim.frame().fixtures[0].isOn];
    };
    expect([touched(0), touched(1)]).toEqual([
      [false, 0, false],
      [true, 2, true],
    ]);
  });

  test('a door, which a walk to the floor above opens with its key', () => {
    const door = on(1, node(950, 750, doorProperties.parse({})));
    const doors = [{ ...door, key: 'door', lock: 'key', cells: [{ x: 8, y: 7 }] }];
    const units = [survivor(1550, 250, { carries: 'key' })];
    const sim = arena({ ...CLOSED, doors, units });
    const kinds = () => [0, 1].map((floor) => sim.observation.terrain.kindAt(850, 750, floor));
    expect(kinds()).toEqual([0, 2]);
    run(sim, 1, [goTo(250, 250, 1)]);
    ticksUntil(sim, () => isAt(sim, 250, 250, 1));
    expect(kinds()).toEqual([0, 0]);
  });

  test('a door that shuts at the top holds up one who is on the stairs', () => {
    const door = on(1, node(950, 750, doorProperties.parse({ open: true })));
    const doors = [{ ...door, key: 'door', cells: [{ x: 9, y: 7 }] }];
    const act = (action) => [{ type: 'trigger', node: 'door', action }];
    const sim = run(arena({ ...CLOSED, doors, units: [survivor(1350, 750)] }), 20, [
      goTo(250, 250, 1),
    ]);
    expect(view(run(sim, 200, act('close')), 1).onStairs).toBe(true);
    run(sim, 1, act('open'));
    ticksUntil(sim, () => isAt(sim, 250, 250, 1));
  });

  test('sight, which passes up stairs unless they are shut', () => {
    const sees = (...rows) => {
      const floors = [{ floor: 1, grid: gridOf(...rows) }];
      const { terrain } = arena({
        grid: GROUND,
        floors,
        stairs: [stairs([0, 0], [3, 0, 1])],
      }).observation;
      return terrain.canSee({ x: 50, y: 50 }, { x: 250, y: 50, floor: 1 });
    };
    expect([sees('....'), sees('...#')]).toEqual([true, false]);
  });

  test('a blast and a shot, which pass an open edge but no floor or wall', () => {
    const harms = (level, slot, x) => {
      const sim = arena({ ...level, units: [on(1, survivor(850, 250)), dummy(x, 250)] });
      run(sim, 60, [{ type: 'cast', unit: 1, slot, x, y: 250 }]);
      return view(sim, 2).health < view(sim, 2).maxHealth;
    };
    for (const slot of [0, 1]) {
      const results = [
        harms(HOUSE, slot, 1050),
        harms(HOUSE, slot, 900),
        harms(CLOSED, slot, 1050),
      ];
      expect(results).toEqual([true, false, false]);
    }
  });

  test('a shot goes up to one on a platform, over its solid side', () => {
    const grid = gridOf('......####');
    const level = { grid, floors: [{ floor: 1, grid: gridOf('______....') }] };
    const sim = arena({ ...level, units: [survivor(350, 50), on(1, dummy(850, 50))] });
    run(sim, 10, [{ type: 'cast', unit: 1, slot: 1, x: 850, y: 50 }]);
    const [{ elevation }] = sim.frame().projectiles;
    expect(elevation > 0 && elevation < 1).toBe(true);
    expect(view(run(sim, 60), 2).health).toBeLessThan(view(sim, 2).maxHealth);
  });
});

describe('built-in roles', () => {
  const isHurt = (sim) => view(sim, 1).health < view(sim, 1).maxHealth;

  test('a monster takes no notice of one overhead, if the stairs are far', () => {
    const units = [on(1, survivor(250, 250)), unit('monster', 260, 250)];
    const sim = run(arena({ ...CLOSED, units }, { 'enemies.aggroRange': 600 }), 600);
    expect([isHurt(sim), view(sim, 2).floor, view(sim, 2).target]).toEqual([false, 0, 0]);
  });

  test('one that sees a foe on a ledge comes up the stairs before it strikes', () => {
    const units = [on(1, survivor(950, 450)), unit('monster', 1050, 450)];
    const sim = arena({ ...HOUSE, units }, { 'enemies.aggroRange': 700 });
    ticksUntil(sim, () => isHurt(sim));
    expect(view(sim, 2).floor).toBe(1);
  });

  test('one who stands half-way up is not safe', () => {
    const units = [survivor(1350, 750), unit('monster', 1950, 50)];
    const sim = run(arena({ ...HOUSE, units }, { 'enemies.aggroRange': 3000 }), 50, [
      goTo(50, 50, 1),
    ]);
    run(sim, 1, [move(0, 0)]);
    ticksUntil(sim, () => isHurt(sim), 1000);
    expect([view(sim, 1).onStairs, view(sim, 2).onStairs]).toEqual([true, true]);
  });

  test('a horde follows its flow field up the stairs', () => {
    const spawners = [spawner(1600, 400, { count: 60, respawn: false })];
    const level = { ...CLOSED, units: [on(1, survivor(250, 250, { health: 1e9 }))], spawners };
    const sim = run(arena(level, { 'enemies.aggroRange': 9000 }), 10);
    expect(sim.snapshot().flows.size).toBe(1);
    ticksUntil(sim, () => monsters(sim).every(({ floor }) => floor === 1), 6000);
  });

  test('a crowd that is held up on stairs queues, and makes no heap', () => {
    const spawners = [spawner(1600, 400, { count: 60, respawn: false })];
    const units = [on(1, survivor(850, 750, { health: 1e9 }))];
    const sim = run(arena({ ...CLOSED, units, spawners }, { 'enemies.aggroRange': 9000 }), 900);
    const climbers = monsters(sim).filter(({ onStairs }) => onStairs);
    expect(climbers.length).toBeGreaterThan(3);
    expect(climbers.length).toBeLessThan(20);
  });

  test('a spawner keeps to its floor, and soldiers march to another', () => {
    const spawners = [on(1, spawner(900, 300, { role: 'soldier', count: 8, team: 0 }))];
    const sim = arena({ ...HOUSE, spawners });
    const floors = () => new Set(sim.observation.units().map(({ floor }) => floor));
    expect(floors()).toEqual(new Set([1]));
    const units = sim.observation.units().map(({ id }) => id);
    run(sim, 1200, [{ type: 'order', order: 'advance', team: 0, units, x: 300, y: 300 }]);
    expect(floors()).toEqual(new Set([0]));
    expect(Math.max(...sim.observation.units().map(({ x }) => x))).toBeLessThan(700);
  });

  test('crew sit on the chair overhead, not under it', () => {
    const sim = arena({
      ...HOUSE,
      units: [unit('crew', 250, 250)],
      furniture: [on(1, seat(250, 250))],
    });
    ticksUntil(sim, () => sim.observation.events.some(({ type }) => type === 'station'));
    expect(sim.observation.units()[0].floor).toBe(1);
  });

  test('a guard walks a route on another floor', () => {
    const points = [
      { x: 2.5, y: 2.5 },
      { x: 6.5, y: 2.5 },
    ];
    const routes = [
      { ...on(1, node(250, 250, routeProperties.parse({ mode: 'loop' }))), key: 'beat', points },
    ];
    const sim = arena({
      ...HOUSE,
      routes,
      units: [{ ...unit('monster', 250, 250), route: 'beat' }],
    });
    ticksUntil(sim, () => view(sim, 1).floor === 1 && view(sim, 1).x < 300);
  });
});

test('on random stacks nobody stands in a wall or a gap, and a restored match in which no mind sleeps plays the same', () => {
  const check = (seed) => {
    const random = createRandom(String(seed));
    const roll = (most) => wholeBetween(random, 0, most);
    const draw = (marks) =>
      gridOf(
        ...Array.from({ length: 12 }, () =>
          Array.from({ length: 12 }, () => marks[roll(9)]).join(''),
        ),
      );
    const cell = () => [roll(11), roll(11), roll(2)];
    const place = (make) =>
      (([x, y, floor]) => on(floor, make(100 * x + 50, 100 * y + 50)))(cell());
    const level = {
      grid: draw('.........#'),
      floors: [1, 2].map((floor) => ({ floor, grid: draw('.......#__') })),
      stairs: Array.from({ length: 8 }, () => stairs(cell(), cell())),
      units: [place((x, y) => survivor(x, y, { health: 1e6 }))],
      spawners: ['monster', 'soldier'].map((role) =>
        place((x, y) => spawner(x, y, { role, count: 20 })),
      ),
    };
    const orders = Array.from({ length: 12 }, () => {
      const [x, y, floor] = cell();
      return [roll(1) ? goTo(100 * x + 50, 100 * y + 50, floor) : move(roll(2) - 1, roll(2) - 1)];
    });
    const [sim, copy] = [true, false].map((sleep) =>
      arena(level, { 'enemies.aggroRange': 700 }, { sleep }),
    );
    for (const commands of orders) {
      copy.restore(structuredClone(sim.snapshot()));
      expect(run(copy, 45, commands).hash()).toBe(run(sim, 45, commands).hash());
      for (const { x, y, floor, onStairs } of sim.observation.units())
        if (!onStairs) expect(sim.observation.terrain.kindAt(x, y, floor)).toBe(0);
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { numRuns: 8 });
});
