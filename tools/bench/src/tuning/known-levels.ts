import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';
import type { Level } from '@isorama/packs';
import { playJob } from '@isorama/playtest';
import { matchFigure } from '@isorama/playtest/tuning';
import { compile, compileFile, memoryFiles, openScene, setNodePath } from '@isorama/scene';

/** A level with the figure of each of its matches, at every value of one number. */
export interface KnownLevel {
  title: string;
  target: number;
  isShare: boolean;
  figures: Map<number, number[]>;
  /** Whether the true figure at a value is within the usual tolerance of the target. */
  isRight(value: number): boolean;
}

const TICKS = 36_000;

/** Each vein gives a coin half of the time, and makes a cave-in 2 points likelier. */
const MINE = `import { defineGame, z } from 'isorama/game';
export default defineGame({
  settings: { veins: z.int().default(1) },
  tick(world) {
    for (let vein = 0; vein < world.settings.veins; vein++)
      if (world.random() < 0.5) world.record('gold', { x: 0, y: 0 });
    world.end({ ending: world.random() < 0.02 * world.settings.veins ? 'buried' : 'rich' });
  },
});`;

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

/** For each figure that is named, what each of so many seeds gives. */
function play(names: string[], level: Level, config: Record<string, number>, seeds: number) {
  const matches = upTo(seeds).map((seed) =>
    playJob({ level, config, seed, ticks: TICKS, machines: false }),
  );
  return names.map((name) =>
    matches.map((match) => {
      if ('error' in match) throw new Error(match.error.message);
      return matchFigure(name)?.read(match) ?? NaN;
    }),
  );
}

async function gate(): Promise<KnownLevel> {
  const files = { read: (path: string) => readFile(join(repoRoot, 'examples', path)) };
  const scene = await openScene(files, 'scenes/gate-fair.tmj');
  const figures = new Map<number, number[]>();
  for (const count of upTo(20)) {
    scene.edit('Set', (tx) => setNodePath(tx, '@Red squad.count', `${count}`));
    // Far from the answer every match is a rout, and a few tell as much as many.
    const seeds = count === 5 ? 2000 : Math.abs(count - 5) <= 2 ? 300 : 30;
    figures.set(count, play(['winRate.0'], await compile(scene), {}, seeds)[0]);
  }
  const title = '`gate-fair`, a squad of 1 to 20, even wins';
  return { title, target: 0.5, isShare: true, figures, isRight: (count) => count === 5 };
}

async function mines(): Promise<KnownLevel[]> {
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: 4,
    height: 4,
    tilewidth: 32,
    tileheight: 32,
  };
  const files = memoryFiles({
    'isorama.json': '{ "format": 1, "game": "game.ts" }',
    'game.ts': MINE,
    'mine.tmj': JSON.stringify({ ...map, tilesets: [], layers: [] }),
  });
  const level = await compileFile(files, 'mine.tmj');
  const [gold, buried] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (const veins of upTo(50)) {
    const seeds = veins >= 19 && veins <= 40 ? 1500 : 200;
    const figures = play(
      ['metric.gold', 'endingRate.buried'],
      level,
      { 'game.veins': veins },
      seeds,
    );
    gold.set(veins, figures[0]);
    buried.set(veins, figures[1]);
  }
  return [
    {
      title: 'A game, 1 to 50 veins, a mean of 18 gold',
      ...{ target: 18, isShare: false, figures: gold },
      isRight: (veins) => Math.abs(veins / 2 - 18) <= 0.9,
    },
    {
      title: 'The same, an ending in half of the matches',
      ...{ target: 0.5, isShare: true, figures: buried },
      isRight: (veins) => Math.abs(2 * veins - 50) <= 5,
    },
  ];
}

export async function* knownLevels(): AsyncGenerator<KnownLevel> {
  yield await gate();
  yield* await mines();
}
