import { CellStore } from './cells';
import type { Size } from './plane';
import type { Layer, TiledMap, TileLayer, TilesetData } from './types';

/** An empty isometric map with no layers, but for what `parts` says. */
export function createMap(parts: Partial<TiledMap> = {}): TiledMap {
  return {
    class: '',
    orientation: 'isometric',
    renderOrder: 'right-down',
    width: 32,
    height: 32,
    tileWidth: 128,
    tileHeight: 64,
    infinite: false,
    skewX: 0,
    skewY: 0,
    parallaxOriginX: 0,
    parallaxOriginY: 0,
    nextLayerId: 1,
    nextObjectId: 1,
    tilesets: [],
    layers: [],
    properties: [],
    ...parts,
  };
}

/** An empty, finite map with the same kind of grid as another. */
export function createMapLike(map: TiledMap, { width, height }: Size): TiledMap {
  const { orientation, renderOrder, tileWidth, tileHeight, skewX, skewY } = map;
  const { hexSideLength, staggerAxis, staggerIndex } = map;
  return createMap({
    ...{ orientation, renderOrder, tileWidth, tileHeight, skewX, skewY },
    ...{ hexSideLength, staggerAxis, staggerIndex, width, height },
  });
}

/** With an `image` and its size, a sheet whose tiles are counted; without, an image collection. */
export function createTilesetData(
  parts: Partial<TilesetData> & Pick<TilesetData, 'name' | 'tileWidth' | 'tileHeight'>,
): TilesetData {
  const { margin = 0, spacing = 0, imageWidth, imageHeight } = parts;
  const columns = tilesAlong(imageWidth, parts.tileWidth, { margin, spacing });
  const rows = tilesAlong(imageHeight, parts.tileHeight, { margin, spacing });
  return {
    class: '',
    margin,
    spacing,
    columns,
    tileCount: parts.image ? columns * rows : (parts.tiles?.length ?? 0),
    objectAlignment: 'unspecified',
    tileRenderSize: 'tile',
    fillMode: 'stretch',
    tiles: [],
    wangSets: [],
    properties: [],
    ...parts,
  };
}

/** How many tiles fit along one side of a sheet. */
export function tilesAlong(
  imageLength: number | undefined,
  tileLength: number,
  { margin, spacing }: Pick<TilesetData, 'margin' | 'spacing'>,
): number {
  if (!imageLength || tileLength <= 0) return 0;
  return Math.max(0, Math.floor((imageLength - margin + spacing) / (tileLength + spacing)));
}

/** An empty layer that suits `map`. A tile layer is stored as the map's others are. */
export function createLayer(type: Layer['type'], map: TiledMap, like?: TileLayer): Layer {
  const base = {
    id: 0,
    name: '',
    class: '',
    visible: true,
    locked: false,
    opacity: 1,
    offsetX: 0,
    offsetY: 0,
    parallaxX: 1,
    parallaxY: 1,
    blendMode: 'normal',
    properties: [],
  };
  switch (type) {
    case 'tilelayer': {
      const { encoding = 'csv', compression = '' } = like ?? {};
      const area = {
        width: map.width,
        height: map.height,
        ...(map.infinite && { fileChunks: [] }),
      };
      return { ...base, type, ...area, encoding, compression, cells: new CellStore() };
    }
    case 'objectgroup':
      return { ...base, type, drawOrder: 'topdown', objects: [] };
    case 'imagelayer':
      return { ...base, type, image: '', repeatX: false, repeatY: false };
    case 'group':
      return { ...base, type, layers: [] };
  }
}
