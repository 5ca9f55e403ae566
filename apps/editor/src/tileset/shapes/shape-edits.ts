import {
  sameValue,
  setShapes,
  type MapObject,
  type Point,
  type ShapeDraft,
  type Tile,
  type Transaction,
} from '@isorama/scene';
import type { Camera } from '../../model/tileset-tab';
import { perTab } from '../per-tab';

export interface ShapesState {
  tool: 'select' | 'rectangle' | 'ellipse' | 'polygon' | 'footprint';
  /** The index of the selected shape of the first selected tile. */
  shape: number | undefined;
  /** The corners of a polygon that is not finished, as shapes store them. */
  corners: readonly Point[];
  camera: Camera | undefined;
}

export const shapesStateOf = perTab((tab): ShapesState => {
  tab.state.subscribe(({ selected }, before) => {
    if (selected[0] !== before.selected[0])
      shapesStateOf(tab).setState({ shape: undefined, corners: [], camera: undefined });
  });
  return { tool: 'select', shape: undefined, corners: [], camera: undefined };
});

const isAlike = (a: MapObject, b: MapObject) => sameValue({ ...a, id: 0 }, { ...b, id: 0 });

export function addShape(tx: Transaction, tiles: readonly Tile[], shape: ShapeDraft): void {
  for (const tile of tiles) setShapes(tx, tile, [...tile.shapes, shape]);
}

/**
 * Changes a shape of the first tile, and the like of it in each of the others. With no change, it
 * goes. The tiles may be from before earlier calls, as in a drag: each call starts from them afresh.
 */
export function changeShape(
  tx: Transaction,
  tiles: readonly Tile[],
  index: number,
  change?: Partial<MapObject>,
): void {
  const chosen = tiles[0].shapes[index];
  for (const tile of tiles) {
    const { shapes } = tile;
    const own = tile === tiles[0] ? index : shapes.findIndex((one) => isAlike(one, chosen));
    if (own < 0) continue;
    setShapes(
      tx,
      tile,
      shapes.toSpliced(own, 1, ...(change ? [{ ...shapes[own], ...change }] : [])),
    );
  }
}

/** Gives the others the shapes of the first. */
export function copyShapes(tx: Transaction, [first, ...others]: readonly Tile[]): void {
  for (const tile of others)
    if (first.shapes.length + tile.shapes.length > 0) setShapes(tx, tile, first.shapes);
}

export function clearShapes(tx: Transaction, tiles: readonly Tile[]): void {
  for (const tile of tiles) if (tile.shapes.length > 0) setShapes(tx, tile, []);
}
