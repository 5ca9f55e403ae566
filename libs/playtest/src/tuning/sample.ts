import { meanOf, rateOf, sum, type Estimate } from '../statistics';

/** What a search is after. */
export interface Goal {
  target: number;
  /** Whether each match gives 0 or 1, so that the figure is a share of them. */
  isShare: boolean;
  /** How far from the target is near enough. */
  tolerance?: number;
}

/** For a share, and as a part of the target for a mean. */
export const USUAL_TOLERANCE = 0.05;
/** A noisy mean gets a tolerance of this part of its spread, which costs what a share's does. */
const TOLERANCE_OF_SPREAD = 0.1;
/** A value is taken to be on one side of the target once it is this many standard errors off. */
const SURE_ERRORS = 2.4;
/** Even with no noise at all, a figure within this part of the tolerance is on the target. */
export const EXACT_SHARE = 0.02;

/** The matches that were played with one set of values. */
export class Sample {
  /** The figure of each match that did not fail. */
  readonly figures: number[] = [];
  /** Those of them that were played to confirm it. */
  readonly fresh: number[] = [];
  failures = 0;
  /** Its fresh seeds have shown that it misses. */
  isRefused = false;
  mean = 0;
  /** The sum of squares about the mean. */
  squares = 0;

  constructor(readonly values: readonly number[]) {}

  get count(): number {
    return this.figures.length;
  }

  /** One in which most matches fail says nothing of the figure. */
  get isUsable(): boolean {
    return this.count > this.failures;
  }

  get variance(): number {
    return this.squares / Math.max(1, this.count - 1);
  }

  add(figure: number | null, isFresh: boolean): void {
    if (figure === null) return void this.failures++;
    this.figures.push(figure);
    if (isFresh) this.fresh.push(figure);
    const step = figure - this.mean;
    this.mean += step / this.count;
    this.squares += step * (figure - this.mean);
  }
}

export const estimateOf = (figures: readonly number[], isShare: boolean): Estimate =>
  isShare ? rateOf(sum(figures), figures.length) : meanOf(figures);

export function toleranceAt({ variance }: Sample, { target, isShare, tolerance }: Goal): number {
  if (tolerance !== undefined || isShare) return tolerance ?? USUAL_TOLERANCE;
  return Math.max(USUAL_TOLERANCE * Math.abs(target), TOLERANCE_OF_SPREAD * Math.sqrt(variance));
}

/** How a sample stands to the target. */
export interface Standing {
  sample: Sample;
  count: number;
  /** Its mean less the target, and the standard error of that. */
  offset: number;
  error: number;
  /** How sure it is that it misses the very target, in standard errors. */
  sureness: number;
  /** Below the target, above it, or 0 while the matches cannot tell. */
  side: number;
  tolerance: number;
}

/** A few matches may all agree by luck, so a mean borrows some spread from the samples `beside` it. */
export function standingOf(sample: Sample, goal: Goal, beside: readonly Sample[] = []): Standing {
  const { count, mean, squares, isRefused } = sample;
  const offset = mean - goal.target;
  const tolerance = toleranceAt(sample, goal);
  const borrowed = goal.isShare
    ? 0.25
    : sum(beside.map(({ variance }) => variance)) / (beside.length || 1);
  const error = Math.sqrt((squares + borrowed) / count / count);
  const beyond = Math.abs(offset) - EXACT_SHARE * tolerance;
  const sureness =
    beyond <= 0 ? 0 : goal.isShare ? surenessOfShare(mean, count, goal.target) : beyond / error;
  const side = isRefused || sureness >= SURE_ERRORS ? Math.sign(offset) || 1 : 0;
  return { sample, count, offset, error, sureness, side, tolerance };
}

/** By the likelihood ratio, which holds up near 0 and 1 where a standard error does not. */
function surenessOfShare(share: number, count: number, target: number): number {
  const part = (seen: number, expected: number) =>
    seen > 0 ? seen * Math.log(seen / expected) : 0;
  const seen = Math.round(share * count) / count;
  return Math.sqrt(2 * count * Math.max(0, part(seen, target) + part(1 - seen, 1 - target)));
}

/** The nearest to the target, with doubt counted against each so that a lucky few do not win. */
export const nearestOf = <One extends Standing>(standings: readonly One[]): One | undefined =>
  standings.toSorted((a, b) => Math.abs(a.offset) + a.error - (Math.abs(b.offset) + b.error))[0];
