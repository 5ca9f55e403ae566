import { createRandom } from '@isorama/sim-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueBetween } from './knobs';
import { Tuner, type TuneRequest, type Tuning } from './tuner';
import { tuningText } from './wording';

const RUNS = 100;

type Truth = (...values: number[]) => number;
type Noise = (mean: number, random: () => number) => number | null | undefined;

const whole = (low: number, high: number) => ({ low, high, isWhole: true });
const real = (low: number, high: number) => ({ low, high, isWhole: false });
const rising = (z: number) => 1 / (1 + Math.exp(-z));
const hill = (distance: number) => Math.exp(-(distance ** 2));

const coin: Noise = (chance, random) => Number(random() < chance);
const exact: Noise = (mean) => mean;
const skewed: Noise = (mean, random) => -mean * Math.log(1 - random());

function search(request: Omit<TuneRequest, 'isShare'>, truth: Truth, noise = coin, seed = 0) {
  const random = createRandom(`${seed}`);
  const tuner = new Tuner({ ...request, isShare: noise === coin });
  const batches = [];
  while (!tuner.result) {
    batches.push({ trials: tuner.ask(), isFresh: tuner.confirming !== undefined });
    tuner.tell(tuner.ask().map(({ values }) => noise(truth(...values), random)));
  }
  return { ...(tuner.result as Required<Tuning>), batches };
}

const many = (...[request, truth, noise]: Parameters<typeof search>) =>
  Array.from({ length: RUNS }, (_, seed) => search(request, truth, noise, seed));

const count = <Item>(items: Item[], isCounted: (item: Item) => boolean) =>
  items.filter(isCounted).length;

describe('with a known answer', () => {
  test.each([
    ['a steep fall', whole(1, 20), (x) => rising(1.8 * (5 - x)), 5],
    ['a gentle rise', whole(1, 40), (x) => rising(0.5 * (x - 13)), 13],
    ['a wide range', whole(1, 1000), (x) => rising(8 * Math.log(7 / x)), 7],
    ['an end of the range', whole(5, 30), (x) => rising(1.8 * (5 - x)), 5],
  ])('it finds it on %s, with a fifth of a grid’s matches', (_, knob, truth, answer) => {
    const runs = many({ knobs: [knob], target: 0.5 }, truth);
    const isRight = ({ outcome, best }: (typeof runs)[0]) =>
      outcome === 'reached' && best.values[0] === answer;
    expect(count(runs, isRight)).toBeGreaterThanOrEqual(95);
    expect(count(runs, (run) => run.outcome === 'reached' && !isRight(run))).toBe(0);
    // A grid knows a share to 5 points after 400 matches at each value.
    const grid = 400 * (knob.high - knob.low + 1);
    expect(runs.reduce((all, { matches }) => all + matches, 0) / RUNS).toBeLessThan(grid / 5);
  });

  test.each<[string, TuneRequest['knobs'], Truth, number, Noise?]>([
    ['a line', [real(0, 1)], (x) => x, 0.3],
    ['a figure that is flat on the target', [real(0, 1)], () => 0.5, 0.5],
    ['a target of all', [real(0, 1)], (x) => Math.min(1, 1.5 * x), 1],
    ['a narrow hill', [real(0, 1)], (x) => 0.05 + 0.8 * hill((x - 0.62) / 0.05), 0.5],
    ['a hill that only touches', [real(0, 1)], (x) => 0.5 * hill((x - 0.62) / 0.15), 0.5],
    ['a wave', [real(-1, 0)], (x) => 0.5 + 0.45 * Math.sin(17 * x), 0.7],
    ['a skewed mean that soars', [real(0, 10)], Math.exp, 3, skewed],
    ['two counts', [whole(1, 20), whole(8, 30)], (x, y) => rising(1.5 * (x - y)), 0.5],
    [
      'a count and a size',
      [whole(1, 10), real(50, 300)],
      (x, y) => rising(8 * Math.log((x * y) / 2300)),
      0.5,
    ],
    [
      'a hill in two',
      [real(0, 1), real(0, 1)],
      (x, y) => 0.8 * hill(Math.hypot(x - 0.7, y - 0.3) / 0.17),
      0.6,
    ],
  ])('it reaches %s', (_, knobs, truth, target, noise) => {
    const reached = many({ knobs, target }, truth, noise).filter(
      (run) => run.outcome === 'reached',
    );
    const misses = reached.map(
      ({ best }) => Math.abs(truth(...best.values) - target) / best.tolerance,
    );
    expect(reached.length).toBeGreaterThanOrEqual(95);
    expect(count(misses, (miss) => miss <= 1)).toBeGreaterThanOrEqual(85);
    expect(count(misses, (miss) => miss > 2)).toBeLessThanOrEqual(1);
  });

  test('with no noise it finds the very value, however wide the tolerance', () => {
    expect(
      search({ knobs: [whole(1, 100)], target: 111 }, (x) => 3 * x, exact).best.values,
    ).toEqual([37]);
    const { best } = search({ knobs: [real(0, 1e6)], target: -49 }, (x) => -x * x, exact);
    expect(best.values[0]).toBeCloseTo(7, 1);
  });
});

