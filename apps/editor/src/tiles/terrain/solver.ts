import { weightedChoice } from '@isorama/scene';
import { cellKey, type Cell } from '../../geometry/lattice';
import type { PlacedTile } from '../../geometry/stamp';
import { SLOT_STEPS, type Terrain, type TerrainTile } from './terrain';

// Terrain colours sit on "points" of a grid twice as fine as the cells, in axial coordinates.
// Cell x,y has its centre at 2x+1,2y+1, so a corner has two even coordinates and an edge has one.

/** What the solver may know about the layer that it paints, in axial coordinates. */
export interface Ground {
  /** Undefined outside the map. */
  gidAt(cell: Cell): number | undefined;
  /** A number in [0, 1), which picks among tiles that fit equally well. */
  rollAt(cell: Cell): number;
}

/** A colour that is settled outweighs any number that are merely there already. */
const SETTLED_PENALTY = 1e6;

export function slotPoint({ x, y }: Cell, slot: number): Cell {
  return { x: 2 * x + 1 + SLOT_STEPS[slot].x, y: 2 * y + 1 + SLOT_STEPS[slot].y };
}

/** Of a cell's `slots`, the one nearest a position, which need not be whole. */
export function nearestPoint(slots: readonly number[], at: Cell): Cell {
  const cell = { x: Math.floor(at.x), y: Math.floor(at.y) };
  const distance = ({ x, y }: Cell) => Math.hypot(x - 2 * at.x, y - 2 * at.y);
  return slots
    .map((slot) => slotPoint(cell, slot))
    .reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

/** The cells that share a point, each with the slot that the point is to it. */
function sharersOf(point: Cell): { cell: Cell; slot: number }[] {
  return SLOT_STEPS.flatMap((step, slot) => {
    const cell = { x: (point.x - 1 - step.x) / 2, y: (point.y - 1 - step.y) / 2 };
    return Number.isInteger(cell.x) && Number.isInteger(cell.y) ? [{ cell, slot }] : [];
  });
}

/**
 * The tiles that give `points` the colour `color` (0 erases). Where the set has no tile that joins
 * two colours, it spreads outward through the colours between them, as far as it must.
 */
export function solveTerrain(
  terrain: Terrain,
  ground: Ground,
  points: readonly Cell[],
  color: number,
): PlacedTile[] {
  const settled = new Map(points.map(({ x, y }) => [cellKey(x, y), color]));
  const queue = new Map<number, Cell>();
  const enqueue = (cell: Cell) => queue.set(cellKey(cell.x, cell.y), cell);
  const colorsAt = (cell: Cell) => terrain.colorsOf(ground.gidAt(cell));
  for (const point of points) for (const { cell } of sharersOf(point)) enqueue(cell);

  const presentColor = (cell: Cell, slot: number) => {
    const sharers = [{ cell, slot }, ...sharersOf(slotPoint(cell, slot))];
    const colors = sharers.map((sharer) => colorsAt(sharer.cell)?.[sharer.slot]);
    return colors.find((found) => found !== undefined) ?? (terrain.fadesOut ? 0 : color);
  };

  const placed: PlacedTile[] = [];
  for (const cell of queue.values()) {
    const gid = ground.gidAt(cell);
    if (gid === undefined) continue;
    const present = terrain.colorsOf(gid);
    if (!present && color === 0) continue;

    const wishes = terrain.slots.map((slot) => {
      const point = slotPoint(cell, slot);
      const fixed = settled.get(cellKey(point.x, point.y));
      const penalty = fixed === undefined ? 1 : SETTLED_PENALTY;
      return { slot, point, color: fixed ?? presentColor(cell, slot), penalty };
    });
    const fitting = cheapest(terrain.tilesFor(color), (tile) =>
      wishes.reduce(
        (sum, wish) => sum + wish.penalty * terrain.distance(wish.color, tile.colors[wish.slot]),
        0,
      ),
    );
    const tile =
      fitting.find((candidate) => candidate.gid === gid) ??
      weightedChoice(fitting, ground.rollAt(cell));
    if (tile.gid !== gid) placed.push({ ...cell, gid: tile.gid });

    // In a set with no tile that fades to nothing, a hole would spread over the whole map.
    if (tile.gid === 0 && !terrain.fadesOut) continue;
    for (const { slot, point, penalty } of wishes) {
      if (penalty === SETTLED_PENALTY) continue;
      settled.set(cellKey(point.x, point.y), tile.colors[slot]);
      if (tile.colors[slot] === present?.[slot]) continue;
      for (const sharer of sharersOf(point)) {
        const theirs = colorsAt(sharer.cell)?.[sharer.slot];
        if (theirs !== undefined && theirs !== tile.colors[slot]) enqueue(sharer.cell);
      }
    }
  }
  return placed;
}

function cheapest(tiles: readonly TerrainTile[], cost: (tile: TerrainTile) => number) {
  let least = Infinity;
  let found: TerrainTile[] = [];
  for (const tile of tiles) {
    const price = cost(tile);
    if (price < least) [least, found] = [price, []];
    if (price === least) found.push(tile);
  }
  return found;
}
