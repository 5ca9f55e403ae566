import { runCli } from '@isorama/harness';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { cellPoint, clickCell, dragCells, onScreen } from '../viewport/viewport.testkit';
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

async function newScene(page: Page, name: string, side: number) {
  await page.keyboard.press('Alt+N');
  const dialog = page.getByRole('dialog', { name: 'New scene' });
  await type(dialog.getByLabel('File'), `scenes/${name}`, '');
  await type(dialog.getByLabel('Width', { exact: true }), `${side}`, 'Tab');
  await type(dialog.getByLabel('Height', { exact: true }), `${side}`);
  await page.getByRole('tab', { name: `${name}.tmj`, selected: true }).waitFor();
  await dialog.waitFor({ state: 'hidden' });
}

async function paint(page: Page, terrain: string, key: string, ...strokes: [number, number][][]) {
  await button(panelOf(page, 'tiles'), new RegExp(`^${terrain}$`, 'i')).click();
  await page.keyboard.press(key);
  for (const stroke of strokes) await dragCells(page, stroke);
}

async function place(page: Page, piece: string, ...cells: [number, number][]) {
  await tabNamed(page, 'Furniture').click();
  await button(panelOf(page, 'furniture'), piece).click();
  for (const cell of cells) await clickCell(page, ...cell);
}

async function dropRoom(page: Page, x: number, y: number) {
  await panelOf(page, 'files').getByRole('treeitem', { name: 'den.tmj' }).hover();
  await page.mouse.down();
  const point = await cellPoint(page, x, y);
  await page.mouse.move(point.x, point.y, { steps: 3 });
  await page.mouse.up();
}

test('a new user goes from isorama new to a finished match, as docs/tutorial.md tells it', async () => {
  const game = join(editors.folder(), 'my-game');
  expect(runCli(['new', game]).status).toBe(0);
  const { page, errors } = await editors.visit((await editors.serve(game)).url);
  await tabNamed(page, 'arena.tmj').waitFor();

  await newScene(page, 'den', 6);
  await paint(page, 'Dirt', 'R', [
    [0, 0],
    [5, 5],
  ]);
  await node(page, 'Walls').click();
  await paint(
    page,
    'Wall',
    'L',
    [
      [0, 4],
      [0, 0],
    ],
    [
      [0, 0],
      [4, 0],
    ],
  );
  await place(page, 'Wooden chair', [1, 2], [2, 1]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('1');
  await clickCell(page, 4, 2);
  await field(page, 'Role').selectOption('monster');
  await type(field(page, 'Name'), 'Guard');
  await save(page);
  await tabNamed(page, 'Tiles').click();
  await picture(page, 'tutorial-room');

  await newScene(page, 'level', 16);
  await paint(page, 'Grass', 'R', [
    [0, 0],
    [15, 15],
  ]);
  await paint(page, 'Water', 'R', [
    [2, 2],
    [5, 5],
  ]);
  await paint(page, 'Dirt', 'B', [
    [5, 12],
    [12, 12],
    [12, 5],
  ]);
  await picture(page, 'tutorial-terrain');

  await dropRoom(page, 12, 4);
  await node(page, 'den').waitFor();
  await dropRoom(page, 4, 12);
  await expect.poll(() => node(page, /^den/).count()).toBe(2);
  await node(page, /^den/).last().click();
  await page.keyboard.press('ArrowRight');
  await node(page, 'Guard').click();
  await field(page, 'Rarity').selectOption('rare');
  await button(page, 'Reset Rarity').waitFor();
  await picture(page, 'tutorial-instances');

  await place(page, 'Table', [8, 8]);
  await page.keyboard.press('ControlOrMeta+A');
  await pick(page, 'Unit');
  await node(page, 'Unit').waitFor();
  await type(field(page, 'Position x'), '4.5');
  await type(field(page, 'Position y'), '4.5');
  await tabNamed(page, /^Problems/).click();
  await panelOf(page, 'problems').getByRole('option').filter({ hasText: 'at 4,4' }).click();
  const middleOfView = () =>
    onScreen(page, ({ stage: { camera } }) =>
      camera.screenToTile({ x: camera.width / 2, y: camera.height / 2 }),
    );
  await expect.poll(middleOfView).toEqual({ x: expect.closeTo(4.5), y: expect.closeTo(4.5) });
  await picture(page, 'tutorial-problems');
  await dragCells(page, [
    [4, 4],
    [11, 11],
  ]);
  await panelOf(page, 'problems').getByText('No problems').waitFor();
  await save(page);
  await command(page, 'Set as Main Scene');
  await page.getByRole('treeitem', { name: 'level.tmj' }).getByLabel('Main scene').waitFor();

  await button(page, 'Frame Scene').click();
  await page.keyboard.press('F5');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await tabNamed(page, 'Output').click();
  const ending = panelOf(page, 'output').getByText(/The match ended at tick \d+: team 0 won/);
  await ending.waitFor({ timeout: 120_000 });
  await picture(page, 'tutorial-match');

  const level = join(game, 'scenes/level.tmj');
  const run = JSON.parse(runCli(['run', level, '--ticks', '36000', '--json']).stdout);
  expect(run).toMatchObject({ winner: 0, hash: await page.getByTestId('hash').textContent() });
  expect(run.teams[0].kills).toBe(2);
  const { layers } = JSON.parse(readFileSync(level, 'utf8'));
  expect(layers[0].data).not.toContain(0);
  expect(new Set(layers[0].data).size, 'tiles, with those between terrains').toBeGreaterThan(12);
  const types = layers[2].objects.map((object: { type: string }) => object.type);
  expect(types).toEqual(['Instance', 'Instance', 'Furniture', 'Unit']);
  expect(layers[2].objects[1].properties).toContainEqual({
    name: '3.rarity',
    type: 'string',
    value: 'rare',
  });
  expect(errors).toEqual([]);
});
