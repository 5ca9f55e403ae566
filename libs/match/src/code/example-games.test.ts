import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkScene, compile, openScene, tiledClasses } from '../../../scene/src/index';
import { describeGame, Match } from '../index';
import { matchOf, object } from './game.testkit';

const LONGEST = 20_000;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

async function open(name, sceneName) {
  const folder = join(repoRoot, 'examples/games', name);
  const scene = await openScene({ read: readFile }, join(folder, `scenes/${sceneName}.tmj`));
  return { name, folder, scene, level: await compile(scene) };
}

const stealth = await open('stealth', 'manor');
const defence = await open('tower-defence', 'crossroads');

const play = ({ level }, config = {}) =>
  SEEDS.map((seed) => new Match({ level, seed, config }).run(LONGEST));
const setOf = (items) => [...new Set(items)].sort();

/** Holds some keys for some ticks, while pointing at a tile, and then lets go. */
function press(match, { keys = [], buttons = [], x = 0, y = 0, ticks = 2 }) {
  for (const held of [
    { keys, buttons },
    { keys: [], buttons: [] },
  ]) {
    match.send({ type: 'person', input: { ...held, aim: { x, y } } });
    match.run(match.tick + ticks);
  }
  return match.game.view().hud;
}

describe.each([
  {
    ...stealth,
    endings: ['caught', 'escaped'],
    recorded: ['alarm', 'caught', 'coin', 'spotted', 'stolen'],
  },
  { ...defence, endings: ['held', 'overrun'], recorded: ['built', 'killed', 'leaked', 'upgraded'] },
])('$name', ({ name, folder, scene, level, endings, recorded }) => {
  test('passes the level check', async () => {
    expect(await checkScene(scene)).toEqual([]);
  });

  test('has its classes in its Tiled project (`vitest -u` renews them)', async () => {
    const project = { folders: ['.'], propertyTypes: tiledClasses(describeGame(level.game)) };
    await expect(`${JSON.stringify(project, null, 2)}\n`).toMatchFileSnapshot(
      join(folder, `${name}.tiled-project`),
    );
  });

  test('is won with some seeds and lost with others, and records what happens', () => {
    const results = play({ level });
    expect(setOf(results.map(({ ending }) => ending))).toEqual(expect.arrayContaining(endings));
    expect(setOf(results.map(({ winner }) => winner))).toEqual([0, 1]);
    expect(setOf(results.flatMap(({ metrics }) => Object.keys(metrics)))).toEqual(recorded);
  });

  test('plays on to the same hash from a restore at any tick, and drawing it changes nothing', () => {
    const property = fc.property(fc.integer({ min: 1, max: 99 }), fc.nat(99), (seed, percent) => {
      const whole = new Match({ level, seed }).run(LONGEST);
      const [first, second] = [new Match({ level, seed }), new Match({ level, seed })];
      first.run(Math.floor((whole.ticks * percent) / 100));
      const { shapes, error } = first.game.view();
      expect([shapes.length > 0, error]).toEqual([true, undefined]);
      second.restore(structuredClone(first.snapshot()));
      expect(second.run(LONGEST)).toEqual(whole);
    });
    fc.assert(property, { numRuns: 5 });
  });

  test('starts with each of its presets', () => {
    const hashes = [undefined, ...Object.keys(describeGame(level.game).presets)].map(
      (preset) => new Match({ level: { ...level, preset } }).run(60).hash,
    );
    expect(setOf(hashes)).toHaveLength(3);
  });
});

describe('the thief', () => {
  test('is caught less than one that walks straight to the loot', () => {
    const { game } = stealth.level;
    const cover = game.sources['game/cover.ts'].replace(
      /isWatched\(.*boolean {/,
      '$& return false;',
    );
    const sources = { ...game.sources, 'game/cover.ts': cover };
    const seeds = Array.from({ length: 40 }, (_, index) => index + 1);
    const caught = (level) =>
      seeds.filter((seed) => new Match({ level, seed }).run(LONGEST).ending === 'caught').length;
    expect(caught(stealth.level)).toBeLessThan(
      caught({ ...stealth.level, game: { ...game, sources } }),
    );
  });

  test('throws a person’s coins, which draw a guard, and loses at dawn', () => {
    const match = new Match({
      level: stealth.level,
      config: { 'game.nightSeconds': 5, 'game.coins': 2 },
    });
    expect(press(match, { keys: ['q'], x: 7, y: 14.5 }).Coins).toBe(1);
    expect(match.game.view().units.map(({ state }) => state)).toContain('onDuty.investigating');
    press(match, { keys: ['q'], x: 7, y: 14.5 });
    expect(press(match, { keys: ['q'], x: 7, y: 14.5 }).Coins).toBe(0);
    expect(match.run(LONGEST)).toMatchObject({ ending: 'dawn', ticks: 301, metrics: { coin: 2 } });
  });
});

test('a person builds within reach, on plots, for as long as the gold lasts', () => {
  const match = new Match({ level: defence.level });
  const goldAfter = (input) => press(match, input).Gold;
  expect(goldAfter({ buttons: ['left'], x: 6.5, y: 6.5 })).toBe(160);
  expect(goldAfter({ buttons: ['left'], x: 15.5, y: 12.5 })).toBe(160);
  expect(goldAfter({ buttons: ['left'], x: 13.5, y: 10.5 })).toBe(120);
  expect(goldAfter({ keys: ['q'], x: 13.5, y: 10.5 })).toBe(80);
  expect(goldAfter({ keys: ['e'], x: 13.5, y: 14.5 })).toBe(10);
  expect(goldAfter({ keys: ['e'], x: 13.5, y: 14.5 })).toBe(10);
  expect(match.result().metrics).toEqual({ built: 2, upgraded: 1 });
  expect(match.sim.frame().buildings).toHaveLength(2);
});

test('the manual’s first game plays, as the page says to place it', async () => {
  const page = await readFile(join(repoRoot, 'docs/games.md'), 'utf8');
  const files = { 'game/index.ts': /```ts\r?\n(.*?)```/s.exec(page)![1] };
  const scene = [
    object(1, 'Unit', 3, 3, { role: 'thief' }),
    object(2, 'Unit', 8, 3, { role: 'guard', post: { id: 3 } }),
    object(3, 'Label', 9, 3),
    object(4, 'Siren', 4, 4),
  ];
  const match = await matchOf('', scene, { files });
  expect(match.run(LONGEST)).toMatchObject({ ending: expect.any(String), metrics: { spotted: 1 } });
});
