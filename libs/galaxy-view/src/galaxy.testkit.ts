import { readFileSync } from 'node:fs';
import { memoryFiles, Project, type System } from '@isorama/scene';
import type { Page } from 'playwright';

export async function systemsIn(file: string): Promise<readonly System[]> {
  const files = memoryFiles({ 'read.world': readFileSync(file) });
  return (await new Project(files).openWorld('read.world')).systems;
}

/** Drives the overview on a page, in either app. */
export function overviewOn(page: Page) {
  const surface = page.locator('.galaxy-view > .stage-surface');

  /** Waits for flights to end, scenes to load and the last change to be drawn. */
  async function settled() {
    await page.locator('.galaxy-view > [aria-busy=false]').waitFor();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  async function pointOf({ x, y, width, height }: System) {
    await settled();
    const [centreX, centreY, zoom] = (await surface.getAttribute('data-view'))!
      .split(' ')
      .map(Number);
    const box = (await surface.boundingBox())!;
    return {
      x: box.x + box.width / 2 + (x + width / 2 - centreX) * zoom,
      y: box.y + box.height / 2 + (y + height / 2 - centreY) * zoom,
    };
  }

  /** The ships, labels and controls that are there, and the faults of the labels. */
  async function shown() {
    await settled();
    return page.locator('.galaxy-view').evaluate((view) => {
      const all = (selector: string) =>
        [...view.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility());
      const boxes = all('.galaxy-label, .galaxy-bar').map((one) => one.getBoundingClientRect());
      const piled = boxes.filter((a) =>
        boxes.some(
          (b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      );
      const names = (selector: string) =>
        all(selector)
          .map((one) => one.ariaLabel ?? one.textContent)
          .sort();
      return {
        ships: names('.galaxy-ship:not(.galaxy-trader)'),
        shipLabels: names('.galaxy-label-ship'),
        systemLabels: names('.galaxy-label:not(.galaxy-label-ship)'),
        controls: names('.galaxy-bar :is(button, input)'),
        title: names('h2').join(),
        minimap: all('.minimap').length > 0,
        faded: all('.galaxy-label, .galaxy-ship').filter(({ style }) => style.opacity !== '1')
          .length,
        piled: piled.length,
      };
    });
  }

  return {
    surface,
    settled,
    pointOf,
    shown,
    async click(system: System) {
      const { x, y } = await pointOf(system);
      await page.mouse.click(x, y);
      await settled();
    },
    async drag(
      from: { x: number; y: number },
      to: { x: number; y: number },
      beforeDrop?: () => unknown,
    ) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await beforeDrop?.();
      await page.mouse.up();
    },
  };
}
