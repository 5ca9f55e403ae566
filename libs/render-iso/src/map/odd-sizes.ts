import type { Scene, TileLayer, Tileset } from '@isorama/scene';
import { chunksOf } from './picture-bounds';

/** How far Tiled moves a layer's tiles from their exact places. `x` is by the parity of x + y. */
export interface Nudge {
  readonly x: readonly [number, number];
  readonly y: number;
}

const NO_NUDGE: Nudge = { x: [0, 0], y: 0 };

/**
 * An isometric tile of odd size has half its rows on half pixels. Tiled steps from row to row in
 * whole pixels, so which way each one goes depends on the cell where its drawing starts: the one
 * at the top left of the layer's box, once that has grown by the overhang of the layer's tiles.
 */
export function nudgeOf(scene: Scene, layer: TileLayer): Nudge {
  const { orientation, tileWidth, tileHeight } = scene.map;
  if (orientation !== 'isometric' || (tileWidth | tileHeight) % 2 === 0) return NO_NUDGE;

  const used = new Set<Tileset | undefined>();
  layer.cells.forEach((_x, _y, gid) => used.add(scene.tile(gid)?.tileset));
  let [longest, right, down] = [0, 0, 0];
  for (const { data } of [...used].filter((tileset) => tileset !== undefined)) {
    longest = Math.max(longest, data.tileWidth, data.tileHeight);
    right = Math.max(right, data.tileOffset?.x ?? 0);
    down = Math.max(down, data.tileOffset?.y ?? 0);
  }
  const box = scene.grid.screenBounds(chunksOf([layer]));
  const apex = scene.grid.tileToScreen({ x: 0, y: 0 }).x;
  const corner = {
    x: Math.trunc(box.x - apex) + apex - (longest + right - tileWidth),
    y: Math.trunc(box.y) - down,
  };

  const start = scene.grid.cellAt(corner);
  const exact = scene.grid.cellOrigin(start.x, start.y);
  const half = tileWidth >> 1;
  const startX = exact.x + (tileWidth % 2) / 2;
  const side = corner.x - startX < half ? -1 : 1;
  const own = Math.trunc(startX) - exact.x;
  const other = Math.trunc(startX + side * half) - (exact.x + (side * tileWidth) / 2);
  return {
    x: (start.x + start.y) & 1 ? [other, own] : [own, other],
    y: exact.y - corner.y > tileHeight >> 1 ? (tileHeight % 2) / 2 : 0,
  };
}
