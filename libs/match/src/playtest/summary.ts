import { TICKS_PER_SECOND, type Level, type SimConfig, type TilePoint } from '@isorama/sim-core';
import { findChokePoints } from './choke-points';
import { HeatGrid } from './heat-grid';
import type { Spot } from './heatmap';
import { findOddMatches, type OddMatch } from './odd-matches';
import { chanceOfLead, meanOf, rateOf, SIGNIFICANCE, sum, type Estimate } from './statistics';
import { Ending, playedIndexes, type Tally } from './tally';
import { intervalText, matchesText, percentText } from './wording';

const LENGTH_BARS = 25;

export interface EndingRate {
  /** A team's index, or an `Ending`. */
  ending: number;
  title: string;
  count: number;
  rate: Estimate;
}

export interface Verdict {
  /** `unknown` when the matches cannot tell, such as when none was won. */
  kind: 'biased' | 'even' | 'unknown';
  headline: string;
  detail: string;
}

export interface StationUse {
  key: string;
  name: string;
  at: TilePoint;
  usesPerMatch: number;
  /** The share of all play time in which someone was at it. */
  busy: number;
}

/** What a playtest found. Rates and means leave out the matches that threw. */
export interface Summary {
  matches: number;
  failures: number;
  scriptErrors: number;
  verdict: Verdict;
  /** Each contending team's wins, then draws and undecided matches if there were any. */
  endings: EndingRate[];
  seconds: Estimate;
  /** How many matches fall in each of some equal spans of length. */
  lengths: { leastSeconds: number; medianSeconds: number; mostSeconds: number; bars: number[] };
  deaths: Estimate;
  stuckSeconds: Estimate;
  /** The share of open ground that was walked on; undefined on endless ground. */
  coverage?: number;
  chokePoints: Spot[];
  stations: StationUse[];
  oddMatches: OddMatch[];
}

export function endingTitle(ending: number): string {
  if (ending >= 0) return `Team ${ending} wins`;
  return ending === Ending.Draw ? 'Draw' : 'Undecided';
}

export function summarize(tally: Tally, level: Level, config: SimConfig): Summary {
  const played = playedIndexes(tally);
  const seconds = played.map((index) => tally.ticks[index] / TICKS_PER_SECOND);
  const contenders = [...tally.sides].filter((team) => config.teams[team].contends).sort();
  const endings = [...contenders, Ending.Draw, Ending.Undecided]
    .map((ending) => {
      const count = tally.endings.filter((other) => other === ending).length;
      return { ending, title: endingTitle(ending), count, rate: rateOf(count, played.length) };
    })
    .filter(({ ending, count }) => ending >= 0 || count > 0);

  const grid = new HeatGrid(level);
  const open = grid.openCells();
  const visited = [...tally.heat.traffic.keys()].filter((key) => open.has(key));
  return {
    matches: played.length,
    failures: tally.failures.count,
    scriptErrors: tally.scriptErrors.count,
    verdict: judge(endings, played.length, playedAlike(tally, played)),
    endings,
    seconds: meanOf(seconds),
    lengths: lengthsOf(seconds),
    deaths: meanOf(played.map((index) => tally.deaths[index])),
    stuckSeconds: meanOf(played.map((index) => tally.stuckTicks[index] / TICKS_PER_SECOND)),
    coverage: open.size > 0 ? visited.length / open.size : undefined,
    chokePoints: findChokePoints(tally, grid, open),
    stations: stationsOf(tally, level, played.length),
    oddMatches: findOddMatches(tally, grid, endings),
  };
}

/** Placed units with nothing left to chance play one match, however many seeds there are. */
function playedAlike({ endings, ticks, deaths }: Tally, played: readonly number[]): boolean {
  const isConstant = (column: number[]) => played.every((at) => column[at] === column[played[0]]);
  return played.length > 1 && [endings, ticks, deaths].every(isConstant);
}

function judge(endings: readonly EndingRate[], matches: number, alike: boolean): Verdict {
  const teams = endings.filter(({ ending }) => ending >= 0).sort((a, b) => b.count - a.count);
  const won = sum(teams.map(({ count }) => count));
  const unknown = (headline: string, detail: string) =>
    ({ kind: 'unknown', headline, detail }) as const;
  if (matches === 0) return unknown('No match was played to its end', 'Every one of them threw.');
  if (teams.length < 2)
    return unknown('No sides to compare', 'Fewer than two teams contend in this level.');
  // Against endless respawns a side can only lose or last, so the few wins would all be its foe's.
  if (won < matches / 2)
    return unknown(
      won === 0 ? 'No team won' : 'Most matches had no winner',
      `${percentText(1 - won / matches)} of ${matchesText(matches)} ended in a draw or reached the time limit.`,
    );

  const [{ ending: team, count }] = teams;
  if (alike)
    return unknown(
      `Team ${team} wins the same way on every seed`,
      'These are one match many times over, so they cannot show a bias. Start units from a Spawner to vary them.',
    );
  const { value, low, high } = rateOf(count, won);
  const lead = `${percentText(value)} of the ${matchesText(won)} that had a winner (${intervalText({ value, low, high }, 'share')})`;
  const even = percentText(1 / teams.length);
  if (chanceOfLead(count, won, teams.length) < SIGNIFICANCE) {
    const detail = `It took ${lead}. An even share is ${even}.`;
    return { kind: 'biased', headline: `Team ${team} is favoured`, detail };
  }
  const detail = `Team ${team} took ${lead}, which is within noise of ${even}.`;
  return high - low > 0.35
    ? unknown('Too few wins to tell', detail)
    : { kind: 'even', headline: 'No bias found', detail };
}

function lengthsOf(seconds: readonly number[]): Summary['lengths'] {
  const sorted = Float64Array.from(seconds).sort();
  const at = (share: number) => {
    const place = share * (sorted.length - 1);
    return (sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2 || 0;
  };
  const [leastSeconds, medianSeconds, mostSeconds] = [0, 0.5, 1].map(at);
  const span = mostSeconds - leastSeconds;
  const bars = new Array<number>(LENGTH_BARS).fill(0);
  for (const length of sorted) {
    const share = span > 0 ? (length - leastSeconds) / span : 0.5;
    bars[Math.min(LENGTH_BARS - 1, Math.floor(share * LENGTH_BARS))]++;
  }
  return { leastSeconds, medianSeconds, mostSeconds, bars };
}

function stationsOf(tally: Tally, { furniture }: Level, matches: number): StationUse[] {
  const allTicks = sum(tally.ticks) || 1;
  return furniture
    .filter(({ job }) => job !== 'none')
    .map(({ key, name, x, y }) => {
      const { uses = 0, ticks = 0 } = tally.stations.get(key) ?? {};
      return {
        key,
        name: name || `Station ${key}`,
        at: { x, y },
        usesPerMatch: uses / (matches || 1),
        busy: Math.min(1, ticks / allTicks),
      };
    })
    .sort((a, b) => b.busy - a.busy);
}
