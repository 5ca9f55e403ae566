import { runCli } from '@isorama/harness';
import { POSES } from '@isorama/sim-core';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { dragOver } from '../tileset/sheet.testkit';
import { cellPoint, clickCell, dragCells, lookAt, onScreen } from '../viewport/viewport.testkit';
import { patchAt, shareOf, unitsOf } from '../viewport/viewport.testkit';
import { INK, SHEET_STEP, tutorialPictures } from './art-tutorial.testkit';
import {
  button,
  command,
  field,
  node,
  panelOf,
  pick,
  save,
  tabNamed,
  type,
} from './editor.testkit';
import { useEditors } from './editor.testkit';

const editors = useEditors();

const tile = (column: number, row: number) => [column, row].map((n) => n * SHEET_STEP + 32);
const middle = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });
const file = (page: Page, name: string) => panelOf(page, 'files').getByRole('treeitem', { name });

/** The share of a patch of the viewport that has one of the pictures' colours. */
async function shareAt(
  page: Page,
  ink: string,
  at: { x: number; y: number },
  upPx = 0,
  sidePx = 8,
) {
  const wanted = [1, 3, 5].map((i) => parseInt(ink.slice(i, i + 2), 16));
  const isNear = (...rgb: number[]) => rgb.every((part, i) => Math.abs(part - wanted[i]) < 6);
  return shareOf(await patchAt(page, at, sidePx, upPx), isNear);
}

async function paint(page: Page, terrain: string, key: string, ...cells: [number, number][]) {
  await button(panelOf(page, 'tiles'), terrain).click();
  await page.keyboard.press(key);
  await dragCells(page, cells);
}

async function drop(page: Page, name: string, x: number, y: number) {
  await file(page, name).click();
  await page.mouse.down();
  const point = await cellPoint(page, x, y);
  await page.mouse.move(point.x, point.y, { steps: 3 });
  await page.mouse.up();
  await node(page, new RegExp(`^${name.slice(0, -4)}$`, 'i')).waitFor();
}

