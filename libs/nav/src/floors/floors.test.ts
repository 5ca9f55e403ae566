import { expect, test } from 'vitest';
import {
  castRayAcross,
  Cell,
  createRoute,
  findPathAcross,
  Floors,
  FlowFieldAcross,
  hasLineOfSight,
  hasSightAcross,
  isReachableAcross,
  NavGrid,
  steerAcross,
  STEP_X,
  STEP_Y,
} from '../index';
import { copyOf, drawGrid, forAllDice, Reference } from '../reference.testkit';

/** As `drawGrid`, with a space for a gap. The first is floor 0. */
function drawFloors(storeys, stairs = []) {
  const grids = storeys.map((rows) => {
    const grid = drawGrid(...rows);
    rows.forEach((row, y) =>
      [...row].forEach((mark, x) => mark === ' ' && grid.set(x, y, Cell.Gap)),
    );
    return grid;
  });
  return new Floors(grids.entries(), stairs);
}

const cellIn = (dice, floors) => {
  const floor = floors.numbers[dice.below(floors.numbers.length)];
  return { ...dice.cellIn(floors.grid(floor)), floor };
};
const centreOf = (cell) => ({ ...cell, x: cell.x + 0.5, y: cell.y + 0.5 });
const keyOf = ({ x, y, floor = 0 }) => `${x},${y},${floor}`;

function randomStack(dice, costly = false) {
  const numbers = [0, 1, -1, 3].slice(0, 1 + dice.below(4));
  const grids = numbers.map((floor) => [floor, dice.grid(12, { costly })]);
  const bare = new Floors(grids);
  for (let gaps = dice.below(20); gaps > 0; gaps--) {
    const { x, y, floor } = cellIn(dice, bare);
    bare.grid(floor).set(x, y, Cell.Gap);
  }
  const stairs = Array.from({ length: dice.below(12) }, () => ({
    from: cellIn(dice, bare),
    to: cellIn(dice, bare),
    cost: [1, 1, 1.5, 3][dice.below(4)],
  }));
  return { floors: new Floors(grids, stairs), stairs };
}

const isOpen = (floors, { x, y, floor }) => floors.grid(floor).get(x, y) === Cell.Open;
const flightCost = ({ from, to, cost }) =>
  cost * Math.max(1, Math.hypot(from.x - to.x, from.y - to.y, from.floor - to.floor));

/** Plain Dijkstra over the open cells of all floors. */
function dijkstra(floors, stairs, from) {
  const best = new Map([[keyOf(from), 0]]);
  const open = [{ ...from, cost: 0 }];
  const offer = (cell, cost) => {
    if (!(cost < (best.get(keyOf(cell)) ?? Infinity) - 1e-9)) return;
    best.set(keyOf(cell), cost);
    open.push({ ...cell, cost });
  };
  while (open.length > 0) {
    const at = open.sort((a, b) => b.cost - a.cost).pop();
    const nowhere = { x: NaN, y: NaN };
    const rules = new Reference(floors.grid(at.floor), nowhere, nowhere);
    for (let way = 0; way < 8; way++) {
      const next = { x: at.x + STEP_X[way], y: at.y + STEP_Y[way], floor: at.floor };
      offer(next, at.cost + rules.stepCost(at.x, at.y, STEP_X[way], STEP_Y[way]));
    }
    for (const flight of stairs) {
      if (!isOpen(floors, flight.from) || !isOpen(floors, flight.to)) continue;
      if (keyOf(flight.from) === keyOf(at)) offer(flight.to, at.cost + flightCost(flight));
      if (keyOf(flight.to) === keyOf(at)) offer(flight.from, at.cost + flightCost(flight));
    }
  }
  return best;
}

