import type { Estimate } from '../statistics';
import { MOST_KNOBS, spreadOver, valueBetween, type Knob } from './knobs';
import { bracketsAmong, LEAST_SEEDS, nextMove, type Mark } from './line';
import { estimateOf, nearestOf, Sample, standingOf, toleranceAt, USUAL_TOLERANCE } from './sample';
import type { Goal, Standing } from './sample';

export interface TuneRequest extends Goal {
  knobs: readonly Knob[];
  /** It plays no more than this, with those that confirm its answer. */
  mostMatches?: number;
}

/** One match: a value for each knob, and a seed. */
export interface Trial {
  values: readonly number[];
  seed: number;
}

/** A match's figure; null if it failed; undefined if its values could not be played at all. */
export type TrialResult = number | null | undefined;

export interface Measure {
  values: readonly number[];
  matches: number;
  figure: Estimate;
}

export interface Tuning {
  /**
   * - `reached`: the figure is within the tolerance of the target, and is known that closely.
   * - `jumps`: the figure passes the target between two values that have none between them.
   * - `short`: the figure stays on one side of the target.
   * - `unsure`: the matches ran out first.
   * - `failed`: matches fail at every value.
   */
  outcome: 'reached' | 'jumps' | 'short' | 'unsure' | 'failed';
  /** The answer or else the nearest values, measured on seeds that had no part in finding them. */
  best?: Measure & { tolerance: number; failures: number };
  /** With one knob, the two sides of a jump. */
  jump?: [Measure, Measure];
  matches: number;
}

const USUAL_MOST_MATCHES = 5000;
/** What it takes to know an even share to the usual tolerance. */
const USUAL_FRESH = 410;
const FIRST_FRESH = 32;
/** A miss is measured on this many, so that its figure is worth telling. */
const LEAST_FRESH_OF_MISS = 64;
/** How finely a line is looked at before giving it up: the only one, or one of many. */
const PARTS = { alone: 16, among: 4 };
const LINES_PER_KNOB = 4;
const HALVINGS = 5;

interface Batch {
  trials: Trial[];
  isFresh: boolean;
}
type Search<Result> = Generator<Batch, Result, void>;

/**
 * Searches for the values that give a figure its target. It plays nothing itself: `ask` gives the
 * next matches, and `tell` takes their figures. What it asks depends on those figures alone.
 */
export class Tuner {
  readonly mostMatches: number;
  matches = 0;
  /** Set once there is nothing more to ask. */
  result?: Tuning;
  private readonly samples = new Map<string, Sample>();
  private readonly search: Search<Tuning>;
  private batch?: Batch;
  private nextSeed = 1;
  /** What is kept back from the search for confirming its answer. */
  private readonly reserve: number;
  private isSpent = false;

  constructor(readonly request: TuneRequest) {
    const { knobs, isShare, tolerance = USUAL_TOLERANCE, mostMatches } = request;
    if (knobs.length < 1 || knobs.length > MOST_KNOBS || !knobs.every((one) => one.low < one.high))
      throw new RangeError(`A search takes 1 to ${MOST_KNOBS} knobs, each with a range.`);
    const closeness = isShare ? Math.max(1, (USUAL_TOLERANCE / tolerance) ** 2) : 1;
    this.mostMatches = mostMatches ?? Math.round(USUAL_MOST_MATCHES * closeness);
    this.reserve = Math.floor(Math.min(USUAL_FRESH * closeness, this.mostMatches / 2));
    this.search = this.run();
    this.advance();
  }

  /** Empty once there is a `result`. The values in one batch share their seeds, and no two batches do. */
  ask(): readonly Trial[] {
    return this.batch?.trials ?? [];
  }

  /** Takes a result for each trial that was asked for, in their order. */
  tell(results: readonly TrialResult[]): void {
    const { batch } = this;
    if (results.length !== batch?.trials.length)
      throw new RangeError(`${results.length} results came for ${this.ask().length} trials.`);
    batch.trials.forEach(({ values }, index) => {
      this.sampleAt(values).add(results[index] ?? null, batch.isFresh);
      if (results[index] !== undefined) this.matches++;
    });
    this.advance();
  }

  /** The values that are being confirmed, while some are. */
  get confirming(): readonly number[] | undefined {
    return this.batch?.isFresh ? this.batch.trials[0].values : undefined;
  }

