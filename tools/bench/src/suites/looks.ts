import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, repoRoot, scratchFolder, servePages } from '@isorama/harness';
import { median, printTable } from '../measure';
import { writeSquareMap } from '../render/maps';
import type { Bench } from '../render/page';

declare const bench: Bench;

const CROWD = 10_000;
const ROUNDS = 4;
const FRAMES = 4;
/** Smaller figures keep a software rasteriser quick, and they are still pictures, not dots. */
const ZOOM = 0.3;
const FIVE = ['monster', 'survivor', 'human', 'animal', 'soldier'];

/** A user's looks here are copies of the built-in ones, so that both fill as many pixels. */
const CROWDS = {
  'Five built-in looks': FIVE,
  'Five users’ looks': FIVE.map((name) => `art/${name}.tsj`),
  'One built-in look': ['monster'],
};

export async function run(): Promise<void> {
  const maps = scratchFolder();
  writeSquareMap(maps.path, 1);
  cpSync(join(repoRoot, 'libs/render-iso/src/art'), join(maps.path, 'art'), { recursive: true });
  const script = fileURLToPath(new URL('../render/page.ts', import.meta.url));
  const pages = await servePages({ page: script }, { maps: maps.path });
  const browser = await launchBrowser();
  try {
    const { page } = await openPage(browser, `${pages.url}/page`);
    await page.evaluate(() => bench.load('isorama', '/maps/1.tmx', 0.5));
    await page.evaluate((count) => bench.addCrowd('isorama', count, 0.5), CROWD);
    await page.evaluate((zoom) => (bench.zoomTo(zoom), bench.frames(8)), ZOOM);
    const runs = Object.values(CROWDS).map((): Awaited<ReturnType<Bench['crowdIn']>>[] => []);
    // They take turns, so that a busy machine slows all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, names] of Object.values(CROWDS).entries())
        runs[index].push(
          await page.evaluate((args) => bench.crowdIn(...args), [names, FRAMES] as [
            string[],
            number,
          ]),
        );
    }
    const costs = runs.map((own) => ({
      scriptMs: median(own.flatMap(({ scriptMs }) => scriptMs)),
      wholeMs: Math.min(...own.map(({ wholeMs }) => wholeMs)),
      drawCalls: own[ROUNDS - 1].drawCalls,
    }));
    console.log(
      `${CROWD} walking units, all in view at 1280×720. A whole frame includes rasterising.\n`,
    );
    printTable(
      Object.keys(CROWDS).map((name, index) => ({
        Crowd: name,
        'Script, ms': costs[index].scriptMs,
        'Script, ratio': costs[index].scriptMs / costs[0].scriptMs,
        'Whole frame, ms': costs[index].wholeMs,
        'Whole frame, ratio': costs[index].wholeMs / costs[0].wholeMs,
        'Draw calls': costs[index].drawCalls,
      })),
    );
  } finally {
    await browser.close();
    pages.stop();
    maps.remove();
  }
}
