import type { Point } from '@isorama/scene';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import type { Projection } from '../projection';
import type { Storeys } from './storeys';

/** Someone who stands somewhere. `x` and `y` are in tiles, and `height` is in world pixels. */
export interface Stander extends Point {
  elevation: number;
  height: number;
}

const HEAD = 0.85;
/** Its chest and head, in shares of its height from its feet. What hides only its legs may stay. */
const BODY = [
  { x: 0, y: 0.5 },
  { x: 0, y: HEAD },
  { x: -0.12, y: 0.65 },
  { x: 0.12, y: 0.65 },
];
/** In tiles: a climber this near to the floor at the top has a foot on it. */
const FOOT_REACH = 0.3;

/** What the floors of a scene do to the view of a place. */
export class Sightlines {
  constructor(
    readonly storeys: Storeys,
    private readonly projection: Projection,
  ) {}

  /** The place on a floor that shows at a world point, whether or not there is anything there. */
  placeUnder(point: Point, floor: number): TilePoint {
    const { x, y } = this.projection.ground.fromScreen(this.storeys.heights.lower(point, floor));
    return pointOn(x, y, floor);
  }

  /** The world points that must show for someone to be seen. */
  bodyOf(stander: Stander): Point[] {
    const { elevation, height } = stander;
    const feet = this.storeys.heights.raise(this.projection.ground.toScreen(stander), elevation);
    return BODY.map(({ x, y }) => ({ x: feet.x + x * height, y: feet.y - y * height }));
  }

  /** Where a higher floor has tiles over someone or before them, and where it has some behind them. */
  meet(stander: Stander, floor: number): { hiding: Point[]; behind: Point[] } {
    const depthOf = ({ x, y }: Point) => this.projection.depthAt(x, y);
    const met = [
      stander,
      ...this.bodyOf(stander).map((point) => this.placeUnder(point, floor)),
    ].filter(({ x, y }) => this.storeys.decks.covers(floor, x, y));
    return {
      hiding: met.filter((place) => depthOf(place) >= depthOf(stander)),
      behind: met.filter((place) => depthOf(place) < depthOf(stander)),
    };
  }

  /** The floor that a figure is sorted with. On stairs it is the lower, until it steps onto the upper. */
  floorOf(elevation: number, x: number, y: number, top = Infinity): number {
    const { heights } = this.storeys;
    const index = heights.indexOf(elevation);
    if (heights.shareOf(elevation, index) < 0.5) return heights.numbers[index];
    const { decks } = this.storeys;
    const upper = heights.numbers[index + 1];
    const isOnIt = [-FOOT_REACH, FOOT_REACH].some(
      (step) => decks.covers(upper, x + step, y) || decks.covers(upper, x, y + step),
    );
    return isOnIt && upper <= top ? upper : heights.numbers[index];
  }

  /**
   * The floor to sort something with that cannot be cut in two, such as an actor: its own, or a
   * higher one that it stands before and reaches over.
   */
  floorOfWhole(stander: Stander): number {
    let own = this.floorOf(stander.elevation, stander.x, stander.y);
    const toCrown = { ...stander, height: stander.height / HEAD };
    for (const floor of this.storeys.heights.numbers.filter((one) => one > own)) {
      const { hiding, behind } = this.meet(toCrown, floor);
      if (hiding.length > 0) break;
      if (behind.length > 0) own = floor;
    }
    return own;
  }
}
