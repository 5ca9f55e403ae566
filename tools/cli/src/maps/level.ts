import { compile, compileFile, isWorldPath } from '@isorama/scene';
import type { Level } from '@isorama/sim-core';
import { diskFiles, toProjectPath } from '../disk/read';
import { openSceneFile } from './open';

/** The level of a scene or a world. */
export async function levelIn(path: string): Promise<Level> {
  if (isWorldPath(path)) return compileFile(diskFiles, toProjectPath(path));
  return compile(await openSceneFile(path));
}
