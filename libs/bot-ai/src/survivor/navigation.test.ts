import { createLevel, levelEdit } from '@isorama/packs';
import { describe, expect, test } from 'vitest';
import { arena, endless, openGrid, spawner } from '../../../packs/src/arena.testkit';
import { pickup, play, unit } from '../field.testkit';
import {
  cellsOf,
  dungeon,
  generated,
  maze,
  outing,
  partsOf,
  reachableFrom,
  rubble,
  zone,
} from './levels.testkit';
import { SurvivorBot } from './survivor-bot';

const MINUTE = 3600;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const floorOf = (rows) => reachableFrom(rows, cellsOf(rows, '@')[0]);
const keyOf = ({ x, y }) => `${x},${y}`;
const kills = ({ sim }) => sim.standing().teams[0].kills;
const reportOf = ({ bot, sim }) => bot.report(sim.observation);

/** Whether it enters every one of these cells within so many ticks. */
const treads = (walk, cells, ticks) =>
  walk.until(ticks, () => cells.every((cell) => walk.trodden.has(keyOf(cell))));

/** Rooms that are empty but for the marks given, as `[x, y, mark]`. */
function room(width, height, ...marks) {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const [x, y, mark] of marks) rows[y][x] = mark;
  return rows.map((row) => row.join(''));
}

function edit({ sim }, before, after, rest = {}) {
  const levels = [before, after].map((rows) => createLevel(partsOf(rows)));
  const { added, removed, ...change } = levelEdit(...levels);
  const nothing = { units: [], pickups: [], buildings: [] };
  sim.step([{ type: 'editLevel', edit: { ...change, added: nothing, ...rest } }]);
}

describe('goals', () => {
  test('it finishes 100 of 100 generated mazes and dungeons', () => {
    const unfinished = seeds(100).filter((seed) => {
      const rows = generated(
        seed % 2 ? maze : dungeon,
        seed,
        13 + (seed % 15),
        seed % 4 < 2 ? 0 : 5,
      );
      const walk = outing(rows, { seed: String(seed) });
      return !walk.until(3 * MINUTE) || reportOf(walk).fields['Times stuck'] > 0;
    });
    expect(unfinished).toEqual([]);
  });

  test.each([
    [100, 25],
    [100, 5000],
    [32, 400],
    [10, 400],
    [5, 400],
    [3000, 5000],
  ])('with tiles of %i units and a speed of %i', (tileUnits, speed) => {
    const ticksPerCell = Math.max(3, (60 * tileUnits) / speed);
    for (const shape of [maze, dungeon, rubble]) {
      const rows = generated(shape, tileUnits + speed, 13);
      const walk = outing(rows, { tileUnits, config: { 'player.speed': speed } });
      expect(walk.until(Math.ceil(3 * floorOf(rows).length * ticksPerCell)), shape.name).toBe(true);
    }
  });

  test('it goes straight for one that it sees, past any loot', () => {
    const walk = outing(room(20, 20, [8, 8, '@'], [16, 8, 'G']), {
      pickups: [pickup('gold', 650, 850)],
    });
    expect(walk.until(120)).toBe(true);
  });

  test('it walks no differently for one that it has not seen', () => {
    const rows = ['@.........#.', '..........#.', '..........#.', '..........#.', '............'];
    const tracks = [rows, rows.with(0, '@.........#G')].map((level) => {
      const walk = outing(level);
      walk.until(120);
      return [[...walk.trodden], reportOf(walk).fields['Heading for']];
    });
    expect(tracks[1]).toEqual(tracks[0]);
    expect(tracks[1][1]).toBe('unseen ground');
  });

  test.each([
    ['smaller than a step', { x: 7.6, y: 2.3, width: 0.03, height: 0.03 }],
    ['mostly inside a wall', { x: 3, y: 0, width: 2.5, height: 1 }],
    ['on a seat', { x: 7, y: 0 }],
    ['partly sealed off', { x: 1, y: 3, width: 6, height: 1 }],
  ])('it gets into one that is %s', (_, shape) => {
    const rows = ['@..##..s', '........', 'sss#....', '...#....', '####....'];
    expect(outing(rows, { zones: [zone('goal', 0, 0, shape)] }).until(600)).toBe(true);
  });

  test('it passes over one that is sealed off or another team’s, and finds its own', () => {
    const rows = ['G.s@.......', '###.######.', '###.#G.....'];
    const { zones } = partsOf(rows);
    const walk = outing(rows, { zones: [...zones, zone('goal', 3, 2, { team: 1 })] });
    expect(walk.until(900, () => walk.trodden.has('5,2'))).toBe(true);
    expect(walk.trodden.has('2,0')).toBe(false);
  });

  test('on a mirrored map it takes each side as often', () => {
    const rows = ['G.......G', '.#######.', '.#######.', '....@....'];
    const turned = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
    const pillar = ['..G..', '.....', '.sss.', '.....', '..@..'];
    for (const [level, cell] of [
      [rows, '3,3'],
      [turned, '3,3'],
      [pillar, '0,2'],
    ]) {
      const firsts = seeds(100).filter((seed) => {
        const walk = outing(level, { seed: String(seed) });
        walk.until(60);
        return walk.trodden.has(cell);
      });
      expect(Math.abs(firsts.length - 50)).toBeLessThan(18);
    }
  });
});

