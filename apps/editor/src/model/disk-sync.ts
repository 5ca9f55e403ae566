import { namesIn, Project, type Document } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { failedAs, type ProjectFiles } from '@isorama/ui/project';
import { createStore } from 'zustand/vanilla';
import { openDocument, type DocumentKind } from './document-kinds';
import { foldPath, kindOf } from './file-kinds';
import { type Output } from './output';
import type { Questions } from './questions';
import { Signal } from './signal';

/** Unsaved text, and the version on disk that it began from; null if there was none. */
export interface Unsaved {
  kind: DocumentKind;
  path: string;
  text: string;
  version: string | null;
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Keeps documents and their files in step, and asks before either side's changes are lost. */
export class DiskSync {
  readonly project = new Project({
    read: (path) => this.read(path),
    list: async (folder) => namesIn(folder, await this.files.list()),
  });
  readonly state = createStore(() => ({ unsaved: [] as readonly Document[] }));
  /** A document was saved, reloaded or dropped, so its earlier edits need no keeping. */
  readonly settled = new Signal<Document>();

  /** By the path that was asked for: the version last read or written, or null if there was none. */
  private readonly versions = new Map<string, string | null>();
  /** Paths whose document holds work that the disk lacks, even with all its edits undone. */
  private readonly diverged = new Set<string>();
  /** Paths whose file is gone or unreadable, so that the document is the only good copy. */
  private readonly orphaned = new Set<string>();
  /** What those versions hold, but for images. */
  private readonly contents = new Map<string, Uint8Array | string>();
  private readonly recovering = new Map<string, Unsaved>();
  private readonly lastJobs = new Map<string, Promise<unknown>>();

  constructor(
    private readonly files: ProjectFiles,
    private readonly output: Output,
    private readonly questions: Questions,
    /** Whether a tab shows a document, or a scene that uses it. */
    private readonly isShown: (document: Document) => boolean,
  ) {
    this.project.subscribe((document) => {
      if (this.isUnsaved(document) !== this.state.getState().unsaved.includes(document))
        this.publish();
    });
    files.watch(({ path }) => void this.compare((known) => foldPath(known) === foldPath(path)));
  }

  isUnsaved(document: Document): boolean {
    return this.hasEdits(document) || this.orphaned.has(document.path);
  }

  /** Whether there is a file to go back to. */
  isOnDisk(document: Document): boolean {
    return this.versionOf(document) !== null && !this.orphaned.has(document.path);
  }

  /** The text that a document's unsaved edits began from, if that is simply its file's. */
  savedText(document: Document): string | undefined {
    const plain = this.isOnDisk(document) && !this.diverged.has(document.path);
    const content = plain ? this.contents.get(document.path) : undefined;
    const text = content instanceof Uint8Array ? utf8.decode(content) : content;
    // A file in another encoding would be spoilt.
    return text?.includes('\uFFFD') ? undefined : text;
  }

  versionOf(document: Document): string | null {
    return this.versions.get(document.path) ?? null;
  }

  /** Resolves to false if the user chose not to overwrite a newer file. */
  save(document: Document): Promise<boolean> {
    return this.inTurn(document.path, async () => {
      const { path } = document;
      while (this.isUnsaved(document)) {
        const { text, done } = document.save();
        try {
          this.versions.set(path, await this.files.write(path, text, this.versionOf(document)));
        } catch (error) {
          if (failedAs(error, 'offline')) {
            throw new Error(`Cannot save ${path}. ${messageOf(error)}`, { cause: error });
          }
          if (!failedAs(error, 'conflict')) throw error;
          const { version, bytes } = await this.files.read(path);
          if (await this.reconcile(document, version, bytes, 'Overwrite')) continue;
          return !this.isUnsaved(document);
        }
        done();
        this.contents.set(path, text);
        this.settle(document);
        this.output.log(`Saved ${path}`);
        break;
      }
      return true;
    });
  }

  /** Drops a document's unsaved edits. One that has no file is forgotten. */
  revert(document: Document): Promise<void> {
    return this.inTurn(document.path, async () => {
      if (this.isOnDisk(document)) await this.reload(document);
      else this.forget(document);
    });
  }

  /** Moves a file to the trash and drops its document. Gives its path there. */
  trash(path: string): Promise<string> {
    return this.inTurn(path, async () => {
      const kept = await this.files.trash(path);
      for (const document of this.documentsAt(path)) this.forget(document);
      return kept;
    });
  }

  /** What is loaded from a file. Maps may name it in another letter case. */
  documentsAt(path: string): Document[] {
    return this.project.documents().filter((one) => foldPath(one.path) === foldPath(path));
  }

