import { join } from 'node:path';
import { pixelsOf, runCli } from '@isorama/harness';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { cellPoint, drawn, onScreen } from '../viewport/viewport.testkit';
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
  expect(await card('Balance').textContent()).toContain('Team 0 is favoured');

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
  await type(field(page, 'Count'), '9');
  await page.keyboard.press('F9');
  await card('Since the last run').getByText('more than noise, over 16 matches').waitFor();
  expect(await card('Balance').textContent()).toContain('Team 1 is favoured');
  expect(errors).toEqual([]);
});
