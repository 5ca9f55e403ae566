import type { CopyLabel, KeptCopy } from '@isorama/project-files';
import { lstat, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { explain, Refusal } from './failure';
import { withFolderLock } from './folder-lock';
import { isUnlisted } from '../disk/unlisted';
import type { ProjectFolder } from './project-folder';

const FOLDER = '.isorama';
const KEPT = `${FOLDER}/kept`;

export const copyLabelSchema = z.object({ path: z.string(), kind: z.string(), note: z.string() });
const keptCopySchema = copyLabelSchema.extend({ file: z.string(), timeMs: z.number() });

/**
 * What the editor remembers about a project: unsaved work, docks, open tabs, ports, deleted
 * files and kept copies. It is in the project, since a browser's storage is tied to one port.
 */
export class EditorState {
  constructor(private readonly folder: ProjectFolder) {}

  has(key: string): boolean {
    return this.folder.has(`${FOLDER}/${key}.json`);
  }

  async read(key: string): Promise<string | undefined> {
    const file = await this.folder.read(`${FOLDER}/${key}.json`).catch(() => undefined);
    return file?.bytes.toString();
  }

  async readAll(): Promise<Record<string, string>> {
    const entries: Record<string, string> = {};
    for (const name of await readdir(join(this.folder.root, FOLDER)).catch(() => [])) {
      const key = /^([\w-]+)\.json$/.exec(name)?.[1];
      const text = key && (await this.read(key));
      if (key && text) entries[key] = text;
    }
    return entries;
  }

  async write(key: string, content: string | Uint8Array): Promise<void> {
    await this.hideFromGit();
    await this.folder.replace(`${FOLDER}/${key}.json`, content);
  }

  async remove(key: string): Promise<void> {
    await rm(await this.folder.writableFile(`${FOLDER}/${key}.json`), { force: true });
  }

  /** Runs `job` while no other page or server runs one. */
  async locked<T>(job: () => Promise<T>): Promise<T> {
    return withFolderLock(await this.folder.writableFile(FOLDER), job);
  }

  /** Stores a version of a file in a folder of its own, with its label beside that folder. */
  async keep(label: CopyLabel, bytes: Uint8Array): Promise<KeptCopy> {
    let home: string | undefined;
    try {
      home = await this.newFolderIn(KEPT);
      const file = this.folder.pathOf(join(home, basename(label.path)));
      const copy = { ...label, file, timeMs: Date.now() };
      await this.folder.replace(file, bytes);
      await this.folder.replace(`${home}.json`, JSON.stringify(copy));
      return copy;
    } catch (error) {
      if (home) await rm(home, { recursive: true, force: true });
      throw explain(`Cannot keep a copy of ${label.path}`, error);
    }
  }

  /** Newest first. One that the user has removed or damaged is left out. */
  async keptCopies(): Promise<KeptCopy[]> {
    const copies: KeptCopy[] = [];
    for (const name of await readdir(join(this.folder.root, KEPT)).catch(() => [])) {
      const copy = await this.folder
        .read(`${KEPT}/${name}`)
        .then(({ bytes }) => keptCopySchema.parse(JSON.parse(bytes.toString())))
        .catch(() => undefined);
      if (copy && this.folder.has(copy.file)) copies.push(copy);
    }
    return copies.sort((a, b) => b.timeMs - a.timeMs);
  }

  /** Moves a user's file to a folder of its own in the trash, and gives its path there. */
  async trash(path: string): Promise<string> {
    const { folder } = this;
    const refuse = (cause: string) => new Refusal('refused', `Cannot delete ${path}: ${cause}.`);
    try {
      const outside = () => Promise.reject(refuse('it is outside the project folder'));
      // Only its folder is followed, so a link goes and its target stays.
      const file = join(await folder.writableFile(dirname(path)).catch(outside), basename(path));
      if (!folder.holds(file) || file === folder.root) await outside();
      if (folder.pathOf(file).split('/').some(isUnlisted))
        throw refuse('the editor leaves hidden files alone');
      await lstat(file);

      const kept = join(await this.newFolderIn(`${FOLDER}/trash`), folder.pathOf(file));
      await mkdir(dirname(kept), { recursive: true });
      await rename(file, kept);
      return folder.pathOf(kept);
    } catch (error) {
      throw explain(`Cannot delete ${path}`, error);
    }
  }

  /** Makes a folder whose name starts with the day. Gives its absolute path. */
  private async newFolderIn(path: string): Promise<string> {
    await this.hideFromGit();
    const parent = await this.folder.writableFile(path);
    await mkdir(parent, { recursive: true });
    return mkdtemp(join(parent, `${new Date().toISOString().slice(0, 10)}-`));
  }

  private async hideFromGit(): Promise<void> {
    if (this.folder.has(`${FOLDER}/.gitignore`)) return;
    await this.folder.replace(`${FOLDER}/.gitignore`, '*\n');
  }
}
