import { checkScene, compile, objectAt, objectRef, setOverride } from '@isorama/scene';
import { expect, test } from 'vitest';
import { saveScene } from '../files/saving';
import { MemoryProject } from '../model/memory-project.testkit';
import { objectNamed, openEditor } from '../model/starter.testkit';
import { toolboxOf } from '../toolbox';
import { cut, paste } from '../tools/clipboard';
import { makeSelectionLocal, saveSelectionAsScene } from './instances';
import { subjectOfObject } from './subjects';

const map = (object: string) =>
  `<map orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32" nextobjectid="9"><objectgroup id="1">${object}</objectgroup></map>`;
const instance = (scene: string, name: string, value: number) =>
  map(`<object id="1" type="Instance"><properties><property name="${name}" type="int" value="${value}"/>
    <property name="scene" type="file" value="${scene}"/></properties></object>`);

async function openRoom() {
  const files = new MemoryProject({
    'room.tmx': map('<object id="5" name="Guard" type="Unit" x="48" y="48"><point/></object>'),
    'level.tmx': instance('room.tmx', '5.team', 3),
    'town.tmx': instance('level.tmx', '1/5.health', 77),
  });
  const { editor, tab, scene } = await openEditor(files, [], 'room.tmx');
  const guardInTown = async () => {
    await saveScene(editor, scene);
    const { scene: town } = await openEditor(files, [], 'town.tmx');
    expect((await checkScene(town)).map(({ code }) => code)).not.toContain('orphan-override');
    return (await compile(town)).units;
  };
  tab.select({ objects: [5] });
  return { files, editor, tab, scene, guardInTown };
}
const OVERRIDDEN = [{ team: 3, health: 77 }];

test('a node that is cut and pasted in a room keeps the overrides that levels hold', async () => {
  const { editor, tab, scene, guardInTown } = await openRoom();
  cut(toolboxOf(editor, tab));
  expect(objectNamed(scene, 'Guard')).toBeUndefined();
  paste(toolboxOf(editor, tab));
  expect(await guardInTown()).toMatchObject(OVERRIDDEN);
});

test('overrides follow a node into scenes of its own, out again, and through undo', async () => {
  const { editor, tab, scene, guardInTown } = await openRoom();
  await saveSelectionAsScene(editor, tab, 'guard.tmx');
  expect(await guardInTown()).toMatchObject(OVERRIDDEN);

  await editor.open('guard.tmx');
  const inner = editor.tab!;
  inner.select({ objects: [objectNamed(inner.scene, 'Guard').id] });
  await saveSelectionAsScene(editor, inner, 'deeper.tmx');
  await saveScene(editor, inner.scene);
  expect(await guardInTown()).toMatchObject(OVERRIDDEN);

  await makeSelectionLocal(tab, editor);
  expect(await guardInTown()).toMatchObject(OVERRIDDEN);
  scene.history.goTo(0);
  expect(await guardInTown()).toMatchObject(OVERRIDDEN);
});

test('the override of a node that has moved is shown, changed and reverted as any other', async () => {
  const { editor, tab } = await openRoom();
  await saveSelectionAsScene(editor, tab, 'guard.tmx');
  const level = await editor.project.openScene('level.tmx');
  expect(subjectOfObject(level, objectAt(level, '1/9/1')!).sets('team')).toBe(true);
  const names = (team?: number) =>
    level.edit('Set team', (tx) => {
      setOverride(tx, 1, '9/1', 'team', team);
      return tx.get(objectRef(1)).properties.map(({ name }) => name);
    });
  expect([names(4), names(undefined)]).toEqual([['5.team', 'scene'], ['scene']]);
});

test('a lone unit makes a sound scene, and a scene that nothing holds notes no moves', async () => {
  const { files, editor, tab, scene } = await openRoom();
  files.delete('level.tmx');
  files.put('isorama.json', '{ "nav": [{ "empty": true, "is": "solid" }] }');
  await editor.project.findSettings();
  await saveSelectionAsScene(editor, tab, 'guard.tmx');
  expect(scene.map.properties).toEqual([]);
  expect(await checkScene(await editor.project.openScene('guard.tmx'))).toEqual([]);
});
