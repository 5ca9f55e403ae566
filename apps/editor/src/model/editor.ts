import { Scene, type Document, type Project } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { messageOf } from '@isorama/sim-core/error';
import { imageLoaderOf, type FileEntry, type ProjectFiles } from '@isorama/project-files';
import type { ComponentType } from 'react';
import { createStore } from 'zustand/vanilla';
import { DiskSync } from './disk-sync';
import type { Action, DocumentView, Feature, Panel, Tab } from './feature';
import { foldPath } from './file-kinds';
import { KeptCopies } from './kept-copies';
import { Output } from './output';
import { Play } from './play';
import { Questions } from './questions';
import { MANUAL_PANEL, Reading, type Topic } from './reading';
import { SceneTab } from './scene-tab';
import { Signal } from './signal';

export interface EditorState {
  tabs: readonly Tab[];
  active: Tab | undefined;
  /** The project's files, sorted by path, and its empty folders. */
  entries: readonly FileEntry[];
  /** Those that are selected under Files. A folder's path ends in a slash. */
  chosenFiles: string[];
  online: boolean;
  dialog: ComponentType<{ onClose(): void }> | undefined;
  /** The right end of the status bar, such as the cell under the pointer. */
  pointerStatus: string;
}

/** The whole editor, without its screen: open files, actions and what is said to the user. */
export class Editor {
  readonly state = createStore<EditorState>(() => ({
    tabs: [],
    active: undefined,
    entries: [],
    chosenFiles: [],
    online: true,
    dialog: undefined,
    pointerStatus: '',
  }));
  readonly output = new Output();
  readonly questions = new Questions();
  readonly play = new Play();
  readonly reading = new Reading();
  readonly kept = new KeptCopies(this);
  readonly disk: DiskSync;
  /** Every loaded scene, tileset and template. Those that are edited are saved and recovered. */
  readonly project: Project;
  /** For a `Stage` or `Snapshots`. */
  readonly loadImage: (path: string) => Promise<Blob>;

  readonly actions: readonly Action[];
  readonly panels: readonly Panel[];
  readonly views: readonly DocumentView[];

  /** Asks for a panel, by id, to come to the front. */
  readonly showPanel = new Signal<string>();
  /** Asks the viewport to bring objects, or else a place, of the scene in front into view. */
  readonly reveal = new Signal<{ objects?: readonly number[]; at?: TilePoint }>();

  private lastInFront: SceneTab | undefined;

  constructor(
    readonly files: ProjectFiles,
    features: readonly Feature[] = [],
  ) {
    this.actions = features.flatMap((feature) => feature.actions ?? []);
    this.panels = features.flatMap((feature) => feature.panels ?? []);
    this.views = features.flatMap((feature) => feature.views ?? []);
    this.disk = new DiskSync(this);
    this.state.subscribe(({ tabs }, before) => tabs !== before.tabs && this.disk.publish());
    this.state.subscribe(() => (this.lastInFront = this.tab ?? this.lastInFront));
    this.project = this.disk.project;
    this.loadImage = imageLoaderOf(files);
    for (const feature of features) feature.start?.(this);
  }

  /** The scene in front. */
  get tab(): SceneTab | undefined {
    const { active } = this.state.getState();
    return active instanceof SceneTab ? active : undefined;
  }

  /** The open scene that was last in front. */
  get lastScene(): SceneTab | undefined {
    const scenes = this.state.getState().tabs.filter((tab) => tab instanceof SceneTab);
    return scenes.find((tab) => tab === this.lastInFront) ?? scenes.at(-1);
  }

  /** The file in front, whether a scene or not. */
  get document(): Document | undefined {
    return this.state.getState().active?.document;
  }

  /** What shows a tab. A map may be a `.json` or an `.xml` file, which its name does not tell. */
  viewOf(tab: Tab | undefined): DocumentView | undefined {
    const path = tab instanceof SceneTab ? 'scene.tmj' : tab?.path;
    return path === undefined ? undefined : this.views.find((view) => view.matches(path));
  }

  /** Brings a file to the front. If it cannot be opened, tells the user why. */
  async open(named: string): Promise<Tab | undefined> {
    const path = this.listed(named);
    const opened = () => this.state.getState().tabs.find((tab) => tab.path === path);
    try {
      const tab = opened() ?? (await this.createTab(path));
      // It may have been opened twice at once.
      const active = opened() ?? tab;
      if (active !== tab) tab.dispose?.();
      this.show(active);
      return active;
    } catch (error) {
      this.output.log(messageOf(error));
      void this.questions.ask(`Cannot open ${path}`, messageOf(error), ['OK']);
      return undefined;
    }
  }

  /** Brings a tab to the front, and adds it if it is new. */
  show(active: Tab): void {
    this.state.setState(({ tabs }) => ({ active, tabs: [...new Set([...tabs, active])] }));
  }

  /** Closes a tab, and asks nothing. */
  close(tab: Tab): void {
    if (tab === this.play.state.getState().tab) this.play.stop();
    tab.dispose?.();
    this.state.setState(({ tabs, active }) => {
      const rest = tabs.filter((other) => other !== tab);
      return {
        tabs: rest,
        active: active === tab ? (rest[tabs.indexOf(tab)] ?? rest.at(-1)) : active,
      };
    });
  }

  /** A path as the project's listing spells it, so that one file is never open under two names. */
  listed(path: string): string {
    const { entries } = this.state.getState();
    const alike = entries.filter((entry) => foldPath(entry.path) === foldPath(path));
    return alike.length === 1 ? alike[0].path : path;
  }

  /** Reads the list of files again. */
  async listFiles(): Promise<void> {
    this.state.setState({ entries: await this.files.list() });
  }

  showDialog(dialog: EditorState['dialog']): void {
    this.state.setState({ dialog });
  }

  /** Opens the manual at a topic. */
  showHelp(topic: Topic): void {
    this.reading.go(topic);
    this.showPanel.emit(MANUAL_PANEL);
  }

  action(id: string): Action {
    const action = this.actions.find((other) => other.id === id);
    if (!action) throw new Error(`There is no action "${id}".`);
    return action;
  }

  /** Runs an action, if it is enabled. */
  async run(id: string): Promise<void> {
    const action = this.action(id);
    if (!(action.enabled?.(this) ?? true)) return;
    // Its like, such as Play after Play Scene, is another try at what failed.
    const topic = `action ${action.menu ?? id}`;
    this.output.withdraw(topic);
    await this.attempt(() => action.run(this), topic);
  }

  /** Runs `work`, and shows the user what it throws. */
  async attempt(work: () => unknown, topic?: string): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.output.error(error, { topic });
    }
  }

  /** Whether a tab shows a document, or a scene that uses it. */
  isShown(document: Document): boolean {
    const shows = ({ document: front }: Tab) =>
      front === document || (front instanceof Scene && front.dependencies().includes(document));
    return this.state.getState().tabs.some(shows);
  }

  private async createTab(path: string): Promise<Tab> {
    const view = this.views.find((other) => other.matches(path));
    return view?.open?.(this, path) ?? new SceneTab(await this.project.openScene(path));
  }
}
