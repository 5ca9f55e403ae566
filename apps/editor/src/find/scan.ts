import { fileSourceOf, type ProjectFiles } from '@isorama/project-files';
import { findUses, Project, type Query, type Use } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { isTiledFile, openAny, surroundingsIn } from '../files/reading-apart';
import { kindOf } from '../model/file-kinds';

export interface FileUses {
  path: string;
  uses: readonly Use[];
  /** Why it could not be searched. */
  fault?: string;
}

/** What a search needs of the page. */
export interface ScanHost extends Pick<ProjectFiles, 'read' | 'namesIn'> {
  /** Resolves to false once no more is wanted. */
  report(found: FileUses): Promise<boolean>;
}

/** This many files are fetched while one is searched. */
const READ_AHEAD = 40;

/** Searches files one by one, and keeps no scene in memory. `depth` is the project's. */
export async function scan(paths: readonly string[], query: Query, depth: number, host: ScanHost) {
  const source = fileSourceOf({
    read: (path) => host.read(path),
    namesIn: (folder) => host.namesIn(folder),
    depth: () => depth,
  });
  const surroundings = surroundingsIn(source);
  const ahead = new Map<string, Promise<Uint8Array>>();
  let current = '';
  const read = (path: string) => (path === current && ahead.get(path)) || surroundings.read(path);
  const project = new Project({ ...surroundings, read });

  let isWanted = true;
  for (const [index, path] of paths.entries()) {
    if (!isWanted) return;
    for (const next of paths.slice(index, index + READ_AHEAD)) {
      if (ahead.has(next)) continue;
      const reading = source.read(next);
      reading.catch(() => undefined);
      ahead.set(next, reading);
    }
    current = path;
    const found = await openAny(project, path).then(
      (document): FileUses => ({ path, uses: findUses(document, query) }),
      // Most JSON files are not Tiled's.
      (error: unknown) => ({
        path,
        uses: [],
        ...(isTiledFile(path) && { fault: messageOf(error) }),
      }),
    );
    ahead.delete(path);
    if (kindOf(path) === 'scene') project.forget(path);
    const reporting = host.report(found).then((wanted) => void (isWanted &&= wanted));
    if (index === paths.length - 1) await reporting;
  }
}
