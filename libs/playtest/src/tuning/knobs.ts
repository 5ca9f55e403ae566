/** A number that a search may turn, from `low` to `high` with both included. */
export interface Knob {
  low: number;
  high: number;
  isWhole: boolean;
}

/** Values that agree in more digits than these are not told apart. */
const FINEST_SHARE = { ofValue: 1e-4, ofRange: 1e-7 };

const powerOfTenBelow = (value: number) => Number(`1e${Math.floor(Math.log10(value))}`);

/** Fifteen digits hide binary noise, as in 3 × 0.1. */
const tidy = (value: number) => Number(value.toPrecision(15)) + 0;

/**
 * A value strictly between `from` and `to`: the roundest within `reach` of `ideal`, or else the
 * nearest to it. Undefined if the knob has none there.
 */
export function valueBetween(
  { low, high, isWhole }: Knob,
  [from, to]: readonly [number, number],
  ideal = (from + to) / 2,
  reach = (to - from) / 10,
): number | undefined {
  const size = Math.min(high - low, Math.max(Math.abs(from), Math.abs(to)));
  const finest = isWhole
    ? 1
    : powerOfTenBelow(Math.max(size * FINEST_SHARE.ofValue, (high - low) * FINEST_SHARE.ofRange));
  const isInside = (value: number) => value > from && value < to;
  const nearest = (step: number, shift = 0) => tidy((Math.round(ideal / step) + shift) * step);
  for (let power = powerOfTenBelow(high - low); power > 2 * finest; power /= 10) {
    const found = [nearest(power), nearest(power / 2)].find(
      (value) => isInside(value) && Math.abs(value - ideal) <= reach,
    );
    if (found !== undefined) return found;
  }
  return [0, 1, -1].map((shift) => nearest(finest, shift)).find(isInside);
}

/** A round value about this share of the way up a knob's range. */
export function valueAt(knob: Knob, share: number): number {
  const { low, high } = knob;
  if (share <= 0 || share >= 1) return share <= 0 ? low : high;
  return valueBetween(knob, [low, high], low + share * (high - low), (high - low) / 40) ?? low;
}

const PRIMES = [2, 3, 5, 7, 11, 13];
export const MOST_KNOBS = PRIMES.length;
const MOST_KNOBS_WITH_ALL_CORNERS = 4;
const SCATTERED_PER_KNOB = 3;

/** Halton's sequence: shares that stay evenly spread however many are taken. */
const halton = (index: number, base: number): number =>
  index === 0 ? 0 : ((index % base) + halton(Math.floor(index / base), base)) / base;

/** The values of several knobs to try first: the middle, the corners, and some all over. */
export function spreadOver(knobs: readonly Knob[]): number[][] {
  const all = 2 ** knobs.length;
  const corners =
    knobs.length <= MOST_KNOBS_WITH_ALL_CORNERS
      ? Array.from({ length: all }, (_, bits) => bits)
      : [0, all - 1];
  const shares = [
    knobs.map(() => 0.5),
    ...corners.map((bits) => knobs.map((_, axis) => (bits >> axis) & 1)),
    ...Array.from({ length: SCATTERED_PER_KNOB * knobs.length }, (_, index) =>
      knobs.map((_, axis) => halton(index + 1, PRIMES[axis])),
    ),
  ];
  return shares.map((each) => each.map((share, axis) => valueAt(knobs[axis], share)));
}
