import { lstat, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { explain, Refusal } from './failure';
import { isUnlisted, type ProjectFolder } from './project-folder';

const FOLDER = '.isorama';

/**
 * What the editor remembers about a project: unsaved work, docks, open tabs, ports and deleted
 * files. It is kept in the project, since a browser's storage is lost when the port changes.
 */
export class EditorState {
  constructor(private readonly folder: ProjectFolder) {}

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

  async write(key: string, bytes: Uint8Array): Promise<void> {
    await this.hideFromGit();
    await this.folder.replace(`${FOLDER}/${key}.json`, bytes);
  }

  async remove(key: string): Promise<void> {
    await rm(await this.folder.writableFile(`${FOLDER}/${key}.json`), { force: true });
  }

  /** Moves a user's file to a folder of its own in the trash, and gives its path there. */
  async trash(path: string): Promise<string> {
    const { folder } = this;
    const refuse = (cause: string) => new Refusal('refused', `Cannot delete ${path}: ${cause}.`);
    try {
      const outside = () => Promise.reject(refuse('it is outside the project folder'));
      // Only its folder is followed, so a link goes and its target stays.
      const file = join(await folder.writableFile(dirname(path)).catch(outside), basename(path));
      if (!folder.holds(file)) await outside();
      if (folder.pathOf(file).split('/').some(isUnlisted))
        throw refuse('the editor leaves hidden files alone');
      if ((await lstat(file)).isDirectory()) throw refuse('it is a folder');

      await this.hideFromGit();
      const trash = await folder.writableFile(`${FOLDER}/trash`);
      await mkdir(trash, { recursive: true });
      const day = new Date().toISOString().slice(0, 10);
      const kept = join(await mkdtemp(join(trash, `${day}-`)), folder.pathOf(file));
      await mkdir(dirname(kept), { recursive: true });
      await rename(file, kept);
      return folder.pathOf(kept);
    } catch (error) {
      throw explain(`Cannot delete ${path}`, error);
    }
  }

  private async hideFromGit(): Promise<void> {
    if (this.folder.has(`${FOLDER}/.gitignore`)) return;
    await this.folder.replace(`${FOLDER}/.gitignore`, Buffer.from('*\n'));
  }
}
