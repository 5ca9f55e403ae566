import AxeBuilder from '@axe-core/playwright';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright';
import { expect, test } from 'vitest';
import { onScreen } from '../viewport/viewport.testkit';
import {
  ARENA,
  button,
  command,
  EXAMPLES,
  field,
  node,
  nodeNames,
  panelOf,
  pick,
  save,
  tabNamed,
  tickOf,
  type,
  useEditors,
} from './editor.testkit';
import { tracksOf } from './recording.testkit';

const editors = useEditors();

/** An open floor with no pictures, which is quick to draw. */
async function openFloor() {
  const unit = (id: number, name: string, x: number, role: string) =>
    `<object id="${id}" name="${name}" type="Unit" x="${x * 32}" y="112"><properties><property name="role" value="${role}"/></properties><point/></object>`;
  const path = join(editors.folder(), 'floor.tmx');
  writeFileSync(
    path,
    `<map version="1.8" orientation="isometric" width="8" height="8" tilewidth="64" tileheight="32" nextlayerid="4" nextobjectid="3">
      <tileset firstgid="1" name="blank" tilewidth="64" tileheight="32"><tile id="0"/></tileset>
      <layer id="1" name="Floor" width="8" height="8"><data encoding="csv">${Array(64).fill(1)}</data></layer>
      <objectgroup id="2" name="Cast">${unit(1, 'Ada', 1.5, 'crew')}${unit(2, 'Grace', 6.5, 'crew')}</objectgroup>
      <objectgroup id="3" name="Spare"/>
    </map>`,
  );
  return { path, ...(await editors.visit((await editors.serve(path)).url)) };
}

async function drag(from: Locator, to: Locator, shareDown = 0.5) {
  const { x, y, width, height } = (await to.boundingBox())!;
  await from.hover();
  await from.page().mouse.down();
  await from.page().mouse.move(x + width / 2, y + height * shareDown, { steps: 4 });
  await from.page().mouse.up();
}

