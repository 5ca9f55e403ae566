import { levelEdit, type Level, type SimConfig } from '@isorama/packs';
import { InputError, pickName } from '@isorama/sim-core';
import { chartOf, type Chart } from '../charts/chart';
import { eventsOf, type TraceEvent } from '../history/events';
import { signalsOf, type MatchSignal } from '../history/signals';
import type { Timeline } from '../history/timeline';
import { Match, type MatchInput } from '../match';
import { MAX_TICKS } from '../replay/file';
import { scriptChange } from '../scripts/roster';
import { circuitOf, statusesOf } from '../seats/circuit';
import { inspect, namesOf, reportsOf, type UnitNames } from '../seats/inspect';
import type { Subject } from '../seats/subject';
import type { GameLog } from './game-log';
import type { Picture, Recording } from './recording';

/** A match that is being played. Past its end, the bots play on. */
export class LiveRecording implements Recording {
  /** Each version of the level, with the tick that it came in on. */
  private levels: { tick: number; level: Level }[] = [];
  private hash?: string;
  private names?: UnitNames;
  private charts: Chart[] = [];
  /** Whether the next tick has been tried, and threw. */
  private hasFailed = false;

  constructor(
    readonly timeline: Timeline,
    private readonly log: GameLog,
  ) {}

  get tick() {
    return this.timeline.match.tick;
  }

  get end() {
    return this.timeline.end;
  }

  get isFinished() {
    return this.timeline.match.over;
  }

  get trace() {
    return this.timeline.trace;
  }

  private get settings() {
    return this.timeline.match.sim.rules.settings;
  }

  pending(): Promise<unknown> | undefined {
    return this.timeline.match.pending();
  }

  step(): void {
    this.hash = undefined;
    if (this.tick >= MAX_TICKS) throw new Error('A match can run for a day at most.');
    const { timeline, tick } = this;
    if (tick < this.end) return timeline.step();
    this.hasFailed = false;
    try {
      this.log.record(tick, tick + 1, () => timeline.step());
    } catch (error) {
      this.hasFailed = true;
      timeline.recover();
      throw error;
    }
  }

  seek(tick: number): void {
    this.hash = undefined;
    this.timeline.seek(tick);
  }

  events(): TraceEvent[] {
    return eventsOf(this.timeline.match);
  }

  signals(): MatchSignal[] {
    return signalsOf(this.timeline.match);
  }

  picture(selected: Subject | undefined, isStill: boolean): Picture {
    const { match } = this.timeline;
    const { sim } = match;
    const handover = this.queued().findLast((input) => input.type === 'person');
    const minds = match.minds();
    if (minds.length !== this.charts.length) this.charts = minds.map(chartOf);
    const logTick = this.hasFailed && this.tick === this.end ? Infinity : this.tick;
    const [game, log] = this.log.shownWith(logTick, () => match.game?.view());
    const circuit = circuitOf(
      this.levels.findLast(({ tick }) => tick <= this.tick)?.level ?? match.setup.level,
    );
    return {
      frame: sim.frame(),
      circuit,
      statuses: statusesOf(circuit, sim.observation),
      hash: isStill ? this.hashNow() : undefined,
      result: match.over && this.hashNow() ? match.result() : undefined,
      grid: sim.grid(),
      floors: sim.floors(),
      config: this.upcomingConfig(),
      names: (this.names = namesOf(match, this.names)),
      charts: this.charts,
      description: match.game?.description ?? null,
      game,
      log,
      takenOver: handover ? handover.input !== null : match.takenOver,
      isAltered: match.inputs.size > 0,
      states: sim.stateCounts(),
      reports: reportsOf(match, selected),
      player: inspect(match, sim.observation.player),
      selected: selected === undefined ? undefined : inspect(match, selected),
    };
  }

  /** Drops all after this moment. Keys that a person held in what was dropped are let go. */
  branch(): void {
    const { timeline, tick } = this;
    if (tick === this.end) return;
    this.levels = this.levels.filter((version) => version.tick < tick);
    this.log.dropAfter(tick);
    timeline.branch();
    timeline.match.releaseKeys();
  }

  send(input: MatchInput): void {
    if (input.type === 'configure') this.settings.override(this.upcomingConfig(), input.changes);
    this.branch();
    this.timeline.send(input);
  }

  editLevel(level: Level): void {
    const kits = Object.keys(this.upcomingConfig().kits);
    for (const { kit, name } of level.units) if (kit) pickName(`The kit of "${name}"`, kit, kits);
    // What the match would stop on is refused now, while it can still go on.
    const { match } = this.timeline;
    if (match.game) new Match({ level }, { game: match.options.game, bots: false }).dispose();
    this.branch();
    const before = this.levels.at(-1)?.level ?? this.timeline.match.setup.level;
    const scripts = scriptChange(before, level);
    if (scripts) this.send(scripts);
    this.send({ type: 'editLevel', edit: levelEdit(before, level) });
    this.levels.push({ tick: this.tick, level });
  }

  dispose(): void {
    this.timeline.dispose();
  }

  /** A game that keeps what is not plain data has none. It is told so within a second of play. */
  private hashNow(): string | undefined {
    try {
      return (this.hash ??= this.timeline.match.sim.hash());
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** What has been sent for the next tick and has not yet run. */
  private queued(): MatchInput[] {
    const { match, end } = this.timeline;
    return (match.tick === end && match.inputs.get(end)) || [];
  }

  /** With changes that wait for the next tick, so that a paused match shows them at once. */
  private upcomingConfig(): SimConfig {
    const { config } = this.timeline.match.sim.observation;
    const changes = this.queued().flatMap((input) =>
      input.type === 'configure' ? [input.changes] : [],
    );
    return changes.length > 0 ? this.settings.override(config, ...changes) : config;
  }
}
