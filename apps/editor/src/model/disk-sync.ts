import { isSettingsFile, Project, type Document } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import {
  failedAs,
  fileSourceOf,
  ProjectError,
  type FileChange,
  type ProjectFiles,
} from '@isorama/project-files';
import { createStore } from 'zustand/vanilla';
import { kindOfDocument, openDocument, type DocumentKind } from './document-kinds';
import { foldPath, isCode, kindOf } from './file-kinds';
import type { KeptCopies } from './kept-copies';
import type { Output } from './output';
import type { Questions } from './questions';
import { Signal } from './signal';

/** Unsaved text, and the version on disk that it began from; null if there was none. */
export interface Unsaved {
  kind: DocumentKind;
  path: string;
  text: string | Uint8Array;
  version: string | null;
}

/** The parts of the editor that `DiskSync` works with. */
interface Host {
  files: ProjectFiles;
  output: Output;
  questions: Questions;
  kept: KeptCopies;
  isShown(document: Document): boolean;
}

/** For a message that holds only while the document at `path` is unsaved. */
export const unsavedTopic = (path: string) => `unsaved ${path}`;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Keeps documents and their files in step, and asks before either side's changes are lost. */
export class DiskSync {
  readonly project: Project;
  readonly state = createStore(() => ({ unsaved: [] as readonly Document[] }));
  /** A document was saved, replaced or dropped, so its earlier edits need no keeping. */
  readonly settled = new Signal<Document>();
  /** A file changed on disk, and what is open of it has caught up. */
  readonly changed = new Signal<FileChange>();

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
  /** A package may be hundreds of files, and each check of a scene reads its game. */
  private readonly packages = new Map<string, Promise<Uint8Array>>();
  private readonly files: ProjectFiles;
  private readonly output: Output;

  constructor(private readonly host: Host) {
    ({ files: this.files, output: this.output } = host);
    this.project = new Project({ ...fileSourceOf(this.files), read: (path) => this.read(path) });
    this.project.subscribe((document) => {
      const { unsaved } = this.state.getState();
      const listed = unsaved.includes(document);
      // Any change may be what starts or stops the use of a file that is gone.
      if (this.orphaned.size > 0) this.publish();
      else if (this.isUnsaved(document) !== listed)
        this.publish(listed ? unsaved.filter((one) => one !== document) : [...unsaved, document]);
    });
    this.files.watch(({ path, kind }) => {
      if (isCode(path)) this.forgetPackages();
      const compared = this.compare((known) => foldPath(known) === foldPath(path));
      void compared.then(() => this.changed.emit({ path, kind }));
      if (kind !== 'changed' && isSettingsFile(path)) void this.project.findSettings();
    });
  }

  /** A file that is gone counts only while a tab needs it. Otherwise no save may put it back. */
  isUnsaved(document: Document): boolean {
    const isLost = () => this.orphaned.has(document.path) && this.host.isShown(document);
    return (this.hasEdits(document) || isLost()) && this.keeperOf(document) === document;
  }

