// Tests of a rate that stay valid when they are made after every match, and obeyed at once.
//
// A gambler who bets on each match at odds that are fair for a supposed rate cannot expect to gain
// if that rate is right. By Ville's inequality, the chance that the stake ever grows 1 / doubt times
// is then `doubt` at most. So a stake that has grown that much rules the rate out.
import { SIGNIFICANCE, sum, type Estimate } from './statistics';

/** How far from even a share of wins may be, and still count as fair. */
export const MARGINS = { least: 0.01, usual: 0.1, most: 0.25 };

/** Parts of the stake that are bet on each match. Bold bets end a rout soon, and shy ones find a slight lead. */
const BETS = [0.8, 0.6, 0.4, 0.25, 0.12, 0.06, 0.03];
const RATE_PRECISION = 1e-6;
/** Fewer matches may not yet have shown who contends, or how a game can end. */
const FIRST_LOOK = 20;

/** After each match at first, and then after every 2% or so, so that looking stays cheap. */
export const isTimeToLook = (matches: number): boolean =>
  matches >= FIRST_LOOK && matches % 2 ** Math.max(0, 26 - Math.clz32(matches) - 1) === 0;

/** Whether the true rate is more than `rate`. The `margin` only tunes the bets. */
export function isSurelyAbove(
  rate: number,
  hits: number,
  trials: number,
  margin: number,
  doubt = SIGNIFICANCE,
): boolean {
  if (rate <= 0) return true;
  const growthOf = (bet: number) =>
    Math.exp(hits * Math.log1p((bet * (1 - rate)) / rate) + (trials - hits) * Math.log1p(-bet));
  // Half of the stake takes the bet that is best for a rate that is off by just the margin.
  const aimed = margin / Math.max(1 - rate, margin / BETS[0]);
  return (growthOf(aimed) + sum(BETS.map(growthOf)) / BETS.length) / 2 >= 1 / doubt;
}

export const isSurelyBelow: typeof isSurelyAbove = (rate, hits, trials, ...rest) =>
  isSurelyAbove(1 - rate, trials - hits, trials, ...rest);

/** As `rateOf`, but the chance that the true rate is ever below it, or ever above, is `tail` at most. */
export function runningRateOf(
  hits: number,
  trials: number,
  margin: number,
  tail: number,
): Estimate {
  function lowest(count: number): number {
    let [low, high] = [0, count / (trials || 1)];
    while (high - low > RATE_PRECISION) {
      const middle = (low + high) / 2;
      if (isSurelyAbove(middle, count, trials, margin, tail)) low = middle;
      else high = middle;
    }
    return low;
  }
  return { value: hits / (trials || 1), low: lowest(hits), high: 1 - lowest(trials - hits) };
}
