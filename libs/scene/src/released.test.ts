import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveConfig } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { mainSceneOf } from '../../../apps/editor/src/model/project-file';
import { openEditor, starterProject } from '../../../apps/editor/src/model/starter.testkit';
import { allObjects, checkScene, checkWorld, compileFile, Project } from './index';
import { disk } from './scene.testkit';

// Each folder holds files as one release saved them, and the levels that it compiled from them.
// They are never saved again: a change that fails here would break users' projects.
const RELEASED = join(import.meta.dirname, '../released');

describe.each(readdirSync(RELEASED))('saved by %s', (release) => {
  const at = (name: string) => join(RELEASED, release, name);
  const textOf = (path: string) => readFileSync(path, 'utf8');

  test.each(['keep.tmx', 'keep.tmj'])('%s opens whole, and saves as it was', async (name) => {
    const scene = await new Project(disk).openScene(at(name));
    expect(await checkScene(scene, { checkConfig: resolveConfig })).toEqual([]);
    const types = new Set(allObjects(scene.map).map((object) => scene.resolve(object).type));
    expect([...types].sort().join(' ')).toBe(
      'Building Camera Commander Furniture Instance Label Pickup Spawner Unit Zone',
    );
    const documents = [scene, ...scene.dependencies()];
    expect(documents.map(({ kind }) => kind.name)).toEqual([
      'map',
      'project',
      'tileset',
      'template',
      'map',
    ]);
    for (const document of documents) expect(document.serialize()).toBe(textOf(document.path));
  });

  test('realm.world opens whole, and saves as it was', async () => {
    const world = await new Project(disk).openWorld(at('realm.world'));
    expect((await checkWorld(world)).problems).toEqual([]);
    expect(world.serialize()).toBe(textOf(world.path));
  });

  test.each(['keep.tmx', 'keep.tmj', 'realm.world'])('%s gives the same level', async (name) => {
    const { grid, ...level } = await compileFile(disk, at(name));
    const expected = JSON.parse(textOf(at(name.replace(/\w+$/, 'level.json'))));
    expect({ ...level, grid: { ...grid, cells: grid?.cells.join('') } }).toMatchObject(expected);
  });

  test('isorama.json names the main scene', async () => {
    const files = starterProject();
    files.put('isorama.json', textOf(at('isorama.json')));
    expect(await mainSceneOf((await openEditor(files)).editor)).toBe('scenes/arena.tmj');
  });
});
