import { isTiledProject, retarget, retargetTiledProject, type Move } from '@isorama/scene';
import { parseSettings } from '@isorama/sim-core/settings-file';
import { basename, dirname, isAbsolute, join, relative } from 'pathe';
import type { Gathered } from './gather';

const CODE = /\.[cm]?[jt]s$/;
const encode = (text: string) => new TextEncoder().encode(text);
const isUnder = (folder: string, path: string) => path.startsWith(folder.replace(/\/?$/, '/'));

/** The deepest folder that holds them all. */
function folderOfAll([first, ...others]: readonly string[]): string {
  let folder = dirname(first);
  while (dirname(folder) !== folder && !others.every((path) => isUnder(folder, path)))
    folder = dirname(folder);
  return folder;
}

/** Gives each absolute path a place in the project that tells nothing of the author's machine. */
function moveIntoProject(root: string, used: readonly string[]): Move {
  const outside = used.filter((path) => isAbsolute(path) && !isUnder(root, path));
  // Nothing rewrites what code imports, so its files keep their places among each other.
  const code = outside.filter((path) => CODE.test(path));
  const homes = [
    ...new Set([...(code.length > 0 ? [folderOfAll(code)] : []), ...outside.map(dirname)]),
  ].sort();
  return (path) => {
    if (!isAbsolute(path)) return undefined;
    if (isUnder(root, path)) return relative(root, path);
    if (!outside.includes(path)) return join('outside', basename(path));
    const home = homes.findIndex((folder) => isUnder(folder, path));
    return join('outside', `${home}`, relative(homes[home], path));
  };
}

/** Its commands and folders are the author's own, and a game reads neither. */
function classesOnly(path: string, bytes: Uint8Array): Uint8Array {
  const { propertyTypes } = parseSettings(bytes, path);
  return encode(JSON.stringify({ propertyTypes }));
}

/**
 * A game's files with no absolute path in their names or in their text. It edits the gathered
 * documents. `isMoved` tells whether any file has another path than it had.
 */
export function withoutPrivatePaths({ project, files }: Gathered, root: string) {
  const used = [...files.keys()].sort();
  const move = moveIntoProject(root, used);
  const edited = new Map(files);
  for (const document of project.documents().filter(({ path }) => files.has(path)))
    if (retarget(document, move)) edited.set(document.path, encode(document.serialize()));
  for (const [path, bytes] of [...files].filter(([path]) => isTiledProject(path))) {
    const text = retargetTiledProject(path, bytes, move);
    edited.set(path, classesOnly(path, text === undefined ? bytes : encode(text)));
  }
  return {
    files: new Map([...edited].map(([path, bytes]) => [move(path) ?? path, bytes])),
    isMoved: used.some((path) => isAbsolute(path)),
  };
}
