import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pressOnLayout } from '@isorama/harness';
import { expect, test } from 'vitest';
import { rename, startOnMap } from './drafts.testkit';
import {
  button,
  EXAMPLES,
  field,
  node,
  panelOf,
  tabNamed,
  type,
  useEditors,
} from './editor.testkit';

const editors = useEditors();

test('shortcuts work on a Russian layout, AltGr types, and a number may have a decimal comma', async () => {
  const { page, onDisk } = await startOnMap(editors);
  await node(page, 'First').click();
  await pressOnLayout(page, ['Control'], 'с', 'KeyC');
  await pressOnLayout(page, ['Control'], 'м', 'KeyV');
  await expect.poll(() => node(page, 'First').count()).toBe(2);
  await pressOnLayout(page, ['Control'], 'я', 'KeyZ');
  await expect.poll(() => node(page, 'First').count()).toBe(1);

  await rename(page, 'First', 'Second');
  await type(field(page, 'Name'), 'Mi', '');
  await pressOnLayout(page, ['Control', 'Alt'], 'ś', 'KeyS', { types: true });
  expect([await field(page, 'Name').inputValue(), onDisk().includes('"First"')]).toEqual([
    'Miś',
    true,
  ]);

  await type(field(page, 'Position y'), 'two', 'Tab');
  await page.getByRole('alert').getByText('"two" is not a number.').waitFor();
  await type(field(page, 'Position x'), '1,5');
  await pressOnLayout(page, ['Control'], 'ы', 'KeyS');
  await expect.poll(onDisk).toContain('name="Miś" x="48" y="16"');
});

test('on a Mac in a narrow window, Option types, the delete key deletes, and every dock tab shows', async () => {
  const folder = editors.folder(EXAMPLES);
  const { url } = await editors.serve(folder);
  const { page } = await editors.visit('about:blank', { width: 1024, height: 700 });
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  );
  await page.goto(url);
  await tabNamed(page, 'Playtest').waitFor();
  const cutOff = () =>
    page
      .locator('.flexlayout__tabset_tabbar_inner')
      .evaluateAll((strips) =>
        strips
          .filter((strip) => strip.scrollWidth > strip.clientWidth)
          .map((strip) => strip.textContent),
      );
  for (const width of [1366, 1280, 1024]) {
    await page.setViewportSize({ width, height: 700 });
    await expect.poll(cutOff).toEqual([]);
  }

  const filter = panelOf(page, 'files').getByPlaceholder('Filter files');
  await filter.click();
  await pressOnLayout(page, ['Alt'], '#', 'Digit3', { types: true });
  await pressOnLayout(page, ['Alt'], '∑', 'KeyW', { types: true });
  expect(await filter.inputValue()).toBe('#∑');
  await filter.fill('duel');
  await panelOf(page, 'files').getByRole('treeitem', { name: 'duel.tmj' }).click();
  await page.keyboard.press('Backspace');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect.poll(() => existsSync(join(folder, 'scenes/duel.tmj'))).toBe(false);

  await page.keyboard.press('Meta+O');
  for (const [typed, found] of [
    ['scenes/bri', 'bridge.tmj'],
    ['.\\Scenes\\gate.tmj', 'gate.tmj'],
    ['galaxy.w', 'galaxy.world'],
  ]) {
    await page.getByRole('dialog').getByRole('combobox').fill(typed);
    await page
      .getByRole('dialog')
      .getByRole('option', { selected: true })
      .getByText(found)
      .waitFor();
  }
  await page.keyboard.press('Enter');
  await tabNamed(page, 'galaxy.world').waitFor();
  await panelOf(page, 'scene').getByRole('option').first().click();
  await page.keyboard.press('Backspace');
  await tabNamed(page, 'galaxy.world, unsaved').waitFor();
});
