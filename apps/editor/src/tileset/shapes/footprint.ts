import {
  boundsOf,
  cornersOf,
  floorPoint,
  formatPoints,
  outlineInTile,
  parsePoints,
  polygonThrough,
  setProperty,
  setShapes,
  shapeSpaceOf,
  type MapObject,
  type Point,
  type Tile,
  type Transaction,
} from '@isorama/scene';
import { middleOf } from '../../geometry/plane';
import { cellUnder, groundToPixel, pixelToGround, type Ground } from '../ground';

// Furniture has a footprint of its own. Any other tile's is a collision shape on each cell, which
// blocks whether the tile is painted or placed, and which Tiled shows too.

const NAME = 'footprint';

export const isFurniture = ({ tileset, class: className }: Tile) =>
  tileset.document.settings.nodeTypeOf(className)?.name === 'Furniture';

/** The cell that a pixel of a tile is over, counted from the tile's own. */
export const cellAtPixel = (tile: Tile, ground: Ground, pixel: Point): Point =>
  floorPoint(pixelToGround(cellUnder(tile, ground), ground.isometric, pixel));

export function cellOutline(tile: Tile, ground: Ground, cell: Point): Point[] {
  const box = cellUnder(tile, ground);
  return cornersOf({ ...cell, width: 1, height: 1 }).map((corner) =>
    groundToPixel(box, ground.isometric, corner),
  );
}

function cellOfShape(tile: Tile, ground: Ground, shape: MapObject): Point {
  return cellAtPixel(tile, ground, middleOf(boundsOf(outlineInTile(shapeSpaceOf(tile), shape))));
}

export function footprintOf(tile: Tile, ground: Ground): Point[] {
  if (isFurniture(tile)) return parsePoints(`${tile.properties.value(NAME) ?? '0,0'}`) ?? [];
  return tile.shapes
    .filter(({ name }) => name === NAME)
    .map((one) => cellOfShape(tile, ground, one));
}

export function setFootprint(tx: Transaction, tile: Tile, ground: Ground, cells: readonly Point[]) {
  if (isFurniture(tile)) return setProperty(tx, tile.ref, NAME, formatPoints(cells));
  const { fromPixel } = shapeSpaceOf(tile);
  const shapes = cells.map((cell) => ({
    ...polygonThrough(cellOutline(tile, ground, cell).map(fromPixel)),
    name: NAME,
  }));
  setShapes(tx, tile, [...tile.shapes.filter(({ name }) => name !== NAME), ...shapes]);
}
