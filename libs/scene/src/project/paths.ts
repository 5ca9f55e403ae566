import { BUILT_IN_LOOKS } from '@isorama/packs/frame';
import { findName } from '@isorama/sim-core/text';
import { dirname, isAbsolute, join, normalize } from 'pathe';

/** A URL or one of Qt's resources, which no folder changes. */
export const isUrl = (written: string) => /^([a-z][a-z0-9+.-]+:|:\/)/i.test(written);

/** The same for paths that Windows or macOS would take for one. */
export const foldPath = (path: string) => path.normalize('NFC').toLowerCase();

/** The project path of what `ownerFile` names as `written`. */
export function resolvePath(ownerFile: string, written: string): string {
  if (isUrl(written)) return written;
  return isAbsolute(written) ? normalize(written) : join(dirname(ownerFile), written);
}

/** How `ownerFile` should name `target`. It needs no working directory, so it suits a browser. */
export function relativePath(ownerFile: string, target: string): string {
  if (isUrl(target) || isAbsolute(target) !== isAbsolute(ownerFile)) return target;
  const from = normalize(ownerFile).split('/').slice(0, -1);
  const to = normalize(target)
    .split('/')
    .filter((name: string) => name !== '.');
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  // Windows has no way up from one drive to another.
  if (shared === 0 && isAbsolute(target)) return target;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/') || '.';
}

/** How `toFile` should name what `fromFile` names as `written`. */
export function rebasePath(written: string, fromFile: string, toFile: string): string {
  const stays = written === '' || isAbsolute(written) || dirname(fromFile) === dirname(toFile);
  // A file property may hold the name of a built-in look, which is in no folder.
  return stays || findName(written, BUILT_IN_LOOKS)
    ? written
    : relativePath(toFile, resolvePath(fromFile, written));
}

/** Gives a file's new project path, or undefined if it stays. */
export type Move = (path: string) => string | undefined;

/** How a file should name what it names as `written`, after a move that may take either or both. */
export function pathAfter(move: Move, ownerFile: string, written: string): string {
  const owner = move(ownerFile) ?? ownerFile;
  const target = written && move(resolvePath(ownerFile, written));
  if (!target) return rebasePath(written, ownerFile, owner);
  return resolvePath(owner, written) === target ? written : relativePath(owner, target);
}
