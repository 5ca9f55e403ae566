import type { Level } from '@isorama/packs/level';
import { InputError, messageOf } from '@isorama/sim-core/error';
import type { GameSource } from '@isorama/sim-core/level';
import { dirname } from 'pathe';
import { resolvePath } from '../project/paths';
import type { Project } from '../project/project';
import type { Scene } from '../scene/scene';
import type { ProjectDocument } from '../settings/project-file';
import { SourceReader } from './sources';

/** The parts of a level that are code. */
export type LevelCode = Pick<Level, 'scripts' | 'scriptImports' | 'game'>;

/** The code of the game that an `isorama.json` names, if it names one. None of it is run. */
export async function readGame(
  project: Project,
  { path, data: { game } }: ProjectDocument,
): Promise<GameSource | undefined> {
  if (!game) return undefined;
  const reader = new SourceReader(project, dirname(path));
  try {
    const entry = await reader.add(resolvePath(path, game));
    return { entry, sources: reader.sources, imports: reader.imports };
  } catch (error) {
    throw new InputError(`${path}: its game cannot be read: ${messageOf(error)}`);
  }
}

/** A project's view code. Its paths are from the folder of `isorama.json`. */
export interface ViewSource extends GameSource {
  /** The images, sounds and fonts that it imports. */
  assets: Record<string, Uint8Array>;
}

/** The view that an `isorama.json` names, if it names one, with all that it imports. None of it is run. */
export async function readView(
  project: Project,
  { path, data: { view } }: ProjectDocument,
): Promise<ViewSource | undefined> {
  if (!view) return undefined;
  const reader = new SourceReader(project, dirname(path), true);
  const entry = await reader.add(resolvePath(path, view)).catch((error: unknown) => {
    throw new InputError(`${path}: its view cannot be read: ${messageOf(error)}`);
  });
  const assets: ViewSource['assets'] = {};
  // An import in a comment may name a file that has gone. One that is run says so then.
  const read = (key: string) =>
    project.readBytes(resolvePath(path, key)).then(
      (bytes) => (assets[key] = bytes),
      () => undefined,
    );
  await Promise.all([...reader.assets].map(read));
  return { entry, sources: reader.sources, imports: reader.imports, assets };
}

/** The scripts of a level's units, and its project's game, with all that they import. */
export async function readCode(scene: Scene, { units }: Level): Promise<LevelCode> {
  const { project, path, settings } = scene;
  const reader = new SourceReader(project, dirname(path));
  for (const { script, key } of units) {
    if (!script || Object.hasOwn(reader.sources, script)) continue;
    await reader.add(resolvePath(path, script)).catch((error: unknown) => {
      throw new InputError(`${path}: Unit ${key}: its script cannot be read: ${messageOf(error)}`);
    });
  }
  const game = settings.document && (await readGame(project, settings.document));
  const hasImports = Object.keys(reader.imports).length > 0;
  return {
    scripts: reader.sources,
    ...(hasImports && { scriptImports: reader.imports }),
    ...(game && { game }),
  };
}
