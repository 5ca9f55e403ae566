import { namesIn } from '@isorama/scene';
import {
  ProjectError,
  type CopyLabel,
  type FileChange,
  type KeptCopy,
  type ProjectFiles,
} from '@isorama/project-files';
import { createHash } from 'node:crypto';
import { Signal } from './signal';

const versionOf = (bytes: Uint8Array) => createHash('sha1').update(bytes).digest('hex');

/** A project in memory that answers as the file server does. */
export class MemoryProject implements ProjectFiles {
  readonly contents = new Map<string, Uint8Array<ArrayBuffer>>();
  private readonly kept: KeptCopy[] = [];
  private readonly changes = new Signal<FileChange>();

  constructor(files: Record<string, string | Uint8Array> = {}) {
    for (const [path, data] of Object.entries(files)) this.put(path, data);
  }

  text(path: string): string {
    return new TextDecoder().decode(this.contents.get(path));
  }

  /** Writes a file as another program would. */
  put(path: string, data: string | Uint8Array): void {
    const kind = this.contents.has(path) ? 'changed' : 'added';
    this.contents.set(path, new Uint8Array(Buffer.from(data)));
    setTimeout(() => this.changes.emit({ path, kind }));
  }

  delete(path: string): void {
    this.contents.delete(path);
    setTimeout(() => this.changes.emit({ path, kind: 'removed' }));
  }

  async list() {
    return [...this.contents]
      .filter(([path]) => !path.startsWith('.'))
      .map(([path, { length }]) => ({ path, size: length, modifiedMs: 0 }));
  }

  async namesIn(folder: string) {
    return namesIn(folder, await this.list());
  }

  depth() {
    return 0;
  }

  async read(path: string) {
    const bytes = this.contents.get(path);
    if (!bytes)
      throw new ProjectError('missing', `Cannot read ${path}: no such file or directory.`);
    return { path, bytes, version: versionOf(bytes) };
  }

  async write(path: string, data: string | Uint8Array | Blob, expected: string | null) {
    const present = this.contents.get(path);
    if (present && versionOf(present) !== expected) {
      const cause = expected === null ? 'already exists' : 'has changed on disk';
      throw new ProjectError('conflict', `${path} ${cause}.`);
    }
    this.put(path, data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data);
    return (await this.read(path)).version;
  }

  async move(from: string, to: string) {
    for (const [path, bytes] of [...this.contents]) {
      if (!`${path}/`.startsWith(`${from}/`)) continue;
      this.delete(path);
      this.put(to + path.slice(from.length), bytes);
    }
  }

  async makeFolder(path: string) {
    this.put(`${path}/`, '');
  }

  async trash(path: string) {
    const kept = `.isorama/trash/${path}`;
    if (![...this.contents.keys()].some((one) => one.startsWith(`${path}/`))) await this.read(path);
    await this.move(path, kept);
    return kept;
  }

  async keep(label: CopyLabel, data: string | Uint8Array) {
    const timeMs = this.kept.length;
    const copy = { ...label, timeMs, file: `.isorama/kept/${timeMs}/${label.path}` };
    this.contents.set(copy.file, new Uint8Array(Buffer.from(data)));
    this.kept.unshift(copy);
    return copy;
  }

  async keptCopies() {
    return [...this.kept];
  }

  url(path: string) {
    return path;
  }

  watch(listener: (change: FileChange) => void) {
    return this.changes.listen(listener);
  }
}
