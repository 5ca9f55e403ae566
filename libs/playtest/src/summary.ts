import type { Level, SimConfig } from '@isorama/packs';
import { pointOn, TICKS_PER_SECOND, type GameDescription, type TilePoint } from '@isorama/sim-core';
import { findChokePoints } from './choke-points';
import { countNames, endingRates, type EndingRate } from './endings';
import { HeatGrid } from './heat-grid';
import type { Spot } from './heatmap';
import { coverageOf, type MachineCoverage } from './machines/coverage';
import { metricMeans, type MetricMean } from './metrics';
import { findOddMatches, type OddMatch } from './odd-matches';
import { progressOf, type ProgressSummary } from './progress';
import { isTimeToLook } from './settling';
import { meanOf, sum, type Estimate } from './statistics';
import { playedIndexes, type Tally } from './tally';
import { teamNames } from './team-names';
import { verdictOf, type Verdict } from './verdict';
import { warningsOf, type Warning } from './warnings';

const LENGTH_BARS = 25;

export interface StationUse {
  key: string;
  name: string;
  at: TilePoint;
  usesPerMatch: number;
  /** The share of all play time in which someone was at it. */
  busy: number;
}

/** What a playtest found. Rates and means leave out the matches that failed. */
export interface Summary {
  matches: number;
  failures: number;
  scriptErrors: number;
  /** Matches in which some team's bots were stuck for good. */
  stuckMatches: number;
  /** Of all that took part. */
  teams: { team: number; name: string }[];
  /** Those that could win. */
  contenders: number[];
  /** Whatever shows the verdict shows these before it. */
  warnings: Warning[];
  verdict: Verdict;
  /** The rows to show. */
  endings: EndingRate[];
  /** How many matches had each of a game's own endings, however rare. */
  endingCounts: Map<string, number>;
  metrics: MetricMean[];
  /** There for a level with logic. */
  progress?: ProgressSummary;
  machines: MachineCoverage[];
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

const contendersOf = ({ sides, endings }: Tally, { teams }: SimConfig) =>
  [...sides].sort().filter((team) => teams[team].contends || endings.includes(team));

function judge(...[tally, level, config, game, margin]: Parameters<typeof summarize>): Verdict {
  return verdictOf(tally, contendersOf(tally, config), teamNames(level, game), {
    hasGame: level.game !== undefined,
    isDungeon: isDungeon(tally, level),
    margin,
  });
}

/** Whether a playtest with this `margin` may stop. Ask after each match, in the order of seeds. */
export const hasSettled = (...playtest: Parameters<typeof summarize>): boolean =>
  playtest[4] !== undefined &&
  isTimeToLook(playtest[0].endings.length) &&
  judge(...playtest).isSettled === true;

/** With a `margin`, the verdict is one that holds though the playtest stops as soon as it is settled. */
export function summarize(
  tally: Tally,
  level: Level,
  config: SimConfig,
  game?: GameDescription,
  margin?: number,
): Summary {
  const played = playedIndexes(tally);
  const seconds = played.map((index) => tally.ticks[index] / TICKS_PER_SECOND);
  const names = teamNames(level, game);
  const sides = [...tally.sides].sort();
  const contenders = contendersOf(tally, config);
  const endings = endingRates(tally, contenders, names);

  const grid = new HeatGrid(level);
  const open = grid.openCells();
  const visited = [...tally.heat.traffic.keys()].filter((key) => open.has(key));
  return {
    matches: played.length,
    failures: tally.failures.count,
    scriptErrors: tally.scriptErrors.count,
    stuckMatches: tally.stuckMatches,
    teams: sides.map((team) => ({ team, name: names[team] })),
    contenders,
    warnings: warningsOf(tally, names),
    verdict: judge(tally, level, config, game, margin),
    endings,
    endingCounts: new Map(countNames(tally.endingNames)),
    metrics: metricMeans(tally),
    progress: progressOf(tally, level, played.length),
    machines: coverageOf(tally.machines),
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

/** Whether it is there to be finished by one team, and not fought over by several. */
function isDungeon({ progress }: Tally, { units, spawners }: Level): boolean {
  const players = [...units, ...spawners].filter(({ role }) =>
    /^(survivor|hero|scout)$/.test(role),
  );
  return (
    progress?.finished !== undefined && new Set(players.map(({ team = 0 }) => team)).size === 1
  );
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
    .map(({ key, name, x, y, floor }) => {
      const { uses = 0, ticks = 0 } = tally.stations.get(key) ?? {};
      return {
        key,
        name: name || `Station ${key}`,
        at: pointOn(x, y, floor),
        usesPerMatch: uses / (matches || 1),
        busy: Math.min(1, ticks / allTicks),
      };
    })
    .sort((a, b) => b.busy - a.busy);
}
