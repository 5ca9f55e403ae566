import type { Level } from '@isorama/packs';
import { pointOn, TICKS_PER_SECOND, type TilePoint } from '@isorama/sim-core';
import { HeatGrid } from './heat-grid';
import type { Spot } from './heatmap';
import { milestonesOf, type Milestone } from './progress-watch';
import { rateOf, sum, type Estimate } from './statistics';
import type { Tally } from './tally';
import { nameText, oneLine } from './user-text';
import { figureText } from './wording';

/** When a milestone came, over all matches. */
export interface MilestoneTime {
  key: string;
  kind: Milestone['kind'];
  title: string;
  at: TilePoint;
  /** The share of matches in which it came. */
  rate: Estimate;
  /** Among those: the median, and the times between which the middle half lies. Left out if it never came. */
  seconds?: Estimate;
}

/** What a playtest of a level with logic found. */
export interface ProgressSummary {
  /** Left out if the level has nothing to finish. */
  finishRate?: Estimate;
  /** In the order that they usually come. */
  milestones: MilestoneTime[];
  /** Each reason that a bot gave up for, the most common first, with the first match of it. */
  givingUp: (Spot & { matches: number })[];
}

const TITLES = { door: 'Door', switch: 'Switch', item: 'Item' };

/** The quartiles of some ticks, given how often each came. */
function spreadOf(counts: ReadonlyMap<number, number>): Estimate {
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const tickAt = (rank: number) => sorted.find(([, count]) => (rank -= count) < 0)?.[0] ?? 0;
  const [low, value, high] = [0.25, 0.5, 0.75].map((share) => {
    const place = share * (sum([...counts.values()]) - 1);
    return (tickAt(Math.floor(place)) + tickAt(Math.ceil(place))) / 2 / TICKS_PER_SECOND;
  });
  return { value, low, high };
}

export function progressOf(
  { progress }: Tally,
  level: Level,
  matches: number,
): ProgressSummary | undefined {
  if (!progress) return undefined;
  const milestones = milestonesOf(level).map(({ key, kind, name, x, y, floor }): MilestoneTime => {
    const counts = progress.reached.get(key);
    const rate = rateOf(sum([...(counts?.values() ?? [])]), matches);
    const title = `${TITLES[kind]} ${nameText(name)}`;
    return {
      key,
      kind,
      title,
      at: pointOn(x, y, floor),
      rate,
      ...(counts && { seconds: spreadOf(counts) }),
    };
  });
  const timeOf = ({ seconds }: MilestoneTime) => seconds?.value ?? Number.MAX_VALUE;
  const grid = new HeatGrid(level);
  const givingUp = [...progress.reasons].map(([why, { cell, ...first }]) => ({
    ...first,
    at: grid.middleOf(cell),
    text: oneLine(why),
  }));
  return {
    ...(progress.finished !== undefined && { finishRate: rateOf(progress.finished, matches) }),
    milestones: milestones.sort((a, b) => timeOf(a) - timeOf(b)),
    givingUp: givingUp.sort((a, b) => b.matches - a.matches),
  };
}

/** Such as "12.5 s" and "11–14.2 s". */
export function timeText({ seconds }: MilestoneTime): { median: string; spread: string } {
  if (!seconds) return { median: 'never', spread: '' };
  const [low, median, high] = [seconds.low, seconds.value, seconds.high].map((one) =>
    figureText(one, 'seconds'),
  );
  return { median, spread: low === high ? '' : `${low.replace(' s', '')}–${high}` };
}
