import { artOf, compile, findSettings, Project, type FileSource } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'pathe';
import { diskFiles, toProjectPath } from '../disk/read';
import { mapsAt } from '../maps/check';
import { ProjectFolder } from '../server/project-folder';

export interface ProjectOptions {
  /** The folder of `isorama.json`, from the working folder. Default: the nearest one at or above. */
  project?: string;
}

/** The folder of the project that stories in `folder` belong to. Undefined if there is none. */
export async function projectAround(folder: string, { project }: ProjectOptions) {
  if (project && !existsSync(project))
    throw new InputError(`The project's folder ${resolve(project)} does not exist.`);
  if (project) return resolve(project);
  const { projectFile } = await findSettings(diskFiles, toProjectPath(folder));
  return projectFile && resolve(dirname(projectFile));
}

/** A project's files, by their paths from its folder. */
export function filesOf(root: string | undefined): FileSource {
  if (!root) return { read: () => Promise.reject(new Error('no isorama.json was found')) };
  return {
    read: (path) => diskFiles.read(resolve(root, path)),
    list: async (folder) => (await diskFiles.list?.(resolve(root, folder))) ?? [],
  };
}

/** The paths of a project's scenes and tilesets, and of all that those use. No other file is published. */
export async function pathsForArenas(root: string): Promise<string[]> {
  const source = filesOf(root);
  const paths = new Set<string>();
  const project = new Project({
    ...source,
    read: (path) => source.read(path).then((bytes) => (paths.add(path), bytes)),
  });
  // A file with a fault is still served, and the story that opens it tells what is wrong.
  const despiteFaults = (work: Promise<unknown>) =>
    work.catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });

  const { projectFile } = await findSettings(source, '.');
  if (projectFile) await despiteFaults(project.openSettings(projectFile));
  for (const file of (await mapsAt(root)).filter((path) => !/\.world$/i.test(path))) {
    const opened = project.openScene(relative(root, file));
    await despiteFaults(opened.then((scene) => artOf(scene).then(() => compile(scene))));
  }
  for (const { path } of await new ProjectFolder(root).list()) {
    // A `.tsx` that is no tileset is someone's TypeScript.
    if (/\.ts[jx]$/i.test(path) && !paths.has(path))
      await project.openTileset(path).catch(() => paths.delete(path));
  }
  await project.settled();
  return [...paths].sort();
}
