import { findSettings, Project, readGame } from '@isorama/scene';
import type { GameSource } from '@isorama/sim-core';
import { diskFiles, toProjectPath } from '../disk/read';

/** The game of the project that a folder is in, if it has one. None of it is run. */
export async function gameAround(folder: string): Promise<GameSource | undefined> {
  const { projectFile } = await findSettings(diskFiles, toProjectPath(folder));
  if (!projectFile) return undefined;
  const project = new Project(diskFiles);
  return readGame(project, await project.openSettings(projectFile));
}
