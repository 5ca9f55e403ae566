import { PNG } from 'pngjs';
import { chromium, type Browser, type Locator, type Page } from 'playwright';
import { launchOptions } from './chromium.js';

export function launchBrowser(extraArgs: readonly string[] = []): Promise<Browser> {
  const options = launchOptions();
  return chromium.launch({ ...options, args: [...options.args, ...extraArgs] });
}

/** Opens a URL in a new page. `errors` fills with its uncaught errors and console errors. */
export async function openPage(
  browser: Browser,
  url: string,
  viewport = { width: 1366, height: 768 },
): Promise<{ page: Page; errors: string[] }> {
  const context = await browser.newContext({ viewport });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => {
    if (line.type() === 'error') errors.push(line.text());
  });
  await page.goto(url);
  return { page, errors };
}

/**
 * Options for a test that only compares pixels: a browser that draws in software on a shared
 * machine can drop a frame. No other test is tried again, since that would hide a race.
 */
export const COMPARES_PIXELS = { retry: process.env.CI ? 2 : 0 };

/** The pixels that a person would see. */
export async function pixelsOf(target: Page | Locator): Promise<PNG> {
  return PNG.sync.read(await target.screenshot());
}
