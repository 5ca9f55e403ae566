import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { pixelsOf, runCli } from '@isorama/harness';
import type { Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import {
  cellPoint,
  clickCell,
  dragCells,
  drawn,
  isGrass,
  lawnProject,
  lookAt,
  onScreen,
  patchAt,
  shareOf,
} from '../viewport/viewport.testkit';
import {
  button,
  EXAMPLES,
  field,
  node,
  panelOf,
  tabNamed,
  tickOf,
  type,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();

async function colorAt(page: Page, x: number, y: number): Promise<number[]> {
  await drawn(page);
  const point = await cellPoint(page, x, y);
  const { data, width } = await pixelsOf(page);
  const at = 4 * (Math.round(point.y + 2) * width + Math.round(point.x));
  return [...data.subarray(at, at + 3)];
}

test('a playtest finds the bias, opens a hot spot, and weighs an edit', async () => {
  const scene = join(editors.folder(EXAMPLES), 'scenes/gate.tmj');
  const { page, errors } = await editors.visit((await editors.serve(scene)).url);
  await onScreen(page, ({ stage }) => stage.setOptions({ animate: false }));
  const panel = panelOf(page, 'playtest');
  const card = (name: string) => panel.getByRole('region', { name });
  await tabNamed(page, 'Playtest').click();

  await type(panel.getByLabel('Matches', { exact: true }), '9999');
  await button(panel, 'Playtest').click();
  await card('Balance').waitFor();
  await button(panel, 'Cancel').click();
  await button(panel, 'Playtest').waitFor();
  await type(panel.getByLabel('Matches', { exact: true }), '16');
  await page.keyboard.press('F9');
  await card('Balance').getByText('16 matches, with').waitFor();
  expect(await card('Balance').textContent()).toContain('Blue squad is favoured');

  const [red, green] = await colorAt(page, 15, 7);
  expect(Math.min(red, green)).toBeGreaterThan(200);
  await panel.getByLabel('Heatmap').selectOption('Never visited');
  const [, grass, violet] = await colorAt(page, 9, 12);
  expect(violet).toBeGreaterThan(grass);

  await panel.getByLabel('Heatmap').selectOption('Deaths');
  const title = await card('Deaths').getByRole('button').first().getAttribute('title');
  const [, seed, tick] = /seed (\d+) at tick (\d+)/.exec(title!)!;
  await button(page, /^Hot spot 1 /).click();
  await expect.poll(() => tickOf(page)).toBe(Number(tick));
  const { hash } = JSON.parse(
    runCli(['run', scene, '--seed', seed, '--ticks', tick, '--json']).stdout,
  );
  await expect.poll(() => page.getByTestId('hash').textContent()).toContain(hash.slice(0, 8));
  await page.keyboard.press('F8');

  await node(page, 'Red squad').click();
  await type(field(page, 'Count'), '7');
  // A run that is cancelled on the way is not what the next is compared with.
  await type(panel.getByLabel('Matches', { exact: true }), '9999');
  await page.keyboard.press('F9');
  await card('Since the last run').waitFor();
  await button(panel, 'Cancel').click();
  await card('Balance')
    .getByText(/stopped after \d+ of 9,999 matches/)
    .waitFor();
  await type(field(page, 'Count'), '12');
  await type(panel.getByLabel('Matches', { exact: true }), '16');
  await page.keyboard.press('F9');
  await card('Since the last run').getByText('more than noise, over 16 matches').waitFor();
  expect(await card('Balance').textContent()).toContain('Red squad is favoured');
  expect(errors).toEqual([]);
});

test('results from before an edit say so, and are drawn on the scene as it was', async () => {
  const { folder, path } = lawnProject();
  onTestFinished(folder.remove);
  const { page, errors } = await editors.visit((await editors.serve(path)).url);
  const panel = panelOf(page, 'playtest');
  const stale = panel.getByText('These results are from before an edit.');
  const asItWas = page.getByText('The scene as it was playtested.');
  const pin = button(page, /^Hot spot 1 /);
  const showsWall = async () => shareOf(await patchAt(page, { x: 5.5, y: 7.5 }), isGrass) < 0.5;

  await button(page, 'Place or draw more').click();
  await page.getByRole('menuitem', { name: 'Place Hero' }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await drawn(page);
  await clickCell(page, 3, 1);
  await tabNamed(page, 'Playtest').click();
  await type(panel.getByLabel('Time limit'), '2');
  await type(panel.getByLabel('Matches', { exact: true }), '2');
  await page.keyboard.press('F9');
  await panel.getByText('2 matches, with').waitFor();
  await tabNamed(page, 'Tiles').click();
  await button(page, 'Terrains').click();
  await button(page, 'wall').click();
  await page.keyboard.press('r');
  await dragCells(page, [
    [5, 5],
    [9, 9],
  ]);
  await page.keyboard.press('q');
  await tabNamed(page, 'Playtest').click();
  await stale.waitFor();
  expect([await showsWall(), await pin.count()]).toEqual([true, 0]);

  await button(panel, 'Show the heatmap on the scene as it was').click();
  await asItWas.waitFor();
  await expect.poll(showsWall).toBe(false);
  await pin.click();
  await page.getByTestId('hash').waitFor();
  await lookAt(page, 5, 7, 0.5);
  await expect.poll(showsWall).toBe(false);
  await tabNamed(page, 'Debugger').click();
  const download = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  const { scenery } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  const { files, edits } = JSON.parse(`${inflateRawSync(Buffer.from(scenery.data, 'base64'))}`);
  const [, walls, nodes] = JSON.parse(files['lawn.tmj']).layers;
  expect([Math.max(...walls.data), nodes.objects[0].name, edits]).toEqual([0, 'Hero', []]);

  // Undo is an edit too: it stops that match, and the results are current again.
  await page.keyboard.press('ControlOrMeta+Z');
  await page.getByTestId('hash').waitFor({ state: 'detached' });
  await tabNamed(page, 'Playtest').click();
  await pin.waitFor();
  expect([await stale.count(), await asItWas.count()]).toEqual([0, 0]);
  expect(errors).toEqual([]);
});

test('a crashed script is told before the verdict, until it is mended', async () => {
  const folder = editors.folder(EXAMPLES);
  const script = join(folder, 'bots/patrol.ts');
  writeFileSync(script, 'export default function* () {\n  throw new Error("Oh");\n}');
  const served = await editors.serve(join(folder, 'scenes/scout.tmj'));
  const { page } = await editors.visit(served.url);
  const panel = panelOf(page, 'playtest');
  await tabNamed(page, 'Playtest').click();
  await type(panel.getByLabel('Matches', { exact: true }), '2');
  await type(panel.getByLabel('Time limit'), '2');
  await page.keyboard.press('F9');
  await panel.getByText('2 matches, with').waitFor();
  const [first, second] = await panel.getByRole('region').allTextContents();
  expect(first).toContain('had a script crash in 2 of 2 matches. Patrol: ../bots/patrol.ts:2: Oh');
  expect(second).toContain('No verdict, because scripts crashed');

  writeFileSync(script, 'export default function* () {}');
  await panel.getByText('These results are from before an edit.').waitFor();
  await page.keyboard.press('F9');
  await panel.getByRole('region', { name: 'Warnings' }).waitFor({ state: 'detached' });
});

test('several workers give the figures of one, also after a cancel and a reload', async () => {
  const scene = join(editors.folder(EXAMPLES), 'scenes/gate-fair.tmj');
  const { page, errors } = await editors.visit((await editors.serve(scene)).url);
  const panel = panelOf(page, 'playtest');
  const workers = () => page.workers().filter((one) => one.url().includes('/worker-')).length;

  /** Starts a run as on a machine that has a core for each worker, and one for the page. */
  async function start(matches: number, count: number) {
    await tabNamed(page, 'Playtest').click();
    await page.evaluate((value) => {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true });
    }, count + 1);
    await type(panel.getByLabel('Matches', { exact: true }), `${matches}`);
    await button(panel, 'Playtest').click();
  }
  async function figures(matches: number, count: number) {
    await start(matches, count);
    await panel.getByText(`${matches} matches, with 95% intervals.`, { exact: true }).waitFor();
    await button(panel, 'Playtest').waitFor();
    return panel.getByRole('region').allTextContents();
  }

  await start(9999, 3);
  await expect.poll(workers).toBe(3);
  await panel.getByText(/^([6-9]|\d\d+) matches, with/).waitFor();
  await button(panel, 'Cancel').click();
  const stopped = await panel.getByText(/It was stopped after/).textContent();
  const done = parseInt(stopped!);
  const cancelled = await panel.getByRole('region').allTextContents();
  await expect.poll(workers).toBe(0);

  const alone = await figures(done, 1);
  expect(alone.length).toBeGreaterThan(3);
  expect(cancelled.map((text) => text.replace(/It was stopped.*/, ''))).toEqual(alone);

  await start(9999, 3);
  await panel.getByText(/^([1-9]\d*) of 9999/).waitFor();
  await page.reload();
  await tabNamed(page, 'Playtest').click();
  await panel.getByText('Is this level fair?').waitFor();
  await expect.poll(workers).toBe(0);
  expect(await figures(done, 3)).toEqual(alone);
  expect(errors).toEqual([]);
});
