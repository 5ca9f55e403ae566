import { Cell, hasSightAcross, type Floors } from '@isorama/nav';
import { floorsOf } from '@isorama/sim-core/floors';
import type { CoreLevel, TilePoint } from '@isorama/sim-core/level';
import type { Floor } from './floor';

/** What can be seen over an edge or across a gap, in a level with floors. No sight passes a door. */
export class Overlooks {
  private grids?: Floors;

  constructor(
    private readonly level: Pick<CoreLevel, 'grid' | 'floors'>,
    private readonly floor: Floor,
  ) {}

  /** The cells within `range` of a point, on any floor, from whose centres it is in sight. */
  cellsThatSee(point: TilePoint, range: number): number[] {
    const { floor, level } = this;
    if (!level.floors?.length) return [];
    const grids = (this.grids ??= this.withDoorsShut());
    const shape = { x: point.x - range, y: point.y - range, width: 2 * range, height: 2 * range };
    return floor.storeys
      .flatMap((storey) => floor.cellsIn(shape, storey.floor))
      .filter((cell) => {
        const from = floor.centreOf(cell);
        const [dx, dy] = [from.x - point.x, from.y - point.y];
        const isNear = dx * dx + dy * dy <= range * range;
        return isNear && !floor.doorCells.has(cell) && hasSightAcross(grids, from, point);
      });
  }

  private withDoorsShut(): Floors {
    const grids = floorsOf(this.level);
    for (const cell of this.floor.doorCells) {
      const { x, y, floor } = this.floor.centreOf(cell);
      grids.grid(floor).set(Math.floor(x), Math.floor(y), Cell.Solid);
    }
    return grids;
  }
}
