import { InputError } from '@isorama/sim-core/error';
import type { GameDescription } from '@isorama/sim-core/level';
import { normalize } from 'pathe';
import { Document, type Change, type Content } from '../document/document';
import type { Root } from '../document/store';
import { loadCodec, loadCodecsForEditing } from '../format/codecs';
import { MAP, TEMPLATE, TILESET, type Kind } from '../format/kinds';
import { readFile } from '../format/read';
import { formatFor } from '../format/write';
import type { TemplateData, TiledMap, TilesetData } from '../model/types';
import { TemplateDocument, TilesetDocument } from '../scene/asset-documents';
import { Scene } from '../scene/scene';
import { findSettings, settingsAmong } from '../settings/find';
import { isSettingsFile } from '../settings/names';
import { PROJECT, ProjectDocument, readProjectFile } from '../settings/project-file';
import { readTiledProject } from '../settings/tiled-project';
import { readTextFile, TEXT, TextDocument } from '../text/text-document';
import { createWorldData, WORLD } from '../world/format';
import { WorldDocument } from '../world/world';
import type { Asset, AssetKind, Assets, AssetTypes } from './assets';
import { AUTOMAP_IMAGE, automapTileset, isAutomapTileset } from './automap-tiles';
import type { FileSource } from './files';
import { imageSize } from './image-size';
import { isUrl } from './paths';

type Listener = (document: Document, change: Change | { cause: 'opened'; ops: [] }) => void;

interface Entry extends Asset {
  value?: unknown;
  error?: string;
  readonly users: Set<Document>;
  /** For a tileset or a template, the scene that first asked for it. */
  scene?: string;
}

const KINDS = {
  text: TEXT,
  map: MAP,
  tileset: TILESET,
  template: TEMPLATE,
  world: WORLD,
  project: PROJECT,
};
type DocumentKind = keyof typeof KINDS;
const isDocumentKind = (kind: AssetKind): kind is DocumentKind => kind in KINDS;

/** Enough reads at once to hide a network's delay, and too few to run out of file handles. */
const PARALLEL_READS = 16;

export interface ProjectOptions {
  /** The paths of its `isorama.json` and Tiled projects. Without this they are sought from each scene up. */
  readonly settings?: readonly string[];
  /**
   * For a game, whose script should be small. Code for XML, zlib, gzip and embedded images other than
   * PNGs is fetched only for a file that has them, and until then no edit can bring them in.
   */
  readonly codecsOnDemand?: boolean;
}

/** Open files. Each has one document, so an edit to a tileset or a room reaches all that use it. */
export class Project implements Assets {
  readonly #entries = new Map<string, Entry>();
  readonly #listeners = new Set<Listener>();
  /** Waiting or being read. */
  readonly #queue = new Set<Entry>();
  #loading?: Promise<void>;
  #isWritingBack = false;

  constructor(
    readonly files: FileSource,
    private readonly options: ProjectOptions = {},
  ) {}

  /** Throws an `InputError` if the file is unreadable. Files missing from it become `problems`. */
  openScene(path: string): Promise<Scene> {
    return this.#open('map', path);
  }

  openTileset(path: string): Promise<TilesetDocument> {
    return this.#open('tileset', path);
  }

  openTemplate(path: string): Promise<TemplateDocument> {
    return this.#open('template', path);
  }

  /** Opens a world, and none of its scenes. */
  async openWorld(path: string): Promise<WorldDocument> {
    const world = await this.#open('world', path);
    await world.scan();
    return world;
  }

  /** Opens an `isorama.json`. */
  openSettings(path: string): Promise<ProjectDocument> {
    return this.#open('project', path);
  }

  /**
   * Opens a file of code or JSON. Until `closeText`, its text is the file: all that reads it gets the
   * unsaved edits, and a document of another kind at that path follows it and writes its edits to it.
   */
  openText(path: string): Promise<TextDocument> {
    return this.#open('text', path);
  }

  textAt(path: string): TextDocument | undefined {
    return this.#entries.get(`text ${normalize(path)}`)?.value as TextDocument | undefined;
  }

  closeText(path: string): void {
    this.#entries.delete(`text ${normalize(path)}`);
  }

  /** A scene that is not yet on disk. The project takes `map` for its own. */
  createScene(path: string, map: TiledMap): Promise<Scene> {
    return this.#create('map', path, map);
  }

  createTileset(path: string, data: TilesetData): Promise<TilesetDocument> {
    return this.#create('tileset', path, data);
  }

  createTemplate(path: string, data: TemplateData): Promise<TemplateDocument> {
    return this.#create('template', path, data);
  }

  createWorld(path: string): Promise<WorldDocument> {
    return this.#create('world', path, createWorldData());
  }

