import { runCli } from '@isorama/harness';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import {
  ARENA,
  button,
  EXAMPLES,
  node,
  panelOf,
  pick,
  save,
  tabNamed,
  type,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();

function widen(file: string, byPx: number) {
  const old = PNG.sync.read(readFileSync(file));
  const wide = new PNG({ width: old.width + byPx, height: old.height });
  PNG.bitblt(old, wide, 0, 0, old.width, old.height, 0, 0);
  writeFileSync(file, PNG.sync.write(wide));
}

test('moved art is located, a widened sheet is renumbered, and folders are renamed', async () => {
  const folder = editors.folder(EXAMPLES);
  // These are projects of their own.
  rmSync(join(folder, 'games'), { recursive: true });
  const pictureOf = (scene: string) => {
    runCli(['render', scene, 'out.png', '--scale', '0.25'], folder);
    return readFileSync(join(folder, 'out.png'), 'base64');
  };
  const scenes = [ARENA, 'scenes/outpost.tmj'];
  const pictures = scenes.map(pictureOf);
  mkdirSync(join(folder, 'assets'));
  renameSync(join(folder, 'art'), join(folder, 'assets/art'));
  const { page } = await editors.visit((await editors.serve(join(folder, ARENA))).url);
  const problems = panelOf(page, 'problems');
  await node(page, 'Ground').waitFor();
  await tabNamed(page, /^Problems/).click();
  await button(problems, 'Whole Project').click();
  await problems.getByText('scenes/arena.tmj').first().waitFor();
  await button(problems.getByRole('option', { name: /trees\.tsj/ }).first(), 'Locate…').click();
  await pick(page, 'trees.tsj');
  await save(page);
  await button(problems, 'This Scene').click();
  await problems.getByText('No problems').waitFor();

  widen(join(folder, 'assets/art/ground.png'), 256);
  await button(problems, 'Fix…').click();
  await button(page.getByRole('dialog'), 'Renumber').click();
  await problems.getByText('No problems').waitFor();
  await save(page);
  await expect.poll(() => scenes.every((scene, i) => pictureOf(scene) === pictures[i])).toBe(true);

  for (const [from, to] of [
    ['assets', 'Assets'],
    ['scenes', 'game/levels'],
  ]) {
    await panelOf(page, 'files').getByLabel('Filter files').fill(`${from}/`);
    await panelOf(page, 'files').getByRole('treeitem', { name: from, exact: true }).click();
    await page.keyboard.press('F2');
    await type(page.getByRole('dialog').getByLabel('Folder'), to);
    await page.getByText(`Renamed ${from} to ${to}`).first().waitFor();
  }
  await tabNamed(page, 'arena.tmj').waitFor();
  expect(pictureOf('game/levels/arena.tmj') === pictures[0]).toBe(true);
  expect(runCli(['check', '.'], folder).stdout).toContain('No problems');
});
