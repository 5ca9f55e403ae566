import { expect, test } from 'vitest';
import { runQuietly } from '../../../../tools/cli/src/matches/game.testkit';
import { writeMine } from '../../../../tools/cli/src/tune/mine.testkit';
import { button, field, node, type, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

test('a node’s number is tuned for what a game records, and applied as one undo step', async () => {
  const folder = editors.folder();
  const scene = writeMine(folder, { veins: 3 });
  runQuietly(['classes', folder]);
  const { page, errors } = await editors.visit((await editors.serve(scene)).url);
  await node(page, /^Old mine/).click();
  await button(page, /^Tune veins$/i).click();
  const dialog = page.getByRole('dialog');
  const input = (name: string) => dialog.getByLabel(name, { exact: true });
  await type(input('To'), '100');
  await input('Figure').selectOption('metric');
  await type(input('Its name'), 'gold');
  await type(input('Target'), '18');
  await button(dialog, 'Tune').click();
  await dialog.getByText(/brings “gold” to 18/).waitFor();
  expect(await dialog.locator('.tune-chart circle').count()).toBeGreaterThan(4);

  await button(dialog, /^Apply 3\d/).click();
  const veins = () => field(page, 'Veins').inputValue();
  await expect.poll(veins).toMatch(/^3[4-8]$/);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(veins).toBe('3');
  expect(errors).toEqual([]);
});
