import { estimateOf, Tuner, USUAL_TOLERANCE } from '@isorama/playtest/tuning';
import { createRandom, type Random } from '@isorama/sim-core';
import { mean, printTable } from '../measure';
import { earlyStops } from '../tuning/early-stops';
import { knownLevels, type KnownLevel } from '../tuning/known-levels';

/** Each method is repeated this often, on matches that are drawn from those that were played. */
const REPEATS = 1000;
const SURE = 0.95;

type Draw = (value: number) => number;

const drawFrom =
  ({ figures }: KnownLevel, random: Random): Draw =>
  (value) => {
    const played = figures.get(value) ?? [];
    return played[Math.floor(random() * played.length)];
  };

const toleranceOf = ({ isShare, target }: KnownLevel) => USUAL_TOLERANCE * (isShare ? 1 : target);

function tune(level: KnownLevel, draw: Draw) {
  const values = [...level.figures.keys()];
  const knobs = [{ low: values[0], high: values[values.length - 1], isWhole: true }];
  const tuner = new Tuner({ knobs, target: level.target, isShare: level.isShare });
  while (!tuner.result) tuner.tell(tuner.ask().map(({ values: [value] }) => draw(value)));
  const { outcome, best, matches } = tuner.result;
  const isRight = outcome === 'reached' && level.isRight(best?.values[0] ?? NaN);
  return { isRight, matches, searched: matches - (best?.matches ?? 0) };
}

/** Plays as many seeds at every value, and takes the nearest. It is confirmed by the rule that `tune` has. */
function grid(level: KnownLevel, draw: Draw, seeds: number) {
  const rows = [...level.figures.keys()].map((value) => {
    const figures = Array.from({ length: seeds }, () => draw(value));
    return { value, figures, miss: Math.abs(mean(figures) - level.target) };
  });
  const [{ value, figures, miss }] = rows.sort((a, b) => a.miss - b.miss);
  const { low, high, value: figure } = estimateOf(figures, level.isShare);
  const isPicked = level.isRight(value);
  const isKnown = Math.max(miss, high - figure, figure - low) <= toleranceOf(level) + 1e-9;
  return { isPicked, isRight: isPicked && isKnown && seeds > 1 };
}

const shareOf = (trial: () => boolean, repeats: number) =>
  mean(Array.from({ length: repeats }, () => Number(trial())));

/** The fewest seeds, in steps of 3%, with which a trial succeeds that often. */
function fewestSeeds(share: number, trial: (seeds: number) => boolean): number {
  let seeds = 1;
  while (shareOf(() => trial(seeds), 20) < share / 2) seeds = Math.ceil(seeds * 1.03);
  while (shareOf(() => trial(seeds), REPEATS / 2) < share) seeds = Math.ceil(seeds * 1.03);
  return seeds;
}

function compare(level: KnownLevel) {
  const draw = drawFrom(level, createRandom(level.title));
  const runs = Array.from({ length: REPEATS }, () => tune(level, draw));
  const right = mean(runs.map(({ isRight }) => Number(isRight)));
  const matches = mean(runs.map((run) => run.matches));
  const wanted = Math.min(right, SURE);
  const [confirming, picking] = (['isRight', 'isPicked'] as const).map(
    (kind) => level.figures.size * fewestSeeds(wanted, (seeds) => grid(level, draw, seeds)[kind]),
  );
  return {
    Level: level.title,
    'Tune is right, %': 100 * right,
    'Its matches': matches,
    'A grid’s': confirming,
    Ratio: confirming / matches,
    'Its search alone': mean(runs.map(({ searched }) => searched)),
    'A grid that only picks': picking,
  };
}

export async function run(): Promise<void> {
  const rows = [];
  for await (const level of knownLevels()) rows.push(compare(level));
  console.log('Matches to find a known answer and confirm it:\n');
  printTable(rows);
  console.log('Playtests of simulated levels that stop when settled:\n');
  printTable(earlyStops());
}
