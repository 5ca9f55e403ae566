import { runCli } from '@isorama/harness';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clickCell, dragCells } from '../viewport/viewport.testkit';
import {
  button,
  command,
  EXAMPLES,
  node,
  panelOf,
  picture,
  tabNamed,
  type,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();
const DUNGEON = 'scenes/dungeon.tmj';

test('a key that is moved behind its own door shows in the overlay, in Problems and in a playtest', async () => {
  const folder = editors.folder(EXAMPLES);
  const { page } = await editors.visit((await editors.serve(join(folder, DUNGEON))).url);
  await node(page, 'Brass key').waitFor();
  await command(page, 'Order of Opening');
  const legend = page.getByRole('region', { name: 'Order of opening' });
  await legend.getByText(/Past .*Hall door/).waitFor();
  expect(await legend.getByText('Never opens').count()).toBe(0);
  await picture(page, 'order');

  await dragCells(page, [
    [14, 4],
    [8, 9],
  ]);
  await legend.getByText('Never opens').waitFor();
  await clickCell(page, 3, 3);
  await tabNamed(page, /^Problems/).click();
  await panelOf(page, 'problems')
    .getByRole('option', { name: /^.*Out of reach: the exit "Stairs down"/ })
    .click();
  await panelOf(page, 'scene')
    .getByRole('treeitem', { name: 'Brass key', selected: true })
    .waitFor();
  await picture(page, 'locked-out');

  await tabNamed(page, 'Playtest').click();
  await type(panelOf(page, 'playtest').getByLabel('Matches', { exact: true }), '2');
  await button(panelOf(page, 'playtest'), 'Playtest').click();
  const progress = page.getByRole('region', { name: 'Progress' });
  await progress.getByText('Gave up in 2 matches.').waitFor();
  expect(await progress.textContent()).toMatch(
    /0% finish.*the key "brass key" is behind the door "Hall door"/,
  );
  await picture(page, 'gave-up');

  await page.keyboard.press('ControlOrMeta+Z');
  await legend.getByText('Never opens').waitFor({ state: 'detached' });
});

test('the command line says which door bars a way, and measures a dungeon', () => {
  const folder = editors.folder(EXAMPLES);
  const isorama = (line: string) => runCli(line.split(' '), folder);
  expect(isorama(`path ${DUNGEON} --from 3,3 --to 4,9`).stdout).toMatch(
    /"Hall door" .*is shut, and bars the way/,
  );
  const swept = isorama(
    `sweep ${DUNGEON} --seeds 2 --workers 1 --out out --expect finishRate=1..1`,
  );
  expect([swept.status, swept.stdout]).toEqual([
    0,
    expect.stringMatching(/Door “Hall door” +100% +[\d.]+ s/),
  ]);
  expect(readFileSync(join(folder, 'out/report.html'), 'utf8')).toContain('100% finish');

  const file = join(folder, DUNGEON);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/("value": ?"brass) key"/i, '$1 kye"'));
  const checked = isorama(`check ${DUNGEON}`);
  expect([checked.status, checked.stdout]).toEqual([
    1,
    expect.stringMatching(/Did you mean .*\[unknown-item\]/),
  ]);
});
