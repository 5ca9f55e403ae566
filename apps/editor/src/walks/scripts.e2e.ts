import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawn, onScreen } from '../viewport/viewport.testkit';
import { EXAMPLES, node, panelOf, tabNamed, tickOf, useEditors } from './editor.testkit';

const editors = useEditors();

test('a script is stopped, mended and reloaded while its match goes on', async () => {
  const folder = editors.folder(EXAMPLES);
  const saveScript = (...body: string[]) =>
    writeFileSync(
      join(folder, 'bots/patrol.ts'),
      ['export default function* (bot: Bot) {', ...body, '}'].join('\n'),
    );
  saveScript('yield* bot.wait(0.1);', 'while (true) {}');
  writeFileSync(join(folder, 'isorama.json'), '{ "mainScene": "scenes/scout.tmj" }');
  const { url } = await editors.serve(join(folder, 'scenes/scout.tmj'));
  const { page, errors } = await editors.visit(url);
  await node(page, 'Ground').waitFor();
  await drawn(page);

  const zoom = () => onScreen(page, ({ stage }) => stage.camera.zoom);
  const editingZoom = await zoom();
  await page.keyboard.press('F5');
  const match = panelOf(page, 'match');
  await match.getByText('../bots/patrol.ts:3: It took more than').waitFor();
  expect(await zoom(), 'the zoom of the scene’s Camera').toBe(0.4);
  const stoppedBy = await tickOf(page);
  await expect.poll(() => tickOf(page)).toBeGreaterThan(stoppedBy);

  saveScript('', '', 'yield* bot.goTo("Nowhere");');
  await match.getByText('../bots/patrol.ts:4: The label is "Nowhere"').waitFor();
  await tabNamed(page, /^Output/).click();
  await panelOf(page, 'output').getByText('../bots/patrol.ts:4').waitFor();

  saveScript('', '', 'yield* bot.goTo("Nowhere");');
  await expect
    .poll(() => panelOf(page, 'output').getByText('../bots/patrol.ts:4').count(), {
      timeout: 60_000,
    })
    .toBe(2);

  saveScript('oops(');
  await tabNamed(page, /^Problems/).click();
  await panelOf(page, 'problems').getByText('bots/patrol.ts:3: SyntaxError').waitFor();

  saveScript('bot.log("Arrived:", yield* bot.goTo("Gate"));');
  await match.getByText('Arrived: true').waitFor();
  await page.keyboard.press('F8');
  expect(await zoom()).toBe(editingZoom);
  expect(errors).toEqual([]);
});
