import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import {
  launchBrowser,
  openPage,
  repoRoot,
  runCli,
  scratchFolder,
  serveCli,
} from '@isorama/harness';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

/** Serves the built simulator on a copy of the examples, with one page for a file's tests. */
export function simulatorUnderTest() {
  const project = scratchFolder(join(repoRoot, 'examples'));
  const started = (async () => {
    const served = await serveCli(['sim', join(project.path, 'scenes/arena.tmj')]);
    const browser = await launchBrowser();
    const { page, errors } = await openPage(browser, 'about:blank');
    page.setDefaultTimeout(90_000);
    return { served, browser, page, errors };
  })();

  beforeAll(() => started);
  afterEach(async () => expect((await started).errors.splice(0)).toEqual([]));
  afterAll(async () => {
    const { served, browser } = await started;
    await browser.close();
    await served.stop();
    project.remove();
  });

  /** Opens an address. With a `tick` in it, waits until the match is paused there. */
  async function open(query: string) {
    const { served, page } = await started;
    await page.goto(`${served.url}&${query}`);
    const driver = {
      page,
      stage: page.getByRole('application', { name: 'Match view' }),
      notice: page.locator('.hud-notices'),
      button: (name: string) => page.getByRole('button', { name, exact: true }).first(),
      tab: (name: string | RegExp) => page.getByRole('tab', { name }).click(),
      tick: async () => Number(await page.getByTestId('tick').textContent()),
      hash: () => page.getByTestId('hash').textContent(),
      /** The value beside a label in the debug panel. */
      field: (label: string) =>
        page
          .locator(`.property-row:has(.property-name :text-is("${label}")) .property-value`)
          .innerText(),
      async pausedAt(tick: number | string) {
        await page.locator(`[data-testid=tick]:text-is("${tick}")`).waitFor();
        await page.locator('.viewport-busy').waitFor({ state: 'detached' });
        await page.getByTestId('hash').waitFor();
      },
      async pause() {
        await driver.button('Pause').click();
        await page.getByTestId('hash').waitFor();
      },
      async seriousFindings() {
        const { violations } = await new AxeBuilder({ page }).analyze();
        return violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      },
    };
    const tick = new URLSearchParams(query).get('tick');
    if (tick !== null) await driver.pausedAt(tick);
    return driver;
  }

  return { open, folder: project.path };
}

/** What a command prints with `--json`. */
export function cliResult(...args: string[]): { ticks: number; hash: string } {
  const { status, stdout, stderr } = runCli([...args, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
