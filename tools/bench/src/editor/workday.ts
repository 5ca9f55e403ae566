import { serveCli } from '@isorama/harness';
import type { Stage } from '@isorama/render-iso';
import type { Scene } from '@isorama/scene';
import type { LiveMatch } from '@isorama/ui';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { median } from '../measure';
import { meterOf, nextFrame } from './meter';

/** What the viewport's element shows of itself. */
interface Screen {
  stage: Stage;
  box?: { scene: Scene };
  editor: { play: { match?: LiveMatch } };
}

export interface Cost {
  /** Processor time of the page's main thread. */
  busyMs: number;
  wallMs: number;
}

const FIRST_SCENE = 'scenes/duel.tmj';
const RECORDED_TICKS = 3600;
const SEEKS = [0.8, 0.15, 0.55, 0.3, 0.95];
/** Longer than any delay before the editor's own chores, such as its check of the scene. */
const QUIET = { forMs: 3200, busyMs: 30 };
const PATIENCE_MS = 300_000;

const screenOf = (page: Page) =>
  page.waitForFunction(
    () =>
      document.querySelector<HTMLElement & { screen: Screen }>('.viewport-stage')?.screen as Screen,
  );

/** Waits until a scene is in front and wholly drawn, and holds its pictures still. */
async function shown(page: Page, path: string) {
  const screen = await screenOf(page);
  await page.waitForFunction(({ screen, path }) => screen.box?.scene.path === path, {
    screen,
    path,
  });
  await screen.evaluate(({ stage }) => (stage.setOptions({ animate: false }), stage.settled()));
}

/** Starts the editor, then opens, saves, plays and scrubs a scene, with the real keys and mouse. */
export async function measureWorkday(browser: Browser, project: string, path: string) {
  const served = await serveCli(['edit', join(project, FIRST_SCENE)]);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const { keyboard, mouse } = page;
  const costs: Record<string, Cost> = {};
  try {
    const busyMs = await meterOf(page);
    const costOf = async (act: () => Promise<unknown>): Promise<Cost> => {
      const [busyBefore, began] = [await busyMs(), performance.now()];
      await act();
      await nextFrame(page);
      return { wallMs: performance.now() - began, busyMs: (await busyMs()) - busyBefore };
    };
    const untilQuiet = async () => {
      const deadline = performance.now() + PATIENCE_MS;
      for (let [before, now] = [-Infinity, await busyMs()]; now - before > QUIET.busyMs;) {
        if (performance.now() > deadline) throw new Error('The editor never falls quiet.');
        await page.waitForTimeout(QUIET.forMs);
        [before, now] = [now, await busyMs()];
      }
    };
    const measure = async (name: string, act: () => Promise<unknown>) => {
      costs[name] = await costOf(act);
      costs[`${name}, chores after`] = { ...(await costOf(untilQuiet)), wallMs: NaN };
    };

    await measure('Start', () => page.goto(served.url).then(() => shown(page, FIRST_SCENE)));
    const screen = await screenOf(page);

    await keyboard.press('Control+o');
    await page.getByRole('dialog').getByRole('combobox').fill(path.replace(/.*\//, ''));
    await untilQuiet();
    await measure('Open', () => keyboard.press('Enter').then(() => shown(page, path)));

    await page.getByRole('tree', { name: 'Scene tree' }).getByRole('treeitem').nth(1).click();
    await keyboard.press('Control+l');
    await untilQuiet();
    await measure('Save', async () => {
      await keyboard.press('Control+s');
      await page.waitForFunction(({ box }) => !box?.scene.dirty, screen);
    });

    costs.Play = await costOf(async () => {
      await keyboard.press('F6');
      await page.waitForFunction(({ editor }) => editor.play.match?.view?.frame.tick, screen);
    });

    await screen.evaluate(({ editor }, tick) => editor.play.match?.seek(tick), RECORDED_TICKS);
    await page.getByRole('tab', { name: 'Debugger' }).click();
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    await timeline.waitFor();
    await page.waitForTimeout(QUIET.forMs);
    const track = await timeline.boundingBox();
    if (!track) throw new Error('The timeline is not shown.');
    const seeks: Cost[] = [];
    for (const share of SEEKS) {
      const from = await screen.evaluate(({ editor }) => editor.play.match?.view?.frame.tick);
      const seek = async () => {
        await mouse.click(track.x + share * track.width, track.y + 6);
        await page.waitForFunction(
          ({ screen, from }) => {
            const { seeking, view } = screen.editor.play.match?.state.getState() ?? {};
            return seeking === undefined && view?.frame.tick !== from;
          },
          { screen, from },
        );
      };
      seeks.push(await costOf(seek));
    }
    costs.Seek = {
      busyMs: median(seeks.map((cost) => cost.busyMs)),
      wallMs: median(seeks.map((cost) => cost.wallMs)),
    };

    await keyboard.press('F8');
    await untilQuiet();
    costs['Furniture dock'] = {
      ...(await costOf(() =>
        page.getByRole('tab', { name: 'Furniture' }).click().then(untilQuiet),
      )),
      wallMs: NaN,
    };
    return costs;
  } finally {
    await page.context().close();
    await served.stop();
  }
}
