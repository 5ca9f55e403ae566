// Tiled has a tileset built in, whose tiles have special meanings in AutoMapping's rule maps.

/** By tile id, its `MatchType`. */
export const AUTOMAP_TILES = ['Negate', 'Ignore', 'NonEmpty', 'Empty', 'Other'] as const;
const SIDE = 32;

/** No file has it: the renderer draws it. */
export const AUTOMAP_IMAGE = {
  path: ':/automap-tiles.svg',
  width: SIDE * AUTOMAP_TILES.length,
  height: SIDE,
} as const;

export const isAutomapTileset = (path: string) => /^(qrc)?:\/+automap-tiles\.tsx$/i.test(path);

/** The tileset, as a TSJ file. */
export function automapTileset(): Uint8Array {
  const tileset = {
    name: 'AutoMap Rules',
    tilewidth: SIDE,
    tileheight: SIDE,
    tilerendersize: 'grid',
    fillmode: 'preserve-aspect-fit',
    image: AUTOMAP_IMAGE.path,
    tiles: AUTOMAP_TILES.map((value, id) => ({ id, properties: [{ name: 'MatchType', value }] })),
  };
  return new TextEncoder().encode(JSON.stringify(tileset));
}
