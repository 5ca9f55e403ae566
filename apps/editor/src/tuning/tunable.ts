import type { Scene, Transaction } from '@isorama/scene';

/** A number in the inspector, as far as a search needs to know it. */
export interface Tunable {
  label: string;
  /** Undefined if it differs across a selection, or if nothing says what unset means. */
  value?: number;
  isWhole?: boolean;
  min?: number;
  /** `min` itself is not allowed. */
  aboveMin?: boolean;
  max?: number;
  /** The range to offer, where a quarter to three times the value would make no sense. */
  range?: [low: number, high: number];
  /** Makes the edit that the inspector's field would make. */
  write(tx: Transaction<Scene>, value: number): void;
}

const RANGE_OF_UNKNOWN = 20;

/** A range to start from, which has the present value in it. */
export function usualRange(tunable: Tunable): [low: number, high: number] {
  const { value = 0, isWhole, min = -Infinity, max = Infinity, range } = tunable;
  if (range) return range;
  if (max - min <= 1 && !tunable.aboveMin) return [min, max];
  const round = (end: number) => (isWhole ? Math.ceil(end) : Number(end.toPrecision(3)));
  const ends = value === 0 ? [tunable.aboveMin ? 1 : 0, RANGE_OF_UNKNOWN] : [value / 4, value * 3];
  const [low, high] = ends
    .map((end) => Math.min(max, Math.max(min, round(end))))
    .sort((a, b) => a - b);
  return [low, high];
}
