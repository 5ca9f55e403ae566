import { allLayers, unionOf, type Layer, type Rect, type Scene } from '@isorama/scene';

/** Tiled keeps a layer's cells in squares of this side, and measures the layer by them. */
const TILED_CHUNK = 16;

/** The world rectangle that `tmxrasterizer` 1.8 draws. */
export function pictureBounds(scene: Scene): Rect {
  const { infinite, orientation, width, height } = scene.map;
  const layers = allLayers(scene.map);
  const cells = infinite ? chunksOf(layers) : { x: 0, y: 0, width, height };
  const box = scene.grid.screenBounds(cells);
  const left = infinite && orientation === 'isometric' ? leftEdgeOf(scene, cells, box) : box.x;
  const [x, y] = [Math.trunc(left), Math.trunc(box.y)];
  const grid = { x, y, width: Math.trunc(box.width), height: Math.trunc(box.height) };

  return layers.reduce((bounds, layer) => {
    const { offsetX, offsetY } = scene.layerState(layer);
    const [dx, dy] = [offsetX, offsetY].map((by) => Math.sign(by) * Math.ceil(Math.abs(by)));
    return layer.type === 'group' ? bounds : unionOf(bounds, { ...grid, x: x + dx, y: y + dy });
  }, grid);
}

/** The cells that Tiled takes some layers to cover. */
export function chunksOf(layers: readonly Layer[]): Rect {
  let cells: Rect | undefined;
  for (const layer of layers) {
    const used = layer.type === 'tilelayer' && layer.cells.bounds();
    if (!used) continue;
    const [x, y] = [used.x & -TILED_CHUNK, used.y & -TILED_CHUNK];
    const width = Math.ceil((used.x + used.width - x) / TILED_CHUNK) * TILED_CHUNK;
    const height = Math.ceil((used.y + used.height - y) / TILED_CHUNK) * TILED_CHUNK;
    cells = unionOf(cells, { x, y, width, height });
  }
  return cells ?? { x: 0, y: 0, width: 1, height: 1 };
}

/**
 * Tiled 1.8 puts an infinite isometric map off centre, and may leave some or all of it out of the
 * picture. Its edge is followed only where no tile is lost.
 */
function leftEdgeOf({ map }: Scene, cells: Rect, box: Rect): number {
  const half = map.tileWidth / 2;
  const edge = (cells.x + cells.y) * half;
  let fits = true;
  for (const layer of allLayers(map)) {
    if (layer.type !== 'tilelayer') continue;
    layer.cells.forEach((x, y) => {
      const middle = (x - y + map.height) * half;
      fits &&= middle >= edge && middle <= edge + box.width;
    });
  }
  return fits ? edge : box.x;
}
