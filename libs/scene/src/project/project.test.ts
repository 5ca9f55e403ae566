import { expect, test } from 'vitest';
import { addObject, memoryFiles, Project, relativePath, setProperty } from '../index';
import { ASSETS } from '../format/samples.testkit';
import { KIT, objects, png, tmx, USE_KIT, type Files } from '../scene.testkit';

async function opened(more: Files = KIT) {
  const files: Files = { 'a.tmx': tmx(USE_KIT + objects()), 'b.tmx': tmx(USE_KIT), ...more };
  const project = new Project(memoryFiles(files));
  const scene = await project.openScene('./a.tmx');
  const heard: string[] = [];
  project.subscribe(({ path }, { cause }) => heard.push(`${path} ${cause}`));
  return { files, project, scene, heard };
}

test('scenes share one document for a tileset, and hear of its edits', async () => {
  const { project, scene, heard } = await opened();
  const other = await project.openScene('b.tmx');
  const { tileset, ref } = scene.tile(1)!;
  heard.length = 0;
  tileset.document.edit('Set', (tx) => setProperty(tx, ref, 'zBias', 2));
  expect(heard.sort()).toEqual(['a.tmx assets', 'art/kit.tsx edit', 'b.tmx assets']);
  expect(other.tile(1)?.properties.get('zBias')).toMatchObject({ type: 'float', value: 2 });
  expect(project.documents().filter(({ dirty }) => dirty)).toEqual([tileset.document]);
  expect(scene.dependencies()).toEqual([tileset.document]);
});

test('a file that an edit names loads by itself', async () => {
  const { project, scene, heard } = await opened(ASSETS);
  const id = scene.edit('Add', (tx) => addObject(tx, 1, { template: 'art/crate.tx' }));
  await project.settled();
  expect(scene.resolve(scene.object(id)!).name).toBe('Crate');
  expect(heard).toContain('art/crate.tx opened');
  expect(heard.at(-1)).toMatch(/assets$/);
});

test('reloading picks up files that appear or change, and a broken one changes nothing', async () => {
  const { files, project, scene } = await opened({});
  Object.assign(files, KIT);
  await project.reload('art/kit.tsx');
  expect([scene.problems, scene.tilesets[0].tileset.tiles.length]).toEqual([[], 16]);
  files['art/kit.png'] = png(256, 512);
  await project.reload('art/kit.png');
  expect(scene.tilesets[0].tileset.tiles).toHaveLength(32);

  scene.edit('Add', (tx) => addObject(tx, 1, {}));
  files['a.tmx'] = '<map';
  await expect(project.reload('a.tmx')).rejects.toThrow(/a.tmx: line 1/);
  expect(scene.dirty).toBe(true);
  files['a.tmx'] = tmx('', { width: 9 });
  await project.reload('a.tmx');
  expect([scene.map.width, scene.dirty, scene.history.canUndo]).toEqual([9, false, false]);
});

test('forgetting a document drops its edits', async () => {
  const { project, scene } = await opened();
  const { tileset, ref } = scene.tile(2)!;
  tileset.document.edit('Set', (tx) => setProperty(tx, ref, 'nav', 'open'));
  project.forget('art/kit.tsx');
  await project.settled();
  expect(scene.tile(2)?.properties.value('nav')).toBe('solid');
});

test.each([
  ['maps/a.tmx', 'art/k.png', '../art/k.png'],
  ['a.tmx', '../k.png', '../k.png'],
  ['/p/maps/a.tmx', '/p/maps/k.png', 'k.png'],
  ['C:/p/a.tmx', 'D:/k.png', 'D:/k.png'],
])('%s names %s as %s', (owner, target, written) => {
  expect(relativePath(owner, target)).toBe(written);
});
