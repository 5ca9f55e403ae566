import { repoRoot, scratchFolder } from '@isorama/harness';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import which from 'which';
import * as isorama from '../index';
import { disk } from '../scene.testkit';

const tiled = which.sync('tiled', { nothrow: true });
const folder = scratchFolder(join(repoRoot, 'examples'));
afterAll(folder.remove);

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
    writeFileSync(scene.path, scene.serialize());

    const resaved = join(folder.path, `scenes/new.${extension}`);
    execFileSync(
      tiled!,
      ['--export-map', extension === 'tmx' ? 'tmx' : 'json', scene.path, resaved],
      {
        env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
        stdio: 'pipe',
      },
    );
    const level = isorama.compileLevel(await isorama.openScene(disk, resaved));
    expect(level).toEqual(isorama.compileLevel(scene));
    expect(level.furniture).toContainEqual(expect.objectContaining({ name: 'Moved', angle: 2 }));
    expect(level.furniture[0]).toMatchObject({ x: expect.closeTo(0.5, 0), angle: 2 });
  },
);
