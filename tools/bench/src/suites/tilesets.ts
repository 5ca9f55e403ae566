import { launchBrowser, scratchFolder } from '@isorama/harness';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { PNG } from 'pngjs';
import { openSession, type Session } from '../editor/session';
import { median, printTable } from '../measure';

const SIDES = [8, 64];
const TILE_PX = 32;
const ROUNDS = 3;
const EDITS_A_ROUND = 8;
/** Long enough for the draft to be written and the open scene to be checked, which count too. */
const SETTLE_MS = 600;

/** A sheet on which every tile has a class, a property and terrain, and a map that uses it. */
function writeProject(folder: string, side: number): string {
  const image = new PNG({ width: side * TILE_PX, height: side * TILE_PX });
  image.data.forEach((_, i) => (image.data[i] = i % 4 === 3 ? 255 : (i * 7) >> 5));
  const ids = [...Array(side * side).keys()];
  const colors = ['#ff0000', '#00ff00'].map((color) => ({ name: color, color }));
  const cornersOf = (id: number) => [0, 1, 2, 3].flatMap((bit) => [0, 1 + ((id >> bit) & 1)]);
  const wangtiles = ids.map((tileid) => ({ tileid, wangid: cornersOf(tileid) }));
  const size = { tilewidth: TILE_PX, tileheight: TILE_PX };
  const area = { width: 16, height: 16 };
  const data = Array.from({ length: 256 }, (_, cell) => 1 + (cell % 64));
  const files = {
    'sheet.png': PNG.sync.write(image),
    'sheet.tsj': JSON.stringify({
      ...{ type: 'tileset', name: 'sheet', image: 'sheet.png', ...size },
      tiles: ids.map((id) => ({
        id,
        type: 'Stone',
        properties: [{ name: 'worth', type: 'int', value: id }],
      })),
      wangsets: [{ name: 'Ground', type: 'corner', colors, wangtiles }],
    }),
    'map.tmj': JSON.stringify({
      ...{ type: 'map', orientation: 'orthogonal', ...area, ...size },
      tilesets: [{ firstgid: 1, source: 'sheet.tsj' }],
      layers: [{ type: 'tilelayer', id: 1, name: 'Ground', ...area, data }],
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return join(folder, 'map.tmj');
}

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Gives where a pixel of the art in a zoomable view is on the page. */
async function aimIn(page: Page, name: string) {
  const view = page.getByRole('application', { name, exact: true });
  await view.locator('canvas').first().waitFor();
  const { x = 0, y = 0 } = (await view.boundingBox()) ?? {};
  const [left, top, zoom] = `${await view.getAttribute('data-view')}`.split(' ').map(Number);
  return (across: number, down: number) =>
    [x + (across - left) * zoom, y + (down - top) * zoom] as const;
}

const stepIn = (label: string) => async (page: Page) => {
  await page.getByLabel(label, { exact: true }).focus();
  return () => page.keyboard.press('ArrowUp');
};

/** Each gets a page ready, and gives what makes its nth edit. */
const EDITS: Record<string, (page: Page) => Promise<(count: number) => Promise<unknown>>> = {
  async 'set a property'(page) {
    await page.mouse.click(...(await aimIn(page, 'Sheet'))(48, 48));
    return stepIn('worth')(page);
  },
  async 'paint a corner of terrain'(page) {
    await click(page, 'Terrain');
    const aim = await aimIn(page, 'Sheet');
    return (count) => page.mouse.click(...aim(40, 40), { button: count % 2 ? 'left' : 'right' });
  },
  'undo or redo that': async (page) => (count) =>
    page.keyboard.press(count % 2 ? 'Control+y' : 'Control+z'),
  async 'time an animation'(page) {
    await click(page, 'Animation');
    await click(page, 'Animate Each Tile');
    return stepIn('Duration')(page);
  },
  async 'drag a collision shape'(page) {
    await click(page, 'Shapes');
    await click(page, 'Whole Cell');
    const aim = await aimIn(page, 'Tile');
    await page.mouse.move(...aim(16, 16));
    await page.mouse.down();
    return (count) => page.mouse.move(...aim(18 + (count % 8), 16));
  },
};

/** Edits with the real mouse and keys, with the whole sheet in sight, on a small one and a large one by turns. */
export async function run(): Promise<void> {
  const browser = await launchBrowser();
  const folders = SIDES.map(() => scratchFolder());
  const sessions: Session[] = [];
  try {
    for (const [i, side] of SIDES.entries()) {
      sessions.push(await openSession(browser, writeProject(folders[i].path, side)));
      await sessions[i].page.getByRole('button', { name: 'sheet', exact: true }).dblclick();
    }
    const rows = [];
    for (const [edit, prepare] of Object.entries(EDITS)) {
      const acts = await Promise.all(sessions.map(({ page }) => prepare(page)));
      const runs = SIDES.map((): number[] => []);
      // The first round only warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [i, session] of sessions.entries()) {
          const before = await session.frontVersion();
          const costMs = await session.costMs(async () => {
            for (let count = 0; count < EDITS_A_ROUND; count++) {
              await acts[i](count);
              await session.nextFrame();
            }
            await session.page.waitForTimeout(SETTLE_MS);
          });
          if ((await session.frontVersion()) - before < EDITS_A_ROUND)
            throw new Error(`"${edit}" changed too little.`);
          if (round > 0) runs[i].push(costMs / EDITS_A_ROUND);
        }
      }
      const [small, large] = runs.map(median);
      rows.push({ edit, '64 tiles, ms': small, '4,096 tiles, ms': large, ratio: large / small });
    }
    printTable(rows);
  } finally {
    for (const session of sessions) await session.close();
    await browser.close();
    for (const folder of folders) folder.remove();
  }
}
