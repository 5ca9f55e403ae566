import { launchBrowser, repoRoot, scratchFolder } from '@isorama/harness';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { openSession } from '../editor/session';
import { printTable } from '../measure';

/** The example scenes that are copied, by turns. The one that is open has none of what is sought. */
const ORIGINALS = ['arena', 'outpost', 'dungeon', 'gate'];

/** Runs `act`, and gives the times from its start until the count's text passes each test. */
async function watch(page: Page, act: () => Promise<unknown>, ...stages: RegExp[]) {
  const watching = await page.evaluateHandle(`(() => {
    const stages = [${stages}];
    const found = { times: [], longestTaskMs: 0, start: 0 };
    addEventListener('input', () => (found.start = performance.now()), { capture: true, once: true });
    addEventListener('click', () => (found.start = performance.now()), { capture: true, once: true });
    const tasks = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) found.longestTaskMs = Math.max(found.longestTaskMs, duration);
    });
    tasks.observe({ type: 'longtask' });
    const done = new Promise((resolve) => {
      const look = () => {
        const text = document.querySelector('.find-count [role=status]')?.textContent ?? '';
        while (found.start && stages[found.times.length]?.test(text))
          found.times.push(performance.now() - found.start);
        if (found.times.length < stages.length) requestAnimationFrame(look);
        else setTimeout(() => resolve(found), 100);
      };
      look();
    });
    return { done };
  })()`);
  await act();
  type Watch = { done: Promise<{ times: number[]; longestTaskMs: number }> };
  return watching.evaluate((handle) => (handle as Watch).done);
}

async function measure(browser: Browser, count: number) {
  const project = scratchFolder(join(repoRoot, 'examples'));
  const at = (path: string) => join(project.path, path);
  for (let index = 0; index < count; index++) {
    const folder = at(`maps-${Math.floor(index / 100)}`);
    mkdirSync(folder, { recursive: true });
    cpSync(at(`scenes/${ORIGINALS[index % ORIGINALS.length]}.tmj`), join(folder, `${index}.tmj`));
  }
  const session = await openSession(browser, at('scenes/duel.tmj'));
  const { page } = session;
  try {
    await page.getByRole('tab', { name: 'History' }).click();
    await page.getByRole('tab', { name: 'Find' }).click();
    await page.getByLabel('What to find').selectOption('Class');
    await page.getByLabel('Replace with').fill('Marker');
    const [first, whole] = [/^[1-9]/, /^[1-9][^t]*files$/];
    const type = () => page.getByRole('textbox', { name: 'Find', exact: true }).fill('Spawner');
    const search = await watch(page, type, first, whole);
    const uses = await page.locator('.find-count [role=status]').textContent();
    const click = (name: RegExp) => () => page.getByRole('button', { name }).first().click();
    const replace = await watch(page, click(/^Replace \d/), /^0 uses in 0 files$/);
    const undo = await watch(page, click(/^Undo the Replacement/), whole);
    return {
      Maps: count,
      Found: `${uses}`,
      'First results, ms': search.times[0],
      'All, ms': search.times[1],
      'Longest task over 50, ms': search.longestTaskMs,
      'Replace, ms': replace.times[0],
      'Its longest task, ms': replace.longestTaskMs,
      'Undo, ms': undo.times[0],
    };
  } finally {
    await session.close();
    project.remove();
  }
}

export async function run(): Promise<void> {
  const browser = await launchBrowser();
  console.log('The wait from the last key or the click, until the Find panel shows the outcome.\n');
  try {
    printTable([await measure(browser, 100), await measure(browser, 1000)]);
  } finally {
    await browser.close();
  }
}
