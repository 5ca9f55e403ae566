import type { LevelGrid } from '@isorama/sim-core/level';

/** Makes and keeps pictures of grids, a pixel a cell. `tints` has the RGBA of each kind of cell. */
export function gridPictures(tints: readonly (readonly number[])[]) {
  const colors = new Uint32Array(Uint8Array.from(tints.flat()).buffer);
  const pictures = new WeakMap<LevelGrid, OffscreenCanvas>();
  return (grid: LevelGrid): OffscreenCanvas => {
    const known = pictures.get(grid);
    if (known) return known;
    const image = new ImageData(grid.width, grid.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colors[grid.cells[i]];
    const canvas = new OffscreenCanvas(grid.width, grid.height);
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    pictures.set(grid, canvas);
    return canvas;
  };
}