async function seriousFindings(page: Page, within = 'html') {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

test('the scene tree and the inspector edit by mouse and by keyboard, and History takes it all back', async () => {
  const { page, path, errors } = await openFloor();
  const expectTree = (...names: string[]) =>
    expect.poll(() => nodeNames(page)).toEqual(['floor', ...names]);
  await drag(node(page, 'Grace'), node(page, 'Ada'), 0.1);
  await expectTree('Floor', 'Cast', 'Grace', 'Ada', 'Spare');
  await drag(node(page, 'Ada'), node(page, 'Spare'));
  await expectTree('Floor', 'Cast', 'Grace', 'Spare', 'Ada');

  await node(page, 'Ada').click();
  await type(field(page, 'Health'), '50');
  await node(page, 'Grace').click({ modifiers: ['ControlOrMeta'] });
  await expect.poll(() => field(page, 'Health').getAttribute('placeholder')).toBe('Mixed');
  await button(page, 'Reset Health').click();
  const team = (await field(page, 'Team').boundingBox())!;
  await page.mouse.move(team.x + 10, team.y + 10);
  await page.mouse.down();
  await page.mouse.move(team.x + 23, team.y + 10, { steps: 3 });
  await page.mouse.up();
  await button(page, 'Add Property').click();
  await field(page, 'Property name').fill('pal');
  await field(page, 'Property type').selectOption('object');
  await button(panelOf(page, 'inspector'), 'Add').click();
  await button(page, 'pal: None').click();
  await pick(page, 'Grace');
  await button(page, 'Rename pal').click();
  await page.keyboard.type('Team');
  await page.getByText('There is already a property of that name.').waitFor();
  await type(field(page, 'Property name'), 'friend');
  await button(page, 'friend: Grace').waitFor();

  await page.keyboard.press('Alt+1');
  await expect.poll(() => page.evaluate(() => document.activeElement?.role)).toBe('treeitem');
  for (const key of ['Home', 'ArrowDown', 'ControlOrMeta+L', 'ControlOrMeta+ArrowDown'])
    await page.keyboard.press(key);
  await expectTree('Cast', 'Grace', 'Floor', 'Spare', 'Ada');
  await button(page, 'Hide Spare').click();
  await node(page, 'Cast').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await page.getByLabel('New name').fill('Crew & <co>');
  await page.keyboard.press('Enter');
  await page.getByLabel('Filter nodes').fill('grac');
  await expectTree('Crew & <co>', 'Grace');

  await node(page, 'floor').click();
  await button(page, 'Resize map: 8 × 8').click();
  await type(page.getByRole('dialog').getByLabel('Width'), '10');
  await field(page, 'Filter settings').fill('enemies.count');
  await type(field(page, 'enemies.count'), '7');
  await save(page);
  const text = readFileSync(path, 'utf8');
  expect(
    text.match(/name="team" type="int" value="3"|name="friend" type="object" value="2"/g),
  ).toHaveLength(4);
  for (const part of [
    'width="10"',
    'locked="1"',
    'visible="0"',
    'enemies.count=7',
    'Crew &amp; &lt;co',
  ])
    expect(text).toContain(part);
  expect(text).not.toContain('health');

  await page.getByLabel('Filter nodes').fill('');
  await tabNamed(page, 'History').click();
  await page.getByRole('listbox', { name: 'Undo history' }).press('Home');
  await expectTree('Floor', 'Cast', 'Ada', 'Grace', 'Spare');
  expect(await panelOf(page, 'history').getByText('Set team').count(), 'steps for one drag').toBe(
    1,
  );
  expect(errors).toEqual([]);
});

test('a match takes edits while it runs, steps, and shows its units', async () => {
  const { page, errors } = await openFloor();
  await node(page, 'Grace').click();
  await field(page, 'Role').selectOption('monster');
  await node(page, 'Ada').click();
  await type(field(page, 'Speed'), '0');
  await page.keyboard.press('Shift+F6');
  await page.getByTestId('hash').waitFor();
  await page.keyboard.press('F10');
  await expect.poll(() => tickOf(page)).toBe(1);
  // A team of one goes by its unit's name.
  await panelOf(page, 'live').getByRole('treeitem', { name: 'Grace' }).last().click();
  await panelOf(page, 'unit').getByText('Grace', { exact: true }).waitFor();

  // A solid zone, in the middle of the straight line from Grace to Ada.
  await page.keyboard.press('ControlOrMeta+A');
  await pick(page, 'Zone');
  await type(field(page, 'Position x'), '3');
  await type(field(page, 'Position y'), '2');
  await type(field(page, 'Width'), '2');
  await field(page, 'Nav').selectOption('solid');
  const solidAfterStep = () =>
    onScreen(page, async ({ editor: { play } }) => {
      await play.match!.step();
      const { cells, width } = play.match!.view!.grid;
      return cells[3 * width + 3];
    });
  await expect.poll(solidAfterStep).toBe(2);
  const [track] = await tracksOf(page, 1, 240);
  expect(track.filter(({ x, y }) => x > 3 && x < 5 && y > 2 && y < 5)).toEqual([]);
  expect(track.at(-1)!.x).toBeLessThan(3);
  expect(await seriousFindings(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test('docks and tabs are remembered on another port, and axe finds nothing serious at either size', async () => {
  const folder = editors.folder();
  for (const path of ['isorama.json', 'art', ARENA, 'scenes/duel.tmj']) {
    cpSync(join(EXAMPLES, path), join(folder, path), { recursive: true });
  }
  const first = await editors.visit((await editors.serve(join(folder, ARENA))).url);
  await node(first.page, 'Survivor').click();
  expect(await seriousFindings(first.page)).toEqual([]);
  await first.page.getByRole('menuitem', { name: 'Node' }).click();
  expect(await seriousFindings(first.page, '[role=menu]')).toEqual([]);
  await first.page.keyboard.press('Escape');
  await first.page.keyboard.press('ControlOrMeta+K');
  await first.page.getByRole('option', { name: /^Save Scene Scene (Ctrl|⌘)\+S$/ }).waitFor();
  expect(await seriousFindings(first.page, '[role=dialog]')).toEqual([]);
  await pick(first.page, 'Open Scene…');
  await pick(first.page, 'duel.tmj');
  await tabNamed(first.page, 'duel.tmj').waitFor();
  await expect
    .poll(() => panelOf(first.page, 'files').locator('img[src^="blob:"]').count(), {
      timeout: 60_000,
    })
    .toBe(2);
  await drag(tabNamed(first.page, 'Output'), panelOf(first.page, 'files'));
  const leftOf = async (page: Page) => (await tabNamed(page, 'Output').boundingBox())!.x;
  await expect.poll(() => leftOf(first.page)).toBeLessThan(300);
  const layoutFile = join(folder, '.isorama/layout.json');
  await expect.poll(() => readFileSync(layoutFile, 'utf8')).toMatch(/"history"[^\]]*"output"/);
  await first.page.close();

  const { page, errors } = await editors.visit((await editors.serve(folder)).url, {
    width: 1920,
    height: 1080,
  });
  await page.getByRole('tab', { name: 'duel.tmj', selected: true }).waitFor();
  await tabNamed(page, 'arena.tmj').waitFor();
  expect(await leftOf(page)).toBeLessThan(400);
  await command(page, 'Reset Docks');
  await expect.poll(() => leftOf(page)).toBeGreaterThan(400);
  await tabNamed(page, /^Problems/).click();
  expect(await seriousFindings(page)).toEqual([]);
  expect([...first.errors, ...errors]).toEqual([]);
});
