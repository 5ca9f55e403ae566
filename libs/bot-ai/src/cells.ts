import {
  distanceBetween,
  isSameFloor,
  pointOn,
  type Terrain,
  type TilePoint,
  type WorldPoint,
} from '@isorama/sim-core';

type Scale = Pick<Terrain, 'cellUnits'>;

export const cellOf = ({ cellUnits }: Scale, { x, y, floor }: WorldPoint): TilePoint =>
  pointOn(Math.floor(x / cellUnits), Math.floor(y / cellUnits), floor);

/** No map is as wide as this, nor does one reach half as far from 0. */
const ROW = 0x80_0000;

export const cellKey = (x: number, y: number, floor = 0): number => x + (y + floor * ROW) * ROW;

export const cellKeyAt = ({ cellUnits }: Scale, { x, y, floor }: WorldPoint): number =>
  cellKey(Math.floor(x / cellUnits), Math.floor(y / cellUnits), floor);

export function cellOfKey(key: number): TilePoint {
  const row = Math.round(key / ROW);
  const floor = Math.round(row / ROW);
  return pointOn(key - row * ROW, row - floor * ROW, floor);
}

export const centreOf = (
  { cellUnits }: Scale,
  x: number,
  y: number,
  floor: number | undefined,
): WorldPoint => pointOn((x + 0.5) * cellUnits, (y + 0.5) * cellUnits, floor);

export const isSameCell = ({ cellUnits }: Scale, a: WorldPoint, b: WorldPoint): boolean =>
  Math.floor(a.x / cellUnits) === Math.floor(b.x / cellUnits) &&
  Math.floor(a.y / cellUnits) === Math.floor(b.y / cellUnits) &&
  isSameFloor(a, b);

/** Whether two points are on one floor, and no farther apart than `range`. */
export const isNear = (a: WorldPoint, b: WorldPoint, range: number): boolean =>
  distanceBetween(a, b) <= range && isSameFloor(a, b);

export const kindOfCell = (terrain: Terrain, x: number, y: number, floor: number): number =>
  terrain.kindAt((x + 0.5) * terrain.cellUnits, (y + 0.5) * terrain.cellUnits, floor);

/** Whether a straight line crosses a cell that passes `test`, besides the two at its ends. */
export function someCellBetween(
  scale: Scale,
  from: WorldPoint,
  to: WorldPoint,
  test: (x: number, y: number) => boolean,
): boolean {
  const end = cellOf(scale, to);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let { x, y } = cellOf(scale, from);
  for (let left = Math.abs(end.x - x) + Math.abs(end.y - y); left > 1; left--) {
    const toEdgeX = ((x + Number(dx > 0)) * scale.cellUnits - from.x) / dx;
    const toEdgeY = ((y + Number(dy > 0)) * scale.cellUnits - from.y) / dy;
    if (y === end.y || (x !== end.x && toEdgeX < toEdgeY)) x += Math.sign(dx);
    else y += Math.sign(dy);
    if (test(x, y)) return true;
  }
  return false;
}
