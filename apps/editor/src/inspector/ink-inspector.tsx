import type { Tile } from '@isorama/scene';
import { Grid2x2 } from 'lucide-react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { titleOfTile } from '../model/tile-names';
import { toolboxOf, type Toolbox } from '../toolbox';
import { useEditor } from '../workspace/use-editor';
import { Heading } from './heading';
import { TileProperties } from './tile-properties';

/** The different tiles of the stamp in hand. */
export function inkedTiles({ settings: { ink }, scene }: Toolbox): Tile[] {
  const gids = ink?.kind === 'stamp' ? ink.stamp.tiles.map(({ gid }) => gid) : [];
  return [...new Set(gids.flatMap((gid) => scene.tile(gid) ?? []))];
}

/** What the Inspector shows from a click in the palette until something else is selected. */
export function useInkInspector(tab: SceneTab) {
  const box = toolboxOf(useEditor(), tab);
  const since = useStore(box.state, (state) => state.inkInspectedOver);
  useStore(box.state, ({ ink }) => since === tab.selection && ink);
  const all = since === tab.selection ? inkedTiles(box) : [];
  if (all.length === 0) return undefined;
  const tiles = all.filter(({ tileset }) => tileset === all[0].tileset);
  const { name } = tiles[0].tileset.data;
  return (
    <>
      <Heading
        icon={<Grid2x2 size={16} aria-hidden />}
        title={tiles.length === 1 ? titleOfTile(tiles[0]) : name}
        note="Tileset"
      />
      <TileProperties box={box} tiles={tiles} />
    </>
  );
}
