import { Floors, NavGrid, type Stairs } from '@isorama/nav';
import { gridsOf, type CoreLevel, type LevelStairs, type TilePoint } from '../level';

/** A level's stairs, between cells. */
export function stairsBetweenCells(stairs: readonly LevelStairs[] = []): Stairs[] {
  const cellOf = ({ x, y, floor }: TilePoint) => ({ x: Math.floor(x), y: Math.floor(y), floor });
  return stairs.map(({ from, to, cost }) => ({ from: cellOf(from), to: cellOf(to), cost }));
}

/** A copy of a level's ground, for the nav library. */
export function floorsOf(level: Pick<CoreLevel, 'grid' | 'floors' | 'stairs'>): Floors {
  return new Floors(
    gridsOf(level).map(({ floor, grid }) => [floor, new NavGrid(grid.width, grid.height, grid)]),
    stairsBetweenCells(level.stairs),
  );
}
