import { openPage, serveCli } from '@isorama/harness';
import type { Stage } from '@isorama/render-iso';
import type { Point } from '@isorama/scene';
import type { Browser } from 'playwright';
import { meterOf, nextFrame } from './meter';

/** What the viewport's element shows of itself. */
type Viewport = HTMLElement & {
  screen: {
    stage: Stage;
    box: { scene: { history: { position: number } } };
    editor: { document: { version: number } };
  };
};

export type Session = Awaited<ReturnType<typeof openSession>>;

/** A scene in the built editor, with a meter on the page's main thread. */
export async function openSession(browser: Browser, path: string) {
  const served = await serveCli(['edit', path]);
  const { page } = await openPage(browser, served.url);
  page.setDefaultTimeout(300_000);
  await page.waitForFunction(
    () => document.querySelector<Viewport>('.viewport-stage')?.screen?.box,
  );
  const viewport = page.locator('.viewport-stage');
  const screen = await viewport.evaluateHandle((element) => (element as Viewport).screen);
  const corner = (await viewport.boundingBox()) ?? { x: 0, y: 0 };
  await screen.evaluate(({ stage }) => stage.setOptions({ animate: false }));
  const busyMs = await meterOf(page);

  return {
    page,
    nextFrame: () => nextFrame(page),
    undoSteps: () => screen.evaluate(({ box }) => box.scene.history.position),
    /** Grows with each change to the file in front. */
    frontVersion: () => screen.evaluate(({ editor }) => editor.document.version),

    async lookAt(tile: Point, zoom: number) {
      await screen.evaluate(
        ({ stage }, view) => {
          stage.camera.set({ zoom: view.zoom });
          stage.camera.centerOn(view.tile);
          return stage.settled();
        },
        { tile, zoom },
      );
    },

    async pointOf(tile: Point): Promise<Point> {
      const { x, y } = await screen.evaluate(
        ({ stage }, at) => stage.camera.tileToScreen(at),
        tile,
      );
      return { x: corner.x + x, y: corner.y + y };
    },

    /** All that the main thread does for `act`, up to and with the frame that shows it. */
    async costMs(act: () => Promise<unknown>): Promise<number> {
      const before = await busyMs();
      await act();
      await nextFrame(page);
      return (await busyMs()) - before;
    },

    async close() {
      await page.context().close();
      await served.stop();
    },
  };
}
