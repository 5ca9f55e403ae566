import type { Estimate } from '@isorama/playtest';
import { estimateOf, type Knob } from '@isorama/playtest/tuning';

/** Values that are closer than this part of the range would be drawn on top of each other. */
const NEAREST_SHARE = 1 / 50;

export interface CurvePoint {
  at: number;
  matches: number;
  figure: Estimate;
}

/** The figure at each value that was played, in order. Values that lie close together make one point. */
export function curveOf(
  figuresByValue: ReadonlyMap<number, readonly number[]>,
  { low, high }: Knob,
  isShare: boolean,
): CurvePoint[] {
  const groups: { first: number; weighted: number; figures: number[] }[] = [];
  for (const [value, figures] of [...figuresByValue].sort(([a], [b]) => a - b)) {
    const last = groups.at(-1);
    const isNear = last && value - last.first < NEAREST_SHARE * (high - low);
    const group = isNear ? last : { first: value, weighted: 0, figures: [] };
    if (!isNear) groups.push(group);
    group.weighted += (value - group.first) * figures.length;
    group.figures = group.figures.concat(figures);
  }
  return groups.map(({ first, weighted, figures }) => ({
    at: first + weighted / figures.length,
    matches: figures.length,
    figure: estimateOf(figures, isShare),
  }));
}
