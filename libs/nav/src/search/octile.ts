/** √2 cut to 28 binary places, so that sums are exact and equally long paths compare equal. */
export const DIAGONAL = Math.round(Math.SQRT2 * (1 << 28)) / (1 << 28);

/** The most that an 8-way walk can exceed the straight line, rounded up. */
export const MAX_DETOUR = 1.0824;

/** The length of the shortest 8-way walk over open ground. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
}
