import { join } from 'node:path';
import { launchBrowser, servePages } from '@isorama/harness';
import { findFirefox, launchFirefox } from '@isorama/harness/firefox';
import { levelToJson } from '@isorama/match';
import { expect, onTestFinished, test } from 'vitest';
import { levelOf } from '../../match/src/code/game.testkit';
import { HEIST_OBJECTS, WANDERERS } from './heist.testkit';
import { playJob } from './job';

const firefox = findFirefox();

test('a project’s game gives one hash and one heatmap in Node, Chromium and Firefox', async () => {
  const job = { level: await levelOf(WANDERERS, HEIST_OBJECTS), config: {}, seed: 1, ticks: 3000 };
  const inNode = playJob(job);
  expect(inNode).toMatchObject({ ticks: 3000, metrics: { bearing: expect.any(Number) } });
  expect(inNode.heat.traffic.length).toBeGreaterThan(60);
  expect(inNode.desync).toBeUndefined();

  const pages = await servePages({ play: join(import.meta.dirname, 'engines-page.testkit.ts') });
  onTestFinished(pages.stop);
  const text = JSON.stringify({ ...job, level: levelToJson(job.level) });
  for (const launch of [launchBrowser, ...(firefox ? [() => launchFirefox(firefox)] : [])]) {
    const browser = await launch();
    try {
      const page = await browser.newPage();
      await page.goto(`${pages.url}/play`);
      expect(JSON.parse(await page.evaluate((text) => play(text), text))).toEqual(inNode);
    } finally {
      await browser.close();
    }
  }
});
