import {
  launchBrowser,
  openPage,
  repoRoot,
  scratchFolder,
  serveCli,
  type Served,
} from '@isorama/harness';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { drawn } from '../viewport/viewport.testkit';

export const EXAMPLES = join(repoRoot, 'examples');
export const ARENA = 'scenes/arena.tmj';

/** One browser for a test file. What a test opens through it is closed when that test ends. */
export function useEditors() {
  // A walk is hundreds of frames drawn without a GPU, which a busy machine makes slow.
  vi.setConfig({ testTimeout: 480_000 });
  let browser: Browser;
  // Where the servers note which projects are trusted.
  const userSettings = scratchFolder();
  vi.stubEnv('XDG_CONFIG_HOME', userSettings.path);
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close().finally(userSettings.remove));
  return {
    /** A writable copy of a folder, or an empty one. */
    folder(source?: string): string {
      const { path, remove } = scratchFolder(source);
      onTestFinished(remove);
      return path;
    },
    async serve(target: string, port?: number): Promise<Served> {
      const server = await serveCli(['edit', target], port);
      onTestFinished(() => server.stop());
      return server;
    },
    async visit(url: string, size?: { width: number; height: number }) {
      const opened = await openPage(browser, url, size);
      onTestFinished(async ({ task }) => {
        const path = join(
          repoRoot,
          'test-results',
          `${task.name.replace(/\W+/g, '-').slice(0, 40)}.png`,
        );
        if (task.result?.state === 'fail')
          await opened.page.screenshot({ path }).catch(() => undefined);
        await opened.page.context().close();
      }, 120_000);
      opened.page.context().setDefaultTimeout(60_000);
      return opened;
    },
  };
}

export const panelOf = (page: Page, id: string) => page.locator(`[data-panel="${id}"]`);
export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const tabNamed = (page: Page, name: string | RegExp) =>
  page.getByRole('tab', { name, exact: true });
export const node = (page: Page, name: string | RegExp) =>
  panelOf(page, 'scene').getByRole('treeitem', { name, exact: true });
export const field = (page: Page, name: string) =>
  panelOf(page, 'inspector').getByLabel(name, { exact: true });

/** The names in the scene tree, top to bottom, as far as it is drawn. */
export const nodeNames = (page: Page) =>
  panelOf(page, 'scene')
    .getByRole('treeitem')
    .evaluateAll((rows) => rows.map((row) => row.ariaLabel));

/** Clicks a field and types over its text. */
export async function type(input: Locator, text: string, finish = 'Enter'): Promise<void> {
  await input.click();
  await input.press('ControlOrMeta+A');
  await input.page().keyboard.insertText(text);
  if (finish) await input.press(finish);
}

/** Types into the picker that is opening, and takes its first match. */
export async function pick(page: Page, text: string): Promise<void> {
  const search = await page.getByRole('dialog').getByRole('combobox').elementHandle();
  await search!.fill(text);
  await page.getByRole('option', { selected: true }).filter({ hasText: text }).waitFor();
  await page.keyboard.press('Enter');
  await search!.waitForElementState('hidden');
}

/** Runs an action through the command palette. */
export async function command(page: Page, title: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+K');
  await pick(page, title);
}

export async function save(page: Page): Promise<void> {
  await tabNamed(page, /unsaved$/)
    .first()
    .waitFor();
  await page.keyboard.press('ControlOrMeta+S');
  await page.getByRole('tab', { name: /\.tm[xj]$/, selected: true }).waitFor();
}

/** With ISORAMA_PICTURES naming a folder, writes a picture for the manual there. */
export async function picture(page: Page, name: string): Promise<void> {
  const folder = process.env.ISORAMA_PICTURES;
  if (!folder) return;
  await page.mouse.move(500, 760);
  if (await page.locator('.viewport-overlay').isVisible()) await drawn(page);
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

export const tickOf = async (page: Page) => Number(await page.getByTestId('tick').textContent());

/** Plays on until at least this tick, and pauses. */
export async function playUntil(page: Page, tick: number): Promise<void> {
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
  await expect.poll(() => tickOf(page), { timeout: 120_000 }).toBeGreaterThanOrEqual(tick);
  await page.keyboard.press('F7');
  await page.getByTestId('hash').waitFor();
  await drawn(page);
}
