import { InvalidArgumentError } from 'commander';
import { figureNamed, isShare, type NamedFigure } from '../sweep/expectations';

export interface Target extends NamedFigure {
  value: number;
  /** Half of the range, if it was given as one. */
  tolerance?: number;
}

export interface Tolerance {
  amount: number;
  /** A percentage of a mean is of its target. */
  isPercent: boolean;
}

const AMOUNT = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?%?$/i;

/** Twelve digits hide binary noise, as in 57 / 100. */
const tidy = (value: number) => Number(value.toPrecision(12));

/** A number or a percentage; NaN for anything else. */
export function amountIn(given: string): number {
  const text = given.trim().replace(/\s+%$/, '%');
  const amount = AMOUNT.test(text) ? parseFloat(text) : NaN;
  if (!Number.isFinite(amount)) return NaN;
  return text.endsWith('%') ? tidy(amount / 100) : amount;
}

/** Reads `figure=value` or `figure=low..high`. */
export function parseTarget(text: string, earlier?: Target): Target {
  if (earlier) throw new InvalidArgumentError('A search has one figure, so give --for once.');
  const [, name = '', given = ''] = /^(.+)=(.*)$/s.exec(text) ?? [];
  const ends = given.split('..').map(amountIn);
  if (ends.length > 2 || ends.some(Number.isNaN))
    throw new InvalidArgumentError('Write it as figure=value, such as winRate.0=0.5.');
  const named = figureNamed(name);
  const [low, high = low] = ends;
  if (low > high) throw new InvalidArgumentError('Its low end is above its high end.');
  if (isShare(named) && (low < 0 || high > 1))
    throw new InvalidArgumentError(`${named.figure} is a share: write 0.4 or 40%.`);
  if (!isShare(named) && given.includes('%'))
    throw new InvalidArgumentError(`${named.figure} is not a share: write it with no %.`);
  const value = tidy((low + high) / 2);
  return { ...named, value, ...(high > low && { tolerance: tidy((high - low) / 2) }) };
}

export function parseTolerance(text: string): Tolerance {
  const amount = amountIn(text);
  if (amount > 0) return { amount, isPercent: text.includes('%') };
  throw new InvalidArgumentError('Give an amount above 0, such as 0.03 or 3%.');
}
