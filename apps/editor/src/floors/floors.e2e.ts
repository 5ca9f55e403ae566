import type { Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import {
  cellPoint,
  isGrass,
  lawnProject,
  onScreen,
  patchAt,
  shareOf,
  stepsOf,
} from '../viewport/viewport.testkit';
import { button, save, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

type Cell = [x: number, y: number, floor?: number];

async function drag(page: Page, from: Cell, to = from) {
  const [start, end] = [await cellPoint(page, ...from), await cellPoint(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

test('a platform gets stairs, a path goes up them, and the floor in view outlasts a reload', async () => {
  const { folder, path } = lawnProject();
  onTestFinished(folder.remove);
  const { page, errors } = await editors.visit((await editors.serve(path)).url);
  const floors = page.getByRole('group', { name: 'Floors', exact: true });
  const topIsGrass = async () =>
    shareOf(await patchAt(page, { x: 4.5, y: 4.5, floor: 1 }, 12), isGrass) > 0.9;

  await onScreen(page, ({ editor }) => editor.run('tool.platform'));
  expect(await floors.count()).toBe(0);
  await drag(page, [2, 2], [5, 5]);
  await floors.waitFor();
  await page.keyboard.press('K');
  await drag(page, [3, 9], [3, 5, 1]);
  expect(await stepsOf(page)).toEqual(['Raise platform', 'Add stairs']);
  expect(await topIsGrass()).toBe(true);

  await page.keyboard.press('M');
  await drag(page, [3, 11], [3, 2, 1]);
  await page.getByText('9.12 cells, 1 flight').waitFor();
  await save(page);

  await page.keyboard.press('PageDown');
  expect(await topIsGrass()).toBe(false);
  await page.getByRole('tab', { name: 'lawn.tmj', exact: true }).waitFor();
  await page.reload();
  await floors.getByRole('button', { name: 'Floor 0', pressed: true }).waitFor();
  expect(await topIsGrass()).toBe(false);
  await button(floors, 'All').click();
  expect(await topIsGrass()).toBe(true);
  expect(errors).toEqual([]);
});
