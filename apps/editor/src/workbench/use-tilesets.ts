import { Scene, summarize, type Tileset } from '@isorama/scene';
import { useEffect, useReducer } from 'react';
import { useStore } from 'zustand';
import type { Toolbox } from '../toolbox';
import { availableTilesets, openProjectTilesets } from './pieces';

/** The scene's tilesets, then the project's others once they have loaded. */
export function useTilesets({ editor, scene }: Toolbox): Tileset[] {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const entries = useStore(editor.state, (state) => state.entries);
  useEffect(() => void openProjectTilesets(editor).then(refresh), [editor, entries]);
  useEffect(
    () =>
      editor.project.subscribe((document, { cause, ops }) => {
        // Hundreds may open in a row, and they are shown together.
        if (cause === 'opened') return;
        if (!(document instanceof Scene) || ops.length === 0 || summarize(ops).tilesets) refresh();
      }),
    [editor],
  );
  return availableTilesets(scene);
}
