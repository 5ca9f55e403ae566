import { basename, dirname, join } from 'pathe';
import type { FileSource } from '../project/files';
import { isProjectFile, isSettingsFile, isTiledProject, PROJECT_FILE } from './names';

/** The files that give a scene its project's rules and classes. */
export interface SettingsFiles {
  readonly projectFile?: string;
  readonly tiledProjects: readonly string[];
}

export function settingsAmong(paths: readonly string[]): SettingsFiles {
  const projectFile = paths.find((path) => !isTiledProject(path));
  return { projectFile, tiledProjects: paths.filter(isTiledProject) };
}

/**
 * Looks in `folder` and then in each one above it, for the nearest `isorama.json` and the nearest
 * Tiled projects. `unsaved` are paths that count though they are not on disk.
 */
export async function findSettings(
  files: FileSource,
  folder: string,
  unsaved: readonly string[] = [],
): Promise<SettingsFiles> {
  let projectFile: string | undefined;
  let tiledProjects: string[] = [];
  for (const at of foldersUpFrom(files, folder)) {
    const onDisk = (await namesAt(files, at)).sort().map((name) => join(at, name));
    const paths = [...unsaved.filter((path) => dirname(path) === at), ...onDisk];
    projectFile ??= paths.find(isProjectFile);
    if (tiledProjects.length === 0) tiledProjects = paths.filter(isTiledProject);
    if (projectFile && (tiledProjects.length > 0 || !files.list)) break;
  }
  return { projectFile, tiledProjects };
}

function* foldersUpFrom(files: FileSource, folder: string) {
  const above = files.parentOf ?? ((at: string) => (basename(at) === '..' ? at : dirname(at)));
  for (let [at, last] = [folder, '']; at !== last; [at, last] = [above(at), at]) yield at;
}

async function namesAt(files: FileSource, folder: string): Promise<string[]> {
  try {
    if (files.list) return (await files.list(folder)).filter(isSettingsFile);
    const text = new TextDecoder().decode(await files.read(join(folder, PROJECT_FILE)));
    // Many servers, Vite's among them, answer for a file that they lack with some page.
    return /^\s*[{/]/.test(text) ? [PROJECT_FILE] : [];
  } catch {
    // Most folders have neither file, and those above a project may be closed to us.
    return [];
  }
}
