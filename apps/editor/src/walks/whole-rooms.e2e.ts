import { testData } from '@isorama/harness';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { clickCell, dragCells, lookAt, onScreen, patchAt } from '../viewport/viewport.testkit';
import { shareOf, stepsOf, viewportOf } from '../viewport/viewport.testkit';
import {
  button,
  command,
  EXAMPLES,
  node,
  panelOf,
  tabNamed,
  type,
  useEditors,
} from './editor.testkit';

const editors = useEditors();
const UNHAUNTER = testData('tiled-maps/unhaunter');
const MAPS = ['maps/map_house1.tmx', 'maps/map_school1.tmx'];

/** The gids of a rectangle of cells, for each tile layer of the ground floor. */
const roomAt = (page: Page, x: number, y: number) =>
  onScreen(
    page,
    ({ box }, area) => box!.scene.map.layers[0].layers.map(({ cells }) => [...cells.read(area)]),
    { x, y, width: 7, height: 6 },
  );
const file = (page: Page, name: string) =>
  panelOf(page, 'files').getByRole('treeitem', { name, exact: true });

async function chooseTile(page: Page, field: string, tileset: string, id: number) {
  await panelOf(page, 'find')
    .getByRole('button', { name: `${field}:` })
    .click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Tileset', { exact: true }).selectOption({ label: tileset });
  await dialog.getByLabel('Filter tiles').fill(`${id}`);
  await dialog.getByRole('option', { name: new RegExp(`Tile ${id}\\b`, 'i') }).dblclick();
}

test.skipIf(!UNHAUNTER)(
  'on Unhaunter, a room moves with all its layers, a tile is replaced in all maps, and both are undone to the same bytes',
  async () => {
    const folder = editors.folder(UNHAUNTER);
    const texts = () => MAPS.map((path) => readFileSync(join(folder, path), 'utf8'));
    const original = texts();
    const { page, errors } = await editors.visit((await editors.serve(join(folder, MAPS[0]))).url);
    await lookAt(page, 28, 24, 1);

    const room = await roomAt(page, 23, 16);
    expect(room.filter((gids) => gids.some(Boolean))).toHaveLength(6);
    await node(page, 'Ground Level').click();
    await button(page, 'Select Tiles').click();
    await dragCells(page, [
      [23, 16],
      [29, 21],
    ]);
    await page.getByText('On 6 selected layers').waitFor();
    await dragCells(page, [
      [25, 18],
      [35, 28],
    ]);
    const moved = await roomAt(page, 33, 26);
    expect(
      moved.map((gids, layer) => gids.map((gid, cell) => (room[layer][cell] ? gid : 0))),
    ).toEqual(room);
    expect((await roomAt(page, 23, 16)).flat().some(Boolean)).toBe(false);
    expect(await stepsOf(page)).toEqual(['Move tiles']);

    const floor = await onScreen(page, ({ box }) => {
      const { id, tileset } = box!.scene.tile(box!.scene.map.layers[0].layers[0].cells.get(2, 2))!;
      return { id, tileset: tileset.data.name };
    });
    await page.keyboard.press('ControlOrMeta+Shift+F');
    await chooseTile(page, 'Find', floor.tileset, floor.id);
    const found = panelOf(page, 'find').getByRole('status');
    await expect.poll(() => found.textContent()).toMatch(/^[\d,]+ uses in 2 files$/);
    const count = (await found.textContent())!.split(' ')[0];
    await chooseTile(page, 'Replace with', floor.tileset, floor.id + 1);
    await page.getByRole('listbox', { name: 'Uses' }).getByRole('option').first().click();
    await page.getByText(/^Cell 1 of/).waitFor();
    await button(page, `Replace ${count}`).click();
    await page.getByText(`Replaced ${count} uses in 2 files.`).first().waitFor();
    await expect.poll(() => found.textContent()).toBe('0 uses in 0 files');
    await page.keyboard.press('ControlOrMeta+S');
    await expect
      .poll(() => texts().map((text, index) => text === original[index]))
      .toEqual([false, false]);

    await viewportOf(page).press('ControlOrMeta+Z');
    await expect.poll(() => found.textContent()).toBe(`${count} uses in 2 files`);
    await viewportOf(page).press('ControlOrMeta+Z');
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(texts).toEqual(original);
    expect(errors).toEqual([]);
  },
);

