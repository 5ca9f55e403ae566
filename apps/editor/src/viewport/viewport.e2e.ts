import AxeBuilder from '@axe-core/playwright';
import { launchBrowser } from '@isorama/harness';
import { POSES } from '@isorama/sim-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  cellPoint,
  clickCell,
  dragCells,
  hoverCell,
  lawnProject,
  lookAt,
  onScreen,
} from './viewport.testkit';
import { openViewport, patchAt, shareOf, stepsOf, unitsOf, viewportOf } from './viewport.testkit';

const { folder, path } = lawnProject();
let browser: Browser;
let session: Awaited<ReturnType<typeof openViewport>>;
let page: Page;

beforeAll(async () => {
  browser = await launchBrowser();
  session = await openViewport(browser, path);
  ({ page } = session);
  await lookAt(page, 5, 5, 0.5);
});

afterEach(async () => {
  await onScreen(page, ({ editor }) => editor.showDialog(undefined));
  await page.keyboard.press('F8');
  await onScreen(page, ({ box }) => {
    box!.scene.history.goTo(0);
    box!.choose('select', { probe: undefined, dummy: undefined });
  });
  await lookAt(page, 5, 5, 0.5);
  expect(session.errors).toEqual([]);
});

afterAll(async () => {
  await session.close();
  await browser.close();
  folder.remove();
});

const button = (name: string) => page.getByRole('button', { name, exact: true });
const middle = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });
const isWater = (r: number, g: number, b: number) => b > g && b > r + 60;
const waterAt = async (x: number, y: number) =>
  shareOf(await patchAt(page, middle(x, y), 12), isWater);
const objects = () =>
  onScreen(page, ({ box }) =>
    box!.scene.map.layers
      .flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []))
      .map(({ name, x, y }) => [name, x / 64, y / 64]),
  );

test('the wheel zooms about the pointer, and the middle button and Space pan', async () => {
  const start = await cellPoint(page, 3, 4);
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => page.getByRole('group', { name: 'Zoom' }).innerText()).toContain('72%');
  const near = (x: number, y: number) => ({
    x: expect.closeTo(x, -0.5),
    y: expect.closeTo(y, -0.5),
  });
  expect(await cellPoint(page, 3, 4)).toEqual(near(start.x, start.y));

  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(start.x + 50, start.y + 20);
  await page.mouse.up({ button: 'middle' });
  await page.keyboard.down('Space');
  await page.mouse.down();
  await page.mouse.move(start.x + 80, start.y + 60);
  await page.mouse.up();
  await page.keyboard.up('Space');
  expect(await cellPoint(page, 3, 4)).toEqual(near(start.x + 80, start.y + 60));
});

test('terrain and a stamp from the palette are painted, seen, picked up again and undone', async () => {
  await button('water').click();
  await page.keyboard.press('r');
  await dragCells(page, [
    [2, 2],
    [4, 3],
  ]);
  await hoverCell(page, 9, 9);
  expect(await waterAt(3, 2)).toBeGreaterThan(0.9);

  await page.keyboard.press('b');
  await clickCell(page, 3, 2, 'right');
  expect(await page.getByRole('menu').count()).toBe(0);
  await hoverCell(page, 7, 7);
  expect(await waterAt(7, 7), 'the preview').toBeGreaterThan(0.9);
  await page.getByRole('option', { selected: true, name: /^Tile / }).waitFor();

  await button('walls').click();
  const [first, second] = ['Tile 0', 'Tile 1'].map((name) =>
    page.getByRole('option', { name, exact: true }),
  );
  await first.dragTo(second);
  await clickCell(page, 7, 3);
  expect(
    await onScreen(page, ({ box }) =>
      box!.scene.map.layers.map((one) => 'cells' in one && one.cells.count),
    ),
  ).toEqual([144, 2]);
  expect(await waterAt(7, 7)).toBe(0);

  expect(await stepsOf(page)).toEqual(['Paint rectangle', 'Paint']);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  expect(await waterAt(3, 2)).toBe(0);
});

test('nodes are placed, picked by their pictures, moved, and copied from the context menu', async () => {
  await page.keyboard.press('h');
  const bare = await patchAt(page, middle(2, 2), 16, 18);
  await button('Place Unit').click();
  await hoverCell(page, 2, 2);
  expect(
    (await patchAt(page, middle(2, 2), 16, 18)).data.equals(bare.data),
    'a preview, with no object layer',
  ).toBe(false);
  await page.keyboard.press('h');
  await clickCell(page, 2, 2);
  await button('Place Spawner').click();
  await clickCell(page, 7, 7);
  await page.keyboard.press('Escape');

  const [from, to] = [await cellPoint(page, 2, 2), await cellPoint(page, 5, 2)];
  await page.mouse.move(from.x, from.y - 20);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y - 20, { steps: 2 });
  await page.mouse.up();
  await clickCell(page, 7, 7, 'right');
  await page.getByRole('menuitem', { name: 'Copy' }).click();
  await expect
    .poll(() => onScreen(page, ({ editor }) => editor.action('edit.paste').enabled!(editor)))
    .toBe(true);
  await clickCell(page, 3, 8, 'right');
  await page.getByRole('menuitem', { name: 'Paste' }).click();
  await expect.poll(objects).toEqual([
    ['Unit', 5.5, 2.5],
    ['Spawner', 7.5, 7.5],
    ['Spawner 2', 3.5, 8.5],
  ]);
});

