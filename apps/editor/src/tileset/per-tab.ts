import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TilesetTab } from '../model/tileset-tab';

/** State that a mode's view, inspector and shelf share, kept for as long as their tab is open. */
export function perTab<State>(first: (tab: TilesetTab) => State) {
  const stores = new WeakMap<TilesetTab, StoreApi<State>>();
  return (tab: TilesetTab): StoreApi<State> => {
    const store = stores.get(tab) ?? createStore(() => first(tab));
    stores.set(tab, store);
    return store;
  };
}
