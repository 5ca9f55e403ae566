import { repoRoot, runCli } from '@isorama/harness';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { clickCell, drawn, onScreen } from '../viewport/viewport.testkit';
import {
  button,
  field,
  node,
  panelOf,
  pick,
  picture,
  save,
  tabNamed,
  tickOf,
  type,
  useEditors,
} from './editor.testkit';

const editors = useEditors();

const tutorial = readFileSync(join(repoRoot, 'docs/game-tutorial.md'), 'utf8');
const blockOf = (kind: string) =>
  new RegExp(`^\`\`\`${kind}\n([^]*?)^\`\`\``, 'm').exec(tutorial)![1];
const FIRST = blockOf('ts');
const SECOND = FIRST.replace(
  blockOf('diff').replace(/^\+.*\n|^ /gm, ''),
  blockOf('diff').replace(/^[+ ]/gm, ''),
);

/** How many pixels over the scene have the bell's yellow. */
async function yellowPixels(page: Page) {
  await drawn(page);
  return onScreen(page, ({ element }) => {
    const canvas = element.querySelector<HTMLCanvasElement>('.viewport-overlay')!;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at] > 240 && Math.abs(data[at + 1] - 210) < 10 && data[at + 2] < 95) count++;
    return count;
  });
}

test('a new user goes from isorama new to a node and a role of their own, as docs/game-tutorial.md tells it', async () => {
  const game = join(editors.folder(), 'my-game');
  expect(runCli(['new', game, '--template', 'empty']).status).toBe(0);
  const write = (code: string) => writeFileSync(join(game, 'game/index.ts'), code);
  const classes = () => readFileSync(join(game, 'my-game.tiled-project'), 'utf8');
  const { page, errors } = await editors.visit((await editors.serve(game)).url);
  const messages = page.getByRole('region', { name: 'Messages' });
  const problems = panelOf(page, 'problems');
  const poll = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000 });

  await button(page, 'Trust This Project').click();
  await panelOf(page, 'files').getByLabel('Filter files').fill('index');
  await panelOf(page, 'files').getByRole('treeitem', { name: 'index.ts' }).dblclick();
  await type(page.getByRole('textbox', { name: 'game/index.ts' }), FIRST, 'ControlOrMeta+S');
  await poll(() => readFileSync(join(game, 'game/index.ts'), 'utf8')).toBe(FIRST);
  await poll(classes).toContain('"warden"');
  await panelOf(page, 'files').getByLabel('Filter files').fill('');

  await tabNamed(page, 'arena.tmj').click();
  await node(page, 'Survivor').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.getByRole('option', { name: /Rings when a monster comes near/ }).waitFor();
  await pick(page, 'Bell');
  await node(page, 'Bell').waitFor();
  await type(field(page, 'Position x'), '13.5');
  await type(field(page, 'Position y'), '10.5');
  await poll(() => yellowPixels(page)).toBeGreaterThan(1200);
  const small = await yellowPixels(page);
  await type(field(page, 'Range'), '500');
  await poll(() => yellowPixels(page)).toBeGreaterThan(1.5 * small);

  await button(page, 'Place or draw more').click();
  await page.getByRole('menuitem', { name: 'Place Warden' }).click();
  await page.getByText('Click to place: Warden').waitFor();
  await clickCell(page, 11, 15);
  await page.keyboard.press('Escape');
  await tabNamed(page, /^Problems/).click();
  await problems.getByText('bell must be set').waitFor();
  await poll(() => yellowPixels(page)).toBeLessThan(small / 2);
  expect(await field(page, 'Health').getAttribute('placeholder')).toBe('Default (400)');
  expect(await field(page, 'Kit').count()).toBe(0);
  await button(page, 'Bell: Required').click();
  expect(await page.getByRole('dialog').getByRole('option').count(), 'None, and the bell').toBe(2);
  await pick(page, 'Bell');
  await problems.getByText('No problems').waitFor();
  await save(page);
  await poll(() => yellowPixels(page)).toBeGreaterThan(small);
  await picture(page, 'game-tutorial-placed');

  await page.keyboard.press('Shift+F6');
  const live = (name: string) => panelOf(page, 'live').getByRole('treeitem', { name }).last();
  await live('Bell').getByText('ringing: false').waitFor();
  await tabNamed(page, 'Debugger').click();
  await tabNamed(page, /Breakpoints/).click();
  await page.getByLabel('Add a breakpoint').selectOption('Any warden enters running');
  await page.keyboard.press('F7');
  const stopped = page.getByText(/Breakpoint: Warden went from watching to running/);
  await stopped.waitFor();
  await live('Warden').getByText('running').waitFor();
  const tick = await tickOf(page);
  await picture(page, 'game-tutorial-breakpoint');

  write(FIRST.replace("self.emit('rang');", "self.emit('rang'"));
  await messages.getByText(/goes on with the game as it was\. game\/index\.ts:1[34]: /).waitFor();
  expect(await tickOf(page)).toBe(tick);

  write(FIRST.replace("self.emit('rang');", 'self.state.log.push(1);'));
  await page.getByText(/The match stopped: game\/index\.ts:13: TypeError/).waitFor();

  write(SECOND);
  await messages.getByText('The game changed, so the match starts again with seed 1.').waitFor();
  await stopped.waitFor();
  expect(await tickOf(page)).toBe(tick);
  await live('Bell').click();
  await panelOf(page, 'unit').getByText('ringing').waitFor();

  await page.keyboard.press('F8');
  await tabNamed(page, 'Playtest').click();
  const playtest = panelOf(page, 'playtest');
  await type(playtest.getByLabel('Matches', { exact: true }), '8');
  await page.keyboard.press('F9');
  await playtest
    .getByText(/^8 matches/)
    .first()
    .waitFor();
  await button(playtest, /^alarm/)
    .first()
    .click();
  await playtest.getByRole('region', { name: /alarm/i }).waitFor();
  await button(page, /^Hot spot 1 /).waitFor();
  await picture(page, 'game-tutorial-heatmap');
  expect(errors).toEqual([]);
});

test('a game with the built-in packs off is offered its own nodes, and none of theirs', async () => {
  const game = join(editors.folder(), 'heist');
  expect(runCli(['new', game, '--template', 'stealth']).status).toBe(0);
  const { page, errors } = await editors.visit((await editors.serve(game)).url);
  await button(page, 'Trust This Project').click();
  const offers = async (role, own) => {
    await page.getByRole(role, { name: own }).waitFor();
    const all = (await page.getByRole(role).allInnerTexts()).join('\n');
    await page.keyboard.press('Escape');
    return ['Label', 'Pickup', 'Building', 'Commander'].filter((name) => all.includes(name));
  };

  await page.getByRole('treeitem').first().click();
  await page.keyboard.press('ControlOrMeta+A');
  expect(await offers('option', /^Patrol(?!.*project’s class)/)).toEqual(['Label']);
  await button(page, 'Place or draw more').click();
  expect(await offers('menuitem', /Patrol/)).toEqual(['Label']);

  await page.getByRole('treeitem').first().click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.getByRole('option', { name: /^Label/ }).waitFor();
  const entry = join(game, 'game/index.ts');
  writeFileSync(entry, readFileSync(entry, 'utf8').replace('packs: []', "packs: ['combat']"));
  expect(await offers('option', /^Pickup/)).toEqual(['Label', 'Pickup']);
  expect(errors).toEqual([]);
});
