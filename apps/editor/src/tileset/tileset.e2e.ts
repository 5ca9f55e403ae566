import AxeBuilder from '@axe-core/playwright';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, field, panelOf, tabNamed, type, useEditors } from '../walks/editor.testkit';
import { dragOver } from './sheet.testkit';
import { mapWith, png, sheetWith } from './tileset.testkit';

const editors = useEditors();

test('terrain is painted and a sheet re-cut, through an undo, a reload and a change on disk', async () => {
  const folder = editors.folder();
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const level = mapWith('<tileset firstgid="1" source="set.tsx"/>', '1,2,5,0');
  const files = { 'level.tmx': level, 'set.tsx': sheetWith(), 'set.png': png(64, 32) };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const { page, errors } = await editors.visit((await editors.serve(folder)).url);
  page.on('dialog', (dialog) => void dialog.accept());
  const centre = panelOf(page, 'documents');

  await tabNamed(page, 'level.tmx').waitFor();
  await page.getByRole('treeitem', { name: 'set.tsx' }).dblclick();
  await button(centre, 'Terrain').click();
  await button(page, 'Add a terrain set').click();
  await page.getByRole('menuitem', { name: 'Edge Set' }).click();
  await page.getByText('15 of 15 missing').waitFor();
  await dragOver(page, 'Sheet', [19, 10], [29, 14]);
  await button(page, 'Wall at right, left').waitFor();
  await button(page, 'Missing: Wall at top').click();
  await dragOver(page, 'Sheet', [40, 8]);
  await page.getByText('13 of 15 missing').waitFor();
  const { violations } = await new AxeBuilder({ page }).include('[data-panel]').analyze();
  expect(violations.filter(({ impact }) => /serious|critical/.test(`${impact}`))).toEqual([]);
  await page.keyboard.press('ControlOrMeta+Z');
  await page.getByText('14 of 15 missing').waitFor();

  await button(centre, 'Cut').click();
  await type(field(page, 'Tile width'), '8');
  await page.getByText('cut into 8 × 2 tiles').waitFor();
  await button(page, 'Re-cut').click();
  await page.getByText('Renumbered the tiles in level.tmx').first().waitFor();
  await page.reload();
  await tabNamed(page, 'set.tsx, unsaved').click();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => read('level.tmx')).toBe(level.replace('1,2,5,0', '1,3,9,0'));
  expect(read('set.tsx')).toContain('<wangtile tileid="2" wangid="0,0,1,0,0,0,1,0"/>');

  writeFileSync(join(folder, 'set.tsx'), read('set.tsx').replace('name="set"', 'name="stone"'));
  await expect.poll(() => field(page, 'Tileset name').inputValue()).toBe('stone');
  expect(errors).toEqual([]);
});
