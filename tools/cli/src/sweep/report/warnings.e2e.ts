import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser, openPage, repoRoot, runCli } from '@isorama/harness';
import { expect, onTestFinished, test } from 'vitest';
import { newFolder } from '../sweep.testkit';

const BLUE = '=Blue <img src=x>';

/** The duel, with a script for the red side that throws on its third line. */
function brokenDuel(): string {
  const project = newFolder();
  cpSync(join(repoRoot, 'examples'), project, { recursive: true });
  const script = 'export default function* () {\n  yield;\n  throw new Error("<b>Oh</b>");\n}';
  writeFileSync(join(project, 'bots/broken.ts'), script);
  const path = join(project, 'scenes/duel.tmj');
  const map = JSON.parse(readFileSync(path, 'utf8'));
  const [blue, red] = map.layers.flatMap((layer) => layer.objects ?? []);
  blue.name = BLUE;
  const properties = [
    { name: 'script', type: 'file', value: '../bots/broken.ts' },
    { name: 'team', type: 'int', value: 1 },
  ];
  Object.assign(red, { name: 'Red', type: 'Unit', properties });
  writeFileSync(path, JSON.stringify(map));
  return project;
}

test('a script that crashes in every match is told first, in the text, the JSON and the page', async () => {
  const project = brokenDuel();
  const args = 'sweep scenes/duel.tmj --seeds 12 --workers 1 --out out'.split(' ');
  const headline = 'Red had a script crash in 12 of 12 matches';
  const detail = 'Red: ../bots/broken.ts:3: <b>Oh</b>';
  const verdict = 'No verdict, because scripts crashed';

  const { status, stdout } = runCli(args, project);
  expect(status).toBe(0);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    `${headline}.`,
    `  Seed 1: ${detail}`,
    `${verdict}.`,
    expect.stringMatching(/^ {2}=Blue <img src=x> wins +100% .* team 0$/),
  ]);

  expect(JSON.parse(runCli([...args, '--json'], project).stdout).variants[0]).toMatchObject({
    teams: [
      { team: 0, name: BLUE },
      { team: 1, name: 'Red' },
    ],
    warnings: [{ kind: 'script', team: 1, matches: 12, file: '../bots/broken.ts', line: 3 }],
    verdict: { kind: 'unknown', headline: verdict },
    figures: { 'winRate.0': 1, scriptErrors: 12, stuckMatches: 0 },
  });
  expect(readFileSync(join(project, 'out/results.csv'), 'utf8')).toContain(`,'${BLUE}\n`);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page } = await openPage(browser, pathToFileURL(join(project, 'out/report.html')).href);
  expect(await page.locator('.verdict strong').allTextContents()).toEqual([headline, verdict]);
  expect(await page.locator('.verdict').first().textContent()).toContain(detail);
  expect(await page.getByRole('rowheader', { name: `${BLUE} wins` }).count()).toBe(1);
  expect(await page.locator('img').count()).toBe(0);
});
