import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser, openPage, pixelsOf, repoRoot, runCli } from '@isorama/harness';
import type { Browser } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linesIn, newFolder, outputsIn, startCli, untilLines } from './sweep.testkit';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

const openReport = (folder: string) =>
  openPage(browser, pathToFileURL(join(folder, 'report.html')).href, { width: 1100, height: 700 });

test('one worker, and two that are stopped and killed, write the same; a line plays again', async () => {
  const args =
    'sweep duel --seeds 40 --set teams.1.difficulty=normal --vary teams.0.size=1,3 --out';
  const [alone, together] = [newFolder(), newFolder()];
  expect(runCli([...args.split(' '), alone, '--workers', '1']).status).toBe(0);

  const sweep = () => startCli([...args.split(' '), together, '--workers', '2']);
  const stopped = sweep();
  await untilLines(together, 2);
  expect(await stopped.kill('SIGINT')).toBe(130);
  expect(stopped.output).toContain(`Stopped after ${linesIn(together).length} of 80`);
  const killed = sweep();
  await untilLines(together, 42);
  await killed.kill();
  const resumed = sweep();
  expect(await resumed.exited).toBe(0);
  expect(resumed.output).toMatch(/Resuming: [4-8]\d of 80/);
  expect(outputsIn(together)).toEqual(outputsIn(alone));

  const lines = linesIn(alone);
  expect(lines.map(({ seed }) => seed)).toEqual([...Array(80).keys()].map((at) => (at % 40) + 1));
  const { seed, params, ticks, hash, winner } = lines[57];
  expect(params).toEqual({ 'teams.1.difficulty': 'normal', 'teams.0.size': 3 });
  const settings = Object.entries(params).flatMap((pair) => ['--set', pair.join('=')]);
  const again = runCli([
    'run',
    'duel',
    '--json',
    `--seed=${seed}`,
    `--ticks=${ticks}`,
    ...settings,
  ]);
  expect(JSON.parse(again.stdout)).toMatchObject({ ticks, hash, winner });
  expect(outputsIn(alone)[2]).toContain('The change is more than noise');

  const before = outputsIn(alone);
  const other = runCli(['sweep', 'duel', '--seeds', '40', '--out', alone]);
  expect(other).toMatchObject({ status: 1, stderr: expect.stringContaining('a different sweep') });
  expect(outputsIn(alone)).toEqual(before);
});

test('the report shows the bias and the choke point of a level, and neither on its mirror', async () => {
  const sweep = (name: string, out: string) =>
    runCli([
      ...['sweep', `examples/scenes/${name}.tmj`, '--seeds', '60', '--out', out],
      ...['--expect', 'winRate.0=30%..70%', '--json'],
    ]);
  const [biased, fair] = [newFolder(), newFolder()];
  const guarded = sweep('gate', biased);
  expect(guarded.status).toBe(1);
  expect(guarded.stderr).toMatch(/Expected winRate\.0=30%\.\.70%, but it is [\d.]+\./);
  const passed = sweep('gate-fair', fair);
  expect(passed.status).toBe(0);
  expect(JSON.parse(passed.stdout).variants[0].figures).toMatchObject({ chokePoints: 0 });

  const { page, errors } = await openReport(biased);
  expect(await page.locator('.verdict strong').textContent()).toBe('Blue squad is favoured');
  expect(await page.locator('.choke-points summary strong').allTextContents()).toEqual(['15, 7']);
  const map = page.getByRole('img', { name: 'Choke points' });
  const { data, width } = await pixelsOf(map);
  const [frame, pin] = [await map.boundingBox(), await map.locator('.pin path').boundingBox()];
  // Just under the pin's point is the gate, in the hottest colour.
  const x = Math.round(pin!.x + pin!.width / 2 - frame!.x);
  const at = 4 * (Math.round(pin!.y + pin!.height + 2 - frame!.y) * width + x);
  expect(Math.min(data[at], data[at + 1])).toBeGreaterThan(200);

  await page.goto(pathToFileURL(join(fair, 'report.html')).href);
  expect(await page.locator('.verdict').textContent()).toMatch(/No bias found[^]*No choke point/);
  // The page's own policy would log an error for anything that it tried to load.
  expect(errors).toEqual([]);
});

test('names stay text in the page and the table', async () => {
  const [project, out] = [newFolder(), newFolder()];
  cpSync(join(repoRoot, 'examples/art'), join(project, 'art'), { recursive: true });
  const markup = '<img src=x onerror=alert(1)>';
  const map = JSON.parse(readFileSync(join(repoRoot, 'examples/scenes/bridge.tmj'), 'utf8'));
  for (const layer of map.layers) for (const object of layer.objects ?? []) object.name = markup;
  const name = `=1+1 é ${markup}`;
  writeFileSync(join(project, 'art', `${name}.tmj`), JSON.stringify(map));
  const args = ['sweep', `art/${name}.tmj`, '--seeds', '1', '--ticks', '300', '--out', out];
  expect(runCli(args, project).status).toBe(0);

  expect(outputsIn(out)[1]).toContain(`,'${name},`);
  const { page } = await openReport(out);
  expect(await page.locator('h1').textContent()).toBe(name);
  expect(await page.getByRole('rowheader', { name: markup }).count()).toBeGreaterThan(1);
  expect(await page.locator('code').first().textContent()).toContain(
    `run 'art/${name}.tmj' --seed`,
  );
  expect(await page.locator('img, script').count()).toBe(0);
});

test.each([
  ['--seeds 0', 2, /from 1 to/],
  ['--seeds 2 --vary teams.0.kit=kiter,nope', 1, /teams\.0\.kit=nope: .*must be one of/],
  ['--seeds 2 --vary teams.0.kit=kiter,Kiter', 1, /the same settings/],
  ['--seeds 2 --queue localhost', 1, /must be a Redis URL/],
])('%s is refused before anything is written', (args, status, message) => {
  const out = join(newFolder(), 'out');
  const refused = runCli(['sweep', 'duel', ...args.split(' '), '--out', out]);
  expect(refused).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(existsSync(out)).toBe(false);
});

test('a galaxy, which has no one picture, gets a report too', () => {
  const args = ['sweep', 'galaxy', '--seeds', '1', '--ticks', '60', '--out', newFolder()];
  expect(runCli(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('report.html') });
});

test('files that no sweep wrote are not overwritten', () => {
  const out = newFolder();
  writeFileSync(join(out, 'report.html'), 'mine');
  expect(runCli(['sweep', 'duel', '--seeds', '1', '--out', out]).status).toBe(1);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toBe('mine');
});
