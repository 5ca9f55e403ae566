import type { Region, Scene, TilePoint } from '@isorama/scene';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Editor } from './editor';

/**
 * The Find panel's row that was last gone to.
 * On a tile layer, also the cells that were found, and which of them it is at.
 */
export interface Visit {
  index: number;
  cells?: { scene: Scene; layerId: number; region: Region; number: number; at: TilePoint };
}

const visits = new WeakMap<Editor, StoreApi<Visit>>();

export function visitOf(editor: Editor): StoreApi<Visit> {
  const known = visits.get(editor);
  if (known) return known;
  const store = createStore<Visit>(() => ({ index: -1 }));
  // An edit may have changed which cells have the tile.
  editor.project.subscribe((document, { ops }) => {
    if (ops.length > 0 && document === store.getState().cells?.scene)
      store.setState({ cells: undefined });
  });
  visits.set(editor, store);
  return store;
}