  /** All that was measured, in order of values. */
  measures(): Measure[] {
    const order = (a: Sample, b: Sample) =>
      a.values.map((value, axis) => value - b.values[axis]).find((gap) => gap !== 0) ?? 0;
    return this.usable()
      .sort(order)
      .map((sample) => this.measure(sample, sample.figures));
  }

  private advance(): void {
    const { done, value } = this.search.next();
    [this.batch, this.result] = done ? [undefined, value] : [value, undefined];
  }

  private *run(): Search<Tuning> {
    const answer = yield* this.request.knobs.length === 1 ? this.onOneLine() : this.onManyLines();
    if (answer) return this.conclude(answer, true);
    const nearest = nearestOf(this.standings())?.sample;
    if (nearest && nearest.fresh.length === 0 && (yield* this.confirm(nearest)))
      return this.conclude(nearest, true);
    const confirmed = this.standings().filter(({ sample }) => sample.fresh.length > 0);
    return this.conclude(nearestOf(confirmed)?.sample, false);
  }

  private onOneLine(): Search<Sample | undefined> {
    return this.searchLine([this.request.knobs[0].low], 0, PARTS.alone);
  }

  /** Looks all over, and then along one knob at a time through the nearest values so far. */
  private *onManyLines(): Search<Sample | undefined> {
    const { knobs } = this.request;
    yield* this.play(spreadOver(knobs), LEAST_SEEDS);
    for (let left = HALVINGS; left > 0; left--) {
      const middle = this.betweenSides();
      if (middle) yield* this.play([middle], LEAST_SEEDS);
    }
    // A knob with finer steps is the likelier to hit the target.
    const stepsOf = ({ low, high, isWhole }: Knob) => (isWhole ? high - low : Number.MAX_VALUE);
    const axes = [...knobs.keys()].sort((a, b) => stepsOf(knobs[b]) - stepsOf(knobs[a]));
    const searched = new Set<string>();
    const lineOf = ({ values }: Sample, axis: number) => `${values.with(axis, NaN)}`;
    const newAxisOf = (sample: Sample) => axes.find((axis) => !searched.has(lineOf(sample, axis)));
    while (searched.size < LINES_PER_KNOB * knobs.length && !this.isSpent) {
      const all = this.standings();
      const starts = this.hasBothSides()
        ? all.filter((one) => newAxisOf(one.sample) !== undefined)
        : all;
      const start = nearestOf(starts)?.sample;
      const axis = start && newAxisOf(start);
      if (!start || axis === undefined) break;
      searched.add(lineOf(start, axis));
      const answer = yield* this.searchLine(start.values, axis, PARTS.among);
      if (answer) return answer;
    }
    return undefined;
  }

  /** Midway between the closest samples on either side of the target, unless some may be on it. */
  private betweenSides(): number[] | undefined {
    const { knobs } = this.request;
    const all = this.standings();
    if (all.some(({ side }) => side === 0)) return undefined;
    const [below, above] = [-1, 1].map((wanted) =>
      all.filter(({ side }) => side === wanted).map(({ sample }) => sample.values),
    );
    const pairs = below.flatMap((a) =>
      above.map((b) => {
        const gaps = knobs.map(({ low, high }, axis) => (a[axis] - b[axis]) / (high - low));
        return { a, b, distance: Math.hypot(...gaps) };
      }),
    );
    const [pair] = pairs.sort((one, other) => one.distance - other.distance);
    return pair?.a.map((a, axis) => {
      const b = pair.b[axis];
      return valueBetween(knobs[axis], [Math.min(a, b), Math.max(a, b)]) ?? a;
    });
  }

  private *searchLine(
    through: readonly number[],
    axis: number,
    parts: number,
  ): Search<Sample | undefined> {
    while (!this.isSpent) {
      const { marks, broken } = this.lineThrough(through, axis);
      const move = nextMove(this.request.knobs[axis], marks, broken, parts);
      if (!move) break;
      if ('play' in move) {
        yield* this.play(
          move.play.map((value) => through.with(axis, value)),
          move.seeds,
        );
        continue;
      }
      const sample = this.sampleAt(through.with(axis, move.confirm));
      if (yield* this.confirm(sample)) return sample;
    }
    return undefined;
  }

