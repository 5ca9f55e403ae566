import { Grid2x2 } from 'lucide-react';
import { Heading } from '../../inspector/heading';
import { TileProperties } from '../../tiles/panel/tile-properties';
import type { ModeProps, TilesetMode } from '../mode';
import { Sheet } from '../sheet/sheet';

function TilesInspector({ tab }: ModeProps) {
  const tiles = tab.selectedTiles;
  return (
    <>
      <Heading icon={<Grid2x2 size={16} aria-hidden />} title={tab.tileset.data.name} />
      {tiles.length > 0 && <TileProperties tiles={tiles} />}
    </>
  );
}

export const tilesMode: TilesetMode = {
  id: 'tiles',
  title: 'Tiles',
  icon: Grid2x2,
  View: Sheet,
  Inspector: TilesInspector,
};
