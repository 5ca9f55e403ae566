/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A chance below this is not put down to noise. */
export const SIGNIFICANCE = 0.05;
/** With fewer pairs than this, a shift cannot be told from noise. */
export const LEAST_PAIRS = 10;
const Z = 1.959964;
const RATE_PRECISION = 1e-12;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

const squaresAbout = (mean: number, values: readonly number[]): number =>
  sum(values.map((each) => (each - mean) ** 2));

/**
 * Clopper and Pearson's exact interval. The true rate is below it with a chance of `tail` at most,
 * and likewise above it. So it leaves out just the rates that an exact binomial test rejects.
 */
export function rateOf(hits: number, trials: number, tail = SIGNIFICANCE / 2): Estimate {
  return {
    value: hits / (trials || 1),
    low: lowestRate(hits, trials, tail),
    high: 1 - lowestRate(trials - hits, trials, tail),
  };
}

/** The rate at which this many hits, or more, have the given chance. */
function lowestRate(hits: number, trials: number, chance: number): number {
  let logWays = 0;
  for (let hit = 1; hit <= hits; hit++) logWays += Math.log((trials - hits + hit) / hit);

  function chanceAt(rate: number): number {
    let term = Math.exp(logWays + hits * Math.log(rate) + (trials - hits) * Math.log1p(-rate));
    let total = 0;
    // Only rates below the one that was seen are tried, so each term is less than the last.
    for (let count = hits; term > total * Number.EPSILON; count++) {
      total += term;
      term *= ((trials - count) * rate) / ((count + 1) * (1 - rate));
    }
    return total;
  }

  let [low, high] = [0, hits / (trials || 1)];
  while (high - low > RATE_PRECISION) {
    const middle = (low + high) / 2;
    if (chanceAt(middle) < chance) low = middle;
    else high = middle;
  }
  return low;
}

/** Student's t at 97.5%: exact for the first degrees of freedom, and a series after them. */
const studentT = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? Z + 2.3723 / freedom + 3.3 / (freedom * freedom);

/** With fewer than two values there is no spread to go by, and the interval is only the value. */
export function meanOf(values: readonly number[]): Estimate {
  const { length } = values;
  const value = sum(values) / (length || 1);
  if (length < 2) return { value, low: value, high: value };
  const variance = squaresAbout(value, values) / (length - 1);
  const reach = studentT(length - 1) * Math.sqrt(variance / length);
  return { value, low: value - reach, high: value + reach };
}

/** What a standard normal value exceeds with this chance, to 0.0005: Abramowitz and Stegun, 26.2.23. */
function normalAbove(chance: number): number {
  const t = Math.sqrt(-2 * Math.log(chance));
  const above = 2.515517 + t * (0.802853 + t * 0.010328);
  return t - above / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}

/**
 * The mean of paired differences. Its interval holds each shift that a sign-flip test, in its normal
 * form, would accept. That assumes nothing of their shape, and for wins it is McNemar's test.
 * The 5% of doubt is shared among all the `figures` that are compared at once.
 */
export function shiftOf(
  differences: readonly number[],
  { figures = 1, isYesOrNo = false } = {},
): Estimate {
  const { length } = differences;
  const value = sum(differences) / (length || 1);
  const z = normalAbove(SIGNIFICANCE / 2 / figures);
  // Among dozens of figures, even pairs that all agree may be too few for the test.
  if (length < LEAST_PAIRS || length <= z * z) return { value, low: -Infinity, high: Infinity };
  // As if one more pair had gone each way, or outcomes that all agree would leave no doubt at all.
  const squares = squaresAbout(value, differences) + (isYesOrNo ? 2 : 0);
  const reach = z * Math.sqrt(squares / (length * (length - z * z)));
  return { value, low: value - reach, high: value + reach };
}
