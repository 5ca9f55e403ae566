import type { TilePoint } from '@isorama/sim-core';
import type { Estimate } from './statistics';

/** What a figure is counted in. A `share` is from 0 to 1. */
export type FigureUnit = 'share' | 'seconds' | 'count';

const large = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const small = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const amountText = (value: number): string =>
  (Math.abs(value) >= 100 ? large : small).format(value + 0);

/** Such as "2.5 deaths" or "1 death". */
export function countText(value: number, plural: string): string {
  const amount = amountText(value);
  return `${amount} ${amount === '1' ? plural.replace(/\Bs$/, '') : plural}`;
}

/** Whole percents, but never 0% or 100% for what is not quite that. */
export function percentText(share: number): string {
  // A half rounds away from the middle, so that the shares of two sides add up to 100%.
  const rounded = 50 + Math.sign(share - 0.5) * Math.round(Math.abs(100 * share - 50) + 1e-9);
  if (rounded === 0 && share > 0) return '<1%';
  return rounded === 100 && share < 1 ? '>99%' : `${rounded + 0}%`;
}

export function figureText(value: number, unit: FigureUnit): string {
  if (unit === 'share') return percentText(value);
  return unit === 'seconds' ? `${amountText(value)} s` : amountText(value);
}

/** Such as "42–55%", for figures that cannot be negative. */
export const intervalText = ({ low, high }: Estimate, unit: FigureUnit): string =>
  `${figureText(Math.max(0, low), unit).replace(/%$| s$/, '')}–${figureText(high, unit)}`;

/** Such as "+12 ± 4 points". */
export function changeText({ value, high }: Estimate, unit: FigureUnit): string {
  const [size, reach] = [Math.abs(value), high - value].map((each) =>
    amountText(Number((unit === 'share' ? 100 * each : each).toPrecision(2))),
  );
  const suffix = { share: ' points', seconds: ' s', count: '' }[unit];
  return `${value < 0 ? '−' : '+'}${size} ± ${reach}${suffix}`;
}

export const matchesText = (count: number): string =>
  `${large.format(count)} ${count === 1 ? 'match' : 'matches'}`;

export const placeText = ({ x, y }: TilePoint): string => `${Math.floor(x)}, ${Math.floor(y)}`;