test('paths across floors equal a plain Dijkstra on random stacks, with edits', () => {
  let withStairs = 0;
  forAllDice(150, (dice) => {
    const { floors, stairs } = randomStack(dice, dice.below(4) === 0);
    for (let round = 0; round < 4; round++) {
      for (let edits = round && 6; edits > 0; edits--)
        dice.edit(floors.grid(cellIn(dice, floors).floor));
      const from = cellIn(dice, floors);
      if (!isOpen(floors, from)) continue;
      const best = dijkstra(floors, stairs, from);
      for (let query = 0; query < 8; query++) {
        const to = cellIn(dice, floors);
        if (!isOpen(floors, to)) continue;
        const path = findPathAcross(floors, from, to);
        expect(isReachableAcross(floors, from, to)).toBe(best.has(keyOf(to)));
        expect(path !== null).toBe(best.has(keyOf(to)));
        if (!path) continue;
        expect(path.cost ?? path.length).toBeCloseTo(best.get(keyOf(to)), 4);
        expect([path.points[0], path.points.at(-1)].map(keyOf)).toEqual([from, to].map(keyOf));
        for (const at of path.stairsAt) {
          const ends = [path.points[at], path.points[at + 1]].map(keyOf).sort();
          expect(stairs.map(({ from, to }) => [from, to].map(keyOf).sort())).toContainEqual(ends);
        }
        withStairs += path.stairsAt.length > 0;

        // What was searched before changes nothing.
        const copies = floors.numbers.map((floor) => [floor, copyOf(floors.grid(floor))]);
        expect(findPathAcross(new Floors(copies, stairs), from, to)).toEqual(path);
      }
    }
  });
  expect(withStairs).toBeGreaterThan(200);
});

test('a flow field has the same distances, and following it gets to the goal', () => {
  const flow = new FlowFieldAcross();
  forAllDice(150, (dice) => {
    const { floors, stairs } = randomStack(dice);
    const goal = cellIn(dice, floors);
    if (!isOpen(floors, goal)) return;
    const best = dijkstra(floors, stairs, goal);
    const most = dice.below(2) ? Infinity : dice.below(30) + 0.33;
    flow.build(floors, goal, most);
    for (let query = 0; query < 20; query++) {
      let at = cellIn(dice, floors);
      const wanted = best.get(keyOf(at)) ?? Infinity;
      if (!isOpen(floors, at) || Math.abs(wanted - most) < 0.05) continue;
      const distance = flow.on(at.floor).distanceAt(at.x, at.y);
      if (wanted > most || wanted === Infinity) {
        expect(distance).toBe(Infinity);
        continue;
      }
      expect(Math.abs(distance - wanted)).toBeLessThan(0.05);
      for (let steps = 0; keyOf(at) !== keyOf(goal); steps++) {
        expect(steps).toBeLessThan(wanted);
        const landing = flow.stairsAt(at.x, at.y, at.floor);
        const way = flow.on(at.floor).directionAt(at.x, at.y);
        at = landing
          ? floors.otherEnd(landing)
          : { x: at.x + STEP_X[way], y: at.y + STEP_Y[way], floor: at.floor };
      }
    }
  });
});

test('a unit that is steered gets to any reachable goal, and gives up on any other', () => {
  forAllDice(150, (dice) => {
    const { floors } = randomStack(dice);
    const [from, to] = [cellIn(dice, floors), cellIn(dice, floors)];
    if (!isOpen(floors, from) || !isOpen(floors, to)) return;
    const path = findPathAcross(floors, from, to);
    const [at, goal, way] = [centreOf(from), centreOf(to), { x: 0, y: 0 }];
    let route = createRoute();
    let tick = 0;
    for (; keyOf(at) !== keyOf(goal); tick++) {
      route = JSON.parse(JSON.stringify(route));
      if (!steerAcross(floors, route, at, goal, tick, { radius: 0.3 }, way)) break;
      const share = 0.25 / Math.hypot(way.x - at.x, way.y - at.y);
      if (share >= 1) Object.assign(at, way);
      else
        Object.assign(at, { x: at.x + (way.x - at.x) * share, y: at.y + (way.y - at.y) * share });
      expect(tick).toBeLessThan(path ? 4 * path.length + 40 : 2000);
    }
    expect(keyOf(at) === keyOf(goal)).toBe(path !== null);
  });
});