test('a stamp, a rule, a solo, the minimap and folders, with a cancel and a reload among them', async () => {
  const folder = editors.folder(EXAMPLES);
  const has = (path: string) => existsSync(join(folder, path));
  const { page, errors } = await editors.visit(
    (await editors.serve(join(folder, 'scenes/arena.tmj'))).url,
  );
  const dialog = page.getByRole('dialog');
  const gidAt = (layer: number, x: number, y: number) =>
    onScreen(page, ({ box }, at) => box!.scene.map.layers[at.layer].cells.get(at.x, at.y), {
      layer,
      x,
      y,
    });

  // A stamp of several layers outlasts a reload, and leaves no trace if it is put down.
  await button(page, 'Select Tiles').click();
  await dragCells(page, [
    [0, 0],
    [3, 3],
  ]);
  await command(page, 'Save as Stamp');
  await type(dialog.getByLabel('File'), 'stamps/corner');
  await expect.poll(() => has('stamps/corner.tmj')).toBe(true);
  await page.reload();
  await button(page, 'Stamps').click();
  await button(page, 'corner').click();
  await page.getByText(/^Click to lay \d layers/).waitFor();
  await viewportOf(page).press('Escape');
  expect(await stepsOf(page)).toEqual([]);
  await button(page, 'corner').click();
  await clickCell(page, 12, 12);
  expect([await stepsOf(page), await gidAt(1, 10, 10)]).toEqual([['Paste'], await gidAt(1, 0, 0)]);
  await page.keyboard.press('ControlOrMeta+Z');

  // Solo takes the ground from the view, and not from the file.
  const bare = async () =>
    shareOf(await patchAt(page, { x: 4.5, y: 4.5 }), (...rgb) => Math.max(...rgb) < 52);
  await viewportOf(page).press('Q');
  expect(await bare()).toBeLessThan(0.1);
  await node(page, 'Plants').hover();
  await button(page, 'Solo Plants').click();
  expect([(await bare()) > 0.5, await stepsOf(page)]).toEqual([true, []]);
  await viewportOf(page).press('O');
  expect(await bare()).toBeLessThan(0.1);

  await button(page, 'Minimap').click();
  const centre = () => onScreen(page, ({ stage }) => stage.camera.center.x);
  const before = await centre();
  await expect
    .poll(async () => {
      await page.getByRole('img', { name: 'Minimap' }).click({ position: { x: 30, y: 60 } });
      return centre();
    })
    .toBeLessThan(before - 100);

  // A rule that is painted in the editor runs while drawing.
  await node(page, 'Ground').click();
  await command(page, 'New Rule Map');
  await button(dialog, 'Create').click();
  await tabNamed(page, 'rule.tmj').waitFor();
  await button(page, 'ground').click();
  for (const [layer, tile, x] of [
    ['input_Ground', 12, 5],
    ['output_Ground', 13, 6],
  ] as const) {
    await node(page, layer).click();
    await page.getByRole('option', { name: `Tile ${tile}`, exact: true }).click();
    await clickCell(page, x, 5);
  }
  await tabNamed(page, 'arena.tmj').click();
  await button(page, 'Automap While Drawing').click();
  await button(page, 'ground').click();
  await page.getByRole('option', { name: 'Tile 12', exact: true }).click();
  await viewportOf(page).press('Shift+F');
  await clickCell(page, 8, 9);
  await expect.poll(() => gidAt(1, 9, 9)).toBe(14);
  expect(await stepsOf(page)).toEqual(['Paint']);
  await page.keyboard.press('ControlOrMeta+Alt+S');

  // Two files are dragged into a new folder, and the list of rules follows its map.
  await panelOf(page, 'files').getByRole('button', { name: 'New Folder' }).click();
  await type(dialog.getByLabel('Folder'), 'kit mine');
  await expect.poll(() => has('kit mine')).toBe(true);
  await page.setViewportSize({ width: 1366, height: 1600 });
  await file(page, 'corner.tmj').click();
  await file(page, 'rule.tmj').click({ modifiers: ['ControlOrMeta'] });
  await file(page, 'rule.tmj').dragTo(file(page, 'kit mine'));
  await expect
    .poll(() => ['corner', 'rule'].map((name) => has(`kit mine/${name}.tmj`)))
    .toEqual([true, true]);
  await expect
    .poll(() => readFileSync(join(folder, 'scenes/rules.txt'), 'utf8'))
    .toBe('../kit mine/rule.tmj\n');
  expect(errors).toEqual([]);
});
