import { resolveConfig } from '@isorama/packs';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { field, node, panelOf, save, type, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

const map = (body: string) =>
  `<map orientation="isometric" width="8" height="8" tilewidth="64" tileheight="32">${body}</map>`;
const [kit] = Object.values(resolveConfig(undefined).kits);
const config = JSON.stringify({ kits: { otter: { ...kit, health: 321 } } });

const LEVEL = map(`<properties><property name="config">${config}</property></properties>
<objectgroup id="1" name="Things">
 <object id="1" name="Ann" type="Unit" x="48" y="48"><properties>
  <property name="Speed" value="brisk"/>
  <property name="drift" type="float" value="0.00001"/>
  <property name="role" value="hero"/>
  <property name="speed" type="float" value="200"/>
  <property name="stats" type="class" propertytype="Stats"><properties>
   <property name="level" type="int" value="1"/><property name="weight" type="float" value="2.5"/>
  </properties></property>
 </properties><point/></object>
 <object id="2" name="Room" type="Instance"><properties>
  <property name="1.@x" type="float" value="80"/><property name="scene" type="file" value="room.tmx"/>
 </properties></object>
</objectgroup>`);

test('the inspector shows values as they are, and keeps them valid and of their types', async () => {
  const folder = editors.folder();
  writeFileSync(join(folder, 'level.tmx'), LEVEL);
  writeFileSync(
    join(folder, 'room.tmx'),
    map('<objectgroup><object id="1" name="Mark" y="32"><point/></object></objectgroup>'),
  );
  const { page, errors } = await editors.visit(
    (await editors.serve(join(folder, 'level.tmx'))).url,
    { width: 1366, height: 1100 },
  );
  const inspector = panelOf(page, 'inspector');

  await node(page, 'Ann').click();
  expect(await field(page, 'drift').inputValue()).toBe('0.00001');
  await field(page, 'Kit').selectOption('otter');
  await expect.poll(() => field(page, 'Health').getAttribute('placeholder')).toBe('Default (321)');
  await type(field(page, 'Health'), '-5');
  await page.getByText('Health must be above 0.').first().waitFor();
  await page.keyboard.press('Escape');
  await field(page, 'Health').press('ArrowUp');
  await type(inspector.getByRole('textbox', { name: 'Speed', exact: true }), 'slow');
  await type(field(page, 'stats level'), '2.4');
  await type(field(page, 'stats weight'), '3');

  await node(page, 'Room').click();
  await inspector.getByText('2.5, 1', { exact: true }).waitFor();
  await save(page);
  const saved = readFileSync(join(folder, 'level.tmx'), 'utf8');
  for (const property of [
    'name="health" type="float" value="322"',
    'name="Speed" value="slow"',
    'name="speed" type="float" value="200"',
    'name="level" type="int" value="2"',
    'name="weight" type="float" value="3"',
  ]) {
    expect(saved).toContain(property);
  }
  expect(errors).toEqual([]);
});
