import { runCli, testData } from '@isorama/harness';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { showTick, tracksOf } from '../walks/recording.testkit';
import { clickCell, drawn } from '../viewport/viewport.testkit';
import {
  button,
  command,
  field,
  node,
  panelOf,
  pick,
  save,
  type,
  useEditors,
} from '../walks/editor.testkit';

const editors = useEditors();
const UNHAUNTER = testData('tiled-maps/unhaunter');

/** The cells between which each room of the ground floor lies. */
const ROOMS = {
  bedroom: [9, 8, 15, 12],
  toilet: [16, 8, 18, 12],
  study: [19, 8, 25, 12],
  'second bedroom': [26, 8, 32, 12],
  kitchen: [9, 16, 13, 23],
  lounge: [14, 16, 19, 23],
  hall: [20, 16, 22, 23],
  'dining room': [23, 16, 29, 21],
};
/** It sees all of the toilet from its door, and so steps in only once it patrols. */
const WALK_TICKS = 12_000;

const reasonOf = (page: Page) => panelOf(page, 'walls').getByRole('status').textContent();

async function treat(page: Page, [x, y]: [number, number], like: string, verdict: string) {
  const walls = panelOf(page, 'walls');
  await clickCell(page, x, y);
  await walls.getByRole('group', { name: `Cell ${x}, ${y}` }).waitFor();
  await walls.getByLabel('All like this').selectOption(like);
  await button(walls, verdict).click();
  await walls.getByLabel(`Treat ${like} as`).waitFor();
}

test.skipIf(!UNHAUNTER)(
  'a real house gets its walls and doors in a few clicks, and a bot walks it',
  async () => {
    const folder = editors.folder(UNHAUNTER);
    const map = join(folder, 'maps/map_house1.tmx');
    const before = readFileSync(map);
    const { page, errors } = await editors.visit((await editors.serve(map)).url);
    await drawn(page);
    await button(page, 'Inspect Walls').click();
    await clickCell(page, 8, 10);
    await expect
      .poll(() => reasonOf(page))
      .toMatch(/^Solid\. Tile 36 of "A3x3x3" .* has the class Wall\.$/);
    await clickCell(page, 13, 12);
    await expect.poll(() => reasonOf(page)).toMatch(/^Solid\..*has a collision shape here/);
    await treat(page, [13, 12], 'class Door', 'Open');
    await expect.poll(() => reasonOf(page)).toMatch(/^Open\..*by the project’s rule 1/);
    await treat(page, [15, 28], 'class InvisibleWall, layer "Utils"', 'Solid');
    await page.keyboard.press('ControlOrMeta+Z');
    await clickCell(page, 20, 28);
    await panelOf(page, 'walls')
      .getByLabel('All like this')
      .selectOption('class PlayerSpawn, layer "Utils"');
    await panelOf(page, 'walls').getByLabel('Plays as').selectOption('Unit');
    await save(page);
    expect(readFileSync(map)).toEqual(before);

    await page.keyboard.press('F6');
    await page.getByTestId('tick').waitFor();
    await showTick(page, WALK_TICKS);
    const walked = (await tracksOf(page, 0, WALK_TICKS)).flat();
    const unvisited = Object.entries(ROOMS).filter(
      ([, [left, top, right, bottom]]) =>
        !walked.some(({ x, y }) => x > left && x < right && y > top && y < bottom),
    );
    expect(unvisited).toEqual([]);
    expect(errors).toEqual([]);
  },
);

