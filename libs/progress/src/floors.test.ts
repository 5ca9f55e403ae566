import { createLevel } from '@isorama/packs';
import { createRandom } from '@isorama/sim-core';
import { expect, it } from 'vitest';
import { gridOf } from '../../packs/src/arena.testkit';
import { dungeon } from './dungeons.testkit';
import { NEVER, survey } from './index';
import { door, ending, goal, item, links, person } from './levels.testkit';

const up = (node, floor = 1) => ({ ...node, floor });
const flight = (x, y, toX, toY) => ({
  ...{ key: 'stairs', name: '', cost: 1 },
  ...{ from: { x: x + 0.5, y: y + 0.5 }, to: { x: toX + 0.5, y: toY + 0.5, floor: 1 } },
});
const house = (parts) =>
  createLevel({
    grid: gridOf('...#...', '.......', '...#...'),
    floors: [{ floor: 1, grid: gridOf('....', '....') }],
    units: [person('You', 'survivor', 0, 1)],
    doors: [door('Vault', 3, 1, { key: 'red' })],
    pickups: [up(item('red', 0, 1))],
    zones: [goal(6, 0)],
    ...parts,
  });
const codesOf = (level) => survey({ level }).findings.map(({ code }) => code);

it('takes a key upstairs only by stairs that can be reached and are not shut', () => {
  expect(codesOf(house({ stairs: [flight(1, 0, 2, 0)] }))).toEqual([]);
  expect(codesOf(house({}))).toContain('locked-out');
  expect(codesOf(house({ stairs: [flight(3, 0, 2, 0)] }))).toContain('locked-out');
  expect(codesOf(house({ stairs: [flight(5, 0, 3, 0)] }))).toContain('locked-out');
});

it('gives the order of opening for each floor', () => {
  const level = house({ stairs: [flight(5, 0, 3, 0)], pickups: [item('red', 1, 0)] });
  const { order } = survey({ level, withOrder: true });
  expect(order.floors).toMatchObject([{ floor: 1, width: 4, cells: new Int32Array(8).fill(2) }]);
  expect(order.rooms.map(({ floor, stage }) => [floor, stage])).toContainEqual([1, 2]);
  const cut = survey({ level: { ...level, stairs: [] }, withOrder: true }).order;
  expect([...new Set(cut.floors[0].cells)]).toEqual([NEVER]);
});

it('lets a foe be shot on a platform, but not through a ceiling', () => {
  const level = (cells) =>
    createLevel({
      grid: gridOf('....'),
      floors: [{ floor: 1, grid: { x: 0, y: 0, width: 4, height: 1, cells } }],
      units: [person('You', 'survivor', 0, 0), up(person('Boss', 'monster', 3, 0))],
      endings: [ending('Win')],
      links: links('Boss.died Win.reach'),
    });
  expect(codesOf(level(Uint8Array.of(3, 3, 3, 0)))).toEqual([]);
  expect(codesOf(level(Uint8Array.of(0, 0, 0, 0)))).toEqual(['locked-out']);
});

/** The same dungeon with the rows from `cut` on moved to another floor, over the first rows. */
function folded(level, cut, floor) {
  const { width, height, cells } = level.grid;
  // Walls along the fold keep a foe from being shot over the edge.
  const wall = new Array(width).fill(2);
  const part = (from, to) => ({
    ...{ x: 0, y: -1, width, height: to - from + 2 },
    cells: Uint8Array.from([...wall, ...cells.slice(from * width, to * width), ...wall]),
  });
  const move = (at) =>
    at.y >= cut
      ? { ...at, y: at.y - cut, floor, ...(at.cells && { cells: at.cells.map(move) }) }
      : at;
  const lists = ['units', 'spawners', 'pickups', 'zones', 'doors', 'switches', 'exits'];
  const stairs = Array.from({ length: width }, (_, x) => ({
    ...{ key: `stairs ${x}`, name: '', cost: 1 },
    ...{ from: { x: x + 0.5, y: cut - 0.5 }, to: { x: x + 0.5, y: 0.5, floor } },
  }));
  return {
    ...level,
    ...Object.fromEntries(lists.map((list) => [list, level[list]?.map(move)])),
    ...{ grid: part(0, cut), floors: [{ floor, grid: part(cut, height) }], stairs },
  };
}

it('finds the same in a dungeon that is folded onto two floors as in the flat one', () => {
  const random = createRandom('folded');
  const verdictOf = (level) =>
    survey({ level }).findings.map(({ code, node }) =>
      code === 'trap' ? code : `${code} ${node}`,
    );
  let faulty = 0;
  for (let seed = 0; seed < 60; seed++) {
    const level = dungeon(seed);
    const { width, cells } = level.grid;
    // The fold goes between the first row of rooms and the corridors that leave it.
    const cut = cells.findIndex((cell, at) => at > width && at % width === 1 && cell === 2);
    const flat = new Set(verdictOf(level));
    const stacked = folded(level, Math.floor(cut / width), random() < 0.5 ? 1 : -2);
    expect(new Set(verdictOf(stacked)), `seed ${seed}`).toEqual(flat);
    faulty += Number(flat.size > 0);
  }
  expect(faulty).toBeGreaterThan(10);
});
