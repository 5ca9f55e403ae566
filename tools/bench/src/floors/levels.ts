import { createLevel, spawnerProperties, unitProperties, type Level } from '@isorama/packs';
import {
  createRandom,
  CELL_KINDS,
  pointOn,
  type LevelGrid,
  type TilePoint,
} from '@isorama/sim-core';

const [SOLID, GAP] = (['solid', 'gap'] as const).map((kind) => CELL_KINDS.indexOf(kind));
export const STOREYS = 4;
const ROOM = 16;
const STAIRS_A_STOREY = 6;

/** Where a cell of a storey lies. */
export type Layout = (x: number, y: number, storey: number) => TilePoint;

/** The same four storeys of rooms: over each other with stairs between, or as the quarters of one map. */
export function groundOf(side: number, isStacked: boolean, seed: string) {
  const place: Layout = (x, y, storey) =>
    isStacked ? pointOn(x, y, storey) : { x: x + side * (storey & 1), y: y + side * (storey >> 1) };
  const width = isStacked ? side : 2 * side;
  const grids = Array.from({ length: isStacked ? STOREYS : 1 }, (): LevelGrid => ({
    x: 0,
    y: 0,
    width,
    height: width,
    cells: new Uint8Array(width * width),
  }));
  const random = createRandom(seed);
  const isWall = (across: number, along: number) => across % ROOM === 0 && along % ROOM < ROOM - 4;
  // One room in four has a well that is open to the storey below.
  const isWell = (along: number) => along % (2 * ROOM) >= 3 && along % (2 * ROOM) < 7;
  for (let storey = 0; storey < STOREYS; storey++) {
    for (let cell = 0; cell < side * side; cell++) {
      const [x, y] = [cell % side, Math.floor(cell / side)];
      const at = place(x, y, storey);
      // Rocks keep off the middles of rooms, where stairs and nodes stand.
      const isRock = random() < 0.02 && y % ROOM !== ROOM / 2;
      const { cells } = grids[at.floor ?? 0];
      if (isWall(x, y) || isWall(y, x) || isRock) cells[at.y * width + at.x] = SOLID;
      else if (storey > 0 && isWell(x) && isWell(y)) cells[at.y * width + at.x] = GAP;
    }
  }
  const middle = () => ROOM * Math.floor((random() * side) / ROOM) + ROOM / 2 + 0.5;
  const stairs = Array.from({ length: (STOREYS - 1) * STAIRS_A_STOREY }, (_, index) => {
    const [x, y, storey] = [middle(), middle(), index % (STOREYS - 1)];
    const [from, to] = [place(x - 1, y, storey), place(x + 2, y, storey + 1)];
    return { key: `Stairs ${index}`, name: '', from, to, cost: 1 };
  });
  const floors = grids.slice(1).map((grid, index) => ({ floor: index + 1, grid }));
  const level = createLevel({ grid: grids[0], ...(isStacked && { floors, stairs }) });
  return { level, anywhere: (storey: number) => place(middle(), middle(), storey) };
}

/** Equal numbers of a role on each storey, spread over it. */
export function spawnersOn(
  { anywhere }: ReturnType<typeof groundOf>,
  count: number,
  properties: { role: string; team: number },
): Level['spawners'] {
  const rings = 16 * STOREYS;
  return Array.from({ length: rings }, (_, index) => ({
    key: `${properties.role} ${properties.team} ${index}`,
    name: '',
    ...anywhere(index % STOREYS),
    ...spawnerProperties.parse({ count: Math.round(count / rings), maxRadius: ROOM / 2 }),
    ...properties,
  }));
}

export const playerAt = (at: TilePoint, role = 'survivor'): Level['units'] => [
  { key: 'Player', name: '', ...at, ...unitProperties.parse({ health: 1e9 }), role },
];