  /** What holds a document's edits: the text of its file while that is open, and else itself. */
  keeperOf(document: Document): Document {
    return this.project.textAt(document.path) ?? document;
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
  save(edited: Document): Promise<boolean> {
    const document = this.keeperOf(edited);
    return this.inTurn(document.path, async () => {
      const { path } = document;
      while (this.isUnsaved(document)) {
        const { text, done } = document.save();
        try {
          this.versions.set(path, await this.files.write(path, text, this.versionOf(document)));
        } catch (error) {
          if (failedAs(error, 'offline')) {
            throw new ProjectError('offline', `Cannot save ${path}. ${messageOf(error)}`);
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

  /** Runs a job that takes files away from their paths, and then drops their documents. */
  async vacate(isVacated: (path: string) => unknown, job: () => Promise<void>): Promise<void> {
    const done = job().then(() => {
      for (const document of this.project.documents())
        if (isVacated(document.path)) this.forget(document);
    });
    // Until then, none of them is to be taken for lost.
    for (const path of [...this.versions.keys()].filter(isVacated))
      void this.inTurn(path, () => done.catch(() => undefined));
    await done;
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

  /** Puts another version in a document's place, as unsaved work. What it held is kept. */
  replace(kind: DocumentKind, path: string, text: Uint8Array): Promise<Document | undefined> {
    return this.inTurn(path, async () => {
      const document = await openDocument(this.project, kind, path).catch(() => undefined);
      if (!document) return (await this.recover([{ kind, path, text, version: null }]))[0];
      await this.keep(document, 'What was open before a restore', document.serialize());
      this.recovering.set(path, { kind, path, text, version: this.versionOf(document) });
      await this.project.reload(path).finally(() => this.recovering.delete(path));
      this.diverged.add(path);
      this.publish();
      this.settled.emit(document);
      return document;
    });
  }

  /** Looks for changes on disk: to the files that `chosen` picks, or to all that have been read. */
  async compare(chosen: (path: string) => boolean = () => true): Promise<void> {
    const paths = [...this.versions.keys()].filter(chosen);
    const check = (path: string) =>
      this.inTurn(path, () => this.follow(path)).catch((error: unknown) => {
        if (failedAs(error, 'offline')) return;
        this.output.error(error, { topic: unsavedTopic(path), lasting: this.orphaned.has(path) });
      });
    await Promise.all(paths.map(check));
  }

  /** Nothing watches `node_modules`. After this, what is in it is read afresh. */
  forgetPackages(): void {
    this.packages.clear();
  }

  /** Brings `state` up to date. Unless it is told what is unsaved, it asks every document. */
  publish(unsaved = this.project.documents().filter((document) => this.isUnsaved(document))): void {
    const before = this.state.getState().unsaved;
    if (unsaved.length === before.length && unsaved.every((one, index) => one === before[index]))
      return;
    this.state.setState({ unsaved });
    const still = new Set(unsaved);
    for (const one of before) if (!still.has(one)) this.output.withdraw(unsavedTopic(one.path));
  }

  private async follow(path: string): Promise<void> {
    const file = await this.files.read(path).catch((error: unknown) => {
      if (failedAs(error, 'offline')) throw error;
    });
    if ((file?.version ?? null) === this.versions.get(path)) {
      if (!file || !this.orphaned.delete(path)) return;
      this.output.withdraw(unsavedTopic(path));
      return this.publish();
    }
    const document =
      this.project.textAt(path) ?? this.project.documents().find((other) => other.path === path);
    if (!document) {
      await this.project.reload(path);
    } else if (!this.isUnsaved(document) && !this.host.isShown(document)) {
      // It was only looked at once, so a save must never put it back.
      await this.reload(document).catch(() => this.forget(document));
    } else if (!file) {
      if (this.orphaned.has(path)) return;
      this.orphan(document);
      this.output.warn(
        `${path} is gone from the disk. It is still open here: save to put it back.`,
        { topic: unsavedTopic(path) },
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
  private async reconcile(document: Document, version: string, bytes: Uint8Array, insist: string) {
    const { path } = document;
    // A save can reach the disk and its answer be lost.
    if (this.isSame(document, bytes)) {
      this.versions.set(path, version);
      document.save().done();
      this.contents.set(path, bytes);
      this.settle(document);
      return false;
    }
    const choice = await this.host.questions.ask(
      `${path} changed on disk`,
      'Another program or tab saved it, and it has unsaved edits here too. The version that you do not choose is kept as a copy.',
      ['Load from disk', insist, 'Decide later'],
    );
    if (choice === 'Load from disk') {
      await this.keep(document, 'Your unsaved edits', document.serialize());
      await this.reload(document);
    }
    if (choice !== insist) return false;
    await this.keep(document, 'What was on disk', bytes);
    this.versions.set(path, version);
    this.diverged.add(path);
    return true;
  }

  private keep(document: Document, note: string, content: string | Uint8Array): Promise<void> {
    return this.host.kept.add(
      { path: document.path, kind: kindOfDocument(document), note },
      content,
    );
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

  private async read(path: string): Promise<Uint8Array> {
    if (isCode(path) && /(^|\/)node_modules\//.test(path)) return this.readPackaged(path);
    const draft = this.recovering.get(path);
    if (draft) {
      this.versions.set(path, draft.version);
      return typeof draft.text === 'string' ? new TextEncoder().encode(draft.text) : draft.text;
    }
    // A file that is missing now is watched too, in case it comes.
    if (!this.versions.has(path)) this.versions.set(path, null);
    const { bytes, version, path: spelt } = await this.files.read(path);
    this.versions.set(path, version);
    if (kindOf(path) !== 'image') this.contents.set(path, bytes);
    // Code may name an open file in another letter case.
    return spelt !== path && this.project.textAt(spelt) ? this.project.readBytes(spelt) : bytes;
  }

  private readPackaged(path: string): Promise<Uint8Array> {
    const bytes = this.packages.get(path) ?? this.files.read(path).then((file) => file.bytes);
    this.packages.set(path, bytes);
    return bytes;
  }

  /** One job at a time for each file, so that our own save is never taken for another's. */
  private inTurn<T>(path: string, job: () => Promise<T>): Promise<T> {
    const result = (this.lastJobs.get(path) ?? Promise.resolve()).then(job, job);
    this.lastJobs.set(path, result);
    return result;
  }
}
