import { pixelsOf } from '@isorama/harness';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawn } from '../viewport/viewport.testkit';
import {
  button,
  field,
  node,
  panelOf,
  pick,
  save,
  tabNamed,
  type,
  useEditors,
} from '../walks/editor.testkit';
import { BODIES, characterSheet } from './character.testkit';

const editors = useEditors();

const MAP = JSON.stringify({
  ...{
    type: 'map',
    orientation: 'isometric',
    width: 6,
    height: 6,
    tilewidth: 64,
    tileheight: 32,
    tilesets: [],
  },
  layers: [
    {
      ...{ id: 1, type: 'objectgroup', name: 'Things' },
      objects: [
        {
          id: 1,
          name: 'Cook',
          type: 'Unit',
          point: true,
          x: 96,
          y: 96,
          properties: [{ name: 'role', type: 'string', value: 'crew' }],
        },
      ],
    },
  ],
});

async function shows(target, [red, green, blue]) {
  const { data } = await pixelsOf(target);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
  return count > 30;
}

test('a character sheet becomes a look that a unit has, at rest and in Play, and that follows its image', async () => {
  const folder = editors.folder();
  writeFileSync(join(folder, 'map.tmj'), MAP);
  writeFileSync(join(folder, 'cook.png'), characterSheet());
  const { page, errors } = await editors.visit((await editors.serve(join(folder, 'map.tmj'))).url);
  const centre = panelOf(page, 'documents');
  await node(page, 'Cook').click();
  await field(page, 'Look: Default').click();
  await pick(page, 'New look');

  const dialog = page.getByRole('dialog', { name: 'New Look' });
  await dialog.getByText('cut into 5 × 4 frames').waitFor();
  await type(dialog.getByLabel('Column of action 1'), '2', 'Tab');
  await dialog.getByText('walk s would reach column 6 of 5.').waitFor();
  await type(dialog.getByLabel('Frames of action 1'), '3', 'Tab');
  await button(dialog, 'Add action').click();
  await dialog.getByLabel('Name of action 2').fill('sit');
  await button(dialog, 'Create').click();

  await button(page, 'Pause the animations').click();
  await button(page, 'attack se, as idle e').waitFor();
  await expect.poll(() => shows(button(page, 'sit n'), BODIES[4])).toBe(true);
  expect(await field(page, 'Foot y').inputValue()).toBe('44');
  const foot = page.getByRole('application', { name: 'Foot' });
  const screenOf = async (x, y) => {
    const [left, top, zoom] = (await foot.getAttribute('data-view')).split(' ').map(Number);
    const box = await foot.boundingBox();
    return [box.x + (x - left) * zoom, box.y + (y - top) * zoom];
  };
  await page.mouse.move(...(await screenOf(16, 44)));
  await page.mouse.down();
  await page.mouse.move(...(await screenOf(12, 40)), { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => field(page, 'Foot y').inputValue()).toBe('40');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => field(page, 'Foot y').inputValue()).toBe('44');

  await field(page, 'Tint').selectOption('color');
  await button(page, 'Take the colour from the picture').click();
  await page.mouse.click(...(await screenOf(16, 8)), { delay: 200 });
  await button(page, 'Show team 1').click();
  await expect.poll(() => shows(foot, [0xf0, 0x56, 0x4a])).toBe(true);
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => readFileSync(join(folder, 'cook.tsj'), 'utf8')).toContain('#ffff00ff');

  await tabNamed(page, /map\.tmj/).click();
  await save(page);
  expect(readFileSync(join(folder, 'map.tmj'), 'utf8')).toContain('"cook.tsj"');
  await drawn(page);
  await expect.poll(() => shows(centre, BODIES[1])).toBe(true);
  await page.keyboard.press('F5');
  await page.getByTestId('tick').waitFor();
  const green = [10, 200, 10];
  writeFileSync(join(folder, 'cook.png'), characterSheet(BODIES.map(() => green)));
  await expect.poll(() => shows(centre, green)).toBe(true);
  expect(errors).toEqual([]);
});
