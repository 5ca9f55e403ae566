import {
  levelEdit,
  overrideConfig,
  pickName,
  type Frame,
  type Level,
  type LevelGrid,
  type SimConfig,
} from '@isorama/sim-core';
import { findHit, type Breakpoint, type BreakpointHit } from '../history/breakpoints';
import { Timeline } from '../history/timeline';
import type { SubjectHistory, TimelineMark } from '../history/trace';
import { Match, type MatchInput, type MatchOptions, type MatchSetup } from '../match';
import { MAX_TICKS, readReplay, writeReplay } from '../replay/file';
import { timelineOf } from '../replay/replay';
import { hasScripts, scriptChange } from '../scripts/roster';
import type { Subject } from '../seats';
import { inspect, reportsOf, type Inspection, type SubjectReport } from './inspect';
import { Pacer } from './pacer';

/** The longest that it runs ticks before it lets messages in. */
const SLICE_MS = 12;
const MARKS_PER_KIND = 1500;

/** All that a page draws for one frame. */
export interface SessionView {
  frame: Frame;
  /** How far to draw units from their last position to their present one. */
  fraction: number;
  /** The last tick recorded. */
  end: number;
  paused: boolean;
  speed: number;
  msPerTick: number;
  /** Only while paused or over, since it takes time. */
  hash?: string;
  /** These two are left out while they are the same as in the last view. */
  grid?: LevelGrid;
  config?: SimConfig;
  takenOver: boolean;
  /** Units in each state, by machine. */
  states: Record<string, Record<string, number>>;
  reports: SubjectReport[];
  player?: Inspection;
  selected?: Inspection;
  /** What paused it. */
  hit?: BreakpointHit;
  error?: string;
}

/** A match as a person watches it: paced, recorded and open to inspection. It runs in a worker. */
export class Session {
  private timeline?: Timeline;
  private readonly pacer = new Pacer();
  private paused = true;
  private timer?: ReturnType<typeof setTimeout>;
  private msPerTick = 0;
  private breakpoints: Breakpoint[] = [];
  private hit?: BreakpointHit;
  private error?: string;
  /** The end of an open replay that has scripts. It pauses there, since going on would run them. */
  private scriptedEnd?: number;
  private shown: { grid?: LevelGrid; config?: SimConfig; hash?: string } = {};
  /** Each version of the level, with the tick that it came in on. */
  private levels: { tick: number; level: Level }[] = [];

  constructor(private readonly options: MatchOptions = {}) {}

  /** Begins a match, paused. @throws InputError if its config is wrong. */
  start(setup: MatchSetup): void {
    this.adopt(new Timeline(new Match(setup, this.options)));
  }

  /** Checks a replay whole and opens it, paused. A bad one leaves the present match as it is. */
  openReplay(bytes: Uint8Array, name: string): { level: Level; seed: string } {
    const replay = readReplay(bytes, name);
    this.adopt(timelineOf(replay, name));
    if (hasScripts(replay)) this.scriptedEnd = replay.ticks;
    return { level: replay.level, seed: replay.seed };
  }

  /** The text of a replay file. */
  saveReplay(): string {
    return writeReplay(this.current().toReplay());
  }

  view(selected?: Subject): SessionView {
    const { match, end } = this.current();
    const { sim } = match;
    const still = this.paused || match.over;
    const grid = sim.grid();
    const config = this.upcomingConfig();
    const handover = this.queued().findLast((input) => input.type === 'person');
    const last = this.shown;
    this.shown = { grid, config, hash: still ? (last.hash ?? sim.hash()) : undefined };
    return {
      frame: sim.frame(),
      fraction: still ? 1 : this.pacer.fraction(performance.now()),
      end,
      paused: this.paused,
      speed: this.pacer.speed,
      msPerTick: this.msPerTick,
      hash: this.shown.hash,
      grid: grid === last.grid ? undefined : grid,
      config: config === last.config ? undefined : config,
      takenOver: handover ? handover.input !== null : match.takenOver,
      states: sim.stateCounts(),
      reports: reportsOf(match, selected),
      player: inspect(match, sim.observation.player),
      selected: selected === undefined ? undefined : inspect(match, selected),
      hit: this.hit,
      error: this.error,
    };
  }

  setPaused(paused: boolean): void {
    this.paused = paused || this.error !== undefined;
    clearTimeout(this.timer);
    if (this.paused) return;
    this.hit = undefined;
    this.pacer.restart(performance.now());
    this.schedule(0);
  }

  /** A multiple of real time, or Infinity for as fast as possible. */
  setSpeed(speed: number): void {
    this.pacer.speed = speed;
    this.pacer.restart(performance.now());
  }

