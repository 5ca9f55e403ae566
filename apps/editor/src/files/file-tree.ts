import { fileNameOf, folderOf, foldPath, kindOf } from '../model';
import { TREE_ROOT, type TreeSource } from '../workspace/tree-source';

/** A folder's id is its path with a closing slash. */
export const isFolder = (id: string) => id.endsWith('/');

/** The paths of those among some ids that are not inside another of them. */
export function outermost(ids: readonly string[]): string[] {
  const paths = new Set(ids.map((id) => id.replace(/\/$/, '')));
  const isInside = (path: string): boolean => {
    const folder = folderOf(path).slice(0, -1);
    return folder !== '' && (paths.has(folder) || isInside(folder));
  };
  return [...paths].filter((path) => !isInside(path));
}

export const nameOfAll = (paths: readonly string[]) =>
  paths.length === 1 ? fileNameOf(paths[0]) : `${paths.length} items`;

const parentOf = (id: string) => folderOf(id.replace(/\/$/, '')) || TREE_ROOT;
const nameOf = (id: string) => fileNameOf(id.replace(/\/$/, ''));
const SETTINGS_FILE = /(^|\/)(isorama|package(-lock)?|tsconfig[^/]*)\.json$/;
const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The files that the editor has a use for, under their folders. Those with scenes come first, and settings last. */
export function fileTree(paths: readonly string[], filter: string): TreeSource {
  const children = new Map<string, Set<string>>();
  const withScenes = new Set<string>();
  const wanted = foldPath(filter.trim());
  // A project that lies within this one starts shut, below this one's own scenes.
  const projects = paths.filter((path) => nameOf(path) === 'isorama.json').map(folderOf);
  const inner = projects.includes('') ? projects.filter((folder) => folder !== '') : [];
  for (const path of paths) {
    if (!(kindOf(path) ?? isFolder(path)) || !foldPath(path).includes(wanted)) continue;
    const isOwnScene = kindOf(path) === 'scene' && !inner.some((folder) => path.startsWith(folder));
    for (let id = path; id !== TREE_ROOT; id = parentOf(id)) {
      children.set(parentOf(id), (children.get(parentOf(id)) ?? new Set<string>()).add(id));
      if (isOwnScene) withScenes.add(id);
    }
  }
  const rank = (id: string) =>
    SETTINGS_FILE.test(id) ? 4 : (withScenes.has(id) ? 0 : 2) + (isFolder(id) ? 1 : 0);
  const sorted = new Map<string, string[]>();
  return {
    childrenOf(id) {
      const list =
        sorted.get(id) ??
        [...(children.get(id) ?? [])].sort((a, b) => rank(a) - rank(b) || byName(a, b));
      sorted.set(id, list);
      return list;
    },
    startsOpen: (id) => wanted !== '' || withScenes.has(id),
    parentOf,
    isFolder,
    nameOf,
  };
}
