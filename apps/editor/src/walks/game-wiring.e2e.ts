import { runCli } from '@isorama/harness';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clickCell, dragCells, lookAt } from '../viewport/viewport.testkit';
import { button, command, node, panelOf, tabNamed, tickOf, useEditors } from './editor.testkit';

const editors = useEditors();

test('a game’s own node is wired to built-in ones by dragging, and the links fire in Play', async () => {
  const folder = join(editors.folder(), 'game');
  expect(runCli(['new', folder, '--template', 'stealth']).status).toBe(0);
  const entry = join(folder, 'game/index.ts');
  writeFileSync(entry, readFileSync(entry, 'utf8').replace('packs: []', "packs: ['logic']"));
  const { url } = await editors.serve(join(folder, 'scenes/manor.tmj'));
  const { page, errors } = await editors.visit(url);
  const row = (name: string) =>
    panelOf(page, 'signals').getByRole('treeitem', { name, exact: true });
  type Cell = [number, number];
  const [bell, door, timer]: Cell[] = [
    [13, 11],
    [13, 14],
    [10, 14],
  ];
  await node(page, /^Bell/).waitFor();
  await lookAt(page, 12, 13, 0.6);
  for (const [name, cell] of [
    ['Door', door],
    ['Timer', timer],
  ] as const) {
    await command(page, `Place ${name}`);
    await clickCell(page, ...cell);
  }

  await button(page, 'Connect Nodes').click();
  await dragCells(page, [bell, door]);
  await page.getByText('show once its code has run').first().waitFor();
  await tabNamed(page, 'Signals').click();
  await button(page, 'Trust This Project').click();
  await row('alarm').waitFor();
  await dragCells(page, [bell, door]);
  await page.getByRole('menuitem', { name: /^alarm → open/ }).click();
  await dragCells(page, [timer, bell]);
  await page.getByRole('menuitem', { name: /^done → ring/ }).click();
  await button(page, 'Select').click();
  await node(page, /^Bell/).click();
  await row('Timer done').waitFor();

  await page.keyboard.press('Shift+F6');
  const match = panelOf(page, 'match');
  await match.getByText('shut').waitFor();
  // The timer rings the bell long before a guard does.
  await row('Door open').click();
  await page.keyboard.press('F9');
  await page.keyboard.press('F7');
  await page.getByText('Breakpoint: Bell: alarm → Door: open').waitFor();
  expect(Math.round((await tickOf(page)) / 60)).toBe(5);
  await match.getByText('shut').waitFor({ state: 'detached' });
  expect(errors).toEqual([]);
});
