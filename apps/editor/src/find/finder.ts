import { findUses, type Document, type Query, type Scope } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { proxy } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { isTiledFile } from '../files/reading-apart';
import { foldPath, kindOf, type Editor } from '../model';
import { lazyWorker } from '../model/lazy-worker';
import { visitOf } from '../model/visit';
import { toolboxOf } from '../toolbox/toolboxes';
import { BLANK_FORM, queryOf, selectionScope, type Form } from './form';
import { scan, type FileUses, type ScanHost } from './scan';

/** After a keystroke or an edit, a search waits this long for another. */
const PAUSE_MS = 200;
/** Results are shown at once, and then no more often than this. */
const SHOW_MS = 150;
/** The page searches its open files for this long at a stretch. */
const SLICE_MS = 8;

const onWorker = lazyWorker<typeof scan>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'find' }),
  'The worker that searches could not be loaded.',
);

export interface Results {
  query: Query;
  scope?: Scope;
  /** Those that have uses or cannot be read. */
  files: readonly FileUses[];
  /** How many files are still to be searched. */
  left: number;
  /** Why the search stopped short. */
  fault?: string;
}

/** Searches for what the Find panel asks, and again whenever that or the project changes. */
class Finder {
  readonly form = createStore<Form>(() => BLANK_FORM);
  readonly state = createStore(() => ({
    results: undefined as Results | undefined,
    isStale: false,
  }));
  /** Set while going to a use selects it, which must not narrow a search of the selection. */
  isVisiting = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Grows with each search. Only the latest may show what it finds. */
  private round = 0;
  /** By path, what files on disk hold for the last query. */
  private known = { query: '', files: new Map<string, FileUses>() };
  private stopWatchingTools: (() => void) | undefined;

  constructor(private readonly editor: Editor) {
    this.form.subscribe(({ kind, where, wanted, property }, before) => {
      const isTyped = kind !== 'tile' && (wanted !== before.wanted || property !== before.property);
      if (isTyped) this.searchSoon();
      else if (kind !== before.kind || where !== before.where || wanted !== before.wanted)
        void this.search();
    });
    this.state.subscribe(({ results }, before) => {
      if (JSON.stringify(results?.query) !== JSON.stringify(before.results?.query))
        visitOf(editor).setState({ index: -1, cells: undefined });
    });
    editor.files.watch(({ path }) => this.changed(path));
    editor.project.subscribe(
      ({ path }, { cause }) => cause !== 'opened' && cause !== 'assets' && this.changed(path),
    );
    editor.state.subscribe(({ active, entries }, before) => {
      const isLocal = this.form.getState().where !== 'project';
      if (isLocal ? active !== before.active : entries !== before.entries) this.searchSoon();
    });
  }

  /** Resolves once every file has been searched, or a later search has taken its place. */
  async search(): Promise<void> {
    clearTimeout(this.timer);
    const round = ++this.round;
    const form = this.form.getState();
    const query = queryOf(form);
    const scope = this.scopeOf(form);
    if (!query) return this.state.setState({ results: undefined, isStale: false });
    if (this.known.query !== JSON.stringify(query))
      this.known = { query: JSON.stringify(query), files: new Map() };

    const { open, paths } = this.filesFor(form);
    const found = new Map<string, FileUses>();
    // By path, so that rows keep their places as their files are opened.
    const order = [...open.map(({ path }) => path), ...paths].sort();
    let [shownMs, shownFiles] = [-Infinity, 0];
    let withUses = 0;
    const show = (fault?: string) => {
      if (round !== this.round) return;
      [shownMs, shownFiles] = [performance.now(), withUses];
      const files = order.flatMap((path) => found.get(path) ?? []).filter(isOfNote);
      const left = fault ? 0 : order.length - found.size;
      this.state.setState({ results: { query, scope, files, left, fault }, isStale: false });
    };
    const report = (file: FileUses) => {
      found.set(file.path, file);
      withUses += Number(isOfNote(file));
      if ((withUses > 0 && shownFiles === 0) || performance.now() - shownMs > SHOW_MS) show();
      return round === this.round;
    };

    const { files: known } = this.known;
    for (const file of paths.flatMap((path) => known.get(path) ?? [])) found.set(file.path, file);
    const scanning = this.scanFiles(
      paths.filter((path) => !known.has(path)),
      query,
      (file) => {
        if (round === this.round) known.set(file.path, file);
        return report(file);
      },
    ).then(() => undefined, messageOf);
    let sliceEndMs = performance.now() + SLICE_MS;
    for (const document of open) {
      if (!report({ path: document.path, uses: findUses(document, query, scope) })) return;
      if (performance.now() < sliceEndMs) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceEndMs = performance.now() + SLICE_MS;
    }
    show(await scanning);
  }

