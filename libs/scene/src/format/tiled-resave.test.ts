import { repoRoot, scratchFolder } from '@isorama/harness';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import which from 'which';
import * as isorama from '../index';
import { disk } from '../scene.testkit';

const tiled = which.sync('tiled', { nothrow: true });
const folder = scratchFolder(join(repoRoot, 'examples'));
afterAll(folder.remove);

/** Saves a scene, has Tiled save it again in another folder, and opens that. */
function resave(scene: isorama.Scene): Promise<isorama.Scene> {
  writeFileSync(scene.path, scene.serialize());
  const resaved = join(folder.path, 'scenes', basename(scene.path));
  const format = resaved.endsWith('.tmx') ? 'tmx' : 'json';
  execFileSync(tiled!, ['--export-map', format, scene.path, resaved], {
    env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
    stdio: 'pipe',
  });
  return isorama.openScene(disk, resaved);
}

test.skipIf(!tiled).each(['tmx', 'tmj'])(
  'a new %s scene with furniture and an instance plays the same after Tiled saves it',
  async (extension) => {
    const project = new isorama.Project(disk);
    const ship = await project.openScene(join(folder.path, 'scenes/bridge.tmj'));
    const seat = isorama
      .allObjects(ship.map)
      .map((object) => ship.resolve(object))
      .find(({ type, tile }) => type === 'Furniture' && tile)!;
    const scene = await project.createScene(
      join(folder.path, `new.${extension}`),
      isorama.createMap(),
    );
    scene.edit('Build', (tx) => {
      const layer = isorama.addLayer(tx, 'objectgroup');
      const instance = isorama.addInstance(tx, layer, ship, { x: 2, y: 1 });
      isorama.setOverride(tx, instance, seat.key, 'angle', 2);
      isorama.setOverride(tx, instance, seat.key, '@name', 'Moved');
      const pose = { at: { x: 0.5, y: 0.5 }, angle: 3, flipX: true };
      isorama.addObject(tx, layer, isorama.draftObject(scene, { tile: seat.tile, ...pose }));
      isorama.setProperty(tx, isorama.ROOT, 'config', 'enemies.count=3\nteams.0.kit=kiter');
    });
    const level = isorama.compileLevel(await resave(scene));
    expect(level).toEqual(isorama.compileLevel(scene));
    expect(level.furniture).toContainEqual(expect.objectContaining({ name: 'Moved', angle: 2 }));
    expect(level.furniture[0]).toMatchObject({ x: expect.closeTo(0.5, 0), angle: 2 });
  },
);

const TEMPLATES = {
  'box.tx': '<object name="Box" width="32" height="48" rotation="30" visible="0"/>',
  'flat.tx': '<object/>',
  'path.tx': '<object><polyline points="0,0 8,8"/></object>',
  'sign.tx': '<object width="40" height="20"><text>Keep out</text></object>',
};

async function sceneWithTemplates(name: string) {
  for (const [file, object] of Object.entries(TEMPLATES)) {
    writeFileSync(join(folder.path, file), `<template>${object}</template>`);
  }
  const project = new isorama.Project(disk);
  for (const file of Object.keys(TEMPLATES)) await project.openTemplate(join(folder.path, file));
  const scene = await project.createScene(join(folder.path, name), isorama.createMap());
  const layer = scene.edit('Add', (tx) => isorama.addLayer(tx, 'objectgroup'));
  const add = (template: string, more = {}) =>
    scene.edit('Add', (tx) => isorama.addObject(tx, layer, { template, ...more }));
  const set = (id: number, fields: object) =>
    scene.edit('Set', (tx) => tx.set(isorama.objectRef(id), fields));
  return { scene, add, set };
}

const looksOf = (scene: isorama.Scene) =>
  isorama.allObjects(scene.map).map((object) => {
    const { name, width, height, rotation, visible, shape, points, text } = scene.resolve(object);
    return { name, width, height, rotation, visible, shape, points, text: text?.text };
  });

test.skipIf(!tiled).each(['tmx', 'tmj'])(
  'every override of a template in a %s scene outlives a save by Tiled',
  async (extension) => {
    const { scene, add, set } = await sceneWithTemplates(`templated.${extension}`);
    const points = [0, 5, 9].map((x) => ({ x, y: 3 }));
    set(add('box.tx'), { width: 100 });
    set(add('box.tx'), { height: 7, rotation: 0, visible: true, name: 'Other' });
    set(add('box.tx', { width: 5, height: 6 }), { width: undefined });
    add('box.tx', { height: 9 });
    set(add('flat.tx'), { width: 64 });
    set(add('path.tx'), { points });
    set(add('path.tx'), { shape: 'polygon' });
    const sign = add('sign.tx');
    set(sign, { text: { ...scene.resolve(scene.object(sign)!).text, text: 'Come in' } });
    expect(looksOf(scene)).toMatchObject([
      { width: 100, height: 48 },
      { width: 32, height: 7, rotation: 0, visible: true },
      { width: 32, height: 6 },
      { width: 32, height: 9 },
      { width: 64 },
      { shape: 'polyline', points },
      { shape: 'polygon', points: [{ x: 0 }, { x: 8 }] },
      { text: 'Come in' },
    ]);
    expect(looksOf(await resave(scene))).toEqual(looksOf(scene));
  },
);

test('a size override goes once both sides are unset, and one that Tiled lacks is refused', async () => {
  const { scene, add, set } = await sceneWithTemplates('unset.tmx');
  const box = add('box.tx', { width: 5, height: 6 });
  set(box, { width: undefined });
  set(box, { height: undefined });
  expect(scene.serialize()).toContain('<object id="1" template="box.tx" x="0" y="0"/>');
  expect(() => set(add('path.tx'), { shape: 'rectangle' })).toThrow(/polyline of its template/);
});