  /** An `isorama.json` that is not yet on disk. The scenes under its folder follow it at once. */
  async createSettings(path: string): Promise<ProjectDocument> {
    // The scenes come to use it first, so that whoever hears of it can tell whose it is.
    const [entry = this.#add('project', normalize(path))] = this.#entriesAt(path);
    entry.error = undefined;
    await this.findSettings();
    return this.#create('project', path, {});
  }

  /** Tells the scenes under an `isorama.json` what its game defines. Opening never runs the game. */
  describeGame(settings: ProjectDocument, description: GameDescription | undefined): void {
    settings.description = description;
    for (const entry of this.#entriesAt(settings.path)) this.#tellUsers(entry);
  }

  /** Looks again for each scene's `isorama.json` and Tiled projects, after one came or went. */
  async findSettings(): Promise<void> {
    await this.#loading;
    for (const entry of this.#entries.values()) if (entry.kind === 'folder') this.#enqueue(entry);
    await this.#loading;
  }

  documents(): Document[] {
    return [...this.#entries.values()].flatMap(({ value }) =>
      value instanceof Document ? [value] : [],
    );
  }

  /** Hears of each document as it opens, and of every change to any. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits until every file that an open document names has loaded or failed. */
  async settled(): Promise<void> {
    for (const document of this.documents()) document.assets();
    await this.#loading;
  }

  /**
   * Reads a file again. Its document stays the same object, and loses its edits and history. If the
   * file is now unreadable, this throws an `InputError` and the document is as it was.
   */
  async reload(path: string): Promise<void> {
    await this.#loading;
    const entries = this.#entriesAt(path);
    // The others at its path follow a text.
    const text = entries.find(({ value }) => value instanceof TextDocument);
    for (const entry of text ? [text] : entries) await this.#reread(entry);
    await (isSettingsFile(path) ? this.findSettings() : this.#loading);
  }

  /** Drops a file, with any unsaved edits. Documents that use it get it from the disk again. */
  forget(path: string): void {
    for (const entry of this.#entriesAt(path)) {
      this.#entries.delete(`${entry.kind} ${entry.path}`);
      for (const { users } of this.#entries.values()) users.delete(entry.value as Document);
      const users = this.#invalidateUsers([entry]);
      if (entry.kind === 'project') this.#dropFolders();
      for (const user of users) user.assets();
    }
  }

  /** With its unsaved edits, if it is open as text. Throws an `InputError` that names the file and the cause. */
  async readBytes(path: string): Promise<Uint8Array> {
    const open = this.textAt(path);
    return open ? new TextEncoder().encode(open.serialize()) : this.#readSaved(path);
  }

  async #readSaved(path: string): Promise<Uint8Array> {
    if (isAutomapTileset(path)) return automapTileset();
    try {
      if (isUrl(path)) throw new Error('only files can be read, not addresses');
      return await this.files.read(path);
    } catch (error) {
      const { message } = error as Error;
      throw new InputError(message.includes(path) ? message : `${path}: ${message}`);
    }
  }

  /** @internal */
  use<K extends AssetKind>(user: Document, kind: K, path: string): Asset<AssetTypes[K]> {
    const entry = this.#entries.get(`${kind} ${path}`) ?? this.#enqueue(this.#add(kind, path));
    entry.users.add(user);
    if (kind === 'tileset' || kind === 'template') entry.scene ??= this.sceneFor(user);
    return entry as Asset<AssetTypes[K]>;
  }

  /** @internal */
  sceneFor({ kind, path }: Document): string {
    return this.#entries.get(`${kind.name} ${path}`)?.scene ?? path;
  }

  async #open<K extends DocumentKind>(kind: K, name: string): Promise<AssetTypes[K]> {
    const path = normalize(name);
    let entry = this.#entries.get(`${kind} ${path}`);
    if (!entry || entry.error) entry = this.#enqueue(entry ?? this.#add(kind, path));
    await this.#loading;
    if (entry.error) throw new InputError(entry.error);
    return entry.value as AssetTypes[K];
  }

  async #create<K extends DocumentKind>(kind: K, name: string, data: Root) {
    const path = normalize(name);
    formatFor(KINDS[kind], path);
    await loadCodecsForEditing();
    await this.#loading;
    const entry = this.#entries.get(`${kind} ${path}`) ?? this.#add(kind, path);
    if (entry.value) throw new InputError(`${path}: a ${kind} of that name is already open`);
    const document = this.#adopt(entry, { data });
    document.assets();
    await this.#loading;
    this.#tellUsers(entry);
    return document as AssetTypes[K];
  }

  async #reread(entry: Entry) {
    const { value: document, kind } = entry;
    if (!isDocumentKind(kind) || !(document instanceof Document)) return void this.#enqueue(entry);
    document.replace(await this.#read(kind, entry.path));
    document.assets();
    await this.#loading;
    if (document instanceof WorldDocument) await document.scan();
    document.emit({ cause: 'reload', ops: [] });
  }

  /** Keeps a text and the other documents at its path the same, after one of them has changed. */
  #keepInStep(changed: Document, { ops }: Change) {
    const text = this.textAt(changed.path);
    if (!text || this.#isWritingBack) return;
    if (changed === text) {
      // While the text is not valid, they stay as it last was.
      for (const entry of this.#entriesAt(text.path))
        if (entry.value !== text) this.#reread(entry).catch(() => undefined);
    } else if (ops.length > 0) {
      const { text: edited, done } = changed.save();
      this.#isWritingBack = true;
      try {
        text.setText('Edit in another tab', edited);
      } finally {
        this.#isWritingBack = false;
      }
      done();
    }
  }

  /** Forgets where the settings files were found, so that each document looks again. */
  #dropFolders() {
    for (const [key, entry] of this.#entries) {
      if (entry.kind !== 'folder') continue;
      this.#entries.delete(key);
      this.#invalidateUsers([entry]);
    }
  }

  #entriesAt(path: string): Entry[] {
    const kinds = [...Object.keys(KINDS), 'image', 'classes'];
    return kinds.flatMap((kind) => this.#entries.get(`${kind} ${normalize(path)}`) ?? []);
  }

  #add(kind: AssetKind, path: string): Entry {
    const entry = { kind, path, users: new Set<Document>() };
    this.#entries.set(`${kind} ${path}`, entry);
    return entry;
  }

  #enqueue(entry: Entry): Entry {
    this.#queue.add(entry);
    this.#loading ??= Promise.resolve().then(() => this.#drain());
    return entry;
  }

