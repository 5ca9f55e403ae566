import { openPage, repoRoot, scratchFolder, serveCli } from '@isorama/harness';
import type { Point } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Browser, Locator, Page } from 'playwright';
import type { Screen } from './screen';

export const viewportOf = (page: Page): Locator => page.locator('.viewport-stage');

/** Runs a function in the page, on the viewport. It can use nothing from outside but `argument`. */
export function onScreen<Result, Argument = undefined>(
  page: Page,
  use: (screen: Screen, argument: Argument) => Result,
  argument?: Argument,
): Promise<Awaited<Result>> {
  // One round trip, since each waits behind a frame of the software raster.
  return page.evaluate<Awaited<Result>>(`(async () => {
    const find = () => document.querySelector('.viewport-stage')?.screen;
    while (!find()?.box) await new Promise(requestAnimationFrame);
    return (${use})(find(), ${JSON.stringify(argument)});
  })()`);
}

/** Waits until the stage and the overlay show the scene as it now is. */
export function drawn(page: Page): Promise<void> {
  return onScreen(page, async ({ stage }) => {
    await new Promise(requestAnimationFrame);
    await stage.settled();
  });
}

/** Where a place in tiles is on the page. */
export function tilePoint(page: Page, tile: TilePoint): Promise<Point> {
  return onScreen(
    page,
    async ({ stage, element, box }, at) => {
      if (box?.inkToFollow) await stage.settled();
      const { left, top } = element.getBoundingClientRect();
      const { x, y } = stage.camera.tileToScreen(at);
      return { x: left + x, y: top + y };
    },
    tile,
  );
}

/** Where the middle of a cell is on the page. */
export const cellPoint = (page: Page, x: number, y: number, floor = 0) =>
  tilePoint(page, { x: x + 0.5, y: y + 0.5, floor });

/** Puts a cell in the middle of the view. */
export function lookAt(page: Page, x: number, y: number, zoom: number): Promise<void> {
  return onScreen(
    page,
    ({ stage: { camera } }, view) => {
      camera.follow(null);
      camera.set({ zoom: view.zoom });
      camera.centerOn({ x: view.x + 0.5, y: view.y + 0.5 });
    },
    { x, y, zoom },
  );
}

export async function hoverCell(page: Page, x: number, y: number, steps = 1): Promise<void> {
  const point = await cellPoint(page, x, y);
  await page.mouse.move(point.x, point.y, { steps });
}

export async function clickCell(
  page: Page,
  x: number,
  y: number,
  button: 'left' | 'right' = 'left',
) {
  const point = await cellPoint(page, x, y);
  await page.mouse.click(point.x, point.y, { button });
}

/** Drags through the middles of cells. */
export async function dragCells(
  page: Page,
  cells: readonly [number, number][],
  button: 'left' | 'right' = 'left',
) {
  const [first, ...rest] = cells;
  await hoverCell(page, ...first);
  await page.mouse.down({ button });
  for (const cell of rest) await hoverCell(page, ...cell, 2);
  await page.mouse.up({ button });
}

/** The pixels of a square of the page around a place in tiles, `upPx` above the ground. */
export async function patchAt(page: Page, tile: TilePoint, sidePx = 24, upPx = 0): Promise<PNG> {
  await drawn(page);
  const { x, y } = await tilePoint(page, tile);
  const corner = { x: Math.round(x - sidePx / 2), y: Math.round(y - upPx - sidePx / 2) };
  return PNG.sync.read(
    await page.screenshot({ clip: { ...corner, width: sidePx, height: sidePx } }),
  );
}

/** The share of pixels whose colour passes a test. */
export function shareOf({ data }: PNG, test: (r: number, g: number, b: number) => boolean): number {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (test(data[i], data[i + 1], data[i + 2])) count++;
  return count / (data.length / 4);
}

export const isGrass = (r: number, g: number, b: number) => g > r + 12 && g > b + 12;

/** The units of the running match. */
export function unitsOf(page: Page): Promise<{ id: number; x: number; y: number; pose: number }[]> {
  return onScreen(page, ({ editor }) => {
    const units = editor.play.match?.view?.frame.units;
    return Array.from({ length: units?.count ?? 0 }, (_, i) => {
      return { id: units!.id[i], x: units!.x[i], y: units!.y[i], pose: units!.pose[i] };
    });
  });
}

export const stepsOf = (page: Page) =>
  onScreen(page, ({ box }) => {
    const { steps, position } = box!.scene.history;
    return steps.slice(0, position).map(({ name }) => name);
  });

/** A copy of the examples, with `scenes/lawn.tmj`: 12 × 12 cells of grass, and nothing else. */
export function lawnProject() {
  const folder = scratchFolder(join(repoRoot, 'examples'));
  const size = { width: 12, height: 12 };
  const layer = { type: 'tilelayer', ...size, x: 0, y: 0, opacity: 1, visible: true };
  const arena = JSON.parse(readFileSync(join(folder.path, 'scenes/arena.tmj'), 'utf8'));
  const ySort = [{ name: 'ySort', type: 'bool', value: true }];
  const layers = [
    { ...layer, id: 1, name: 'Ground', data: Array(144).fill(1) },
    { ...layer, id: 2, name: 'Walls', data: Array(144).fill(0), properties: ySort },
  ];
  const path = join(folder.path, 'scenes/lawn.tmj');
  writeFileSync(path, JSON.stringify({ ...arena, ...size, layers, properties: [] }));
  return { folder, path };
}

/** Opens a scene in the built editor, with its pictures standing still. */
export async function openViewport(
  browser: Browser,
  path: string,
  size?: { width: number; height: number },
) {
  const served = await serveCli(['edit', path]);
  const { page, errors } = await openPage(browser, served.url, size);
  page.setDefaultTimeout(90_000);
  await onScreen(page, ({ stage }) => stage.setOptions({ animate: false }));
  const close = async () => {
    await page.context().close();
    await served.stop();
  };
  return { page, errors, close };
}
