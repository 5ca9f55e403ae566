import type { Page } from 'playwright';

/** Where a pixel of the art in a zoomable view is on the page. */
async function pointOf(page: Page, label: string, [x, y]: readonly number[]) {
  const view = page.getByRole('application', { name: label, exact: true });
  await view.locator('canvas').first().waitFor();
  return view.evaluate(
    (element, at) => {
      const [left, top, zoom] = element.dataset.view!.split(' ').map(Number);
      const box = element.getBoundingClientRect();
      return [box.x + (at.x - left) * zoom, box.y + (at.y - top) * zoom] as const;
    },
    { x, y },
  );
}

/** Presses on the first pixel of the art, and lets go on the last. */
export async function dragOver(page: Page, label: 'Sheet' | 'Tile', ...pixels: number[][]) {
  await page.mouse.move(...(await pointOf(page, label, pixels[0])));
  await page.mouse.down();
  for (const pixel of pixels.slice(1))
    await page.mouse.move(...(await pointOf(page, label, pixel)));
  await page.mouse.up();
}
