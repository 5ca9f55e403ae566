import { InputError } from '@isorama/sim-core/error';
import type { Kind } from '../format/kinds';
import type { Source } from '../format/read';
import { writeFile } from '../format/write';
import type { Size } from '../model/plane';
import type { Property } from '../model/types';
import type { Asset } from '../project/assets';
import { isUrl } from '../project/paths';
import type { Settings } from '../settings/settings';
import { UndoStack, type History } from './history';
import { invert, type Op } from './ops';
import { Store, type Root } from './store';
import { Transaction } from './transaction';

export interface Change {
  /** `assets`: a file that it uses changed or arrived. Neither that nor `reload` has ops. */
  readonly cause: 'edit' | 'undo' | 'redo' | 'assets' | 'reload';
  /** As they were applied, so an undo's are already inverted. */
  readonly ops: readonly Op[];
}

export interface EditOptions {
  /** Edits in a row with the same key are one undo step. Use a new object for each gesture. */
  readonly merge?: unknown;
}

export interface Content<T> {
  readonly data: T;
  /** Absent until it has been on disk. */
  readonly source?: Source;
}

/** An open Tiled file. Every change to it is a named, reversible transaction. */
export abstract class Document<T extends Root = Root> {
  /** Grows with every change that listeners hear of. */
  version = 0;
  protected store: Store<T>;
  #source?: Source;
  #savedState: number;
  #editing?: Transaction<Document>;
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #history = new UndoStack((ops, cause) => {
    this.#run(ops);
    this.emit({ cause, ops });
  });

  constructor(
    readonly path: string,
    readonly kind: Kind<Root>,
    content: Content<T>,
  ) {
    this.store = new Store(content.data);
    this.#source = content.source;
    this.#savedState = content.source ? 0 : -1;
  }

  get data(): T {
    return this.store.root;
  }

  /** Its project's classes and rules, for the kinds of file that have any use for them. */
  get settings(): Settings | undefined {
    return undefined;
  }

  get history(): History {
    return this.#history;
  }

  get dirty(): boolean {
    return this.#savedState !== this.#history.state;
  }

  /** Runs `change` as one undo step. If it throws, nothing has changed. A nested edit joins it. */
  edit<R>(name: string, change: (tx: Transaction<this>) => R, options: EditOptions = {}): R {
    if (this.#editing) return change(this.#editing as Transaction<this>);
    const tx = new Transaction(this, this.store, (op) => this.invalidate(op));
    let result: R;
    this.#editing = tx;
    try {
      result = change(tx);
      if (tx.ops.length > 0 && isUrl(this.path))
        throw new InputError(`${this.path} is part of Tiled, and cannot be edited.`);
    } catch (error) {
      this.#run(invert(tx.ops));
      throw error;
    } finally {
      this.#editing = undefined;
    }
    if (tx.ops.length > 0) {
      this.#history.record(name, tx.ops, options.merge);
      this.emit({ cause: 'edit', ops: tx.ops });
    }
    return result;
  }

  /** Runs `change` and takes it back at once, for a look at what it would do. No listener hears. */
  rehearse<R>(change: (tx: Transaction<this>) => R): R {
    const tx = new Transaction(this, this.store, (op) => this.invalidate(op));
    try {
      return change(tx);
    } finally {
      this.#run(invert(tx.ops));
    }
  }

  /** Replays the ops of earlier changes as one step, such as to recover unsaved work. */
  apply(name: string, ops: readonly Op[]): void {
    this.edit(name, (tx) => ops.forEach((op) => tx.run(op)));
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * The file's text, in which all that is unchanged keeps its bytes. For another path, it is in
   * the format of that extension, and names other files from that folder.
   */
  serialize(path = this.path): string {
    return writeFile(this.kind, this.data, {
      from: this.path,
      to: path,
      source: this.#source,
      ifEdited: () => this.dataToSave(),
      tileSize: (gid) => this.tileSize?.(gid),
      classMembers: this.settings?.classes.membersOf,
      textPaths: path === this.path ? undefined : new Set(this.textPaths()),
    });
  }

  /** Call `done` once the text is on disk. Edits made in between stay unsaved. */
  save(): { text: string; done(): void } {
    const state = this.#history.state;
    return { text: this.serialize(), done: () => void (this.#savedState = state) };
  }

  /** Its properties that are text, and yet are read as paths. */
  textPaths(): Property[] {
    return [];
  }

  /** The files that it names itself. Asking starts to load any that are new. */
  abstract assets(): Asset[];

  /** @internal The project calls this when the file has changed outside. */
  replace(content: Content<T>): void {
    this.store = new Store(content.data);
    this.#source = content.source;
    this.#history.clear();
    this.#savedState = 0;
    this.invalidate();
  }

  /** @internal */
  emit(change: Change): void {
    this.version++;
    for (const listener of [...this.#listeners]) listener(change);
  }

  /** @internal Drops what was derived from the records that `op` changed, or from any. */
  abstract invalidate(op?: Op): void;

  protected get source(): Source | undefined {
    return this.#source;
  }

  protected tileSize?(gid: number): Size | undefined;

  /** What is written once the document differs from its file. */
  protected dataToSave(): T {
    return this.data;
  }

  #run(ops: readonly Op[]) {
    for (const op of ops) {
      this.store.apply(op);
      this.invalidate(op);
    }
  }
}