  /** Loads in rounds, as each file may name more, and tells the users once, when all is in. */
  async #drain() {
    const affected = new Set<Document>();
    try {
      while (this.#queue.size > 0) {
        const round = [...this.#queue];
        const waiting = round.values();
        const reader = async () => {
          for (const entry of waiting) await this.#load(entry);
        };
        await Promise.all(Array.from({ length: PARALLEL_READS }, reader));
        for (const entry of round) this.#queue.delete(entry);
        const users = this.#invalidateUsers(round);
        for (const user of users) affected.add(user);
        for (const one of [...users, ...round.map(({ value }) => value)]) {
          if (one instanceof Document) one.assets();
        }
      }
    } finally {
      this.#queue.clear();
      this.#loading = undefined;
    }
    for (const user of affected) user.emit({ cause: 'assets', ops: [] });
  }

  async #load(entry: Entry) {
    try {
      const { kind, path } = entry;
      if (isDocumentKind(kind)) this.#adopt(entry, await this.#read(kind, path));
      else Object.assign(entry, { value: await this.#loadValue(kind, path), error: undefined });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      Object.assign(entry, { value: undefined, error: error.message });
    }
  }

  async #read(kind: DocumentKind, path: string): Promise<Content<Root>> {
    if (kind === 'text') return readTextFile(path, await this.#readSaved(path));
    const bytes = await this.readBytes(path);
    if (kind === 'project') return readProjectFile(path, bytes, await loadCodec('jsonc'));
    if (!this.options.codecsOnDemand) await loadCodecsForEditing();
    return readFile<Root>(KINDS[kind] as Kind<Root>, path, bytes);
  }

  async #loadValue(kind: Exclude<AssetKind, DocumentKind>, path: string) {
    if (kind === 'image') return this.#measure(path);
    if (kind === 'classes')
      return readTiledProject(path, await this.readBytes(path), await loadCodec('jsonc'));
    if (this.options.settings) return settingsAmong(this.options.settings);
    const open = [...this.#entries.values()].filter((one) => one.kind === 'project' && !one.error);
    return findSettings(
      this.files,
      path,
      open.map((one) => one.path),
    );
  }

  async #measure(path: string) {
    if (path === AUTOMAP_IMAGE.path) return AUTOMAP_IMAGE;
    return imageSize(path, await this.readBytes(path));
  }

  #adopt(entry: Entry, content: Content<Root>): Document {
    const { kind, path } = entry;
    const Class = {
      map: Scene,
      tileset: TilesetDocument,
      template: TemplateDocument,
      world: WorldDocument,
      project: ProjectDocument,
      text: TextDocument,
    };
    const document: Document = new Class[kind as DocumentKind](this, path, content as never);
    Object.assign(entry, { value: document, error: undefined });
    document.subscribe((change) => {
      if (this.#entries.get(`${kind} ${path}`) !== entry) return;
      this.#keepInStep(document, change);
      if (change.cause !== 'assets') this.#tellUsers(entry);
      for (const listener of [...this.#listeners]) listener(document, change);
    });
    for (const listener of [...this.#listeners]) listener(document, { cause: 'opened', ops: [] });
    return document;
  }

  #tellUsers(entry: Entry) {
    if (entry.users.size === 0) return;
    for (const user of this.#invalidateUsers([entry])) user.emit({ cause: 'assets', ops: [] });
  }

  /** Returns all that use these files, however indirectly. */
  #invalidateUsers(entries: readonly Entry[]): Set<Document> {
    const users = new Set(entries.flatMap(({ users }) => [...users]));
    for (const user of users) {
      user.invalidate();
      const entry = this.#entries.get(`${user.kind.name} ${user.path}`);
      for (const outer of entry?.users ?? []) users.add(outer);
    }
    return users;
  }
}

/** Opens one scene in a project of its own. */
export function openScene(files: FileSource, path: string): Promise<Scene> {
  return new Project(files).openScene(path);
}
