import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage, scratchFolder, servePages, testData } from '@isorama/harness';
import type { Page } from 'playwright';
import { median, printTable } from '../measure';
import { writeSquareMap } from '../render/maps';
import type { Bench, Side } from '../render/page';

declare const bench: Bench;

const CROWD = 10_000;
const LARGE = 2048;
/** Each zoom, and how many frames to time there. Far out, the first also paint cached pages. */
const ZOOM_FRAMES = [
  [1, 12],
  [0.12, 12],
  [0.01, 90],
];

/** JavaScript objects and array buffers that survive a collection. */
async function megabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 2 ** 20;
}

const load = (page: Page, side: Side, url: string, middle: number) =>
  page.evaluate((args) => bench.load(...args), [side, url, middle] as const);

/** The median of the second half, by when the JIT has settled. */
async function frameMs(page: Page, count: number): Promise<number> {
  const times = await page.evaluate((count) => bench.frames(count), count);
  return median(times.slice(count / 2));
}

export async function run(): Promise<void> {
  const maps = scratchFolder();
  for (const side of [1, 500, LARGE]) writeSquareMap(maps.path, side);
  const real = testData('tiled-maps/unhaunter');
  const script = fileURLToPath(new URL('../render/page.ts', import.meta.url));
  const pages = await servePages({ page: script }, { maps: maps.path, ...(real && { real }) });
  const browser = await launchBrowser();

  async function inPage<T>(measure: (page: Page) => Promise<T>): Promise<T> {
    const { page } = await openPage(browser, `${pages.url}/page`);
    try {
      await page.evaluate(() => bench.started.then(() => bench.frames(1)));
      return await measure(page);
    } finally {
      await page.context().close();
    }
  }

  const rows: Record<string, string | number>[] = [];
  async function compare(measure: (page: Page, side: Side) => Promise<Record<string, number>>) {
    const ours = await inPage((page) => measure(page, 'isorama'));
    const theirs = await inPage((page) => measure(page, 'peer'));
    for (const name of Object.keys(ours)) {
      rows.push({
        Work: name,
        Ours: ours[name],
        Peer: theirs[name],
        Ratio: theirs[name] / ours[name],
      });
    }
  }

  try {
    await compare(async (page, side) => {
      const before = await megabytes(page);
      const loadMs = await load(page, side, '/maps/500.tmx', 250);
      return {
        '500×500 map: load, ms': loadMs,
        '500×500 map: script a frame, ms': await frameMs(page, side === 'peer' ? 12 : 60),
        '500×500 map: memory, MB': (await megabytes(page)) - before,
      };
    });
    if (real) {
      await compare(async (page, side) => ({
        'map_school1.tmx: load, ms': await load(page, side, '/real/maps/map_school1.tmx', 40),
        'map_school1.tmx: script a frame, ms': await frameMs(page, side === 'peer' ? 6 : 30),
      }));
    }
    await compare(async (page, side) => {
      await load(page, side, '/maps/1.tmx', 0.5);
      await page.evaluate((args) => bench.addCrowd(...args), [side, CROWD, 0.5] as const);
      return { '10,000 moving units: script a frame, ms': await frameMs(page, 16) };
    });
    console.log('At 1280×720. The peer is plugin-tiled, or an Excalibur actor for each unit.\n');
    printTable(rows);
    await inPage(zoomOut);
  } finally {
    await browser.close();
    pages.stop();
    maps.remove();
  }
}

async function zoomOut(page: Page): Promise<void> {
  const loadMs = await load(page, 'isorama', `/maps/${LARGE}.tmx`, LARGE / 2);
  const rows = [];
  for (const [zoom, count] of ZOOM_FRAMES) {
    await page.evaluate((zoom) => bench.zoomTo(zoom), zoom);
    const times = await page.evaluate((count) => bench.frames(count), count);
    rows.push({
      Zoom: zoom,
      'First frames, ms': median(times.slice(0, 6)),
      'Last frames, ms': median(times.slice(-6)),
      'Slowest, ms': Math.max(...times),
    });
  }
  console.log(
    `A ${LARGE}×${LARGE} map loads in ${Math.round(loadMs)} ms. Zooming out to all of it:\n`,
  );
  printTable(rows);
}
