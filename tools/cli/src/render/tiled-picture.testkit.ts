import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allLayers, allObjects, objectRef } from '@isorama/scene';
import { PNG } from 'pngjs';
import which from 'which';
import { openSceneFile } from '../maps/open';

export const hasTiled = which.sync('tmxrasterizer', { nothrow: true }) !== null;

function runTiled(program: string, args: string[]) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync(program, args, { env, stdio: 'ignore' });
}

export const readPng = (path: string): PNG => PNG.sync.read(readFileSync(path));

/** What `tmxrasterizer` draws, less the shapes, and with templates, which it cannot load itself. */
export async function tiledPicture(map: string, scratch: string): Promise<PNG> {
  const scene = await openSceneFile(map);
  const objects = allObjects(scene.map);
  const shapes = objects.filter((one) => !['tile', 'text'].includes(scene.resolve(one).shape));
  let source = map;
  // Tiled 1.8 reads an image layer's repeat only from TMX.
  const repeats = allLayers(scene.map).some(
    (one) => 'repeatX' in one && (one.repeatX || one.repeatY),
  );
  if (shapes.length > 0 || repeats) {
    scene.edit('Remove shapes', (tx) => shapes.forEach(({ id }) => tx.remove(objectRef(id))));
    source = join(scratch, 'no-shapes.tmx');
    writeFileSync(source, scene.serialize(source));
  }
  if (objects.some(({ template }) => template)) {
    const detached = join(scratch, 'detached.tmx');
    runTiled('tiled', ['--export-map', 'tmx', '--detach-templates', source, detached]);
    source = detached;
  }
  runTiled('tmxrasterizer', [source, join(scratch, 'tiled.png')]);
  return readPng(join(scratch, 'tiled.png'));
}

/** Of 255, in any premultiplied channel. */
const TOLERANCE = 8;

/** The share of the pixels that either picture draws on which the two agree. */
export function agreement(a: PNG, b: PNG): number {
  if (a.width !== b.width || a.height !== b.height) return 0;
  let [drawn, differing] = [0, 0];
  for (let at = 0; at < a.data.length; at += 4) {
    const [alphaA, alphaB] = [a.data[at + 3], b.data[at + 3]];
    if (alphaA === 0 && alphaB === 0) continue;
    let gap = Math.abs(alphaA - alphaB);
    for (let i = at; i < at + 3; i++) {
      gap = Math.max(gap, Math.abs(a.data[i] * alphaA - b.data[i] * alphaB) / 255);
    }
    drawn++;
    if (gap > TOLERANCE) differing++;
  }
  return drawn === 0 ? 1 : 1 - differing / drawn;
}
