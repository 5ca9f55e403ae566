import { join } from 'node:path';
import { launchBrowser, openPage, repoRoot, scratchFolder, serveCli } from '@isorama/harness';
import type { Browser, Page } from 'playwright';
import { nextFrame } from '../editor/meter';
import { printTable } from '../measure';
import { writeBattle } from '../simulator/battles';

const MINUTE = 3600;
const SEEKS = 10;
const ENDLESS = 'set=match.endsOnWin=false';

type Cost = { wallMs: number; processorMs: number };

/** Of the page and its workers. It leaves out the software raster that stands in for a GPU. */
async function meterOf(browser: Browser) {
  const devtools = await browser.newBrowserCDPSession();
  const usedMs = async () => {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const pages = processInfo.filter(({ type }) => type === 'renderer');
    return new Map(pages.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
  };
  return async (act: () => Promise<unknown>, times = 1): Promise<Cost> => {
    const [before, began] = [await usedMs(), performance.now()];
    for (let time = 0; time < times; time++) await act();
    const wallMs = performance.now() - began;
    const spent = [...(await usedMs())].map(([id, ms]) => ms - (before.get(id) ?? 0));
    return { wallMs: wallMs / times, processorMs: spent.reduce((a, b) => a + b) / times };
  };
}

/** Waits until the page is paused on a tick, has no load under way, and has drawn a frame. */
async function shows(page: Page, tick: number): Promise<void> {
  await page.waitForFunction(
    (tick) =>
      document.querySelector('[data-testid=tick]')?.textContent === `${tick}` &&
      document.querySelector('[data-testid=hash]') &&
      !document.querySelector('.viewport-busy'),
    tick,
    { polling: 10 },
  );
  await nextFrame(page);
}

/** As the picker does, but the address lets the match stay paused. */
async function switchTo(page: Page, query: string, tick: number): Promise<void> {
  await page.evaluate((search) => {
    history.pushState(null, '', search);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `?${query}&tick=${tick}`);
  await shows(page, tick);
}

async function measure(browser: Browser, url: string, file: string, query: string, ticks: number) {
  const costOf = await meterOf(browser);
  const { page } = await openPage(browser, 'about:blank');
  page.setDefaultTimeout(300_000);
  try {
    const start = await costOf(async () => {
      await page.goto(`${url}&${query}&tick=0`);
      await shows(page, 0);
    });
    await switchTo(page, 'scenario=bridge', 1);
    const change = await costOf(() => switchTo(page, query, 0));

    await switchTo(page, query, ticks);
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    const { x = 0, y = 0, width = 0 } = (await timeline.boundingBox()) ?? {};
    let share = 0;
    const seek = await costOf(async () => {
      share = (share + 0.618) % 1;
      await page.mouse.click(x + share * width, y + 10);
      await shows(page, Number(await timeline.getAttribute('aria-valuenow')));
    }, SEEKS);

    const save = await costOf(async () => {
      const download = page.waitForEvent('download');
      await page.locator('button:text("Save replay")').click();
      await (await download).saveAs(file);
    });
    const open = await costOf(async () => {
      await page.locator('.debugger input[type=file]').setInputFiles(file);
      await shows(page, 0);
    });
    return { Start: start, Switch: change, Seek: seek, 'Save replay': save, 'Open replay': open };
  } finally {
    await page.context().close();
  }
}

export async function run(): Promise<void> {
  const project = scratchFolder(join(repoRoot, 'examples'));
  const battle = (side: number, units: number) =>
    `scene=${writeBattle(project.path, side, units)}&${ENDLESS}`;
  const survival = `scenario=survival&${ENDLESS}&set=player.health=1000000000`;
  const matches: [name: string, query: string, ticks: number][] = [
    ['`survival`, 3 minutes', survival, 3 * MINUTE],
    ['Ten times as long', survival, 30 * MINUTE],
    ['1,000 soldiers on 128×128, 30 s', battle(128, 1000), MINUTE / 2],
    ['Ten times the units', battle(128, 10_000), MINUTE / 2],
    ['Ten times the cells', battle(405, 1000), MINUTE / 2],
  ];
  const served = await serveCli(['sim', project.path]);
  const browser = await launchBrowser();
  const replay = join(project.path, 'bench.replay');
  const rows: [name: string, costs: Record<string, Cost>][] = [];
  try {
    // The browser's own start is no part of any row.
    await measure(browser, served.url, replay, survival, MINUTE);
    for (const [name, query, ticks] of matches) {
      rows.push([name, await measure(browser, served.url, replay, query, ticks)]);
    }
  } finally {
    await browser.close();
    await served.stop();
    project.remove();
  }
  const titles = { wallMs: 'Wall time, ms', processorMs: 'Processor time, ms' };
  for (const kind of ['wallMs', 'processorMs'] as const) {
    printTable(
      rows.map(([name, costs]) => ({
        [titles[kind]]: name,
        ...Object.fromEntries(Object.entries(costs).map(([step, cost]) => [step, cost[kind]])),
      })),
    );
  }
}