describe('with no answer', () => {
  test.each<[string, TuneRequest['knobs'], Truth, Tuning['outcome']]>([
    ['is flat', [real(0, 1)], () => 0.3, 'short'],
    ['peaks too low', [real(0, 1)], (x) => 0.3 * hill((x - 0.62) / 0.15), 'short'],
    ['steps', [real(0, 1)], (x) => (x < 0.37 ? 0.15 : 0.8), 'jumps'],
    ['passes between two counts', [whole(1, 20)], (x) => rising(1.8 * (5.5 - x)), 'jumps'],
    ['is too low in two', [real(0, 1), real(0, 1)], (x, y) => 0.15 * (x + y), 'short'],
  ])('it says so of a figure that %s', (_, knobs, truth, outcome) => {
    expect(count(many({ knobs, target: 0.5 }, truth), (run) => run.outcome === outcome)).toBe(RUNS);
  });

  test('it names the jump and the nearest value', () => {
    const tuning = search({ knobs: [whole(1, 50)], target: 10 }, (x) => (x < 18 ? 2 : 13), exact);
    const words = {
      figure: 'metric.gold',
      unit: 'count',
      target: 10,
      valuesText: (values) => `n=${values}`,
    } as const;
    expect(tuningText(tuning, words)).toEqual({
      headline: 'No value brings metric.gold to 10, within 0.5',
      detail: expect.stringMatching(
        /^It jumps from 2 at n=17 to 13 at n=18\. The nearest is n=\d+, with 13 /,
      ),
    });
  });

  test('it goes round values that fail, and says so when all do', () => {
    const request = { knobs: [real(0, 10)], target: 8 };
    const unplayable: Noise = (mean) => (mean < 3 ? undefined : mean < 6 ? null : mean);
    expect(search(request, (x) => x, unplayable).best.values).toEqual([8]);
    expect(
      search(
        request,
        (x) => x,
        () => null,
      ).outcome,
    ).toBe('failed');
  });
});

const knobs = fc.array(
  fc
    .tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: 1, max: 3000 }), fc.boolean())
    .map(([low, span, isWhole]) =>
      isWhole ? whole(low, low + span) : real(low / 7, low / 7 + span / 13),
    ),
  { minLength: 1, maxLength: 6 },
);

test('on any figure it keeps to its ranges and its matches, and confirms on unused seeds', () => {
  const bounds = fc.integer({ min: 20, max: 1500 });
  const property = fc.property(knobs, bounds, fc.nat(), (knobs, mostMatches, seed) => {
    const truth: Truth = (...values) =>
      0.5 + 0.6 * Math.sin(values.reduce((all, x) => all + x / (1 + (seed % 99)), seed));
    const { batches, matches, best, outcome } = search(
      { knobs, target: 0.5, mostMatches },
      truth,
      coin,
      seed,
    );
    const trials = batches.flatMap((batch) => batch.trials);
    expect([trials.length, matches <= mostMatches]).toEqual([matches, true]);
    const fits = (value: number, axis: number) =>
      value >= knobs[axis].low &&
      value <= knobs[axis].high &&
      (!knobs[axis].isWhole || Number.isInteger(value));
    expect(trials.every(({ values }) => values.every(fits))).toBe(true);

    const seeds = batches.flatMap((batch) => [...new Set(batch.trials.map((trial) => trial.seed))]);
    expect(new Set(seeds).size).toBe(seeds.length);
    const fresh = batches.flatMap((batch) => (batch.isFresh ? batch.trials : []));
    expect(count(fresh, ({ values }) => `${values}` === `${best.values}`)).toBe(best.matches);
    const { value, low, high } = best.figure;
    if (outcome === 'reached')
      expect(Math.max(Math.abs(value - 0.5), high - value, value - low)).toBeLessThan(0.0501);
  });
  fc.assert(property, { numRuns: 150, seed: 1 });
});

test('values are as round as they may be', () => {
  expect(valueBetween(real(0, 1), [0.2, 0.4], 0.313, 0.02)).toBe(0.3);
  expect(valueBetween(real(0, 1), [0.3, 0.4], 0.313, 0.003)).toBe(0.315);
  expect(valueBetween(whole(0, 1000), [4, 6], 4.1, 0)).toBe(5);
  expect(valueBetween(whole(0, 1000), [4, 5])).toBeUndefined();
});
