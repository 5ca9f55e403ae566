import { createRandom, zoneProperties } from '@isorama/sim-core';
import { arena, gridOf, unit } from '../../../packs/src/arena.testkit';
import { SurvivorBot } from './survivor-bot';

// Levels as rows of text. `#` is solid and `s` is slow. `@` is the survivor, `G` a goal, `m` a
// monster, `d` a monster that cannot move, and `~` harmful ground.

const filled = (width, height, cell) =>
  Array.from({ length: height }, () => Array(width).fill(cell));
const wholeBelow = (random, limit) => Math.floor(random() * limit);
const anyOf = (random, items) => items[wholeBelow(random, items.length)];

/** One-cell corridors and dead ends, with a few loops. */
export function maze(random, side) {
  const rows = filled(side | 1, side | 1, '#');
  rows[1][1] = '.';
  for (const trail = [[1, 1]]; trail.length > 0;) {
    const [x, y] = trail.at(-1);
    const ways = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].filter(([dx, dy]) => rows[y + 2 * dy]?.[x + 2 * dx] === '#');
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [dx, dy] = anyOf(random, ways);
    rows[y + dy][x + dx] = rows[y + 2 * dy][x + 2 * dx] = '.';
    trail.push([x + 2 * dx, y + 2 * dy]);
  }
  for (let loops = wholeBelow(random, 4); loops > 0; loops--)
    rows[1 + 2 * wholeBelow(random, side >> 1)][1 + wholeBelow(random, side - 2)] = '.';
  return rows;
}

/** Rooms with some furniture, joined by one-cell corridors. */
export function dungeon(random, side) {
  const rows = filled(side, side, '#');
  const middles = Array.from({ length: Math.ceil(side / 4) }, () => {
    const [width, height] = [3 + wholeBelow(random, 6), 3 + wholeBelow(random, 6)];
    const left = 1 + wholeBelow(random, side - width - 1);
    const top = 1 + wholeBelow(random, side - height - 1);
    for (const row of rows.slice(top, top + height)) {
      for (let x = left; x < left + width; x++) row[x] = random() < 0.08 ? 's' : '.';
    }
    return [left + (width >> 1), top + (height >> 1)];
  });
  let [x, y] = middles[0];
  for (const [toX, toY] of middles) {
    for (; x !== toX; x += Math.sign(toX - x)) rows[y][x] = '.';
    for (; y !== toY; y += Math.sign(toY - y)) rows[y][x] = '.';
    rows[y][x] = '.';
  }
  return rows;
}

/** Scattered walls and slow cells, which leave diagonal gaps, windows and sealed pockets. */
export const rubble = (random, side) =>
  filled(side, side, '.').map((row) =>
    row.map(() => (random() < 0.24 ? '#' : random() < 0.1 ? 's' : '.')),
  );

export const cellsOf = (rows, marks) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (marks.includes(cell) ? { x, y } : [])));

/** The cells that can be walked to from one, nearest first. */
export function reachableFrom(rows, start) {
  const cells = new Map([[`${start.x},${start.y}`, start]]);
  for (const { x, y } of cells.values()) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (!'#s'.includes(rows[next.y]?.[next.x] ?? '#')) cells.set(`${next.x},${next.y}`, next);
    }
  }
  return [...cells.values()];
}

/** A seeded level, with the survivor in a large part of it and a goal at that part's far end. */
export function generated(shape, seed, side, monsters = 0) {
  const random = createRandom(`level/${seed}`);
  const rows = shape(random, side);
  const floor = cellsOf(rows, '.');
  const [cells] = Array.from({ length: 5 }, () => reachableFrom(rows, anyOf(random, floor))).sort(
    (a, b) => b.length - a.length,
  );
  const put = ({ x, y }, mark) => (rows[y][x] = mark);
  for (let count = 0; count < monsters; count++) put(anyOf(random, floor), 'm');
  put(cells[0], '@');
  put(cells.at(-1), 'G');
  return rows.map((row) => row.join(''));
}

export const zone = (effect, x, y, rest = {}) => ({
  key: `${effect} ${x},${y}`,
  name: 'Zone',
  x,
  y,
  width: 1,
  height: 1,
  ...zoneProperties.parse({ effect }),
  ...rest,
});

export function partsOf(rows, monster = {}) {
  const units = (mark, role, rest) =>
    cellsOf(rows, mark).map(({ x, y }) => unit(role, x * 100 + 50, y * 100 + 50, rest));
  const zones = (mark, effect) => cellsOf(rows, mark).map(({ x, y }) => zone(effect, x, y));
  return {
    grid: gridOf(...rows),
    units: [
      ...units('@', 'survivor'),
      ...units('m', 'monster', monster),
      ...units('d', 'monster', { ...monster, speed: 0 }),
    ],
    zones: [...zones('G', 'goal'), ...zones('~', 'harm')],
  };
}

/** A bot on a level. It notes each cell that the bot enters. */
export function outing(rows, { config = {}, seed = '1', monster = {}, ...parts } = {}) {
  const sim = arena({ ...partsOf(rows, monster), ...parts }, config, { seed });
  const { observation } = sim;
  const bot = new SurvivorBot(1);
  const trodden = new Set();
  const me = () => observation.unit(1);
  const isInGoal = () =>
    observation.zones().some((each) => each.effect === 'goal' && each.contains(me()));
  return {
    sim,
    bot,
    trodden,
    me,
    /** Whether `done`, by default that it stands in a goal, comes to hold within so many ticks. */
    until(ticks, done = isInGoal) {
      for (const end = sim.tick + ticks; me()?.health > 0; sim.step(bot.think(observation))) {
        const { x, y } = me();
        const { cellUnits } = observation.terrain;
        trodden.add(`${Math.floor(x / cellUnits)},${Math.floor(y / cellUnits)}`);
        if (done()) return true;
        if (sim.tick === end) break;
      }
      return false;
    },
  };
}