test('a project’s own classes are placed, edited and played', async () => {
  const folder = editors.folder();
  const member = (name: string, type: string, value: unknown, propertyType?: string) => ({
    name,
    type,
    value,
    propertyType,
  });
  const propertyTypes = [
    { id: 1, name: 'Mood', type: 'enum', storageType: 'int', values: ['calm', 'angry'] },
    {
      id: 2,
      name: 'Drops',
      type: 'enum',
      storageType: 'string',
      values: ['key', 'coin'],
      valuesAsFlags: true,
    },
    {
      id: 3,
      name: 'Loot',
      type: 'class',
      useAs: ['property'],
      members: [member('drops', 'string', '', 'Drops'), member('gold', 'int', 5)],
    },
    {
      id: 4,
      name: 'enemy',
      type: 'class',
      color: '#ffe040c0',
      useAs: ['object'],
      members: [
        member('count', 'int', 2),
        member('mood', 'int', 0, 'Mood'),
        member('loot', 'class', {}, 'Loot'),
      ],
    },
  ];
  writeFileSync(
    join(folder, 'game.tiled-project'),
    JSON.stringify({ folders: ['.'], propertyTypes }),
  );
  mkdirSync(join(folder, 'maps'));
  const map = join(folder, 'maps/yard.tmj');
  const marks = {
    id: 1,
    type: 'tilelayer',
    name: 'Boundary',
    width: 6,
    height: 6,
    data: Array(36).fill(0).fill(1, 0, 6),
  };
  const size = {
    width: 6,
    height: 6,
    tilewidth: 64,
    tileheight: 32,
    orientation: 'isometric',
    nextlayerid: 2,
  };
  writeFileSync(
    map,
    JSON.stringify({
      ...size,
      tilesets: [{ firstgid: 1, name: 'marks', tilewidth: 64, tileheight: 32, tiles: [{ id: 0 }] }],
      layers: [marks],
    }),
  );

  // The Tiled project lies above the folder that is served.
  const { page, errors } = await editors.visit((await editors.serve(map)).url);
  await drawn(page);
  await command(page, 'Add Node');
  await page.getByRole('option', { name: /^enemy/ }).waitFor();
  await pick(page, 'enemy');
  expect(await field(page, 'count').inputValue()).toBe('2');
  await field(page, 'mood').selectOption('angry');
  await field(page, 'coin').check();
  await type(field(page, 'count'), '3');
  await field(page, 'Plays as').selectOption('Spawner');
  await field(page, 'Max radius').waitFor();

  await button(page, 'Inspect Walls').click();
  await button(
    panelOf(page, 'walls').getByRole('group', { name: /^The layer "Boundary" may hold walls/ }),
    'Solid',
  ).click();
  await panelOf(page, 'walls').getByLabel('Treat layer "Boundary" as').waitFor();
  // Unsaved rules come back after a reload, as any other edit does.
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await node(page, 'enemy').waitFor();
  await save(page);
  await command(page, 'Write Classes for Tiled');
  await page.getByText('it is outside the project folder').first().waitFor();
  const whole = await editors.visit((await editors.serve(folder)).url);
  await drawn(whole.page);
  await command(whole.page, 'Write Classes for Tiled');
  await whole.page.getByText('Wrote Isorama’s classes').first().waitFor();

  expect(JSON.parse(readFileSync(map, 'utf8')).layers[1].objects[0].properties).toEqual([
    { name: 'count', type: 'int', value: 3 },
    { name: 'loot', type: 'class', propertytype: 'Loot', value: { drops: 'coin' } },
    { name: 'mood', type: 'int', propertytype: 'Mood', value: 1 },
  ]);
  const written = JSON.parse(
    readFileSync(join(folder, 'game.tiled-project'), 'utf8'),
  ).propertyTypes;
  expect(written.slice(0, 4)).toEqual(JSON.parse(JSON.stringify(propertyTypes)));
  expect(JSON.parse(runCli(['run', map, '--ticks', '5', '--json']).stdout).units).toBe(3);
  expect(runCli(['path', map, '--from', '0,0', '--to', '3,3']).stdout).toContain(
    '0,0 is solid. Tile 0 of "marks" in the layer "Boundary" is solid by the project’s rule 1',
  );
  // The editor asks whether a file that it has only as a draft has come to the disk, and one write was refused.
  expect(errors.filter((text) => !/40[34]/.test(text))).toEqual([]);
});