describe('exploring', () => {
  test.each([
    ['an empty room', room(18, 18, [2, 2, '@'])],
    ...[maze, dungeon, rubble].map((shape) => [shape.name, generated(shape, 1, 17)]),
  ])('it treads on every cell of %s that it can reach, and then again', (_, rows) => {
    const walk = outing(rows, { zones: [] });
    const floor = floorOf(rows);
    for (let round = 0; round < 2; round++) {
      walk.trodden.clear();
      expect(treads(walk, floor, 3 * MINUTE)).toBe(true);
      expect(walk.trodden.size).toBe(floor.length);
    }
  });

  test('it counts as seen only what is in view', () => {
    const walk = outing(['@..#....', '...#....', 'sss#....', '...##...', '........']);
    walk.until(1);
    const { seen, width } = reportOf(walk).explored;
    const at = (x, y) => seen[y * width + x];
    expect([at(2, 0), at(3, 0), at(0, 4), at(4, 0), at(7, 2)]).toEqual([1, 1, 1, 0, 0]);
  });

  test('it gets out of a block of slow cells that it finds itself in', () => {
    const walk = outing(['@sssss...', '#sssss.#.', '#sssss.#G']);
    for (let tick = 0; tick < 45; tick++) walk.sim.step([{ type: 'move', unit: 1, x: 1, y: 0.3 }]);
    expect(walk.sim.observation.terrain.canReach(walk.me(), { x: 850, y: 250 })).toBe(false);
    expect(walk.until(600)).toBe(true);
  });

  test('it follows edits: a way that is shut, and one that is opened when all is seen', () => {
    const open = ['@........', '.#######.', '.#######G'];
    const shut = open.with(0, '@.....#..');
    const walk = outing(open);
    walk.until(30);
    edit(walk, open, shut);
    expect(walk.until(MINUTE)).toBe(false);
    expect(reportOf(walk).fields['Times stuck']).toBe(0);
    edit(walk, shut, shut.with(2, '........G'));
    expect(walk.until(600)).toBe(true);
  });

  test('a copy of its memory plays on as it does', () => {
    const rows = generated(dungeon, 5, 30, 10);
    const [first, second] = [0, 1].map(() => outing(rows, { zones: [zone('harm', 12, 12)] }));
    for (let leg = 0; leg < 10; leg++) {
      second.sim.restore(first.sim.snapshot());
      second.bot.memory = structuredClone(first.bot.memory);
      const [hash, again] = [first, second].map((walk) => (walk.until(211), walk.sim.hash()));
      expect(again).toBe(hash);
    }
  });

  test('it remembers a large map only where it has looked, and endless ground only nearby', () => {
    const large = arena({ grid: openGrid(1000), units: [unit('survivor', 50_050, 50_050)] });
    const far = endless({ 'enemies.count': 0, 'player.speed': 5000, 'survivor.exploreUnits': 20 });
    for (const sim of [large, far]) {
      const bot = new SurvivorBot(1);
      play(sim, [bot], 1200);
      expect(bot.memory.navigation.sights.explored.chunks.size).toBeLessThan(50);
      expect(bot.report(sim.observation).explored.seen.length).toBeLessThan(20_000);
    }
  });
});