  /** Pauses, and runs one tick. */
  step(): void {
    this.setPaused(true);
    this.hit = undefined;
    this.advance();
  }

  /** Pauses at a tick: by seeking if it is recorded, else by running to it. Passes breakpoints by. */
  async seek(tick: number): Promise<void> {
    const timeline = this.current();
    const { match } = timeline;
    this.setPaused(true);
    this.hit = this.error = this.shown.hash = undefined;
    timeline.seek(tick);
    while (match.tick < Math.min(tick, MAX_TICKS) && !match.over && !this.error) {
      const waiting = match.pending();
      if (waiting) await waiting;
      this.advance([]);
    }
  }

  /** Drops the recording after this moment, so that the bots play on afresh. */
  branch(): void {
    const timeline = this.current();
    if (timeline.match.tick < timeline.end)
      this.levels = this.levels.filter(({ tick }) => tick < timeline.match.tick);
    timeline.branch();
  }

  /** Takes effect on the next tick, and branches if that is in the past. @throws InputError */
  send(input: MatchInput): void {
    if (input.type === 'configure') overrideConfig(this.upcomingConfig(), input.changes);
    this.branch();
    this.current().send(input);
  }

  /** Brings the running match up to a newer level, and restarts the scripts that changed. */
  editLevel(level: Level): void {
    const kits = Object.keys(this.upcomingConfig().kits);
    for (const { kit, name } of level.units) if (kit) pickName(`The kit of "${name}"`, kit, kits);
    this.branch();
    const { match } = this.current();
    const before = this.levels.at(-1)?.level ?? match.setup.level;
    const scripts = scriptChange(before, level);
    if (scripts) this.send(scripts);
    this.send({ type: 'editLevel', edit: levelEdit(before, level) });
    this.levels.push({ tick: match.tick, level });
  }

  setBreakpoints(breakpoints: Breakpoint[]): void {
    this.breakpoints = breakpoints;
  }

  history(subject: Subject): SubjectHistory {
    return this.current().trace.historyOf(subject);
  }

  marks(): TimelineMark[] {
    return this.current().trace.allMarks(MARKS_PER_KIND);
  }

  dispose(): void {
    this.setPaused(true);
    this.timeline?.match.dispose();
    this.timeline = undefined;
  }

  private adopt(timeline: Timeline): void {
    this.dispose();
    this.timeline = timeline;
    this.shown = {};
    this.levels = [];
    this.hit = this.error = this.scriptedEnd = undefined;
  }

  private current(): Timeline {
    if (!this.timeline) throw new Error('No match has been started.');
    return this.timeline;
  }

  /** What has been sent for the next tick and has not yet run. */
  private queued(): MatchInput[] {
    const { match, end } = this.current();
    return (match.tick === end && match.inputs.get(end)) || [];
  }

  /** With changes that wait for the next tick, so that a paused match shows them at once. */
  private upcomingConfig(): SimConfig {
    const { config } = this.current().match.sim.observation;
    const changes = this.queued().flatMap((input) =>
      input.type === 'configure' ? [input.changes] : [],
    );
    return changes.length > 0 ? overrideConfig(config, ...changes) : config;
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.paused) this.timer = setTimeout(() => this.runSlice(), delayMs);
  }

  private runSlice(): void {
    const { match } = this.current();
    const began = performance.now();
    let due = this.pacer.due(began);
    let ran = 0;
    let waiting: Promise<unknown> | undefined;
    while (ran < due && !this.paused && !match.over && performance.now() - began < SLICE_MS) {
      if ((waiting = match.pending())) break;
      this.advance();
      this.pacer.paid();
      ran++;
    }
    due -= ran;
    if (ran > 0) this.msPerTick += 0.1 * ((performance.now() - began) / ran - this.msPerTick);

    const resume = () => this.schedule(0);
    if (waiting) waiting.then(resume, resume);
    else this.schedule(due > 0 && !match.over ? 0 : 4);
  }

  private advance(breakpoints = this.breakpoints): void {
    const timeline = this.current();
    if (timeline.match.over) return;
    this.shown.hash = undefined;
    try {
      if (timeline.match.tick >= MAX_TICKS) throw new Error('A match can run for a day at most.');
      timeline.step();
      this.hit = findHit(breakpoints, timeline.match);
    } catch (error) {
      this.error = error instanceof Error ? error.message : String(error);
    }
    const isAtEnd = timeline.match.tick === this.scriptedEnd && timeline.end === this.scriptedEnd;
    if (this.hit || this.error || isAtEnd) this.setPaused(true);
  }
}
