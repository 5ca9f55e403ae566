import { addHeat, type HeatCell, type Moment } from './heat-cells';
import { byMeasure, MEASURES, type Measure } from './heat-grid';
import type { MatchRecord, PlayedMatch } from './job';
import { addMachine, type MachineTally } from './machines/tally';
import type { MatchProgress } from './progress-watch';
import type { Desync } from './restore-check';
import { sum } from './statistics';
import type { BotFault, Fault } from './watching';

export type { HeatCell, Moment };

/** How a match ended, when no team won it. `Named` is by one of its game's own endings. */
export const Ending = { Draw: -1, Undecided: -2, Failed: -3, Named: -4, GaveUp: -5 } as const;

const FAULTS_KEPT = 5;
const REASONS_KEPT = 20;
/** A match can record half as many names. Only a game that makes up new ones as it goes has more. */
export const MOST_METRICS = 128;

/** How far the players got, in a level with logic. */
export interface ProgressTally {
  /** How many matches were finished, if the level has a finish. */
  finished?: number;
  /** By a milestone's key, and then by tick: how many matches came to it then. */
  reached: Map<string, Map<number, number>>;
  /** Where bots gave up; and for each reason, how many `matches` had it, and the first. */
  gaveUp: Map<number, HeatCell>;
  reasons: Map<string, Moment & { cell: number; matches: number }>;
}

interface Faults {
  count: number;
  first: (Fault & Moment)[];
}

/**
 * The matches of one level and config, from seed 1 on, merged as they come. It keeps a few numbers
 * of each match, and survives `structuredClone`.
 */
export interface Tally {
  /** By seed, less one. An ending is the winning team or an `Ending`. */
  endings: number[];
  ticks: number[];
  deaths: number[];
  stuckTicks: number[];
  /** The game's name for its ending, or null. */
  endingNames: (string | null)[];
  /** The total of each name that the game recorded. Read them with `totalAt`, as they have gaps. */
  metrics: Map<string, number[]>;

  units: number;
  sides: Set<number>;
  heat: Record<Measure, Map<number, HeatCell>>;
  recorded: Map<string, Map<number, HeatCell>>;
  /** The first name that there was no room for. */
  uncounted?: Moment & { name: string };
  desync?: Desync;
  progress?: ProgressTally;
  /** By the id of each chart. */
  machines?: Map<string, MachineTally>;
  stations: Map<string, { uses: number; ticks: number }>;
  /** The match with the most time stuck, where that was worst. */
  mostStuck?: HeatCell & { key: number };
  failures: Faults;
  scriptErrors: Faults;
  /** For each kind of fault in each team: the first, and how many `matches` had one. */
  botFaults: (BotFault & Moment & { matches: number })[];
  /** The indexes of the matches that had any of those. */
  faulty: Set<number>;
  stuckMatches: number;
}

export function createTally(): Tally {
  return {
    endings: [],
    ticks: [],
    deaths: [],
    stuckTicks: [],
    endingNames: [],
    metrics: new Map(),
    units: 0,
    sides: new Set(),
    heat: byMeasure(() => new Map()),
    recorded: new Map(),
    stations: new Map(),
    failures: { count: 0, first: [] },
    scriptErrors: { count: 0, first: [] },
    botFaults: [],
    faulty: new Set(),
    stuckMatches: 0,
  };
}

/** @throws RangeError unless it has the next seed, so that no match can be counted twice. */
export function addMatch(tally: Tally, record: MatchRecord): void {
  const { seed } = record;
  if (seed !== tally.endings.length + 1)
    throw new RangeError(`Seed ${seed} came after seed ${tally.endings.length}.`);

  if ('error' in record) {
    tally.endings.push(Ending.Failed);
    tally.endingNames.push(null);
    for (const column of [tally.ticks, tally.deaths, tally.stuckTicks]) column.push(0);
    return addFault(tally.failures, seed, record.error);
  }
  const { winner, ending, progress } = record;
  tally.endings.push(endingOf(record));
  tally.endingNames.push(ending);
  // A game may give the win to a team that has no units.
  if (winner !== null) tally.sides.add(winner);
  if (record.desync) tally.desync = record.desync;
  tally.ticks.push(record.ticks);
  tally.deaths.push(deathsOf(record));
  addMetrics(tally, record);
  if (progress) addProgress(tally, { seed, tick: record.ticks }, progress);
  for (const machine of record.machines ?? [])
    addMachine((tally.machines ??= new Map()), seed, machine);
  tally.units += record.units;
  for (const side of record.sides) tally.sides.add(side);
  for (const measure of MEASURES) addHeat(tally.heat[measure], seed, record.heat[measure]);
  addStuck(tally, record);
  for (const { key, uses, ticks } of record.stations) {
    const before = tally.stations.get(key) ?? { uses: 0, ticks: 0 };
    tally.stations.set(key, { uses: before.uses + uses, ticks: before.ticks + ticks });
  }
  if (record.scriptError) addFault(tally.scriptErrors, seed, record.scriptError);
  for (const fault of record.botFaults ?? []) addBotFault(tally, seed, fault);
  if (record.botFaults?.some(({ kind }) => kind === 'stuck')) tally.stuckMatches++;
}

