import type { DebugShape, TilePoint } from '@isorama/sim-core';
import { pointOn } from '@isorama/sim-core/level';
import type { MatchView } from './match-state';

const RGB = 'ffe9a8';
/** Of more links than these at once, the rest do not flash, and none is named. */
const MOST_FLASHED = 200;
const MOST_NAMED = 6;
/** The share of a pulse's life in which it travels. */
const TRAVEL = 0.4;
/** In tiles. */
const SPARK_RADIUS = 0.16;
const RING_RADIUS = 0.9;

/** Its floor may be a fraction, which is drawn that far up. */
const between = (from: TilePoint, to: TilePoint, share: number) =>
  pointOn(
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
    (from.floor ?? 0) * (1 - share) + (to.floor ?? 0) * share,
  );

/** For each link that has just fired, a line with a spark that runs along it, and a ring around its target. */
export function pulseMarks({ frame: { pulses = [] }, circuit }: MatchView): DebugShape[] {
  return pulses.slice(0, MOST_FLASHED).flatMap(({ link, from, to, age }): DebugShape[] => {
    const opacity = Math.round(255 * Math.min(1, 2.2 - 2 * age));
    const color = `#${opacity.toString(16).padStart(2, '0')}${RGB}`;
    const spark = between(from, to, Math.min(1, 0.15 + age / TRAVEL));
    const named = pulses.length <= MOST_NAMED ? circuit.links.at(link) : undefined;
    const text = named && `${named.signal} → ${named.action}`;
    return [
      { shape: 'path', color, points: [from, spark, to] },
      { shape: 'band', color, at: spark, inner: 0, outer: SPARK_RADIUS },
      { shape: 'band', color, at: to, inner: 0, outer: RING_RADIUS * (0.5 + age / 2) },
      ...(text
        ? [{ shape: 'text', color: `#${RGB}`, at: between(from, to, 0.5), text } as const]
        : []),
    ];
  });
}
