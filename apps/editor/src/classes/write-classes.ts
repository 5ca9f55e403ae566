import { withTiledClasses, type Scene } from '@isorama/scene';
import { failedAs } from '@isorama/project-files';
import type { GameDescription } from '@isorama/sim-core/level';
import { folderOf, type Editor } from '../model';

const NEW_FILE = 'project.tiled-project';

/**
 * Lets Tiled offer Isorama's nodes and those of the game, by adding their classes to a scene's Tiled
 * project. One is made if there is none. Nothing is written if it already has them. `former` is what
 * the game defined before its last change.
 */
export async function writeTiledClasses(
  editor: Editor,
  { settings }: Scene,
  former?: GameDescription,
) {
  const { files, project } = editor;
  const path =
    settings.tiledProjects[0]?.path ?? folderOf(settings.document?.path ?? '') + NEW_FILE;
  const old = await files.read(path).catch((error: unknown) => {
    if (!failedAs(error, 'missing')) throw error;
  });
  const { text, summary } = withTiledClasses(path, old?.bytes, settings.game?.description, former);
  if (text !== undefined) {
    await files.write(path, text, old?.version ?? null);
    await editor.listFiles();
    await project.reload(path);
  }
  return { isWritten: text !== undefined, summary };
}
