import { Cell, type Bounds } from '@isorama/nav';
import type { LevelGrid } from '../level';
import { between, createRandom, wholeBetween, type Random } from '../state/random';
import { NO_CELLS } from './floor';
import { lengthOf, type WorldPoint } from './points';

// The endless ground is cut into square plots. Each holds at most one obstacle, which keeps clear
// of the plot's edge, so that there is always a way between them. Sizes here are shares of a plot.

const MARGIN = 0.12;

/** A disc, or a rectangle, by its centre and half its size. */
interface Solid extends WorldPoint {
  halfX: number;
  halfY: number;
  round: boolean;
}

function placed(random: Random, halfX: number, halfY: number, round: boolean): Solid {
  const x = between(random, MARGIN + halfX, 1 - MARGIN - halfX);
  const y = between(random, MARGIN + halfY, 1 - MARGIN - halfY);
  return { x, y, halfX, halfY, round };
}

/** Every rock overlaps the first one, so that a cluster encloses no ground. */
function rockCluster(random: Random): Solid[] {
  const { x, y } = placed(random, 0.24, 0.24, true);
  return Array.from({ length: wholeBetween(random, 3, 5) }, (_, index) => {
    const half = index === 0 ? 0.12 : between(random, 0.07, 0.12);
    const scatter = () => (index === 0 ? 0 : between(random, -0.085, 0.085));
    return { x: x + scatter(), y: y + scatter(), halfX: half, halfY: half, round: true };
  });
}

function wallSegment(random: Random): Solid[] {
  const half = between(random, 0.2, 0.5 - MARGIN);
  return [random() < 0.5 ? placed(random, half, 0.035, false) : placed(random, 0.035, half, false)];
}

function pillars(random: Random): Solid[] {
  const { x, y } = placed(random, 0.26, 0.26, false);
  const corners = [
    [-1, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
  ].slice(0, wholeBetween(random, 1, 4));
  return corners.map(([dx, dy]) => ({
    x: x + dx * 0.2,
    y: y + dy * 0.2,
    halfX: 0.05,
    halfY: 0.05,
    round: false,
  }));
}

const OBSTACLES = [rockCluster, rockCluster, wallSegment, wallSegment, pillars];

export interface Landscape {
  seed: string;
  cellUnits: number;
  plotUnits: number;
  density: number;
  /** The plots around this point stay empty. */
  start: WorldPoint;
}

/** The cells of any part of the endless ground. They depend on the landscape and position alone. */
export function generateGround(
  { seed, cellUnits, plotUnits, density, start }: Landscape,
  bounds: Bounds,
  known: LevelGrid = NO_CELLS,
): LevelGrid {
  const grid = { ...bounds, cells: new Uint8Array(bounds.width * bounds.height) };
  const plotCells = plotUnits / cellUnits;
  const plotOf = (cell: number) => Math.floor(cell / plotCells);
  copyOverlap(known, grid);
  // The cell to spare allows for rounding.
  const isKnown = (plot: number, first: number, cells: number) =>
    plot * plotCells >= first + 1 && (plot + 1) * plotCells <= first + cells - 1;

  for (let row = plotOf(bounds.y); row <= plotOf(bounds.y + bounds.height); row++) {
    for (let column = plotOf(bounds.x); column <= plotOf(bounds.x + bounds.width); column++) {
      if (isKnown(column, known.x, known.width) && isKnown(row, known.y, known.height)) continue;
      const fromStart = lengthOf(
        column + 0.5 - start.x / plotUnits,
        row + 0.5 - start.y / plotUnits,
      );
      const random = createRandom(`terrain/${column},${row}/${seed}`);
      if (fromStart < 1 || random() >= density) continue;
      for (const solid of OBSTACLES[wholeBetween(random, 0, OBSTACLES.length - 1)](random)) {
        stamp(grid, {
          x: (column + solid.x) * plotCells,
          y: (row + solid.y) * plotCells,
          halfX: Math.max(0.5, solid.halfX * plotCells),
          halfY: Math.max(0.5, solid.halfY * plotCells),
          round: solid.round,
        });
      }
    }
  }
  return grid;
}

function copyOverlap(from: LevelGrid, to: LevelGrid): void {
  const left = Math.max(from.x, to.x);
  const width = Math.min(from.x + from.width, to.x + to.width) - left;
  const bottom = Math.min(from.y + from.height, to.y + to.height);
  for (let row = Math.max(from.y, to.y); width > 0 && row < bottom; row++) {
    const start = (row - from.y) * from.width + left - from.x;
    to.cells.set(from.cells.subarray(start, start + width), (row - to.y) * to.width + left - to.x);
  }
}

/** Fills the cells whose centres a solid covers. Its measures are in cells here. */
function stamp(grid: LevelGrid, { x, y, halfX, halfY, round }: Solid): void {
  const right = Math.min(grid.x + grid.width, Math.round(x + halfX));
  const bottom = Math.min(grid.y + grid.height, Math.round(y + halfY));
  for (let row = Math.max(grid.y, Math.round(y - halfY)); row < bottom; row++) {
    for (let column = Math.max(grid.x, Math.round(x - halfX)); column < right; column++) {
      if (round && lengthOf(column + 0.5 - x, row + 0.5 - y) > halfX) continue;
      grid.cells[(row - grid.y) * grid.width + column - grid.x] = Cell.Solid;
    }
  }
}
