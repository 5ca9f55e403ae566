import type { Point } from '@isorama/scene';
import type { Locator, Page } from 'playwright';
import type { Screen } from './screen';

type Holder = HTMLElement & { screen: Screen };

export const viewportOf = (page: Page): Locator => page.locator('.viewport-stage');

/** Runs a function in the page, on the viewport. It can use nothing from outside but `argument`. */
export async function onScreen<Result, Argument = undefined>(
  page: Page,
  use: (screen: Screen, argument: Argument) => Result,
  argument?: Argument,
): Promise<Awaited<Result>> {
  await page.waitForFunction(() => document.querySelector<Holder>('.viewport-stage')?.screen?.box);
  const screen = await viewportOf(page).evaluateHandle((element) => (element as Holder).screen);
  return (await screen.evaluate(use as never, argument)) as Awaited<Result>;
}

/** Waits until the stage and the overlay show the scene as it now is. */
export function drawn(page: Page): Promise<void> {
  return onScreen(page, async ({ stage }) => {
    await new Promise(requestAnimationFrame);
    await stage.settled();
  });
}

/** Where a place in tiles is on the page. */
export function tilePoint(page: Page, tile: Point): Promise<Point> {
  return onScreen(
    page,
    ({ stage, element }, at) => {
      const { left, top } = element.getBoundingClientRect();
      const { x, y } = stage.camera.tileToScreen(at);
      return { x: left + x, y: top + y };
    },
    tile,
  );
}

/** Where the middle of a cell is on the page. */
export const cellPoint = (page: Page, x: number, y: number) =>
  tilePoint(page, { x: x + 0.5, y: y + 0.5 });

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
