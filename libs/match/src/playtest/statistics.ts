/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A chance below this is not put down to noise. */
export const SIGNIFICANCE = 0.05;
const Z = 1.959964;

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** Wilson's interval, which stays within 0 and 1 and holds for few trials. */
export function rateOf(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const middle = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return {
    value: hits / trials,
    low: hits === 0 ? 0 : middle - reach,
    high: hits === trials ? 1 : middle + reach,
  };
}

/** Student's t at 97.5%: exact for the first degrees of freedom, and a series after them. */
const studentT = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? Z + 2.3723 / freedom + 3.3 / (freedom * freedom);

/** With fewer than two values there is no spread to go by, and the interval is only the value. */
export function meanOf(values: readonly number[]): Estimate {
  const { length } = values;
  const value = sum(values) / (length || 1);
  if (length < 2) return { value, low: value, high: value };
  const variance = sum(values.map((each) => (each - value) ** 2)) / (length - 1);
  const reach = studentT(length - 1) * Math.sqrt(variance / length);
  return { value, low: value - reach, high: value + reach };
}

/** The chance that the most common of `sides` equal outcomes comes up at least `hits` times. */
export function chanceOfLead(hits: number, trials: number, sides = 2): number {
  // Terms are kept as logarithms, since the first of them is far below the smallest float.
  let term = trials * Math.log(1 / sides);
  let tail = 0;
  for (let count = trials; count >= hits && count >= 0; count--) {
    tail += Math.exp(term);
    term += Math.log((count * (sides - 1)) / (trials - count + 1));
  }
  return Math.min(1, sides * tail);
}

/** The exact sign test: the chance that noise would push this many pairs the same way. */
export function chanceOfShift(differences: readonly number[]): number {
  const up = differences.filter((difference) => difference > 0).length;
  const down = differences.filter((difference) => difference < 0).length;
  return chanceOfLead(Math.max(up, down), up + down);
}
