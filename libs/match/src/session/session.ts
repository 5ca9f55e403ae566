import {
  levelEdit,
  overrideConfig,
  pickName,
  type Frame,
  type Level,
  type LevelGrid,
  type SimConfig,
} from '@isorama/sim-core';
import type { Breakpoint, BreakpointHit } from '../history/breakpoints';
import { Timeline } from '../history/timeline';
import type { SubjectHistory, TimelineMark } from '../history/trace';
import { Match, type MatchInput, type MatchOptions, type MatchSetup } from '../match';
import { readReplay, writeReplay } from '../replay/file';
import { timelineOf } from '../replay/replay';
import { hasScripts, scriptChange } from '../scripts/roster';
import type { Subject } from '../seats/subject';
import {
  inspect,
  namesOf,
  reportsOf,
  type Inspection,
  type SubjectReport,
  type UnitNames,
} from './inspect';
import { Pacer } from './pacer';
import { Playback, type Controls } from './playback';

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
  /** These three are left out while they are the same as in the last view. */
  grid?: LevelGrid;
  config?: SimConfig;
  names?: UnitNames;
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
  private playback?: Playback;
  private readonly controls: Controls = { pacer: new Pacer(), breakpoints: [] };
  private shown: Pick<SessionView, 'grid' | 'config' | 'names'> = {};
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
    const timeline = timelineOf(replay, { name, machines: this.options.machines });
    // Going on past its end would run its scripts, which may be a stranger's.
    this.adopt(timeline, hasScripts(replay) ? replay.ticks : undefined);
    return { level: replay.level, seed: replay.seed };
  }

  /** The text of a replay file. */
  saveReplay(): string {
    return writeReplay(this.current().timeline.toReplay());
  }

  view(selected?: Subject): SessionView {
    const playback = this.current();
    const { paused, msPerTick, hit, error } = playback;
    const { match, end } = playback.timeline;
    const { sim } = match;
    const still = paused || match.over;
    const grid = sim.grid();
    const config = this.upcomingConfig();
    const handover = this.queued().findLast((input) => input.type === 'person');
    const last = this.shown;
    const names = namesOf(match, last.names);
    this.shown = { grid, config, names };
    return {
      frame: sim.frame(),
      fraction: still ? 1 : this.controls.pacer.fraction(performance.now()),
      end,
      paused,
      speed: this.controls.pacer.speed,
      msPerTick,
      hash: still ? playback.hash : undefined,
      grid: grid === last.grid ? undefined : grid,
      config: config === last.config ? undefined : config,
      names: names === last.names ? undefined : names,
      takenOver: handover ? handover.input !== null : match.takenOver,
      states: sim.stateCounts(),
      reports: reportsOf(match, selected),
      player: inspect(match, sim.observation.player),
      selected: selected === undefined ? undefined : inspect(match, selected),
      hit,
      error,
    };
  }

  setPaused(paused: boolean): void {
    this.playback?.setPaused(paused);
  }

  /** A multiple of real time, or Infinity for as fast as possible. */
  setSpeed(speed: number): void {
    this.controls.pacer.speed = speed;
    this.controls.pacer.restart(performance.now());
  }

  /** Pauses, and runs one tick. */
  step(): void {
    this.current().step();
  }

  /**
   * Pauses at a tick: by seeking if it is recorded, else by running to it. Passes breakpoints by.
   * A long run lets other calls in, and one that plays, pauses, steps, seeks or starts ends it.
   */
  async seek(tick: number): Promise<void> {
    await this.current().seek(tick);
  }

  /** Drops the recording after this moment, so that the bots play on afresh. */
  branch(): void {
    const { timeline } = this.current();
    if (timeline.match.tick < timeline.end)
      this.levels = this.levels.filter(({ tick }) => tick < timeline.match.tick);
    timeline.branch();
  }

  /** Takes effect on the next tick, and branches if that is in the past. @throws InputError */
  send(input: MatchInput): void {
    if (input.type === 'configure') overrideConfig(this.upcomingConfig(), input.changes);
    this.branch();
    this.current().timeline.send(input);
  }

  /** Brings the running match up to a newer level, and restarts the scripts that changed. */
  editLevel(level: Level): void {
    const kits = Object.keys(this.upcomingConfig().kits);
    for (const { kit, name } of level.units) if (kit) pickName(`The kit of "${name}"`, kit, kits);
    this.branch();
    const { match } = this.current().timeline;
    const before = this.levels.at(-1)?.level ?? match.setup.level;
    const scripts = scriptChange(before, level);
    if (scripts) this.send(scripts);
    this.send({ type: 'editLevel', edit: levelEdit(before, level) });
    this.levels.push({ tick: match.tick, level });
  }

  setBreakpoints(breakpoints: Breakpoint[]): void {
    this.controls.breakpoints = breakpoints;
  }

  history(subject: Subject): SubjectHistory {
    return this.current().timeline.trace.historyOf(subject);
  }

  marks(): TimelineMark[] {
    return this.current().timeline.trace.allMarks(MARKS_PER_KIND);
  }

  dispose(): void {
    this.playback?.dispose();
    this.playback = undefined;
  }

  private adopt(timeline: Timeline, stopsAt?: number): void {
    this.dispose();
    this.playback = new Playback(timeline, this.controls, stopsAt);
    this.shown = {};
    this.levels = [];
  }

  private current(): Playback {
    if (!this.playback) throw new Error('No match has been started.');
    return this.playback;
  }

  /** What has been sent for the next tick and has not yet run. */
  private queued(): MatchInput[] {
    const { match, end } = this.current().timeline;
    return (match.tick === end && match.inputs.get(end)) || [];
  }

  /** With changes that wait for the next tick, so that a paused match shows them at once. */
  private upcomingConfig(): SimConfig {
    const { config } = this.current().timeline.match.sim.observation;
    const changes = this.queued().flatMap((input) =>
      input.type === 'configure' ? [input.changes] : [],
    );
    return changes.length > 0 ? overrideConfig(config, ...changes) : config;
  }
}
