import { Cell } from '@isorama/nav';
import { along, dot, type WorldPoint } from '@isorama/sim-core';
import { WAYS, type Situation } from './situation';

/** Keeping a way that is nearly the best looks calmer than changing keys every tick. */
const STEADINESS = 0.12;
/** How far ahead a way must be clear for it to run that way, in ticks of walking. */
const FIRST_STEPS = 3;
/** Scores this close differ only by rounding. */
const TIE = 1e-9;

/** What a way gains for being the one that is held. */
export const steadinessOf = ({ me }: Situation, way: WorldPoint): number =>
  dot(way, me.moving) > 0.99 ? STEADINESS : 0;

/** The indexes of `WAYS` in a random order. */
export function shuffledWays({ random }: Situation): number[] {
  const lots = WAYS.map(random);
  return [...WAYS.keys()].sort((a, b) => lots[a] - lots[b]);
}

/** The index of the highest score, by lot among equals; or −1 if all are −Infinity. */
export function bestWay({ random }: Situation, scores: readonly number[]): number {
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  if (best === -Infinity) return -1;
  const tied: number[] = [];
  for (let way = 0; way < scores.length; way++) if (scores[way] > best - TIE) tied.push(way);
  return tied[tied.length > 1 ? Math.floor(random() * tied.length) : 0];
}

/**
 * The way with the least threat. One that soon ends at a wall counts as more, up to `lookAhead`,
 * and one into harm as more than any other.
 */
export function safestWay(
  situation: Situation,
  threatMap: readonly number[],
  lookAhead: number,
): number {
  const { me, stride, terrain, zones } = situation;
  const worst = Math.max(...threatMap);
  const isSeated = terrain.kindAt(me.x, me.y, me.floor) === Cell.Slow;
  const scores = WAYS.map((way, index) => {
    const first = along(me, way, FIRST_STEPS * stride);
    if (!terrain.canWalk(me, first)) return -Infinity;
    // Keys could take it through a slow cell, but no path would lead back.
    if (!isSeated && terrain.kindAt(first.x, first.y, me.floor) === Cell.Slow) return -Infinity;
    const cramped = [0.25, 0.5, 1].filter((share) => {
      const ahead = along(me, way, share * lookAhead);
      return !terrain.canWalk(me, ahead) || zones.harmAt(ahead) > 0;
    }).length;
    return (
      -threatMap[index] / (worst || 1) -
      0.15 * cramped -
      (zones.harmAround(first) > 0 ? 2 : 0) +
      steadinessOf(situation, way) / 2
    );
  });
  return bestWay(situation, scores);
}
