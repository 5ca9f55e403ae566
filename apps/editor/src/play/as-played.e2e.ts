import { serveCli } from '@isorama/harness';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import {
  clickCell,
  dragCells,
  isGrass,
  lawnProject,
  onScreen,
  patchAt,
  shareOf,
} from '../viewport/viewport.testkit';
import { button, tickOf, useEditors } from '../walks/editor.testkit';
import { showTick } from '../walks/recording.testkit';

const editors = useEditors();

test('a wall painted at tick 500 is not there at tick 300, in the editor or in its replay', async () => {
  const { folder, path } = lawnProject();
  onTestFinished(folder.remove);
  const { page, errors } = await editors.visit((await editors.serve(path)).url);
  const showsWall = async () => shareOf(await patchAt(page, { x: 5.5, y: 7.5 }), isGrass) < 0.5;
  const blocks = () =>
    onScreen(page, ({ editor }) => editor.play.match.view.grid.cells[7 * 12 + 5] > 0);
  await button(page, 'Place or draw more').click();
  await page.getByRole('menuitem', { name: 'Place Crew' }).click();
  await clickCell(page, 1, 1);
  await page.keyboard.press('Shift+F6');
  await page.getByTestId('hash').waitFor();
  await showTick(page, 500);
  await page.getByRole('tab', { name: 'Tiles' }).click();
  await button(page, 'Terrains').click();
  await button(page, 'wall').click();
  await page.keyboard.press('r');
  await dragCells(page, [
    [5, 5],
    [9, 9],
  ]);
  await page.keyboard.press('q');
  await expect
    .poll(async () => (await showTick(page, (await tickOf(page)) + 1), blocks()))
    .toBe(true);
  await showTick(page, 600);

  await showTick(page, 300);
  await expect.poll(showsWall).toBe(false);
  await showTick(page, 550);
  await expect.poll(showsWall).toBe(true);

  await page.getByRole('tab', { name: 'Debugger' }).click();
  const replay = join(folder.path, 'lawn.replay');
  const download = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  await (await download).saveAs(replay);

  // A branch before the edit takes the scene as it now is.
  await showTick(page, 300);
  await button(page, 'Branch here').click();
  await expect.poll(showsWall).toBe(true);
  await expect
    .poll(async () => (await showTick(page, (await tickOf(page)) + 1), blocks()))
    .toBe(true);
  expect(errors).toEqual([]);

  // The scene was never saved, and now its file is gone too.
  rmSync(path);
  const simulator = await serveCli(['sim', join(folder.path, 'scenes/duel.tmj')]);
  onTestFinished(() => simulator.stop());
  const viewer = await editors.visit(`${simulator.url}&tick=0`);
  await viewer.page.getByTestId('hash').waitFor();
  await viewer.page.locator('input[type=file]').setInputFiles(replay);
  await viewer.page.getByText('A replay.').waitFor();
  const stage = viewer.page.getByRole('application', { name: 'Match view' });
  const grass = async () => shareOf(PNG.sync.read(await stage.screenshot()), isGrass);
  await viewer.page.locator('.viewport-busy').waitFor({ state: 'detached' });
  const before = await grass();
  await button(viewer.page, 'Go to the end').click();
  await expect.poll(grass).toBeLessThan(0.95 * before);
  await button(viewer.page, 'Go to the start').click();
  await expect.poll(grass).toBeGreaterThan(0.99 * before);
  expect(viewer.errors).toEqual([]);
});
