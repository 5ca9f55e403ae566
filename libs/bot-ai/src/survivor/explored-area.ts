import { Cell } from '@isorama/nav';
import { isSameFloor, pointOn, type WorldPoint, type Terrain } from '@isorama/sim-core';
import { kindOfCell } from '../cells';
import type { ExploredArea } from '../controller';
import { boundsOfFloors } from '../floors';
import { CHUNK_SIDE } from './chunks';
import { Known, knownIn, squareOf, type Explored } from './explored';

/** A report shows at most this many squares a side, since one is made for every frame. */
const MAX_SIDE = 128;

/** Shows each wall as seen if the ground beside it is. `isWall` takes a column and a row. */
function withWalls(
  seen: Uint8Array,
  width: number,
  isWall: (column: number, row: number) => boolean,
): Uint8Array {
  const shown = seen.slice();
  const isSeenAround = (index: number) =>
    seen[index] > 0 ||
    (index >= width && seen[index - width] > 0) ||
    (index + width < seen.length && seen[index + width] > 0);
  for (let index = 0; index < seen.length; index++) {
    if (seen[index] > 0) continue;
    const column = index % width;
    const isBeside =
      isSeenAround(index) ||
      (column > 0 && isSeenAround(index - 1)) ||
      (column < width - 1 && isSeenAround(index + 1));
    if (isBeside && isWall(column, (index - column) / width)) shown[index] = 1;
  }
  return shown;
}

/** The whole floor that `me` is on, by samples if it is large; or on endless ground, the squares around `me`. */
export function exploredArea(explored: Explored, terrain: Terrain, me: WorldPoint): ExploredArea {
  const here = squareOf(explored, me);
  const { floor = 0 } = me;
  const whole = explored.bounds && boundsOfFloors(terrain).find((each) => each.floor === floor);
  const bounds = whole ?? {
    x: here.x - CHUNK_SIDE,
    y: here.y - CHUNK_SIDE,
    width: 2 * CHUNK_SIDE,
    height: 2 * CHUNK_SIDE,
  };
  const { x, y } = bounds;
  const scale = Math.ceil(Math.max(bounds.width, bounds.height) / MAX_SIDE);
  const width = Math.ceil(bounds.width / scale);
  const height = Math.ceil(bounds.height / scale);
  const seen = new Uint8Array(width * height);

  const samplesTo = (offset: number, count: number) =>
    Math.max(0, Math.min(count, Math.ceil(offset / scale)));
  for (const chunk of explored.chunks.values()) {
    if (!isSameFloor(chunk, me)) continue;
    const right = samplesTo(chunk.x + CHUNK_SIDE - x, width);
    const bottom = samplesTo(chunk.y + CHUNK_SIDE - y, height);
    for (let row = samplesTo(chunk.y - y, height); row < bottom; row++) {
      for (let column = samplesTo(chunk.x - x, width); column < right; column++) {
        if (knownIn(chunk.bits, x + column * scale, y + row * scale) > Known.Unseen)
          seen[row * width + column] = 1;
      }
    }
  }
  const isWall = (column: number, row: number) =>
    kindOfCell(terrain, x + column * scale, y + row * scale, floor) === Cell.Solid;
  const tiles = explored.side / terrain.cellUnits;
  return {
    ...pointOn(x * tiles, y * tiles, floor),
    squareTiles: scale * tiles,
    width,
    height,
    seen: explored.bounds ? withWalls(seen, width, isWall) : seen,
  };
}
