import { compile, compileFile, isWorldPath } from '@isorama/scene';
import type { Level } from '@isorama/sim-core';
import { diskFiles, toProjectPath } from '../disk/read';
import { openSceneFile, warn } from './open';

/** The level of a scene or a world. Doubts about its walls go to stderr. */
export async function levelIn(path: string): Promise<Level> {
  if (isWorldPath(path)) return compileFile(diskFiles, toProjectPath(path), { warn });
  return compile(await openSceneFile(path), { warn });
}
