import { findPath, NavGrid } from '@isorama/nav';
import { createRandom } from '../state/random';
import type { TilePoint } from '../level';

export interface Search {
  findPath: typeof findPath;
  /** Hears that a cell of a grid has just been set, which has raised its version by one. */
  noteEdit?(grid: NavGrid, cell: TilePoint): void;
}

/**
 * Among equally short paths, a search leans one way, and on a mirrored map that would always help
 * the same side. So each match searches in one of its grid's eight mirror images, by its seed.
 */
export function mirroredSearch(seed: string): Search {
  const random = createRandom(`mirror/${seed}`);
  const [flipsX, flipsY, swaps] = [random() < 0.5, random() < 0.5, random() < 0.5];
  const flip = ({ x, y }: TilePoint) => ({ x: flipsX ? -1 - x : x, y: flipsY ? -1 - y : y });
  const swap = (cell: TilePoint) => (swaps ? { x: cell.y, y: cell.x } : cell);
  const images = new WeakMap<NavGrid, { version: number; grid: NavGrid }>();

  function imageOf({ x, y, width, height, cells: original }: NavGrid): NavGrid {
    const corner = swap({ x: flipsX ? 0 - x - width : x, y: flipsY ? 0 - y - height : y });
    const size = swap({ x: width, y: height });
    const step = swap({ x: 1, y: size.x });
    const cells = new Uint8Array(width * height);
    for (let row = 0, index = 0; row < height; row++) {
      const start = (flipsY ? height - 1 - row : row) * step.y;
      for (let column = 0; column < width; column++)
        cells[start + (flipsX ? width - 1 - column : column) * step.x] = original[index++];
    }
    return new NavGrid(size.x, size.y, { ...corner, cells });
  }

  return {
    findPath(grid, from, to, options) {
      let image = images.get(grid);
      if (image?.version !== grid.version)
        images.set(grid, (image = { version: grid.version, grid: imageOf(grid) }));
      const path = findPath(image.grid, swap(flip(from)), swap(flip(to)), options);
      return path && { ...path, points: path.points.map((cell) => flip(swap(cell))) };
    },
    // So a door costs the same on a map of any size.
    noteEdit(grid, cell) {
      const image = images.get(grid);
      if (image?.version !== grid.version - 1) return;
      const { x, y } = swap(flip(cell));
      image.grid.set(x, y, grid.get(cell.x, cell.y));
      image.version++;
    },
  };
}
