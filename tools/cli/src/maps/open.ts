import { openScene, type Scene } from '@isorama/scene';
import { diskFiles, toProjectPath } from '../disk/read';

/** Opens a map, and says on stderr which of the files that it names are missing. */
export async function openSceneFile(path: string): Promise<Scene> {
  const scene = await openScene(diskFiles, toProjectPath(path));
  for (const { file, message } of scene.problems) console.error(`warning: ${file}: ${message}`);
  return scene;
}
