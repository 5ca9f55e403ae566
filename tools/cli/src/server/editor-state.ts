import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProjectFolder } from './project-folder';

const FOLDER = '.isorama';

/**
 * What the editor remembers about a project: unsaved work, docks, open tabs and ports. It is
 * kept in the project, since a browser's storage is lost when the port changes.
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
    if (!this.folder.has(`${FOLDER}/.gitignore`)) {
      await this.folder.replace(`${FOLDER}/.gitignore`, Buffer.from('*\n'));
    }
    await this.folder.replace(`${FOLDER}/${key}.json`, bytes);
  }

  async remove(key: string): Promise<void> {
    await rm(await this.folder.writableFile(`${FOLDER}/${key}.json`), { force: true });
  }
}
