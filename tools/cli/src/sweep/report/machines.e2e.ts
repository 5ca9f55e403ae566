import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser, openPage, runCli } from '@isorama/harness';
import { findOverlaps } from '@isorama/ui/overlaps.testkit';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { object, projectOf } from '../../../../../libs/match/src/code/game.testkit';
import { newFolder } from '../sweep.testkit';

const GAME = `const owl = defineRole({
  machine: createMachine({
    id: 'owl',
    initial: 'left',
    states: {
      left: { after: { 2: 'right' }, on: { hurt: '"><img src=x>' } },
      right: { after: { 2: 'left' } },
      '"><img src=x>': {},
    },
  }),
});
export default defineGame({ roles: { owl }, config: { 'match.endsOnWin': false } });`;

async function reportOf(args: string, folder: string) {
  const words = `sweep ${args} --seeds 2 --ticks 200 --workers 1 --out out`.split(' ');
  const { status, stdout, stderr } = runCli(words, folder);
  expect(status, stdout + stderr).toBe(0);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return (await openPage(browser, pathToFileURL(join(folder, 'out/report.html')).href)).page;
}

test('the report draws a game’s machine with its figures, and a state leads to its match and heatmap', async () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'game'));
  const files = projectOf(GAME, [object(1, 'Unit', 2, 2, { role: 'owl' })]);
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  const page = await reportOf('level.tmj', folder);
  const chart = page.getByRole('group', { name: 'Statechart of owl' });

  expect(await chart.locator('text').allTextContents()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^left · \d+%$/),
      '"><img src=x> · never entered',
      'hurt (never)',
      expect.stringMatching(/^after 2 \(×\d+, flaps\)$/),
    ]),
  );
  expect(await page.locator('img').count()).toBe(0);

  await chart.getByRole('link', { name: /^right/ }).click();
  const row = page.locator('.machine details[open]');
  await row.getByRole('img', { name: 'right' }).waitFor();
  const [, seed, tick] = /seed (\d+), tick (\d+)/.exec((await row.textContent())!)!;
  expect(await row.locator('code').textContent()).toContain(`--seed ${seed} --ticks ${tick} `);
});

test('no text of the built-in machines’ charts is hidden or leaves its box', async () => {
  const page = await reportOf('survival', newFolder());
  const charts = await page.locator('.statechart svg').all();
  expect(charts).toHaveLength(2);
  for (const chart of charts) expect(await chart.evaluate(findOverlaps)).toEqual([]);
});
