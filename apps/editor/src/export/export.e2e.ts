import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '@isorama/harness';
import { expect, test } from 'vitest';
import { twoRooms, writeFiles } from '../../../../tools/cli/src/export/project.testkit';
import { messagesOf, rename } from '../walks/drafts.testkit';
import { button, node, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

test('Export Game saves the edits, writes what the command does, and opens the result', async () => {
  const folder = join(editors.folder(), 'game');
  writeFiles(folder, twoRooms({ hasGame: false }));
  const { page } = await editors.visit((await editors.serve(folder)).url);
  await node(page, 'Floor').waitFor();
  await rename(page, 'Floor', 'Lawn');

  await page.getByRole('menuitem', { name: 'Scene', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Export Game…' }).click();
  await page.getByText('Your edits to hall.tmj will be saved first.').waitFor();
  await page.getByRole('dialog').getByLabel('Title', { exact: true }).fill('Lawn games');
  await page.getByRole('dialog').getByLabel('Folder', { exact: true }).fill('../elsewhere');
  await button(page, 'Save and Export').click();
  await page.getByRole('alert').getByText('outside the project’s folder').waitFor();
  expect(existsSync(join(folder, '../elsewhere'))).toBe(false);

  await page.getByRole('dialog').getByLabel('Folder', { exact: true }).fill('out/lawn');
  await page.getByLabel('Format').selectOption('zip');
  await button(page, /^Export$/).click();
  const opening = page.context().waitForEvent('page', { timeout: 90_000 });
  await button(messagesOf(page), 'Open').click({ timeout: 90_000 });
  const game = await opening;
  await button(game, 'Play').waitFor({ timeout: 90_000 });
  expect(await game.title()).toBe('Lawn games');
  expect(await game.evaluate('isorama.map.document.map.layers[0].name')).toBe('Lawn');

  runCli(['export', '--scene', 'scenes/hall.tmj', '--out', '../same.zip'], folder);
  const [ours, same] = ['out/lawn.zip', '../same.zip'].map((path) =>
    readFileSync(join(folder, path)),
  );
  expect(ours.equals(same)).toBe(true);
});