/** The team that won, or an `Ending`. */
export function endingOf({ winner, ending, over, progress }: PlayedMatch): number {
  const unended = progress?.gaveUp ? Ending.GaveUp : Ending.Undecided;
  return winner ?? (ending !== null ? Ending.Named : over ? Ending.Draw : unended);
}

export const deathsOf = ({ teams }: PlayedMatch): number => sum(teams.map(({ deaths }) => deaths));

export const stuckTicksOf = ({ heat }: PlayedMatch): number =>
  sum(heat.stuck.filter((_, at) => at % 3 === 1));

/** The indexes of the matches that did not fail. */
export const playedIndexes = ({ endings }: Pick<Tally, 'endings'>): number[] =>
  [...endings.keys()].filter((index) => endings[index] !== Ending.Failed);

/** A match that never recorded a name has none of it. */
export const totalAt = ({ metrics }: Pick<Tally, 'metrics'>, name: string, index: number): number =>
  metrics.get(name)?.[index] ?? 0;

function addMetrics(tally: Tally, { seed, ticks, metrics, recorded }: PlayedMatch): void {
  const heat = new Map(recorded);
  for (const [name, total] of Object.entries(metrics)) {
    if (!tally.metrics.has(name) && tally.metrics.size === MOST_METRICS) {
      tally.uncounted ??= { seed, tick: ticks, name };
      continue;
    }
    const totals = tally.metrics.get(name) ?? [];
    const cells = tally.recorded.get(name) ?? new Map<number, HeatCell>();
    totals[seed - 1] = total;
    addHeat(cells, seed, heat.get(name) ?? []);
    tally.metrics.set(name, totals);
    tally.recorded.set(name, cells);
  }
}

function addProgress(
  tally: Tally,
  end: Moment,
  { finished, reached, gaveUp = [] }: MatchProgress,
): void {
  const all: ProgressTally = (tally.progress ??= {
    reached: new Map(),
    gaveUp: new Map(),
    reasons: new Map(),
  });
  if (finished !== undefined) all.finished = (all.finished ?? 0) + Number(finished);
  for (const [key, tick] of reached) {
    const counts = all.reached.get(key) ?? new Map<number, number>();
    all.reached.set(key, counts.set(tick, (counts.get(tick) ?? 0) + 1));
  }
  addHeat(
    all.gaveUp,
    end.seed,
    gaveUp.flatMap(({ cell }) => [cell, 1, end.tick]),
  );
  for (const [why, cell] of new Map(gaveUp.map((one) => [one.why, one.cell]))) {
    const known = all.reasons.get(why);
    if (known) known.matches++;
    else if (all.reasons.size < REASONS_KEPT) all.reasons.set(why, { ...end, cell, matches: 1 });
  }
}

function addFault(faults: Faults, seed: number, fault: Fault): void {
  if (faults.count++ < FAULTS_KEPT) faults.first.push({ seed, ...fault });
}

function addBotFault({ botFaults, faulty }: Tally, seed: number, fault: BotFault): void {
  const known = botFaults.find(({ kind, team }) => kind === fault.kind && team === fault.team);
  if (known) known.matches++;
  else botFaults.push({ ...fault, seed, matches: 1 });
  faulty.add(seed - 1);
}

function addStuck(tally: Tally, record: PlayedMatch): void {
  const [{ seed }, { stuck }] = [record, record.heat];
  const total = stuckTicksOf(record);
  let worst = 0;
  for (let at = 0; at < stuck.length; at += 3) {
    if (stuck[at + 1] > stuck[worst + 1]) worst = at;
  }
  tally.stuckTicks.push(total);
  if (total <= (tally.mostStuck?.total ?? 0)) return;
  const [key, most, tick] = stuck.slice(worst);
  tally.mostStuck = { seed, tick, key, most, total };
}
