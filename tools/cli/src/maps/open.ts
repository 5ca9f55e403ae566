import { openScene, type Problem, type Scene } from '@isorama/scene';
import { diskFiles, toProjectPath } from '../disk/read';

export function warn({ file, message }: Problem): void {
  console.error(`warning: ${file}: ${message}`);
}

/** Opens a map, and says on stderr which of the files that it names are missing. */
export async function openSceneFile(path: string): Promise<Scene> {
  const scene = await openScene(diskFiles, toProjectPath(path));
  for (const problem of scene.problems) if (problem.code === 'missing-file') warn(problem);
  return scene;
}