const BRIDGE = drawFloors(
  [
    ['...#...', '...#...', '...#...'],
    ['       ', '  ...  ', '       '],
  ],
  [
    { from: { x: 0, y: 1 }, to: { x: 2, y: 1, floor: 1 } },
    { from: { x: 6, y: 1 }, to: { x: 4, y: 1, floor: 1 }, cost: 2 },
  ],
);

test('a way between two cells of one floor may lead over a bridge', () => {
  expect(findPathAcross(BRIDGE, { x: 0, y: 0 }, { x: 6, y: 1 })).toEqual({
    points: [
      { x: 0, y: 0 },
      { x: 0, y: 1 },
      { x: 2, y: 1, floor: 1 },
      { x: 4, y: 1, floor: 1 },
      { x: 6, y: 1 },
    ],
    stairsAt: [1, 3],
    length: expect.closeTo(3 + 2 * Math.sqrt(5)),
    cost: expect.closeTo(3 + 3 * Math.sqrt(5)),
  });
});

test('`nearest` and `range` work on the goal’s floor', () => {
  const [from, gap] = [
    { x: 0, y: 0 },
    { x: 3, y: 0, floor: 1 },
  ];
  expect(findPathAcross(BRIDGE, from, gap)).toBeNull();
  const nearest = findPathAcross(BRIDGE, from, gap, { nearest: true });
  expect([nearest.points.at(-1), nearest.partial]).toEqual([{ x: 3, y: 1, floor: 1 }, true]);
  const inRange = findPathAcross(BRIDGE, from, gap, { range: 1.5 });
  expect([inRange.points.at(-1), inRange.partial]).toEqual([{ x: 2, y: 1, floor: 1 }, undefined]);
});

test('sight passes an open edge, but not a floor or a wall', () => {
  const floors = drawFloors([
    ['..........', '.......#..', '..........'],
    ['...       ', '...      .', '..#       '],
  ]);
  const sees = (a, b) => hasSightAcross(floors, centreOf(a), centreOf(b));
  expect(sees({ x: 1, y: 0, floor: 1 }, { x: 6, y: 0 })).toBe(true);
  expect(sees({ x: 1, y: 0, floor: 1 }, { x: 1, y: 0 })).toBe(false);
  expect(sees({ x: 1, y: 0, floor: 1 }, { x: 2, y: 0 })).toBe(false);
  expect(sees({ x: 1, y: 2, floor: 1 }, { x: 6, y: 2 })).toBe(false);
  expect(sees({ x: 1, y: 1, floor: 1 }, { x: 8, y: 1 })).toBe(false);
  expect(sees({ x: 1, y: 1, floor: 1 }, { x: 9, y: 1, floor: 1 })).toBe(false);
  expect(castRayAcross(floors, { x: 2, y: 1.5, floor: 1 }, { x: 12, y: 1.5 })).toBe(0.5);
  floors.grid(0).set(7, 1, Cell.Open);
  expect(sees({ x: 1, y: 1, floor: 1 }, { x: 9, y: 1, floor: 1 })).toBe(true);
});

test('sight is the same both ways, and on one grid it is that grid’s own', () => {
  forAllDice(200, (dice) => {
    const { floors } = randomStack(dice);
    const [a, b] = [centreOf(cellIn(dice, floors)), centreOf(cellIn(dice, floors))];
    expect(hasSightAcross(floors, a, b)).toBe(hasSightAcross(floors, b, a));
    const grid = dice.grid(12);
    const [c, d] = [centreOf(dice.cellIn(grid, 1)), centreOf(dice.cellIn(grid, 1))];
    expect(hasSightAcross(new Floors([[0, grid]]), c, d)).toBe(
      hasLineOfSight(grid, c.x, c.y, d.x, d.y),
    );
  });
});

test.each([
  ['floor must be a whole number', () => new Floors([[0.5, new NavGrid(1, 1)]])],
  ['two whole numbers', () => new Floors([], [{ from: { x: 0.5, y: 0 }, to: { x: 0, y: 0 } }])],
  ['cost must be', () => new Floors([], [{ from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, cost: 0 }])],
])('refuses bad input: %s', (message, misuse) => {
  expect(misuse).toThrow(message);
});