test('a sheet, three pictures and a character become a level, as docs/art-tutorial.md tells it', async () => {
  const folder = editors.folder();
  const manual = process.env.ISORAMA_PICTURES;
  if (manual) mkdirSync(join(manual, 'own-art'), { recursive: true });
  for (const [name, bytes] of Object.entries(tutorialPictures()))
    for (const place of [folder, ...(manual ? [join(manual, 'own-art')] : [])])
      writeFileSync(join(place, name), bytes);
  const { page, errors } = await editors.visit((await editors.serve(folder)).url);
  const [dialog, centre] = [page.getByRole('dialog'), panelOf(page, 'documents')];
  const picture = (name: string) =>
    manual && page.screenshot({ path: join(manual, `art-tutorial-${name}.png`) });

  await button(page, 'New Scene').last().click();
  for (const [label, text] of Object.entries({
    Width: 9,
    Height: 9,
    'Tile width': 64,
    'Tile height': 32,
  }))
    await type(dialog.getByLabel(label, { exact: true }), `${text}`, 'Tab');
  await button(dialog, 'Create').click();
  await tabNamed(page, 'level.tmj').waitFor();
  await file(page, 'land.png').dblclick();
  await dialog.getByText('cut into 8 × 10 tiles').waitFor();
  await type(dialog.getByLabel('Tile height'), '64', 'Tab');
  await type(dialog.getByLabel('Spacing'), '2', 'Tab');
  await button(dialog, 'Create').click();

  await button(page, 'Edit Tileset').click();
  await button(centre, 'Terrain').click();
  await dragOver(page, 'Sheet', tile(0, 0));
  await button(page, 'Corners, 4×4').click();
  await type(field(page, 'Terrain name'), 'Sand');
  await button(page, 'Terrain 2').click();
  await type(field(page, 'Terrain name'), 'Grass');
  await page.getByRole('group', { name: 'Sand and Grass' }).getByText('all 16 patterns').waitFor();
  await picture('terrain');
  await dragOver(page, 'Sheet', tile(4, 0), tile(7, 3));
  await button(page, 'Edges, 4×4').click();
  await page.getByText('all 15 patterns').waitFor();
  await button(centre, 'Tiles').click();
  await type(field(page, 'Class'), 'Wall');
  await button(centre, 'Animation').click();
  await dragOver(page, 'Sheet', tile(0, 4), tile(3, 4));
  await button(page, 'As One').click();
  await page.getByRole('group', { name: 'Frame 4' }).waitFor();
  await button(centre, 'Tiles').click();
  await type(field(page, 'Tile name'), 'water');
  await field(page, 'Nav').selectOption('solid');

  await tabNamed(page, /^level\.tmj/).click();
  await lookAt(page, 4, 4, 1);
  await button(page, 'Terrains').click();
  await paint(page, 'Grass', 'R', [0, 0], [8, 8]);
  await paint(page, 'Sand', 'R', [5, 1], [7, 3]);
  await page.getByLabel('Filter tiles').fill('water');
  await page.getByRole('option', { name: 'Tile 32' }).click();
  await page.keyboard.press('R');
  await dragCells(page, [
    [6, 1],
    [7, 2],
  ]);
  await page.getByLabel('Filter tiles').fill('');
  await button(page, 'Terrains').click();
  await node(page, 'Walls').click();
  await paint(page, 'Wall', 'B', [0, 4], [0, 0], [3, 0]);

  await file(page, 'crate.png').click();
  for (const name of ['stool.png', 'tree.png'])
    await file(page, name).click({ modifiers: ['ControlOrMeta'] });
  await file(page, 'tree.png').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'New Image Collection' }).click();
  await dialog.getByText('3 images chosen').waitFor();
  await button(dialog, 'Create').click();
  await button(page, 'props').waitFor();
  await drop(page, 'crate.png', 4, 6);
  await drop(page, 'tree.png', 1, 7);
  await button(page, 'Edit Tileset').click();
  await button(centre, 'Shapes').click();
  await button(page, 'Fit to Picture').click();
  await button(page, 'Polygon').click();
  await picture('shapes');

  await tabNamed(page, /^level\.tmj/).click();
  await page.getByRole('option', { name: 'Tile 1' }).click();
  expect(await page.getByRole('option', { name: 'Tile 0' }).getAttribute('title')).toContain(
    'Solid',
  );
  await button(page, 'Make furniture of it').click();
  await type(dialog.getByLabel('Z-bias'), '0', 'Tab');
  await button(dialog, 'Save and Place').click();
  await dialog.waitFor({ state: 'hidden' });
  await clickCell(page, 7, 6);
  await command(page, 'Place Crew');
  await page.getByText('Click to place: Crew').waitFor();
  await clickCell(page, 2, 3);
  await field(page, 'Look: Default').click();
  await pick(page, 'New look');
  await dialog.getByText('cut into 5 × 4 frames').waitFor();
  await type(dialog.getByLabel('Column of action 1'), '2', 'Tab');
  await type(dialog.getByLabel('Frames of action 1'), '3', 'Tab');
  await button(dialog, 'Add action').click();
  await dialog.getByLabel('Name of action 2').fill('sit');
  await button(dialog, 'Create').click();
  await button(page, 'sit n').waitFor();
  await tabNamed(page, /^level\.tmj/).click();
  await button(page, 'Select').click();
  await save(page);

  await page.keyboard.press('Shift+F6');
  await expect.poll(() => unitsOf(page)).toHaveLength(1);
  for (const [tick, pose, ink] of [
    [60, 'walk', INK.walking],
    [600, 'sit', INK.sitting],
  ] as const) {
    await onScreen(page, ({ editor }, to) => editor.play.match!.seek(to), tick);
    await expect.poll(() => unitsOf(page)).toMatchObject([{ pose: POSES.indexOf(pose) }]);
    await lookAt(page, 4, 4, 1);
    await expect
      .poll(async () => shareAt(page, ink, (await unitsOf(page))[0], 17))
      .toBeGreaterThan(0.5);
  }
  expect(
    await shareAt(page, INK.wallTop, { x: 2, y: 0.5 }, 26, 4),
    'a wall between two cells',
  ).toBeGreaterThan(0.5);
  expect(await shareAt(page, INK.crate, middle(4, 6), 31), 'the top of the crate').toBeGreaterThan(
    0.5,
  );
  expect(await shareAt(page, INK.water, middle(6, 1))).toBeGreaterThan(0.4);
  await picture('level');

  const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const [ground, walls] = read('level.tmj').layers.map(({ data }) => data?.map((gid) => gid - 1));
  expect(new Set(ground).size, 'grass, sand, water and the shores between').toBeGreaterThan(6);
  expect(walls.slice(0, 5)).toEqual([5, 30, 30, 31, -1]);
  expect(
    read('land.tsj')
      .tiles.at(-1)
      .animation.map(({ tileid }) => tileid),
  ).toEqual([32, 33, 34, 35]);
  const { stdout, stderr } = runCli([
    'path',
    join(folder, 'level.tmj'),
    '--from',
    '2,3',
    '--to',
    '4,6',
  ]);
  expect(stdout + stderr).toContain('has a collision shape');
  expect(errors).toEqual([]);
});
