import { isReachableAcross } from '@isorama/nav';
import { createRandom, floorsOf, wholeBetween } from '@isorama/sim-core';
import { on, stairs } from '../../packs/src/arena.testkit';
import { cellsOf, dungeon, maze, partsOf, rubble } from './survivor/levels.testkit';

// Levels of several floors, each as the rows of `levels.testkit.ts`, in which `_` is a gap. A flight
// is `[from, to, rest]`, and each of its ends `[x, y, floor]`.

export function stack(layers, flights, monster?) {
  const parts = layers.map((rows) => partsOf(rows, monster));
  const all = (list) =>
    parts.flatMap((each, floor) => each[list].map((one) => (floor ? on(floor, one) : one)));
  return {
    grid: parts[0].grid,
    floors: parts.slice(1).map(({ grid }, below) => ({ floor: below + 1, grid })),
    stairs: flights.map((flight) => stairs(...flight)),
    units: all('units').sort((a, b) => (b.role === 'survivor') - (a.role === 'survivor')),
    zones: all('zones'),
  };
}

/** Levels in which the only way from `@` to `G` is by floors. */
export const WAYS_ROUND = {
  'two platforms that only the ground joins': [
    [
      ['###.......###', '###.......###', '###.......###'],
      ['@.._______...', '..._______...', '..._______..G'],
    ],
    [
      [
        [4, 1],
        [2, 1, 1],
      ],
      [
        [8, 1],
        [10, 1, 1],
      ],
    ],
  ],
  'a bridge that is the only way': [
    [
      ['@.....#......', '......#......', '......#.....G'],
      ['_____________', '_____..._____', '_____________'],
    ],
    [
      [
        [3, 1],
        [5, 1, 1],
      ],
      [
        [9, 1],
        [7, 1, 1],
      ],
    ],
  ],
  'a ladder in place, to right over its start': [
    [
      ['@......', '.......', '.......'],
      ['G......', '.......', '.......'],
    ],
    [[[6, 2], [6, 2, 1], { isLadder: true }]],
  ],
  'stairs in a corridor, which it must walk past': [
    [['@...........G'], ['________.____']],
    [
      [
        [5, 0],
        [8, 0, 1],
      ],
    ],
  ],
  'one ladder after another, in one shaft': [
    [['@....'], ['##.##'], ['....G']],
    [
      [
        [2, 0],
        [2, 0, 1],
      ],
      [
        [2, 0, 1],
        [2, 0, 2],
      ],
    ],
  ],
  'slow steps over a wall, on one floor': [[['@...#...G']], [[[3, 0], [5, 0], { cost: 20 }]]],
};

/** Solid ground with patches of it taken away, as a storey with wells and balconies has. */
function withGaps(random, rows) {
  for (let count = wholeBetween(random, 0, 4); count > 0; count--) {
    const [left, top, width, height] = [rows.length, rows.length, 8, 8].map((most) =>
      wholeBetween(random, 1, most),
    );
    for (const row of rows.slice(top, top + height)) row.fill('_', left, left + width);
  }
  return rows;
}

/**
 * Two to four floors of mazes, rooms or rubble, with ladders and stairs between them. `@` and `G`
 * are on different floors, and a walk joins them.
 */
export function randomStack(seed, side, monsters = 0) {
  const random = createRandom(`stack/${seed}`);
  const roll = (least, most) => wholeBetween(random, least, most);
  const anyOf = (items) => items[roll(0, items.length - 1)];
  for (;;) {
    const layers = Array.from({ length: roll(2, 4) }, (_, floor) => {
      const rows = anyOf([maze, dungeon, rubble])(random, side);
      return floor > 0 ? withGaps(random, rows) : rows;
    });
    const open = layers.flatMap((rows, floor) =>
      cellsOf(rows, '.').map((at) => ({ ...at, floor })),
    );
    const flights = Array.from({ length: roll(2, 10) }, () => {
      const [from, run] = [anyOf(open), roll(0, 3)];
      const to = anyOf(
        open.filter(
          ({ x, y, floor }) =>
            Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) === run &&
            Math.abs(floor - from.floor) === 1,
        ),
      );
      const rest = { cost: anyOf([1, 1, 2, 5]), isLadder: run < 2 && random() < 0.5 };
      return to && [...[from, to].map(({ x, y, floor }) => [x, y, floor]), rest];
    }).filter(Boolean);

    const text = () => layers.map((rows) => rows.map((row) => row.join('')));
    const floors = floorsOf(stack(text(), flights));
    const start = anyOf(open);
    const goal = anyOf(
      open.filter((at) => at.floor !== start.floor && isReachableAcross(floors, start, at)),
    );
    if (!goal) continue;
    const put = ({ x, y, floor }, mark) => (layers[floor][y][x] = mark);
    for (let count = 0; count < monsters; count++) put(anyOf(open), 'm');
    put(start, '@');
    put(goal, 'G');
    return [text(), flights];
  }
}

/** The same ground with two units of other roles: one where `@` is, and one at `G`. */
export function withPair([layers, flights], first, second) {
  const { units, zones, ...ground } = stack(layers, flights);
  const [[start], [goal]] = [units, zones];
  const at = ({ floor }, x, y, make) =>
    floor ? on(floor, make(100 * x, 100 * y)) : make(100 * x, 100 * y);
  return {
    ...ground,
    units: [at(start, start.x, start.y, first), at(goal, goal.x + 0.5, goal.y + 0.5, second)],
  };
}