describe('foes and loot', () => {
  test.each([
    ['a wall', '#'],
    ['a window', 's'],
  ])('a crowd behind %s does not hold it up', (_, fence) => {
    const crowd = 'm'.repeat(12);
    const rows = [crowd, fence.repeat(12), '@..........G', fence.repeat(12), crowd];
    const walk = outing(rows, { monster: { health: 1e9 } });
    expect(walk.until(180)).toBe(true);
  });

  test('it hunts down those that are left when all is seen', () => {
    const rows = room(40, 40, [20, 20, '@']);
    const walk = outing(rows);
    expect(walk.until(MINUTE, () => reportOf(walk).fields['Heading for'] === 'patrol')).toBe(true);
    const units = partsOf(room(40, 40, [0, 0, 'd'], [39, 0, 'm'], [39, 39, 'd'])).units;
    edit(walk, rows, rows, { added: { units, pickups: [], buildings: [] } });
    expect(walk.until(MINUTE, () => kills(walk) === 3)).toBe(true);
  });

  test.each([
    [
      'foes that it cannot kill',
      { monster: { health: 1e9 }, config: { 'enemies.damage': 1 } },
      'dddddd',
    ],
    [
      'monsters that come back',
      {
        spawners: [spawner(650, 50, { count: 6, maxRadius: 2 })],
        config: { 'spawning.respawnSeconds': 0, 'enemies.damage': 1 },
      },
    ],
    [
      'gold that comes back',
      { pickups: [150, 650].map((x) => pickup('gold', x, 50, { respawnSeconds: 0.5 })) },
    ],
  ])('it presses on past %s', (_, parts, foes = '......') => {
    const rows = [`@.......${foes}${'.'.repeat(20)}`, `${'#'.repeat(33)}.`, `G${'.'.repeat(33)}`];
    expect(outing(rows, parts).until(2 * MINUTE)).toBe(true);
  });
});

describe('harmful ground', () => {
  const unharmed = { config: { 'player.healthRegen': 0 } };

  test('it goes round, to a goal and on patrol, and leaves loot that lies there', () => {
    const rows = ['@..~~..G', '...~~...', '...~~.~.', '........'];
    const walk = outing(rows, { ...unharmed, pickups: [pickup('gold', 400, 100)] });
    expect(walk.until(240)).toBe(true);
    expect(treads(walk, cellsOf(rows, '.'), MINUTE)).toBe(true);
    expect(walk.me().health).toBe(1000);
  });

  test('it keeps out of a shape that does not follow the cells', () => {
    const outline = [
      { x: 0, y: 0 },
      { x: 0.2, y: 0 },
      { x: 5, y: 7 },
    ];
    const zones = [zone('harm', 3.1, 0, { width: 5, height: 7, outline }), zone('goal', 11, 0)];
    const walk = outing(room(12, 10, [0, 0, '@']), { ...unharmed, zones });
    expect([walk.until(600), walk.me().health]).toEqual([true, 1000]);
  });

  test('with no other way it crosses where that hurts least, unless it would die', () => {
    const rows = ['@.~~~~.#G', '..~~~~.#.', '..~~~~.#.', '....~....'];
    const walk = outing(rows, unharmed);
    expect(walk.until(900)).toBe(true);
    expect(walk.me().health).toBeGreaterThan(980);

    const zones = partsOf(rows).zones.map((each) => ({ ...each, rate: 1e5 }));
    const wary = outing(rows, { ...unharmed, zones });
    expect([wary.until(MINUTE), wary.me().health]).toEqual([false, 1000]);
  });

  test('it finds a goal in a maze that is harmful all over', () => {
    const rows = generated(maze, 3, 13);
    const swamp = zone('harm', 0, 0, { width: 13, height: 13, rate: 8 });
    expect(outing(rows, { zones: [...partsOf(rows).zones, swamp] }).until(MINUTE)).toBe(true);
  });
});