  private lineThrough(through: readonly number[], axis: number) {
    const onLine = [...this.samples.values()]
      .filter(({ values }) => values.every((value, at) => at === axis || value === through[at]))
      .sort((a, b) => a.values[axis] - b.values[axis]);
    const usable = onLine.filter(({ isUsable }) => isUsable);
    const marks = usable.map((sample, index): Mark => {
      const beside = [usable[index - 1], usable[index + 1]].filter(Boolean);
      return { ...standingOf(sample, this.request, beside), at: sample.values[axis] };
    });
    const broken = onLine.filter(({ isUsable }) => !isUsable).map(({ values }) => values[axis]);
    return { marks, broken };
  }

  /** Plays what there is room for. Once there is none, the search is spent. */
  private *play(
    points: readonly (readonly number[])[],
    seeds: number,
    isFresh = false,
  ): Search<void> {
    const room = this.mostMatches - this.matches - (isFresh ? 0 : this.reserve);
    const distinct = [...new Map(points.map((values) => [`${values}`, values])).values()];
    if (room < distinct.length * seeds) this.isSpent = true;
    if (room <= 0) return;
    const length = Math.max(1, Math.min(seeds, Math.floor(room / distinct.length)));
    const first = this.nextSeed;
    this.nextSeed += length;
    const trials = distinct
      .slice(0, room)
      .flatMap((values) => Array.from({ length }, (_, index) => ({ values, seed: first + index })));
    yield { trials, isFresh };
  }

  /** Plays fresh seeds until they show whether a sample hits the target, or the matches run out. */
  private *confirm(sample: Sample): Search<boolean> {
    const { request } = this;
    let more = Math.max(FIRST_FRESH, Math.ceil(sample.fresh.length / 3));
    while (this.matches < this.mostMatches) {
      yield* this.play([sample.values], more, true);
      const { length } = sample.fresh;
      if (!sample.isUsable || length === 0) break;
      const { value, low, high } = estimateOf(sample.fresh, request.isShare);
      const tolerance = toleranceAt(sample, request);
      const isNear = (figure: number, spare = 0) =>
        Math.abs(figure - request.target) <= (tolerance + spare) * (1 + 1e-9);
      const reach = Math.max(high - value, value - low);
      const isKnown = reach <= tolerance && length >= LEAST_SEEDS;
      if (isKnown && isNear(value)) return true;
      const isMiss = isKnown || !isNear(value, reach);
      if (isMiss && length >= LEAST_FRESH_OF_MISS) {
        // A near miss may be bad luck. It gets more seeds if the search finds nothing better.
        sample.isRefused = !isNear(value, reach) || reach <= tolerance * 0.6;
        break;
      }
      const lacking = isMiss ? length : length * ((reach / tolerance) ** 2 - 1);
      more = Math.max(LEAST_SEEDS, Math.ceil(Math.min(length, lacking)));
    }
    if (this.matches >= this.mostMatches) this.isSpent = true;
    return false;
  }

  private conclude(sample: Sample | undefined, isReached: boolean): Tuning {
    const { matches, request } = this;
    if (!sample) return { outcome: 'failed', matches };
    const { failures, fresh } = sample;
    const best = {
      ...this.measure(sample, fresh),
      tolerance: toleranceAt(sample, request),
      failures,
    };
    if (isReached || this.isSpent)
      return { outcome: isReached ? 'reached' : 'unsure', best, matches };
    if (!this.hasBothSides()) return { outcome: 'short', best, matches };
    const { marks, broken } = this.lineThrough(sample.values, 0);
    const [bracket] = request.knobs.length === 1 ? bracketsAmong(marks, broken) : [];
    const measured = ({ sample: end }: Mark) =>
      this.measure(end, end === sample ? fresh : end.figures);
    const jump: Tuning['jump'] = bracket && [measured(bracket.ends[0]), measured(bracket.ends[1])];
    return { outcome: 'jumps', best, ...(jump && { jump }), matches };
  }

  private measure({ values }: Sample, figures: readonly number[]): Measure {
    return { values, matches: figures.length, figure: estimateOf(figures, this.request.isShare) };
  }

  private hasBothSides(): boolean {
    const sides = new Set(this.standings().map(({ side }) => side));
    return sides.has(1) && sides.has(-1);
  }

  private standings(): Standing[] {
    return this.usable().map((sample) => standingOf(sample, this.request));
  }

  private usable(): Sample[] {
    return [...this.samples.values()].filter(({ isUsable }) => isUsable);
  }

  private sampleAt(values: readonly number[]): Sample {
    const sample = this.samples.get(`${values}`) ?? new Sample(values);
    this.samples.set(`${values}`, sample);
    return sample;
  }
}
