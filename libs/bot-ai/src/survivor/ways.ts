import { along, directionTo, dot, TICKS_PER_SECOND, type Point } from '@isorama/sim-core';
import { WAYS, type Situation } from './situation';

/** Keeping a way that is nearly the best looks calmer than changing keys every tick. */
const STEADINESS = 0.12;
/** How far ahead a way must be clear to be taken at all, in ticks of walking. */
const FIRST_STEPS = 3;

const isHeld = ({ me }: Situation, way: Point) => dot(way, me.moving) > 0.99;

/** The index of the way that scores highest, or −1 if all score −Infinity. */
function bestWay(score: (way: Point, index: number) => number): number {
  const scores = WAYS.map(score);
  const best = Math.max(...scores);
  return best === -Infinity ? -1 : scores.indexOf(best);
}

/** The clear way that leads most nearly toward a point. */
export function wayToward(situation: Situation, goal: Point): number {
  const { me, terrain } = situation;
  const direction = directionTo(me, goal);
  const reach = (FIRST_STEPS * me.speed) / TICKS_PER_SECOND;
  return bestWay((way) => {
    const gain = dot(way, direction);
    if (gain <= 0) return -Infinity;
    const blocked = !terrain.canWalk(me, along(me, way, reach));
    return gain + (isHeld(situation, way) ? STEADINESS : 0) - (blocked ? 2 : 0);
  });
}

/** The way with the least threat. One that soon ends at a wall counts as more, up to `lookAhead`. */
export function safestWay(
  situation: Situation,
  threatMap: readonly number[],
  lookAhead: number,
): number {
  const { me, terrain } = situation;
  const worst = Math.max(...threatMap);
  return bestWay((way, index) => {
    if (!terrain.canWalk(me, along(me, way, (FIRST_STEPS * me.speed) / TICKS_PER_SECOND)))
      return -Infinity;
    const cramped = [0.25, 0.5, 1].filter(
      (share) => !terrain.canWalk(me, along(me, way, share * lookAhead)),
    ).length;
    return (
      -threatMap[index] / (worst || 1) -
      0.15 * cramped +
      (isHeld(situation, way) ? STEADINESS / 2 : 0)
    );
  });
}
