import {
  floorOfObject,
  groundAnchor,
  Referents,
  type PlacedObject,
  type Scene,
} from '@isorama/scene';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import { cellKey } from '../map/neighbours';

/** The centres of the cells at the two ends of some stairs. */
export interface Flight {
  readonly low: TilePoint;
  readonly high: TilePoint;
}

/** A scene's stairs, and the cells of each lower floor that they pass over, which hold their art. */
export class Flights {
  private readonly cells = new Map<number, Flight>();

  constructor(
    readonly all: readonly Flight[],
    /** Of the scene's own objects that they were read from. */
    private readonly ids: ReadonlySet<number> = new Set(),
  ) {
    for (const flight of all) {
      const { low, high } = flight;
      const steps = Math.max(Math.abs(high.x - low.x), Math.abs(high.y - low.y), 1);
      // What lies under the upper end holds the floor up, and is no part of the stairs.
      for (let step = 0; step < Math.min(steps, LONGEST); step++) {
        const [x, y] = [high.x - low.x, high.y - low.y].map((way) => (way * step) / steps);
        this.cells.set(cellKey(low.x + x, low.y + y, low.floor), flight);
      }
    }
  }

  static of(scene: Scene): Flights {
    const referents = Referents.of(scene);
    const ends = referents.all.filter(({ object }) => object.type === 'Stairs');
    const all = ends.flatMap((end) => {
      const to = end.object.properties.get('to');
      const other = to && referents.findOf('Stairs', to, end)?.target;
      const [low, high] = (other ? [end, other] : []).map(centreOf).sort(byFloor);
      return low && byFloor(low, high) < 0 ? { low, high } : [];
    });
    return new Flights(all, new Set(ends.map(({ object }) => parseInt(object.key))));
  }

  over(floor: number, x: number, y: number): Flight | undefined {
    return this.cells.size > 0 ? this.cells.get(cellKey(x, y, floor)) : undefined;
  }

  uses(objectId: number): boolean {
    return this.ids.has(objectId);
  }
}

/** In cells. Ends that are further apart than this have no art between them. */
const LONGEST = 64;

const byFloor = (a: TilePoint, b: TilePoint) => (a.floor ?? 0) - (b.floor ?? 0);

function centreOf({ object, placement }: PlacedObject): TilePoint {
  const { x, y } = groundAnchor(object);
  const { offset } = placement;
  const floor = floorOfObject(placement, object.id);
  return pointOn(Math.floor(x + offset.x) + 0.5, Math.floor(y + offset.y) + 0.5, floor);
}
