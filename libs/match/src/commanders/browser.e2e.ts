import { join } from 'node:path';
import { launchBrowser, openPage, servePages } from '@isorama/harness';
import { expect, onTestFinished, test } from 'vitest';
import { Match } from '../match';
import { scenarioLevel } from '../scenarios.testkit';

const TICKS = 2400;

test('in a production build each commander has a worker, and the hash is Node’s', async () => {
  const level = await scenarioLevel('skirmish');
  const pages = await servePages({ match: join(import.meta.dirname, 'browser-page.testkit.ts') });
  onTestFinished(pages.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, errors } = await openPage(browser, `${pages.url}/match`);

  const { hash, reports } = await page.evaluate(
    async ([level, ticks]) => {
      await session.start({ level });
      await session.seek(ticks / 2);
      await session.seek(500);
      await session.branch();
      await session.seek(ticks);
      const { hash, reports } = await session.view();
      return { hash, reports };
    },
    [level, TICKS],
  );

  expect(hash).toBe(new Match({ level }).run(TICKS).hash);
  expect(reports).toMatchObject([
    { title: 'Blue commander', fields: { Thinks: 'on a worker', Strategy: 'balanced' } },
    { title: 'Red commander', fields: { Thinks: 'on a worker' } },
  ]);
  expect(reports[0].shapes.map(({ shape }) => shape)).toContain('line');
  expect(page.workers().filter((worker) => worker.url().includes('browser-worker'))).toHaveLength(
    2,
  );
  expect(errors).toEqual([]);
});
