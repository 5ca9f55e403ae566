import { chartOf, MINDS, type Chart, type Match, type Subject } from '@isorama/match';
import type { Level, SimEvent } from '@isorama/packs';
import { memoOf, type Cause, type Mind, type MindChange } from '@isorama/sim-core';
import { HeatGrid } from '../heat-grid';
import type { MatchHeat } from '../watching';

/** A unit flaps once it has gone back to its last state this many times running, each within so many ticks. */
export const FLAP_RETURNS = 4;
export const FLAP_TICKS = 10;
/** Ticks between two looks at where units are. A prime, so that it falls on no machine's beat. */
const SAMPLE_TICKS = 29;
/** Of a larger crowd, each look takes only about this many. */
const MOST_SAMPLED = 50;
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
  heat: MatchHeat;
  /** By a cell's key, where its total is in `heat`. */
  totalAt: Map<number, number>;
}

interface Counts {
  states: (StateCount | undefined)[];
  steps: StepCount[];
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
  /** A cause belongs to one machine. */
  private readonly steps = new Map<Cause, StepCount>();
  private readonly runners = new Map<Subject, Runner>();
  private readonly grid: HeatGrid;

  constructor(
    private readonly match: Match,
    level: Level,
  ) {
    this.grid = new HeatGrid(level);
    match.watchSteps((subject, change) => this.step(subject, change));
    for (const [subject] of match.controllers()) this.admit(subject);
    match.sim.forEachUnit((id) => this.admit(id));
  }

  afterTick(tick: number, events: readonly SimEvent[]): void {
    for (const event of events) {
      const { type } = event;
      if (type === 'born') this.admit(event.unit);
      // A corpse's machine may take a last step, but its time is no part of play.
      else if (type === 'death' || type === 'gone') this.release(event.unit);
    }
    if (tick % SAMPLE_TICKS === 0) this.look(tick);
  }

  finish(seed: number): MachineRecord[] {
    const { tick } = this.match;
    for (const runner of this.runners.values()) this.leave(runner, tick);
    const isOwn = (mind: Mind) => MINDS[memoOf(mind).id] !== mind;
    for (const mind of this.match.minds().filter(isOwn)) this.countsOf(mind);
    return [...this.counts].map(([mind, { states, steps }]) => ({
      id: memoOf(mind).id,
      ...(isOwn(mind) && seed <= SEEDS_WITH_CHARTS && { chart: chartOf(mind) }),
      states: states.flatMap((count, state) =>
        count ? { state, ticks: count.ticks, first: count.first, heat: count.heat } : [],
      ),
      steps,
    }));
  }

  private admit(subject: Subject): void {
    const { match } = this;
    const running = match.sim.mindOf(subject) ?? match.controllerOf(subject)?.mind?.();
    if (!running || this.runners.has(subject)) return;
    const { memo, memory } = running;
    const counts = this.countsOf(memo.mind);
    const state = memory.state < 0 ? memo.initial : memory.state;
    this.enter(counts, state, match.tick, subject);
    this.runners.set(subject, { counts, state, since: match.tick, previous: -1, returns: 0 });
  }

  private release(subject: Subject): void {
    const runner = this.runners.get(subject);
    if (runner) this.leave(runner, this.match.tick);
    this.runners.delete(subject);
  }

  /** It comes during a tick, and so first shows at the next. */
  private step(subject: Subject, { mind, from, to, cause }: MindChange): void {
    const step = this.steps.get(cause) ?? this.addStep(subject, mind, cause);
    step.count++;
    if (to === from) return;

    const tick = this.match.tick + 1;
    this.enter(this.countsOf(mind), to, tick, subject);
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

  private addStep(subject: Subject, mind: Mind, cause: Cause): StepCount {
    const first: Sighting = [this.match.tick + 1, subject];
    const step = { taken: cause.taken, count: 0, first, flaps: 0 };
    this.steps.set(cause, step);
    this.countsOf(mind).steps.push(step);
    return step;
  }

  private enter({ states }: Counts, state: number, tick: number, subject: Subject): void {
    states[state] ??= { ticks: 0, first: [tick, subject], heat: [], totalAt: new Map() };
  }

  private leave(runner: Runner, tick: number): void {
    const count = runner.counts.states[runner.state];
    if (count) count.ticks += tick - runner.since;
    runner.since = tick;
  }

  private look(tick: number): void {
    const { match, runners, grid } = this;
    const stride = Math.ceil(runners.size / MOST_SAMPLED);
    const ticks = SAMPLE_TICKS * stride;
    const sample: Parameters<typeof match.sim.forEachUnit>[0] = (
      id,
      _slot,
      x,
      y,
      _stride,
      _isGoing,
      floor,
    ) => {
      const runner = runners.get(id);
      const count = runner?.counts.states[runner.state];
      if (!count) return;
      const key = grid.keyAt(x, y, floor);
      const at = count.totalAt.get(key);
      if (at === undefined) count.totalAt.set(key, count.heat.push(key, ticks, tick) - 2);
      else count.heat[at] += ticks;
    };
    // Each look starts one unit earlier, so that all get their turn.
    const first = (stride - ((tick / SAMPLE_TICKS) % stride)) % stride;
    if (stride > 0) match.sim.forEachUnit(sample, stride, first);
  }

  private countsOf(mind: Mind): Counts {
    let counts = this.counts.get(mind);
    if (!counts) this.counts.set(mind, (counts = { states: [], steps: [] }));
    return counts;
  }
}
