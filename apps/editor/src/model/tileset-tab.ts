import {
  Scene,
  type EmbeddedTileset,
  type Point,
  type Tile,
  type Tileset,
  type TilesetDocument,
} from '@isorama/scene';
import { createStore } from 'zustand/vanilla';
import type { Editor } from './editor';
import type { Tab } from './feature';
import { fileNameOf, kindOf } from './file-kinds';

/** What a zoomable view looks at: the point in its middle, and screen pixels to one of the art's. */
export interface Camera extends Point {
  zoom: number;
}

export interface TilesetTabState {
  /** The id of a `TilesetMode`. */
  mode: string;
  /** Tile ids, in the order in which they were chosen. */
  selected: readonly number[];
  /** Until the user zooms or pans, the whole sheet is shown. */
  camera: Camera | undefined;
}

/** An open tileset, with what is selected in it. None of this is saved in the file or undone. */
export class TilesetTab implements Tab {
  readonly state = createStore<TilesetTabState>(() => ({
    mode: 'tiles',
    selected: [],
    camera: undefined,
  }));
  readonly path: string;
  /** Its own file, or the scene that embeds it. */
  readonly document: TilesetDocument | Scene;
  readonly dispose: () => void;
  #last: Tileset;
  #name: string;

  constructor(
    readonly editor: Editor,
    tileset: Tileset,
  ) {
    const { document, path, data } = tileset;
    this.document = document as TilesetDocument | Scene;
    this.path = kindOf(path) === 'tileset' ? path : `${path}#${++numberedTabs}`;
    [this.#last, this.#name] = [tileset, data.name];
    this.dispose = document.subscribe(() => this.#follow());
  }

  get title(): string {
    return this.document instanceof Scene ? this.#name : fileNameOf(this.document.path);
  }

  /** As it is now. Each edit replaces it. */
  get tileset(): Tileset {
    return this.#find() ?? this.#last;
  }

  get selectedTiles(): Tile[] {
    const { tileset } = this;
    return this.state.getState().selected.flatMap((id) => tileset.tile(id) ?? []);
  }

  select(ids: Iterable<number>): void {
    this.state.setState({ selected: [...new Set(ids)] });
  }

  /** An embedded tileset may be renamed, or moved to other gids, but not both in one step. */
  #find(): Tileset | undefined {
    const { document } = this;
    if (!(document instanceof Scene)) return document.tileset;
    const { firstGid } = this.#last.data as EmbeddedTileset;
    const own = document.tilesets.filter(
      ({ tileset }) => tileset.document === document && !tileset.missing,
    );
    const named = own.filter(({ tileset }) => tileset.data.name === this.#name);
    const candidates = named.length > 0 ? named : own;
    return (candidates.find((one) => one.firstGid === firstGid) ?? named.at(-1))?.tileset;
  }

  #follow(): void {
    const tileset = this.#find();
    if (!tileset) return this.editor.close(this);
    [this.#last, this.#name] = [tileset, tileset.data.name];
  }
}

/** A tab's path tells which view shows it. An embedded tileset, or one in a `.json`, gets a number. */
let numberedTabs = 0;

export const isTilesetTabPath = (path: string) => kindOf(path) === 'tileset' || /#\d+$/.test(path);

/** Brings a tileset to the front, whether it has a file of its own or is embedded in a scene. */
export function openTilesetTab(
  editor: Editor,
  tileset: Tileset,
  state: Partial<TilesetTabState> = {},
): void {
  const tab = tabFor(editor, tileset);
  tab.state.setState(state);
  editor.show(tab);
}

/** The one that is open, or else a new one. */
export function tabFor(editor: Editor, tileset: Tileset): TilesetTab {
  const tabs = editor.state.getState().tabs.filter((tab) => tab instanceof TilesetTab);
  return tabs.find((tab) => tab.tileset.is(tileset)) ?? new TilesetTab(editor, tileset);
}
