import { resolvePath, useTile as gidFor, type SceneTileset } from '@isorama/scene';
import { Button, EmptyState, IconButton, Toolbar } from '@isorama/ui';
import { FileWarning, PencilRuler, Search, SearchX, WrapText, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState } from 'react';
import { showFind } from '../find/asking';
import { latticeOf } from '../geometry/lattice';
import { stampOf } from '../geometry/stamp';
import { inkedTiles } from '../inspector/ink-inspector';
import { openTilesetTab } from '../model/tileset-tab';
import { showLocateDialog } from '../problems/remedies';
import { limitZoom, Palette, type PaletteProps } from '../tiles/palette';
import { filterTiles } from '../tiles/tile-filter';
import { chooseStamp } from '../tiles/tilesets';
import type { Toolbox } from '../toolbox';

interface TilesetPaletteProps {
  box: Toolbox;
  entry: SceneTileset;
  filter: string;
}

/** One of a scene's tilesets, to paint from. */
export function TilesetPalette({ box, entry: { tileset }, filter }: TilesetPaletteProps) {
  const zoomState = useState(1);
  const [wraps, setWraps] = useState(false);
  const found = useMemo(() => filterTiles(tileset, filter), [tileset, filter]);
  if (tileset.missing) {
    const path = resolvePath(box.scene.path, tileset.data.name);
    const locate = <Button onClick={() => showLocateDialog(box.editor, path)}>Locate…</Button>;
    return (
      <EmptyState icon={FileWarning} title={`${tileset.data.name} cannot be read`} actions={locate}>
        The Problems panel says why.
      </EmptyState>
    );
  }
  const selected = inkedTiles(box).flatMap((tile) => (tile.tileset === tileset ? tile.id : []));
  const isFiltered = filter.trim() !== '';
  const zoomBy = (factor: number) => zoomState[1]((zoom) => limitZoom(zoom * factor));
  return (
    <>
      {found.length === 0 ? (
        <EmptyState icon={SearchX} title={isFiltered ? 'No tile matches' : 'It has no tiles'} />
      ) : (
        <Palette
          key={filter}
          {...{ tileset, zoomState }}
          only={isFiltered || wraps ? found : undefined}
          selected={new Set(selected)}
          onSelect={(chosen) => chooseTiles(box, chosen)}
        />
      )}
      <Toolbar label="Palette" className="palette-bar">
        <IconButton
          icon={PencilRuler}
          label="Edit Tileset"
          onClick={() => openTilesetTab(box.editor, tileset, { selected })}
        />
        <IconButton
          icon={Search}
          label="Find This Tile"
          disabled={selected.length !== 1}
          onClick={() => showFind(box.editor, { tile: tileset.tile(selected[0]) })}
        />
        <IconButton icon={ZoomIn} label="Larger tiles" onClick={() => zoomBy(1.25)} />
        <IconButton icon={ZoomOut} label="Smaller tiles" onClick={() => zoomBy(0.8)} />
        {tileset.sheet && (
          <IconButton
            icon={WrapText}
            label="Wrap the tiles to fit"
            pressed={wraps}
            onClick={() => setWraps(!wraps)}
          />
        )}
      </Toolbar>
    </>
  );
}

function chooseTiles(box: Toolbox, chosen: Parameters<PaletteProps['onSelect']>[0]): void {
  const { toAxial } = latticeOf(box.scene.map);
  // A tileset that has grown outside the editor may have to move to other gids first.
  const last = chosen.reduce((a, b) => (b.tile.id > a.tile.id ? b : a)).tile;
  const firstGid = box.edit('Make room for tiles', (tx) => gidFor(tx, last)) - last.id;
  const stamp = stampOf(
    chosen.map(({ x, y, tile }) => ({ ...toAxial({ x, y }), gid: firstGid + tile.id })),
  );
  chooseStamp(box, stamp);
  box.set({ inkInspectedOver: box.tab.selection });
}
