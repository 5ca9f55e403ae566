import { chartOf, MINDS, type Chart, type Match, type Subject } from '@isorama/match';
import type { Level } from '@isorama/packs';
import { memoOf, type Cause, type Mind, type MindChange } from '@isorama/sim-core';
import type { MatchHeat } from '../gather';
import { HeatGrid } from '../heat-grid';

/** A unit flaps once it has gone back to its last state this many times running, each within so many ticks. */
export const FLAP_RETURNS = 4;
export const FLAP_TICKS = 10;
/** Ticks between two looks at where units are. A prime, so that it falls on no machine's beat. */
const SAMPLE_TICKS = 29;
/** Of a larger crowd, each look takes only about this many. */
const MOST_SAMPLED = 500;
/** A game's chart is the same in every match, so only the first few records carry it. */
const SEEDS_WITH_CHARTS = 3;

/** When something first shows in a match, and in whom. */
export type Sighting = [tick: number, subject: Subject];

/** What the units of one machine did in one match. States are indexes into its chart's. */
export interface MachineRecord {
  id: string;
  chart?: Chart;
  states: { state: number; ticks: number; first: Sighting; heat: MatchHeat }[];
  /** Each is for the transitions that some step takes together. */
  steps: StepCount[];
}

interface StepCount {
  taken: string[];
  count: number;
  first: Sighting;
  flaps: number;
  firstFlap?: Sighting;
}

interface StateCount {
  ticks: number;
  first: Sighting;
  cells: Map<number, [total: number, tick: number]>;
}

interface Counts {
  states: (StateCount | undefined)[];
  steps: Map<Cause, StepCount>;
}

interface Runner {
  counts: Counts;
  state: number;
  since: number;
  /** The state before, and how many times running it has come straight back. */
  previous: number;
  returns: number;
}

/** Counts the states and transitions of a match's machines. It does no work for a unit while nothing happens to it. */
export class MachineWatch {
  private readonly counts = new Map<Mind, Counts>();
  private readonly runners = new Map<Subject, Runner>();
  private readonly grid: HeatGrid;

  constructor(
    private readonly match: Match,
    level: Level,
  ) {
    this.grid = new HeatGrid(level);
    match.watchSteps((subject, change) => this.step(subject, change));
    for (const [subject] of match.controllers()) this.admit(subject);
    for (const id of match.sim.observation.troops().id) this.admit(id);
  }

  afterTick(): void {
    const { match } = this;
    for (const { type, unit } of match.sim.observation.events) {
      if (type === 'born') this.admit(unit);
      // A corpse's machine may take a last step, but its time is no part of play.
      else if (type === 'death' || type === 'gone') this.release(unit);
    }
    if (match.tick % SAMPLE_TICKS === 0) this.look();
  }

  finish(seed: number): MachineRecord[] {
    for (const subject of this.runners.keys()) this.release(subject);
    const isOwn = (mind: Mind) => MINDS[memoOf(mind).id] !== mind;
    for (const mind of this.match.minds().filter(isOwn)) this.countsOf(mind);
    return [...this.counts].map(([mind, { states, steps }]) => ({
      id: memoOf(mind).id,
      ...(isOwn(mind) && seed <= SEEDS_WITH_CHARTS && { chart: chartOf(mind) }),
      states: states.flatMap((count, state) => {
        if (!count) return [];
        const heat = [...count.cells].flatMap(([key, cell]) => [key, ...cell]);
        return { state, ticks: count.ticks, first: count.first, heat };
      }),
      steps: [...steps.values()],
    }));
  }

  private admit(subject: Subject): void {
    const { match } = this;
    const running = match.sim.mindOf(subject) ?? match.controllerOf(subject)?.mind?.();
    if (!running || this.runners.has(subject)) return;
    const { memo, memory } = running;
    const [counts, state] = [
      this.countsOf(memo.mind),
      memory.state < 0 ? memo.initial : memory.state,
    ];
    this.enter(counts, state, [match.tick, subject]);
    this.runners.set(subject, { counts, state, since: match.tick, previous: -1, returns: 0 });
  }

  private release(subject: Subject): void {
    const runner = this.runners.get(subject);
    if (runner) this.leave(runner);
    this.runners.delete(subject);
  }

  /** It comes during a tick, and so first shows at the next. */
  private step(subject: Subject, { mind, from, to, cause }: MindChange): void {
    const tick = this.match.tick + 1;
    const counts = this.countsOf(mind);
    let step = counts.steps.get(cause);
    if (!step)
      counts.steps.set(
        cause,
        (step = { taken: cause.taken, count: 0, first: [tick, subject], flaps: 0 }),
      );
    step.count++;
    if (to === from) return;

    this.enter(counts, to, [tick, subject]);
    const runner = this.runners.get(subject);
    if (!runner) return;
    const isBack = to === runner.previous && tick - runner.since <= FLAP_TICKS;
    this.leave(runner, tick);
    runner.returns = isBack ? runner.returns + 1 : 0;
    runner.previous = from;
    runner.state = to;
    if (runner.returns < FLAP_RETURNS) return;
    step.flaps++;
    step.firstFlap ??= [tick, subject];
  }

  private enter({ states }: Counts, state: number, first: Sighting): void {
    states[state] ??= { ticks: 0, first, cells: new Map() };
  }

  private leave(runner: Runner, tick = this.match.tick): void {
    const count = runner.counts.states[runner.state];
    if (count) count.ticks += tick - runner.since;
    runner.since = tick;
  }

  private look(): void {
    const { match, runners, grid } = this;
    const { tick } = match;
    const stride = Math.ceil(runners.size / MOST_SAMPLED);
    let index = tick / SAMPLE_TICKS;
    match.sim.forEachUnit((id, _, x, y) => {
      const runner = index++ % stride === 0 ? runners.get(id) : undefined;
      const cells = runner?.counts.states[runner.state]?.cells;
      if (!cells) return;
      const key = grid.keyAt(x, y);
      const cell = cells.get(key);
      if (cell) cell[0] += SAMPLE_TICKS * stride;
      else cells.set(key, [SAMPLE_TICKS * stride, tick]);
    });
  }

  private countsOf(mind: Mind): Counts {
    let counts = this.counts.get(mind);
    if (!counts) this.counts.set(mind, (counts = { states: [], steps: new Map() }));
    return counts;
  }
}
