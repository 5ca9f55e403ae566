import { isSettingsFile } from '@isorama/scene/settings-names';
import { EXPORT_RECORD, type FileContent, type FileEntry } from '@isorama/project-files';
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { lstat, mkdir, readdir, readFile, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { foldName, matchLetterCase } from '../disk/letter-case';
import { isUnlisted } from '../disk/unlisted';
import { replaceFile } from '../disk/write';
import { explain, Refusal } from './failure';
import { withFolderLock } from './folder-lock';
import { NamedFiles } from './named-files';

export const MAX_FILE_BYTES = 512 * 1024 * 1024;
const MAX_ENTRIES = 100_000;
const PACKAGED = /^(\.\.\/)*node_modules\//;
const CODE = /\.([cm]?[jt]s|json)$/;

export function tooLarge(subject: string): Refusal {
  return new Refusal('refused', `${subject} is over the limit of ${MAX_FILE_BYTES >> 20} MB.`);
}

const versionOf = (bytes: Uint8Array) => createHash('sha1').update(bytes).digest('hex');

/** A project on disk. Every read and write of the server passes the rules here. */
export class ProjectFolder {
  readonly root: string;
  onOutsideRead: (file: string) => void = () => undefined;
  private readonly named = new NamedFiles();

  constructor(root: string) {
    this.root = realpathSync(root);
  }

  pathOf(file: string): string {
    return relative(this.root, file).replaceAll(sep, '/');
  }

  /** Whether an absolute path lies in the project, going by its spelling alone. */
  holds(file: string): boolean {
    const path = this.pathOf(file);
    return path.split('/')[0] !== '..' && !isAbsolute(path);
  }

  has(path: string): boolean {
    return existsSync(resolve(this.root, path));
  }

  async list(): Promise<FileEntry[]> {
    const files: string[] = [];
    const folders = [this.root];
    const empty: FileEntry[] = [];
    for (const folder of folders) {
      // An export's copies of the art would be offered beside the project's own.
      if (folder !== this.root && existsSync(join(folder, EXPORT_RECORD))) continue;
      const before = files.length + folders.length;
      for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
        if (isUnlisted(entry.name)) continue;
        (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
      }
      if (files.length + folders.length === before && folder !== this.root)
        empty.push({ path: `${this.pathOf(folder)}/`, size: 0, modifiedMs: 0 });
      if (files.length + folders.length > MAX_ENTRIES) {
        const limit = MAX_ENTRIES.toLocaleString('en');
        throw new Refusal(
          'refused',
          `${this.root} has over ${limit} files. Open a smaller folder.`,
        );
      }
    }
    const entries = await Promise.all(
      files.sort().map(async (file) => {
        const found = await stat(file).catch(() => undefined);
        if (!found?.isFile()) return [];
        return { path: this.pathOf(file), size: found.size, modifiedMs: found.mtimeMs };
      }),
    );
    return [...entries.flat(), ...empty];
  }

  /** The files directly in a folder of the project, or the settings files in a folder above it. */
  async namesIn(path: string): Promise<string[]> {
    try {
      const folder = await realpath(await matchLetterCase(resolve(this.root, path)));
      const isInside = this.holds(folder);
      if (!isInside && !this.liesUnder(folder)) return [];
      return (await readdir(folder, { withFileTypes: true }))
        .filter((entry) => !entry.isDirectory() && !isUnlisted(entry.name))
        .map(({ name }) => name)
        .filter((name) => isInside || isSettingsFile(name));
    } catch {
      // A folder that is missing or closed to us holds nothing that we could use.
      return [];
    }
  }

  async read(
    path: string,
    mostBytes = MAX_FILE_BYTES,
  ): Promise<FileContent & { bytes: Buffer<ArrayBuffer> }> {
    const asked = resolve(this.root, path);
    const outside = new Refusal(
      'refused',
      `${path} is outside the project, and is not a tileset, template or image of an open map.`,
    );
    try {
      if (!this.holds(asked) && !(await this.mayReadOutside(asked))) throw outside;
      const file = await matchLetterCase(asked);
      const real = await realpath(file);
      if (!this.holds(real)) {
        if (!(await this.mayReadOutside(asked, real))) throw outside;
        this.onOutsideRead(file);
      }
      const found = await stat(real);
      if (!found.isFile()) throw new Refusal('refused', `${path} is not a file.`);
      if (found.size > mostBytes) throw tooLarge(path);
      const bytes = await readFile(real);
      this.named.note(file, bytes);
      return { path: this.pathOf(file), bytes, version: versionOf(bytes) };
    } catch (error) {
      throw explain(`Cannot read ${path}`, error);
    }
  }

  /** Writes a user's file, if it is still at version `expected`; null means that it must be new. */
  async save(path: string, bytes: Uint8Array, expected: string | null): Promise<string> {
    try {
      const folder = dirname(await this.userFile(path));
      // One at a time, so that two tabs or two servers cannot both pass the version check.
      return await withFolderLock(folder, async () => {
        // The save before this one may have made the file, in another letter case.
        const file = await this.userFile(path);
        const present = existsSync(file) ? versionOf(await readFile(file)) : null;
        // A file that is gone has nothing to lose.
        if (present !== null && present !== expected) {
          const cause = expected === null ? 'already exists' : 'has changed on disk';
          throw new Refusal('conflict', `${path} ${cause}.`);
        }
        // The system would let root write it regardless.
        if (present !== null && ((await stat(file)).mode & 0o222) === 0) {
          throw new Refusal('refused', `Cannot save ${path}: it is read-only.`);
        }
        await replaceFile(file, bytes);
        this.named.note(file, bytes);
        return versionOf(bytes);
      });
    } catch (error) {
      throw explain(`Cannot save ${path}`, error);
    }
  }

  /** Renames a file, or a folder with all in it. Nothing is overwritten. */
  async move(from: string, to: string): Promise<void> {
    const refuse = (cause: string) => new Refusal('refused', `Cannot rename ${from}: ${cause}.`);
    // Only their folders are followed, so a link moves and its target stays.
    const placeOf = async (path: string) => {
      const outside = () => Promise.reject(refuse(`${path} is outside the project folder`));
      const place = join(await this.writableFile(dirname(path)).catch(outside), basename(path));
      if (!this.holds(place) || place === this.root) await outside();
      if (this.pathOf(place).split('/').some(isUnlisted))
        throw refuse('the editor leaves hidden files alone');
      return place;
    };
    try {
      const [source, target] = [await placeOf(from), await placeOf(to)];
      if (target === source) throw refuse('to respell its folder, rename that');
      if (target.startsWith(source + sep)) throw refuse('a folder cannot go inside itself');
      await lstat(source);
      await withFolderLock(dirname(target), async () => {
        const names = await readdir(dirname(target));
        const isTaken = names.some(
          (name) =>
            foldName(name) === foldName(basename(target)) && join(dirname(target), name) !== source,
        );
        if (isTaken) throw new Refusal('conflict', `${to} already exists.`);
        await rename(source, target);
      });
    } catch (error) {
      throw explain(`Cannot rename ${from}`, error);
    }
  }

  async makeFolder(path: string): Promise<void> {
    try {
      const folder = await this.userFile(path);
      if (existsSync(folder)) throw new Refusal('conflict', `${path} already exists.`);
      await mkdir(folder, { recursive: true });
    } catch (error) {
      throw explain(`Cannot make ${path}`, error);
    }
  }

  /** Replaces a file whole, or leaves it as it was. */
  async replace(path: string, content: string | Uint8Array): Promise<void> {
    await replaceFile(await this.writableFile(path), content);
  }

  /** Where a write to `path` would land once links are followed. Refused if that is outside. */
  async writableFile(path: string): Promise<string> {
    let existing = resolve(this.root, path);
    const missing: string[] = [];
    if (this.holds(existing)) existing = await matchLetterCase(existing);
    while (!existsSync(existing)) {
      missing.unshift(basename(existing));
      existing = dirname(existing);
    }
    const file = join(await realpath(existing), ...missing);
    if (!this.holds(file)) {
      throw new Refusal(
        'refused',
        `Cannot save ${path}: it is outside the project folder, ${this.root}.`,
      );
    }
    return file;
  }

  private liesUnder(folder: string): boolean {
    return this.pathOf(folder)
      .split('/')
      .every((step) => step === '..');
  }

  /** `real` is where `file` leads once links are followed. */
  private async mayReadOutside(file: string, real = file): Promise<boolean> {
    const isSetting = isSettingsFile(real) && this.liesUnder(dirname(file));
    return isSetting || this.isPackageCode(file, real) || this.named.allows(file, real);
  }

  /** As for Node, a package may be linked, or be installed in a folder above, such as a workspace's. */
  private isPackageCode(file: string, real: string): boolean {
    return PACKAGED.test(this.pathOf(file)) && CODE.test(real);
  }

  private async userFile(path: string): Promise<string> {
    const file = await this.writableFile(path);
    if (file === this.root) throw new Refusal('refused', `Cannot save ${path}: it is a folder.`);
    if (this.pathOf(file).split('/').some(isUnlisted)) {
      throw new Refusal('refused', `Cannot save ${path}: the editor leaves hidden files alone.`);
    }
    return file;
  }
}
