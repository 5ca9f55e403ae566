import { InputError } from '@isorama/sim-core/error';
import { createLevel, type Level, type LevelSystem } from '@isorama/packs/level';
import { basename, extname } from 'pathe';
import { compile, type CompileOptions } from '../compile/compile';
import type { FileSource } from '../project/files';
import { Project } from '../project/project';
import { isWorldPath } from './format';
import { pictureBoundsOf, type WorldDocument } from './world';

const NO_GROUND = { x: 0, y: 0, width: 1, height: 1, cells: new Uint8Array(1) };

/**
 * The level of the first system's scene, with all the systems for ships to fly between. Of the
 * other scenes it opens only those whose size the world does not state.
 */
export async function compileWorld(world: WorldDocument, options?: CompileOptions): Promise<Level> {
  const { project, path } = world;
  if (world.systems.length === 0) throw new InputError(`${path}: it has no maps to play in`);
  const systems: LevelSystem[] = [];
  for (const system of world.systems) {
    const isSized = system.width > 0 && system.height > 0;
    const { width, height } = isSized
      ? system
      : pictureBoundsOf(await project.openScene(system.path));
    const [x, y] = [system.x + width / 2, system.y + height / 2];
    systems.push({ name: system.name, x, y, width, height });
  }
  const scene = await project.openScene(world.systems[0].path);
  const home = scene.ground.isPlane
    ? await compile(scene, options)
    : createLevel({ grid: NO_GROUND });
  // Ships fly on, whoever wins at home.
  const config = { ...home.config, 'match.endsOnWin': false };
  return { ...home, name: basename(path, extname(path)), config, systems };
}

/** Opens and compiles a scene or a world, by its extension. */
export async function compileFile(
  files: FileSource,
  path: string,
  options?: CompileOptions,
): Promise<Level> {
  const project = new Project(files);
  return isWorldPath(path)
    ? compileWorld(await project.openWorld(path), options)
    : compile(await project.openScene(path), options);
}
