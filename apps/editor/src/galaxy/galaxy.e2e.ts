import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pixelsOf, runCli, testData } from '@isorama/harness';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { overviewOn, systemsIn } from '../../../../libs/galaxy-view/src/galaxy.testkit';
import {
  button,
  command,
  EXAMPLES,
  field,
  panelOf,
  pick,
  tabNamed,
  type,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();

async function visit(file: string) {
  const { page, errors } = await editors.visit((await editors.serve(file)).url);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return { page, errors, ...overviewOn(page) };
}

async function save(page: Page) {
  await tabNamed(page, /\.world, unsaved$/).waitFor();
  await page.keyboard.press('ControlOrMeta+S');
  await tabNamed(page, /\.world, unsaved$/).waitFor({ state: 'detached' });
}

test('systems are moved, renamed, added, removed and generated, all of it undoes, and the world follows its scenes’ files', async () => {
  const file = join(editors.folder(EXAMPLES), 'galaxy.world');
  const [text, before] = [readFileSync(file, 'utf8'), await systemsIn(file)];
  const { page, errors, shown, drag, pointOf, click, surface } = await visit(file);
  const undo = async (steps: number) => {
    await surface.focus();
    for (let step = 0; step < steps; step++) await page.keyboard.press('ControlOrMeta+Z');
  };

  const from = await pointOf(before[0]);
  await drag(from, { x: from.x, y: from.y + 50 }, () => page.keyboard.press('Escape'));
  await drag(from, { x: from.x + 40, y: from.y });
  await tabNamed(page, 'Walls').click();
  await page.keyboard.press('F2');
  await page.keyboard.type('Nová Naděje\n');
  expect((await shown()).systemLabels).toContain('Nová Naděje');
  await page.getByRole('option', { name: before[1].name }).first().click();
  await page.keyboard.press('Delete');
  await button(page.getByRole('toolbar', { name: 'Galaxy' }), 'Add System').click();
  await pick(page, 'duel');
  await expect.poll(() => field(page, 'Name').inputValue()).toBe('duel');
  await save(page);
  const after = await systemsIn(file);
  expect(after[0]).toMatchObject({ name: 'Nová Naděje', y: before[0].y });
  expect((await pointOf(after[0])).x).toBeCloseTo(from.x + 40, 0);
  expect(after.slice(1)).toEqual([...before.slice(2), expect.objectContaining({ name: 'duel' })]);

  await command(page, 'Generate Galaxy');
  await type(page.getByRole('dialog').getByLabel('Systems'), '5000', 'Tab');
  await button(page, 'Generate').click();
  await save(page);
  expect(await systemsIn(file)).toHaveLength(5000);
  expect(await shown()).toMatchObject({ piled: 0 });
  expect(runCli(['check', file]).stdout).toContain('No problems in 1 world and 6 maps');

  await undo(1);
  await expect.poll(async () => (await shown()).systemLabels).toContain('Nová Naděje');
  await undo(4);
  await save(page);
  expect(readFileSync(file, 'utf8')).toBe(text);

  expect(errors).toEqual([]);

  await tabNamed(page, 'Problems').click();
  await panelOf(page, 'files').getByRole('treeitem', { name: 'duel.tmj' }).click();
  await page.keyboard.press('Delete');
  await page.getByRole('dialog').getByText('It is used by galaxy.world.').waitFor();
  await button(page.getByRole('dialog'), 'Delete').click();
  await panelOf(page, 'problems')
    .getByRole('option', { name: /scenes\/duel\.tmj.*missing-map/ })
    .waitFor();
  await panelOf(page, 'files').getByRole('treeitem', { name: 'arena.tmj' }).click();
  await page.keyboard.press('F2');
  await page.getByRole('dialog').getByLabel('File').waitFor();
  await page.keyboard.type('pit\n');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await panelOf(page, 'files').locator(':focus').waitFor();
  expect(await systemsIn(file)).toEqual(
    before.map((one) => ({ ...one, path: one.path.replace('arena.tmj', 'pit.tmj') })),
  );

  await button(page, 'Show all').click();
  await click(before[1]);
  await button(page, 'Edit Scene').click();
  await page.getByRole('tab', { name: 'pit.tmj', selected: true }).waitFor();
  // The browser logs each request for a file that is gone.
  expect(errors.filter((text) => !text.includes('status of 404'))).toEqual([]);
});

test.skipIf(!testData('tiled-maps'))('Sticker Knight’s maps show in place', async () => {
  const folder = editors.folder(join(testData('tiled-maps')!, 'tiled/sticker-knight'));
  const file = join(folder, 'sticker-knight.world');
  const { page, errors, shown, click, pointOf } = await visit(file);
  const maps = await systemsIn(file);
  expect(await shown()).toMatchObject({ systemLabels: ['sandbox', 'sandbox2', 'title'], piled: 0 });

  const { data, width } = await pixelsOf(page);
  for (const map of maps) {
    const [left, right] = [
      await pointOf({ ...map, width: 0 }),
      await pointOf({ ...map, width: 2 * map.width }),
    ];
    const row = data.byteOffset + 4 * (Math.round(left.y + 20) * width + Math.round(left.x));
    expect(
      new Set(new Uint32Array(data.buffer, row, Math.floor(right.x - left.x))).size,
    ).toBeGreaterThan(12);
  }
  await click(maps[1]);
  expect(await shown()).toMatchObject({ title: 'sandbox', systemLabels: [] });
  expect(errors).toEqual([]);
});
