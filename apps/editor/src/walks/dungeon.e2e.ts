import { runCli } from '@isorama/harness';
import type { Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { clickCell, dragCells, lawnProject } from '../viewport/viewport.testkit';
import {
  button,
  command,
  field,
  node,
  panelOf,
  pick,
  picture,
  save,
  tabNamed,
  type,
  useEditors,
} from './editor.testkit';

const editors = useEditors();
type Cell = [number, number];

async function place(page: Page, key: string, cell: Cell) {
  await page.keyboard.press('Alt+0');
  await expect.poll(() => page.locator('[data-panel="documents"]:focus-within').count()).toBe(1);
  await page.keyboard.press(key);
  await clickCell(page, ...cell);
}

const signalRow = (page: Page, name: string) =>
  panelOf(page, 'signals').getByRole('treeitem', { name, exact: true });

test('a level with a key, a locked door, a switch, a patrol and two waves is built by hand, and a bot wins it', async () => {
  const { folder, path } = lawnProject();
  onTestFinished(folder.remove);
  const { page, errors } = await editors.visit((await editors.serve(path)).url);
  const cells = {
    ...{ bot: [1, 9], key: [1, 2], door: [4, 6], lever: [6, 10], gate: [8, 3] },
    ...{ guard: [6, 3], den: [10, 6], ending: [10, 10] },
  } as Record<string, Cell>;

  // Three rooms: the key's, the switch's and the den.
  await node(page, 'Walls').click();
  await button(panelOf(page, 'tiles'), /^wall$/i).click();
  await page.keyboard.press('L');
  for (const x of [4, 8])
    await dragCells(page, [
      [x, 0],
      [x, 11],
    ]);
  await place(page, '1', cells.bot);
  await place(page, '6', cells.key);
  await type(field(page, 'Name'), 'Red key');
  await place(page, '4', cells.door);
  await field(page, 'Key').click();
  expect(
    await panelOf(page, 'inspector').locator('datalist option').first().getAttribute('value'),
  ).toBe('Red key');
  await type(field(page, 'Key'), 'red key');
  await place(page, '4', cells.gate);
  await type(field(page, 'Name'), 'Gate');
  await place(page, '5', cells.lever);

  await place(page, '7', [6, 0]);
  await clickCell(page, 6, 1);
  await clickCell(page, 7, 1);
  await page.keyboard.press('Enter');
  await command(page, 'Place Monster');
  await clickCell(page, ...cells.guard);
  const pickRoute = () => button(page, 'Pick Route in the viewport').click();
  const hint = page.locator('#viewport-hint');
  await pickRoute();
  await page.locator('[data-panel="documents"]:focus-within').waitFor();
  await page.keyboard.press('Escape');
  await hint.getByText('Click or drag').waitFor();
  await pickRoute();
  await clickCell(page, 6, 0);
  await button(page, 'Route: Route').waitFor();

  await command(page, 'Place Ending');
  await clickCell(page, ...cells.ending);
  await type(field(page, 'Name'), 'Victory');
  await place(page, '2', cells.den);
  for (const [name, value] of Object.entries({ Count: '2', 'Max radius': '1', Waves: '2' }))
    await type(field(page, name), value);
  await button(page, 'New Variant').click();
  await type(field(page, 'Name'), 'Imp');
  await type(field(page, 'Health'), '20');

  // Two links by dragging, and one by the keys alone, which first goes wrong.
  await button(page, 'Connect Nodes').click();
  await dragCells(page, [cells.lever, cells.gate]);
  await page
    .getByRole('menuitem', { name: /^used → open/ })
    .and(page.locator(':focus'))
    .waitFor();
  await page.keyboard.press('Enter');
  await dragCells(page, [cells.den, cells.ending]);
  await page.getByRole('menuitem', { name: /^cleared → reach/ }).click();
  await button(page, 'Select').click();
  await node(page, 'Switch').click();
  const press = async (row: string, key: string) => {
    await signalRow(page, row).and(page.locator(':focus')).waitFor();
    await page.keyboard.press(key);
  };
  await page.keyboard.press('Alt+L');
  await press('used', 'ArrowDown');
  await press('Gate open', 'Enter');
  await press('opened', 'Enter');
  await pick(page, 'Spawner opened → stop');
  await press('opened', 'ArrowDown');
  await press('Spawner stop', 'Delete');
  await signalRow(page, 'Spawner stop').waitFor({ state: 'detached' });
  await page.keyboard.press('ControlOrMeta+Z');
  await signalRow(page, 'Spawner stop').click();
  await page.keyboard.press('F2');
  await page.getByRole('dialog').getByLabel('Action').press('ArrowUp');
  await button(page.getByRole('dialog'), 'Change').click();
  await signalRow(page, 'Spawner start').click();
  await picture(page, 'logic-wiring');
  await save(page);

  await page.keyboard.press('Shift+F6');
  const live = (name: RegExp) => panelOf(page, 'live').getByRole('treeitem', { name });
  await live(/^Gate/).getByText('shut').waitFor();
  await signalRow(page, 'Spawner start').click();
  await page.keyboard.press('F9');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
  await page.keyboard.press('F7');
  await page.getByText('Breakpoint: Gate: opened → Spawner: start').waitFor();
  await live(/^Gate/).getByText('open').waitFor();
  await tabNamed(page, 'Unit').click();
  await panelOf(page, 'unit').getByText('red key').waitFor();
  await page.keyboard.press('F10');
  await live(/^Imp \d+/)
    .first()
    .waitFor();
  await page.keyboard.press('F7');
  await page.getByText(/^Victory at/).waitFor();

  const result = JSON.parse(runCli(['run', path, '--json']).stdout);
  expect([result.ending, result.teams[1].deaths]).toEqual(['Victory', 5]);
  expect(errors).toEqual([]);
});
