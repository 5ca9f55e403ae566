import type { TilePoint } from '@isorama/sim-core';
import type { Estimate } from './statistics';

/** What a figure is counted in. A `share` is from 0 to 1. */
export type FigureUnit = 'share' | 'seconds' | 'count';

const large = new Intl.NumberFormat('en', { maximumFractionDigits: 0, signDisplay: 'negative' });
const small = new Intl.NumberFormat('en', { maximumSignificantDigits: 3, signDisplay: 'negative' });
const exact = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 17,
  signDisplay: 'negative',
});
const FINEST_SCALE = 1e12;
const MOST_DIGITS = 17;

const amountText = (value: number): string =>
  (Math.abs(value) >= 100 ? large : small).format(value + 0);

/** Such as "2.5 deaths" or "1 death". */
export function countText(value: number, plural: string): string {
  const amount = amountText(value);
  return `${amount} ${amount === '1' ? plural.replace(/\Bs$/, '') : plural}`;
}

/** A percentage with just the decimals that keep it on its own side of each of some `marks`. */
function percentOf(share: number, round: (value: number) => number, marks: number[]): number {
  for (let scale = 100; ; scale *= 10) {
    const rounded = round(share * scale);
    const keepsSide = (mark: number) =>
      Math.sign(rounded / scale - mark) === Math.sign(share - mark);
    if (marks.every(keepsSide) || scale > FINEST_SCALE) return rounded / (scale / 100) + 0;
  }
}

/** Whole percents, but never 0% or 100% for what is not quite that. */
export function percentText(share: number): string {
  // A half rounds away from the middle, so that the shares of two sides add up to 100%.
  const round = (value: number) => Math.round(value + Math.sign(share - 0.5) * 1e-9);
  return `${exact.format(percentOf(share, round, [0, 1]))}%`;
}

/** A difference between shares, such as "5 points". */
export const pointsText = (share: number): string => countText(100 * share, 'points');

export function figureText(value: number, unit: FigureUnit): string {
  if (unit === 'share') return percentText(value);
  return unit === 'seconds' ? `${amountText(value)} s` : amountText(value);
}

/**
 * Such as "42–55%", for figures that cannot be negative. Shares are rounded outward, but never
 * onto an `even` share that they leave out.
 */
export function intervalText({ low, high }: Estimate, unit: FigureUnit, even = 0.5): string {
  if (unit !== 'share') return `${amountText(Math.max(0, low))}–${figureText(high, unit)}`;
  const from = percentOf(low, Math.floor, [even]);
  const to = percentOf(high, Math.ceil, [even]);
  return `${exact.format(from)}–${exact.format(to)}%`;
}

/** Such as "+12 ± 4 points", with the digits that it takes to show which of the two is greater. */
export function changeText({ value, low, high }: Estimate, unit: FigureUnit): string {
  const amounts = [Math.abs(value), high - value].map((each) =>
    unit === 'share' ? 100 * each : each,
  );
  const rounded = (digits: number) => amounts.map((each) => Number(each.toPrecision(digits)));
  let digits = 2;
  while ((low > 0 || high < 0) && digits < MOST_DIGITS && new Set(rounded(digits)).size < 2)
    digits++;
  const [size, reach] = rounded(digits).map((each) => exact.format(each));
  const sign = value < 0 ? '−' : value > 0 ? '+' : '';
  const suffix = { share: ' points', seconds: ' s', count: '' }[unit];
  return `${sign}${size}${high < Infinity ? ` ± ${reach}` : ''}${suffix}`;
}

export const matchesText = (count: number): string =>
  `${large.format(count)} ${count === 1 ? 'match' : 'matches'}`;

/** Such as "3 of 40 matches". */
export const someMatchesText = (count: number, of: number): string =>
  `${large.format(count)} of ${matchesText(of)}`;

export const earlyStopText = (played: number, asked: number): string =>
  `It stopped early, after ${someMatchesText(played, asked)}, since the verdict was settled.`;

export const placeText = ({ x, y, floor }: TilePoint): string =>
  `${Math.floor(x)}, ${Math.floor(y)}${floor ? ` on floor ${floor}` : ''}`;