  /** Opens documents from their unsaved text, and not from the disk. */
  async recover(drafts: readonly Unsaved[]): Promise<(Document | undefined)[]> {
    // All at once, since one may be a tileset or a room that another loads.
    for (const draft of drafts) this.recovering.set(draft.path, draft);
    const documents: (Document | undefined)[] = [];
    for (const { kind, path } of drafts) {
      try {
        documents.push(await openDocument(this.project, kind, path));
        this.diverged.add(path);
      } catch (error) {
        documents.push(undefined);
        this.output.error(`Cannot recover the unsaved edits to ${path}. ${messageOf(error)}`);
      }
    }
    this.recovering.clear();
    this.publish();
    return documents;
  }

  /** Looks for changes on disk: to the files that `chosen` picks, or to all that have been read. */
  async compare(chosen: (path: string) => boolean = () => true): Promise<void> {
    const paths = [...this.versions.keys()].filter(chosen);
    const report = (error: unknown) => failedAs(error, 'offline') || this.output.error(error);
    await Promise.all(
      paths.map((path) => this.inTurn(path, () => this.follow(path)).catch(report)),
    );
  }

  private async follow(path: string): Promise<void> {
    const file = await this.files.read(path).catch((error: unknown) => {
      if (failedAs(error, 'offline')) throw error;
    });
    if ((file?.version ?? null) === this.versions.get(path)) {
      if (file && this.orphaned.delete(path)) this.publish();
      return;
    }
    const document = this.project.documents().find((other) => other.path === path);
    if (!document) {
      await this.project.reload(path);
    } else if (!this.isUnsaved(document) && !this.isShown(document)) {
      // It was only looked at once, so a save must never put it back.
      await this.reload(document).catch(() => this.forget(document));
    } else if (!file) {
      if (this.orphaned.has(path)) return;
      this.orphan(document);
      this.output.warn(
        `${path} is gone from the disk. It is still open here: save to put it back.`,
      );
    } else if (this.hasEdits(document)) {
      await this.reconcile(document, file.version, file.bytes, 'Keep my version');
    } else {
      await this.reload(document);
      this.output.notice(`Reloaded ${path}, which changed on disk.`);
    }
  }

  private hasEdits(document: Document): boolean {
    return document.dirty || this.diverged.has(document.path);
  }

  private orphan(document: Document): void {
    this.orphaned.add(document.path);
    this.publish();
  }

  /** Both sides have changed. Resolves to true if the editor's side is to replace the disk's. */
  private async reconcile(document: Document, version: string, bytes: Uint8Array, keep: string) {
    const { path } = document;
    // A save can reach the disk and its answer be lost.
    if (this.isSame(document, bytes)) {
      this.versions.set(path, version);
      document.save().done();
      this.contents.set(path, bytes);
      this.settle(document);
      return false;
    }
    const choice = await this.questions.ask(
      `${path} changed on disk`,
      'Another program or tab saved it, and it has unsaved edits here too.',
      ['Load from disk', keep, 'Decide later'],
    );
    if (choice === 'Load from disk') await this.reload(document);
    if (choice !== keep) return false;
    this.versions.set(path, version);
    this.diverged.add(path);
    return true;
  }

  private isSame(document: Document, bytes: Uint8Array): boolean {
    return utf8.decode(bytes) === document.serialize();
  }

  private async reload(document: Document): Promise<void> {
    const version = this.versionOf(document);
    try {
      await this.project.reload(document.path);
    } catch (error) {
      // What is open is still the old version, so saving it over the new one must ask.
      this.versions.set(document.path, version);
      this.contents.delete(document.path);
      this.orphan(document);
      throw error;
    }
    this.settle(document);
  }

  private forget(document: Document): void {
    this.project.forget(document.path);
    this.settle(document);
  }

  private settle(document: Document): void {
    this.diverged.delete(document.path);
    this.orphaned.delete(document.path);
    this.publish();
    this.settled.emit(document);
  }

  private publish(): void {
    const unsaved = this.project.documents().filter((document) => this.isUnsaved(document));
    const before = this.state.getState().unsaved;
    if (unsaved.length !== before.length || unsaved.some((one, index) => one !== before[index])) {
      this.state.setState({ unsaved });
    }
  }

  private async read(path: string): Promise<Uint8Array> {
    const draft = this.recovering.get(path);
    if (draft) {
      this.versions.set(path, draft.version);
      return new TextEncoder().encode(draft.text);
    }
    // A file that is missing now is watched too, in case it comes.
    if (!this.versions.has(path)) this.versions.set(path, null);
    const { bytes, version } = await this.files.read(path);
    this.versions.set(path, version);
    if (kindOf(path) !== 'image') this.contents.set(path, bytes);
    return bytes;
  }

  /** One job at a time for each file, so that our own save is never taken for another's. */
  private inTurn<T>(path: string, job: () => Promise<T>): Promise<T> {
    const result = (this.lastJobs.get(path) ?? Promise.resolve()).then(job, job);
    this.lastJobs.set(path, result);
    return result;
  }
}
