import AxeBuilder from '@axe-core/playwright';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  button,
  command,
  node,
  panelOf,
  picture,
  tabNamed,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();

test('from an empty folder, a newcomer reads, searches, opens an example and asks about a node', async () => {
  const folder = editors.folder();
  const { page, errors } = await editors.visit((await editors.serve(folder)).url);
  const manual = panelOf(page, 'manual');
  const atTop = async (name: string) => {
    const heading = manual.getByRole('heading', { name, exact: true });
    const gap = async () =>
      (await heading.boundingBox()).y - (await manual.getByRole('article').boundingBox()).y;
    await expect.poll(async () => Math.abs(await gap()), { timeout: 20_000 }).toBeLessThan(30);
  };

  await button(page, /^A first level/).waitFor();
  await picture(page, 'welcome');
  await button(page, /^A first level/).click();
  await expect
    .poll(() =>
      manual
        .locator('img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);

  await page.keyboard.press('F1');
  await expect.poll(() => page.evaluate(() => document.activeElement.role)).toBe('combobox');
  await page.keyboard.type('never losing work');
  await manual.getByRole('option', { name: /^Never losing work/, selected: true }).waitFor();
  await picture(page, 'manual-search');
  await page.keyboard.press('Enter');
  await atTop('Never losing work');
  await manual.locator('section:focus').waitFor();
  await page.keyboard.press('Alt+ArrowLeft');
  await atTop('Tutorial: a first level');
  await button(manual, 'Forward').click();
  await manual.getByRole('link', { name: 'Storybook' }).first().click();
  await atTop('Reading a chart');
  const { violations } = await new AxeBuilder({ page }).include('.docks').analyze();
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);

  await page.reload();
  await atTop('Reading a chart');
  await command(page, 'Welcome');
  await button(page.getByRole('dialog'), /^Arena/).waitFor();
  await page.keyboard.press('F1');
  await expect.poll(() => page.evaluate(() => document.activeElement.role)).toBe('combobox');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await command(page, 'Welcome');
  await button(page.getByRole('dialog'), /^Arena/).click();
  await button(page, 'Copy and Open').click();
  await tabNamed(page, 'arena.tmj').waitFor();
  expect(existsSync(join(folder, 'isorama-examples/art/ground.png'))).toBe(true);

  await button(page, 'Help on Files').click();
  await atTop('Moving and deleting files');
  await command(page, 'Add Node');
  await page.getByRole('dialog').getByRole('combobox').fill('Timer');
  await page.getByRole('option', { name: /^Timer/, selected: true }).waitFor();
  await picture(page, 'add-node');
  await page.keyboard.press('F1');
  await atTop('Timer');
  await node(page, 'Ground').click();
  await button(page, 'Help on these properties').click();
  await atTop('Layer');
  // Keys that a reader presses do not reach the scene.
  await manual.locator('section:focus').waitFor();
  await page.keyboard.press('Delete');
  await picture(page, 'manual');
  expect([await node(page, 'Ground').count(), errors]).toEqual([1, []]);
});
