import {
  cellNoise,
  cornersOf,
  floorPoint,
  weightedChoice,
  type Scene,
  type WangSet,
} from '@isorama/scene';
import { inRect, latticeOf, rectAround, type Cell, type CellRect } from '../../geometry/lattice';
import { joinedLineCells, lineCells, widened } from '../../geometry/shapes';
import type { PlacedTile } from '../../geometry/stamp';
import type { Surface } from '../surface';
import { nearestPoint, slotPoint, solveTerrain, type Ground } from '../terrain/solver';
import { SLOT_STEPS, Terrain, type TerrainOptions } from '../terrain/terrain';
import type { Paint } from './paint';

/** By the scene's list of tilesets, which is replaced whenever one of them changes. */
const terrains = new WeakMap<object, Map<WangSet, Terrain>>();

/** A Wang set of one of the scene's tilesets, unless it is gone or has no tiles. */
export function terrainOf(scene: Scene, firstGid: number, index: number): Terrain | undefined {
  const tileset = scene.tilesets.find((entry) => entry.firstGid === firstGid)?.tileset;
  const set = tileset?.wangSets[index];
  if (!set) return undefined;
  const known = terrains.get(scene.tilesets) ?? new Map<WangSet, Terrain>();
  const terrain =
    known.get(set) ??
    new Terrain(set, {
      firstGid,
      probabilityOf: (id) => tileset.tile(id)?.probability ?? 1,
      diagonal: latticeOf(scene.map).diagonal,
      allowed: tileset.data.extra?.transformations as TerrainOptions['allowed'],
    });
  terrains.set(scene.tilesets, known.set(set, terrain));
  return terrain.slots.length > 0 ? terrain : undefined;
}

export interface TerrainBrush {
  color: number;
  size: number;
  seed: number;
  /** Paints every corner and edge of a cell, and not only the nearest. */
  wholeCells: boolean;
}

export function terrainPaint(surface: Surface, terrain: Terrain, brush: TerrainBrush): Paint {
  const { color, size, seed } = brush;
  const { toAxial, fromAxial } = surface.lattice;
  const slots = terrain.slotsFor(color);
  const cornersOnly = slots.every((slot) => slot % 2 === 1);
  const edgesOnly = slots.every((slot) => slot % 2 === 0);
  // A wall is one cell thick whatever the brush, and is erased by the cell.
  const wholeCells = brush.wholeCells || (edgesOnly ? color === 0 : size > 1 && !cornersOnly);
  const ground: Ground = {
    gidAt: (cell) => (surface.holds(fromAxial(cell)) ? surface.gidAt(fromAxial(cell)) : undefined),
    rollAt: ({ x, y }) => cellNoise(seed, x, y),
  };
  const pointsOf = (cell: Cell) => slots.map((slot) => slotPoint(cell, slot));
  const inMap = (tiles: PlacedTile[]) => tiles.map((tile) => ({ ...tile, ...fromAxial(tile) }));

  function pointsAlong(from: Cell, to: Cell): Cell[] {
    if (wholeCells) {
      return widened(lineCells(floorPoint(from), floorPoint(to)), size).flatMap(pointsOf);
    }
    if (cornersOnly) {
      const corner = ({ x, y }: Cell) => ({ x: Math.round(x), y: Math.round(y) });
      const corners = widened(joinedLineCells(corner(from), corner(to)), size);
      return corners.map(({ x, y }) => ({ x: 2 * x, y: 2 * y }));
    }
    if (from.x === to.x && from.y === to.y) return [nearestPoint(slots, to)];
    if (edgesOnly) return edgesCrossed(from, to);
    const halves = ({ x, y }: Cell) => ({ x: Math.round(2 * x), y: Math.round(2 * y) });
    const isMiddle = ({ x, y }: Cell) => x & y & 1;
    return joinedLineCells(halves(from), halves(to)).filter((point) => !isMiddle(point));
  }

  /** Only an area's rim needs the solver: inside it, any tile of the one colour fits. */
  function cover(cells: readonly Cell[]): PlacedTile[] {
    const plain = terrain
      .tilesFor(color)
      .filter(({ colors }) => terrain.slots.every((slot) => colors[slot] === color));
    if (plain.length === 0) {
      return solveTerrain(terrain, ground, cells.flatMap(pointsOf), color);
    }
    // Erasing a terrain leaves the tiles that are not of it.
    const erased = (gid = 0) => (terrain.colorsOf(gid) ? 0 : gid);
    const plainAt = (cell: Cell) =>
      color === 0 ? erased(ground.gidAt(cell)) : weightedChoice(plain, ground.rollAt(cell)).gid;
    const filling = cells.map((cell) => ({ x: cell.x, y: cell.y, gid: plainAt(cell) }));
    if (color === 0 && !terrain.fadesOut) return filling;
    const inside = membersOf(cells);
    const rim = cells.filter(({ x, y }) =>
      SLOT_STEPS.some((step) => !inside({ x: x + step.x, y: y + step.y })),
    );
    const gidAt = (cell: Cell) => (inside(cell) ? plainAt(cell) : ground.gidAt(cell));
    const edging = solveTerrain(terrain, { ...ground, gidAt }, rim.flatMap(pointsOf), color);
    return filling.concat(edging);
  }

  /** The walls of a room. */
  function around({ x, y, width, height }: CellRect): PlacedTile[] {
    const corners = cornersOf({ x, y, width: width - 1, height: height - 1 }).map(toAxial);
    const points = corners.flatMap((from, i) => edgesCrossed(from, corners[(i + 1) % 4]));
    return inMap(solveTerrain(terrain, ground, points, color));
  }

  return {
    ...(edgesOnly && !wholeCells && { crosses: true, around }),
    along({ from, to }) {
      const points = pointsAlong(surface.axialAt(from), surface.axialAt(to));
      return inMap(solveTerrain(terrain, ground, points, color));
    },
    over: (cells) => (cells.length > 0 ? inMap(cover(cells.map(toAxial))) : []),
    regionOf: (gid) => terrain.colorsOf(gid)?.join() ?? gid,
    aim(at) {
      if (wholeCells) return surface.centreOf(surface.cellAt(at));
      const { x, y } = nearestPoint(slots, surface.axialAt(at));
      return surface.axialToScreen({ x: x / 2, y: y / 2 });
    },
  };
}

function edgesCrossed(from: Cell, to: Cell): Cell[] {
  const path = joinedLineCells(floorPoint(from), floorPoint(to));
  return path
    .slice(1)
    .map(({ x, y }, last) => ({ x: x + path[last].x + 1, y: y + path[last].y + 1 }));
}

function membersOf(cells: readonly Cell[]): (cell: Cell) => boolean {
  const box = rectAround(cells);
  const marks = new Uint8Array(box.width * box.height);
  const indexOf = ({ x, y }: Cell) => (y - box.y) * box.width + x - box.x;
  for (const cell of cells) marks[indexOf(cell)] = 1;
  return (cell) => inRect(box, cell) && marks[indexOf(cell)] === 1;
}
