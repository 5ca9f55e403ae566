import { runCli } from '@isorama/harness';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  button,
  command,
  node,
  panelOf,
  pick,
  picture,
  tabNamed,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();

test('a role and a script are made, broken, recovered after a reload, mended and saved', async () => {
  const game = join(editors.folder(), 'my game');
  expect(runCli(['new', game]).status).toBe(0);
  const read = (path: string) => readFileSync(join(game, path), 'utf8');
  const { page, errors } = await editors.visit((await editors.serve(game)).url);
  const { keyboard } = page;
  const [code, faults] = [page.locator('.cm-content'), page.getByLabel('Errors in this file')];
  const create = async (name: string, file: string) => {
    await page.getByRole('dialog').getByLabel('Name').fill(name);
    await keyboard.press('Enter');
    await page.getByRole('textbox', { name: file }).and(page.locator(':focus')).waitFor();
  };
  const goToLine = async (line: number) => {
    await keyboard.press('Control+g');
    await keyboard.type(`${line}\n`);
    await keyboard.press('End');
  };
  page.on('dialog', (dialog) => void dialog.accept());

  await node(page, 'Survivor').click();
  const isLoaded = () =>
    page.evaluate(() =>
      performance.getEntries().some(({ name }) => /assets\/(mount|source)-/.test(name)),
    );
  expect(await isLoaded(), 'CodeMirror waits until it is needed').toBe(false);
  await button(page, 'New Script…').click();
  await create('Look out', 'bots/look-out.ts');
  expect(await isLoaded()).toBe(true);
  await tabNamed(page, /^arena/).click();
  await button(page, 'Script: bots/look-out.ts').waitFor();

  await command(page, 'New Role');
  await create('night guard', 'game/night-guard.ts');
  const ROLE = 'game/night-guard.ts';
  const saved = `\uFEFF${read(ROLE).replace('Strolls', 'Roams').replaceAll('\n', '\r\n')}`;
  writeFileSync(join(game, ROLE), saved);
  await code.getByText('Roams').waitFor();
  await tabNamed(page, /^arena/).click();
  await button(page, 'Trust This Project').click();
  await node(page, 'Survivor').click();
  await keyboard.press('ControlOrMeta+A');
  await pick(page, 'Night guard');
  await node(page, 'Night guard').waitFor();

  await tabNamed(page, 'night-guard.ts').click();
  await goToLine(14);
  await keyboard.type('\nworld.recor');
  await page.getByRole('option', { name: /^record/ }).waitFor();
  await keyboard.press('Escape');
  await keyboard.type(' r b');
  await faults.getByText(/^Line 15: SyntaxError/).waitFor();
  await tabNamed(page, 'night-guard.ts, unsaved').waitFor();

  await page.reload();
  await tabNamed(page, 'night-guard.ts, unsaved').click();
  await faults.getByText(/^Line 15: SyntaxError/).click();
  await keyboard.press('Shift+End');
  await keyboard.insertText('world.recrod();');
  await faults.getByRole('button').waitFor({ state: 'detached' });
  await keyboard.press('F5');
  await page
    .getByText(/The match stopped/)
    .getByRole('link', { name: `${ROLE}:15` })
    .click();
  await faults.getByText(/^Line 15: TypeError/).waitFor();
  expect(await page.locator('.cm-activeLine').innerText()).toContain('recrod');
  await picture(page, 'code');
  expect(read(ROLE)).toBe(saved);

  await keyboard.press('F8');
  await keyboard.press('Shift+End');
  await keyboard.insertText('// é');
  await keyboard.press('ControlOrMeta+Z');
  await code.getByText('recrod').waitFor();
  await keyboard.press('ControlOrMeta+Shift+Z');
  await keyboard.press('ControlOrMeta+S');
  await tabNamed(page, 'night-guard.ts').waitFor();
  expect(read(ROLE)).toBe(saved.replace('(self, world) {', '$&\r\n      // é'));
  await tabNamed(page, /^Output/).click();
  await panelOf(page, 'output')
    .getByRole('link', { name: `${ROLE}:15` })
    .waitFor();
  expect(errors).toEqual([]);
});
