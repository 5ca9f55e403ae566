import { allLayers, unionOf, type Rect, type Scene } from '@isorama/scene';

/** Tiled keeps an infinite map's cells in squares of this side, and measures the map by them. */
const TILED_CHUNK = 16;
const ZERO = { x: 0, y: 0 };

/** The world rectangle that Tiled's own image export covers. */
export function pictureBounds(scene: Scene): Rect {
  const box = scene.grid.screenBounds(cellsOf(scene));
  // Tiled measures an infinite isometric map as if its top corner were at x = 0.
  const { infinite, orientation } = scene.map;
  const slip = infinite && orientation === 'isometric' ? scene.grid.tileToScreen(ZERO).x : 0;
  const [x, y] = [Math.trunc(box.x - slip), Math.trunc(box.y)];
  const grid = { x, y, width: Math.trunc(box.width), height: Math.trunc(box.height) };
  let bounds = grid;
  for (const layer of allLayers(scene.map)) {
    if (layer.type === 'group') continue;
    const { offsetX, offsetY } = scene.layerState(layer);
    const [dx, dy] = [offsetX, offsetY].map((by) => Math.sign(by) * Math.ceil(Math.abs(by)));
    bounds = unionOf(bounds, { ...grid, x: grid.x + dx, y: grid.y + dy });
  }
  return bounds;
}

function cellsOf({ map }: Scene): Rect {
  if (!map.infinite) return { x: 0, y: 0, width: map.width, height: map.height };
  let cells: Rect | undefined;
  for (const layer of allLayers(map)) {
    const used = layer.type === 'tilelayer' && layer.cells.bounds();
    if (!used) continue;
    const [x, y] = [used.x & -TILED_CHUNK, used.y & -TILED_CHUNK];
    const width = Math.ceil((used.x + used.width - x) / TILED_CHUNK) * TILED_CHUNK;
    const height = Math.ceil((used.y + used.height - y) / TILED_CHUNK) * TILED_CHUNK;
    cells = unionOf(cells, { x, y, width, height });
  }
  return cells ?? { x: 0, y: 0, width: 1, height: 1 };
}
