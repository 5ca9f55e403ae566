import type { Layer, Scene, ScreenPoint, Transaction } from '@isorama/scene';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Signal, stackOf, type Editor, type SceneTab, type Stack } from '../model';
import {
  AREA_TOOLS,
  DEFAULT_PREFERENCES,
  nowPlacing,
  TILE_TOOLS,
  type Preferences,
  type Settings,
  type ToolName,
} from './settings';
import type { Gesture, Pointer, Preview, Tool, View } from './tool';

export type Tools = Readonly<Record<ToolName, Tool>>;

const preferencesByEditor = new WeakMap<Editor, StoreApi<Preferences>>();

export function preferencesOf(editor: Editor): StoreApi<Preferences> {
  const store = preferencesByEditor.get(editor) ?? createStore(() => DEFAULT_PREFERENCES);
  preferencesByEditor.set(editor, store);
  return store;
}

interface Drag {
  gesture?: Gesture;
  shown?: Preview;
  stopWatching(): void;
}

/** Hands the pointer to the current tool of one scene. It knows nothing of the DOM. */
export class Toolbox {
  readonly state = createStore<Settings>(() => ({ tool: 'select', corners: [] }));
  /** The pointer has done something, so the preview may differ. */
  readonly stirred = new Signal<void>();
  /** Unset while the scene is not on screen. */
  view: View | undefined;
  /** Unset while the pointer is elsewhere. */
  pointer: Pointer | undefined;
  /** Changes after each gesture, so that random tiles differ from stroke to stroke. */
  seed = 1;
  /** An ink whose layer cannot be told until its picture has loaded. */
  inkToFollow: Settings['ink'];
  #drag: Drag | undefined;
  #editing = false;
  #layerChosen = false;

  constructor(
    readonly editor: Editor,
    readonly tab: SceneTab,
    private readonly tools: Tools,
  ) {
    tab.state.subscribe(({ selection, tileLayerId = -1 }, before) => {
      this.#layerChosen ||= selection.layers.has(tileLayerId);
      // Whoever adds or selects an object elsewhere means to work on it, not to place or paint more.
      const adds = nowPlacing(this) || (this.painting && !this.selectsTiles);
      if (!adds || this.dragging) return;
      const isNew = (id: number) => !before.selection.objects.has(id);
      if ([...selection.objects].some(isNew)) this.choose('select');
    });
  }

  get scene(): Scene {
    return this.tab.scene;
  }

  get stack(): Stack {
    return stackOf(this.scene);
  }

  /** The current floor's height on screen. */
  get floorOffset(): ScreenPoint {
    return this.stack.offsetOf(this.tab.floor);
  }

  get settings(): Settings {
    return this.state.getState();
  }

  get preferences(): Preferences {
    return preferencesOf(this.editor).getState();
  }

  get tool(): Tool {
    return this.tools[this.settings.tool];
  }

  get painting(): boolean {
    return TILE_TOOLS.some((name) => name === this.settings.tool);
  }

  get selectsTiles(): boolean {
    return AREA_TOOLS.some((name) => name === this.settings.tool);
  }

  /** Pasted tiles are laid as they were copied, whatever the preference. */
  get scatters(): boolean {
    const { ink } = this.settings;
    return this.preferences.scatter && !(ink?.kind === 'stamp' && ink.pasted);
  }

  get dragging(): boolean {
    return this.#drag !== undefined;
  }

  /** A length on the monitor, in pixels of the map. */
  reach(monitorPx: number): number {
    return monitorPx / (this.view?.zoom ?? 1);
  }

  set(settings: Partial<Settings>): void {
    const { ink } = settings;
    this.state.setState({ ...settings, ...(ink?.kind === 'terrain' && { lastTerrain: ink }) });
  }

  prefer(preferences: Partial<Preferences>): void {
    preferencesOf(this.editor).setState(preferences);
  }

  choose(tool: ToolName, settings: Partial<Settings> = {}): void {
    this.#finish();
    this.tool.putDown?.(this);
    this.set({ tool, corners: [], picking: undefined, offer: undefined, ...settings });
    if (!this.painting) this.set({ area: undefined });
  }

  /** The user's own choice of a layer to paint on. */
  chooseLayer(id: number): void {
    this.#layerChosen = true;
    this.tab.setLayer(id);
  }

  /** Until the user has chosen a layer to paint on, it follows the tiles that they take up. */
  suggestLayer(layer: Layer | undefined): void {
    if (layer && !this.#layerChosen) this.tab.setLayer(layer.id);
  }

  /** Changes the scene. During a gesture, every call with no `merge` joins one undo step. */
  edit<Result>(name: string, change: (tx: Transaction<Scene>) => Result, merge?: unknown): Result {
    this.#editing = true;
    try {
      return this.scene.edit(name, change, { merge: merge ?? this.#drag });
    } finally {
      this.#editing = false;
    }
  }

  press(pointer: Pointer): void {
    if (this.#drag) return;
    // An undo or a reload in mid-drag may take away what the gesture holds.
    const stopWatching = this.scene.subscribe(({ cause }) => {
      if (!this.#editing && cause !== 'assets') this.#finish();
    });
    const drag: Drag = (this.#drag = { stopWatching });
    try {
      drag.gesture = this.tool.press(this, pointer);
    } finally {
      if (!drag.gesture) this.#finish();
    }
    this.move(pointer);
  }

  move(pointer: Pointer): void {
    this.pointer = pointer;
    const drag = this.#drag;
    if (drag) drag.shown = drag.gesture?.move?.(pointer);
    this.stirred.emit();
  }

  release(pointer: Pointer): void {
    try {
      this.move(pointer);
      this.#drag?.gesture?.release?.(pointer);
    } finally {
      this.#finish();
    }
  }

  click(pointer: Pointer): void {
    this.press(pointer);
    this.release(pointer);
  }

  doubleClick(pointer: Pointer): void {
    this.tool.doubleClick?.(this, pointer);
  }

  leave(): void {
    this.pointer = undefined;
    this.stirred.emit();
  }

  /** Takes back all that the gesture under way has done. */
  cancel(): void {
    const drag = this.#drag;
    this.#finish();
    if (drag) this.scene.history.cancel(drag);
  }

  preview(): Preview {
    const { tool, pointer } = this;
    const moving = this.#drag ? this.#drag.shown : pointer && tool.hover?.(this, pointer);
    const lasting = Object.values(this.tools).map((one) => one.lasting?.(this));
    const parts = [...lasting, moving, tool.standing?.(this)];
    return parts.reduce<Preview>(
      (all, part = {}) => ({
        ...all,
        ...part,
        ghosts: { ...all.ghosts, ...part.ghosts },
        marks: [...(all.marks ?? []), ...(part.marks ?? [])],
      }),
      {},
    );
  }

  #finish(): void {
    if (!this.#drag) return;
    this.#drag.stopWatching();
    this.#drag = undefined;
    this.seed++;
    this.stirred.emit();
  }
}