test('a scene dragged from the file dock becomes an instance', async () => {
  await page.getByRole('treeitem', { name: /duel\.tmj/ }).dragTo(viewportOf(page));
  await expect.poll(() => stepsOf(page)).toEqual(['Instance duel']);
});

test('a tile’s nav is edited in its tileset, and the overlay and the probe follow', async () => {
  const isRed = (r: number, g: number) => r > g;
  const redAt = async () => shareOf(await patchAt(page, middle(3, 6), 8), isRed);
  await button('ground').click();
  await page.getByRole('option', { name: 'Tile 1', exact: true }).click();
  await dragCells(page, [
    [3, 0],
    [3, 10],
  ]);
  await page.keyboard.press('n');
  await page.keyboard.press('m');
  await dragCells(page, [
    [2, 5],
    [4, 5],
  ]);
  expect(await redAt()).toBe(0);

  await page
    .getByRole('group', { name: 'Tile 1' })
    .getByLabel('Nav', { exact: true })
    .selectOption('solid');
  expect(await redAt()).toBeGreaterThan(0.9);
  await page.getByText('14 cells').waitFor();
  await viewportOf(page).press('n');
  await page.keyboard.press('Control+z');
  await page.getByText('2 cells').waitFor();
});

test('a tileset is cut from an image, saved beside it, and painted with', async () => {
  await button('Add a tileset').click();
  await page.getByRole('menuitem', { name: 'New Tileset from Image' }).click();
  await page.getByLabel('Image', { exact: true }).selectOption('art/decks.png');
  await page.getByText('cut into 5 × 2 tiles').waitFor();
  for (const label of ['Margin', 'Spacing']) await page.getByLabel(label).fill('2');
  await button('Create').click();
  await page.getByRole('listbox', { name: 'Tiles of decks-2' }).waitFor();
  await clickCell(page, 4, 4);
  expect(await stepsOf(page)).toEqual(['Add tileset', 'Paint']);
  const saved = JSON.parse(readFileSync(join(folder.path, 'art/decks-2.tsj'), 'utf8'));
  expect(saved).toMatchObject({
    image: 'decks.png',
    tilewidth: 128,
    tileheight: 64,
    spacing: 2,
    tilecount: 10,
  });
});

test('during Play, a painted wall keeps crew from a seat, and moving the seat lets them in', async () => {
  const sitter = async () => (await unitsOf(page)).find(({ pose }) => POSES[pose] === 'sit');
  const tick = () => onScreen(page, ({ editor }) => editor.play.match?.view?.frame.tick ?? -1);
  await button('Place or draw more').click();
  await page.getByRole('menuitem', { name: 'Place Crew' }).click();
  await page.getByText('Click to place: Crew').waitFor();
  await clickCell(page, 2, 2);
  await page.keyboard.press('3');
  await clickCell(page, 7, 7);
  await page.keyboard.press('Shift+F6');
  await expect.poll(tick).toBe(0);

  await button('Terrains').click();
  await button('wall').click();
  await page.keyboard.press('r');
  await dragCells(page, [
    [5, 5],
    [9, 9],
  ]);
  await page.keyboard.press('q');
  // An edit reaches the match a moment later, and applies on its next tick.
  const isWalledIn = async () => {
    await page.keyboard.press('F10');
    return onScreen(page, ({ editor }) => {
      const { width, cells } = editor.play.match!.view!.grid!;
      return [
        [5, 7],
        [9, 7],
        [7, 5],
        [7, 9],
      ].every(([x, y]) => cells[y * width + x] === 2);
    });
  };
  await expect.poll(isWalledIn, { interval: 300 }).toBe(true);
  await page.getByLabel('Speed', { exact: true }).selectOption('Max');
  await page.keyboard.press('F7');
  await expect.poll(tick).toBeGreaterThan(1200);
  expect(await sitter()).toBeUndefined();

  const [from, to] = [await cellPoint(page, 7, 7), await cellPoint(page, 7, 2)];
  await page.mouse.move(from.x, from.y - 10);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y - 10, { steps: 2 });
  await page.mouse.up();
  await expect.poll(sitter).toMatchObject(middle(7, 2));
});

test('the viewport and the tile panel have no serious accessibility fault', async () => {
  await button('ground').click();
  await page.getByRole('option', { name: 'Tile 1', exact: true }).click();
  const { violations } = await new AxeBuilder({ page })
    .include('.viewport')
    .include('.tiles-panel')
    .analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual(
    [],
  );
});