  private changed(path: string): void {
    // Any other file may be what gives a scene's objects their class or their tile.
    if (kindOf(path) === 'scene') this.known.files.delete(path);
    else if (isSearched(path) || kindOf(path) === 'classes') this.known.files.clear();
    else return;
    this.searchSoon();
  }

  private searchSoon(): void {
    clearTimeout(this.timer);
    this.round++;
    if (!this.state.getState().results && !queryOf(this.form.getState())) return;
    if (!this.state.getState().isStale) this.state.setState({ isStale: true });
    this.timer = setTimeout(() => void this.search(), PAUSE_MS);
  }

  /** A search of the selection follows that. */
  private scopeOf({ where }: Form): Scope | undefined {
    const { editor } = this;
    this.stopWatchingTools?.();
    if (where !== 'selection' || !editor.tab) return undefined;
    const box = toolboxOf(editor, editor.tab);
    const stops = [
      box.state.subscribe(({ area }, before) => area !== before.area && this.searchSoon()),
      box.tab.state.subscribe(
        ({ selection }, before) =>
          selection !== before.selection && !this.isVisiting && this.searchSoon(),
      ),
    ];
    this.stopWatchingTools = () => stops.forEach((stop) => stop());
    return selectionScope(box);
  }

  /** The page searches what it has loaded, saved or not, and the worker all else. */
  private filesFor({ where }: Form): { open: Document[]; paths: string[] } {
    const { project, state, lastScene } = this.editor;
    const front = lastScene ? [lastScene.scene] : [];
    if (where !== 'project') return { open: front, paths: [] };
    const loaded = project
      .documents()
      .filter(({ kind, path }) => kind.name !== 'text' && !/^(\.\.|:)\//.test(path));
    const open = [...new Set([...front, ...loaded])];
    const taken = new Set(open.map(({ path }) => foldPath(path)));
    const listed = state.getState().entries.map(({ path }) => path);
    return { open, paths: listed.filter((path) => isSearched(path) && !taken.has(foldPath(path))) };
  }

  private scanFiles(
    paths: string[],
    query: Query,
    report: (file: FileUses) => boolean,
  ): Promise<void> {
    const { files, disk } = this.editor;
    const edited = disk.state.getState().unsaved.filter(({ kind }) => kind.name !== 'map');
    const host: ScanHost = {
      namesIn: (folder) => files.namesIn(folder),
      report: async (file) => report(file),
      async read(path) {
        const text = edited.find((one) => one.path === path)?.serialize();
        return text === undefined
          ? files.read(path)
          : { path, version: '', bytes: new TextEncoder().encode(text) };
      },
    };
    if (paths.length === 0 || typeof Worker === 'undefined')
      return scan(paths, query, files.depth(), host);
    return onWorker((remote) => remote(paths, query, files.depth(), proxy(host)));
  }
}

const isOfNote = ({ uses, fault }: FileUses) => uses.length > 0 || fault !== undefined;
const isSearched = (path: string) => isTiledFile(path) || /\.(json|xml)$/i.test(path);

const finders = new WeakMap<Editor, Finder>();

export function finderOf(editor: Editor): Finder {
  const finder = finders.get(editor) ?? new Finder(editor);
  finders.set(editor, finder);
  return finder;
}
