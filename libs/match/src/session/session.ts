import type { Level } from '@isorama/packs';
import { InputError, type GameDescription, type GameSource } from '@isorama/sim-core';
import { describeGame } from '../code/load-game';
import type { Breakpoint, BreakpointHit } from '../history/breakpoints';
import type { MatchSignal } from '../history/signals';
import { Timeline } from '../history/timeline';
import type { SubjectHistory, TimelineMark } from '../history/trace';
import { Match, type MatchInput, type MatchOptions, type MatchSetup } from '../match';
import { readReplay, writeReplay } from '../replay/file';
import { prepareReplay } from '../replay/rules-1';
import { sceneryOf, withScenery } from '../replay/scenery';
import type { Subject } from '../seats/subject';
import { GameLog } from './game-log';
import { LiveRecording } from './live-recording';
import { OpenedReplay } from './opened-replay';
import { Pacer } from './pacer';
import { Playback, type Controls } from './playback';
import type { Backdrop, Picture } from './recording';

const MARKS_PER_KIND = 1500;
const FILMING_SLICE_MS = 100;

/** All that a page draws for one frame. A part of the backdrop is left out if the last view had it. */
export interface SessionView extends Omit<Picture, keyof Backdrop>, Partial<Backdrop> {
  /** How far to draw units from their last position to their present one. */
  fraction: number;
  /** The last tick recorded. */
  end: number;
  paused: boolean;
  speed: number;
  msPerTick: number;
  /** What paused it. */
  hit?: BreakpointHit;
  error?: string;
  /** Those since the last view, while `gatherSignals` is on. */
  signals: MatchSignal[];
}

/** What a page needs to draw an opened replay. */
export interface ReplaySetting {
  level: Level;
  seed: string;
  /** What it was saved with, if anything. */
  scenery?: unknown;
  /** Whether its level was edited while it played. */
  isEdited: boolean;
}

/** A match as a person watches it: paced, recorded and open to inspection. It runs in a worker. */
export class Session {
  private playback?: Playback;
  private readonly controls: Controls = { pacer: new Pacer(), breakpoints: [] };
  private shown: Partial<Backdrop> = {};

  constructor(private readonly options: MatchOptions = {}) {}

  /** Begins a match, paused. @throws InputError if its config is wrong. */
  start(setup: MatchSetup): void {
    const log = new GameLog();
    const match = log.record(0, 0, () => new Match(setup, log.listeningIn(this.options)));
    this.adopt(new LiveRecording(new Timeline(match), log));
  }

  /** What a game defines. This runs its code, and leaves the match as it is. @throws InputError */
  describe(game: GameSource): GameDescription {
    return describeGame(game);
  }

  /** In a browser, await this before `openReplay`. */
  prepareReplay(bytes: Uint8Array): Promise<void> {
    return prepareReplay(bytes);
  }

  /** Opens a replay, paused. A bad one leaves the present match as it is. */
  openReplay(bytes: Uint8Array, name: string): ReplaySetting {
    const replay = readReplay(bytes, name);
    const { level, seed, inputs } = replay;
    const isEdited = [...inputs.values()].flat().some(({ type }) => type === 'editLevel');
    const setting = { level, seed, isEdited, scenery: sceneryOf(replay) };
    this.adopt(new OpenedReplay(replay, this.options));
    return setting;
  }

  /** Does some of the slow part of `saveReplay`, and gives the share that is done. */
  film(): number {
    const { recording } = this.current();
    return recording instanceof LiveRecording ? recording.timeline.film(FILMING_SLICE_MS) : 1;
  }

  /** The text of a replay file. An opened replay keeps its own scenery. */
  saveReplay(scenery?: unknown): string {
    const { recording } = this.current();
    if (recording instanceof OpenedReplay) return writeReplay(recording.replay);
    return writeReplay(withScenery(this.live().timeline.toReplay(), scenery));
  }

  view(selected?: Subject): SessionView {
    const { recording, paused, msPerTick, hit, error, signals } = this.current();
    const { pacer } = this.controls;
    const isStill = paused || recording.isFinished;
    const { grid, floors, config, names, charts, circuit, description, ...picture } =
      recording.picture(selected, isStill);
    const last = this.shown;
    this.shown = { grid, floors, config, names, charts, circuit, description };
    const news = Object.entries(this.shown).filter(
      ([key, part]) => part !== last[key as keyof Backdrop],
    );
    return {
      ...picture,
      ...Object.fromEntries(news),
      fraction: isStill ? 1 : pacer.fraction(performance.now()),
      end: recording.end,
      // A replay may end before its match does.
      paused: isStill && (paused || !picture.frame.over),
      speed: pacer.speed,
      msPerTick: picture.replay ? 0 : msPerTick,
      hit,
      error,
      signals: signals.splice(0),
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

  /** Resolves once the view of an opened replay is exact, or is known not to be. */
  async caughtUp(): Promise<void> {
    const { recording } = this.current();
    if (recording instanceof OpenedReplay) await recording.exact.reach(recording.tick);
  }

  /**
   * Drops the recording after this moment, so that the bots play on afresh. For an opened replay,
   * that runs any scripts or game in it. @throws InputError if the replay differs.
   */
  branch(): void {
    const { recording } = this.current();
    if (!(recording instanceof OpenedReplay)) return this.live().branch();
    const log = new GameLog();
    this.adopt(new LiveRecording(recording.branch(log.listeningIn(this.options)), log));
  }

  /**
   * Takes effect on the next tick, and branches if that is in the past. Gives the tick that the
   * match stands at. @throws InputError
   */
  send(input: MatchInput): number {
    const recording = this.live();
    recording.send(input);
    return recording.tick;
  }

  /**
   * Brings the running match up to a newer level, and restarts the scripts that changed. A game
   * whose code has changed needs a new match.
   */
  editLevel(level: Level): void {
    this.live().editLevel(level);
  }

  setBreakpoints(breakpoints: Breakpoint[]): void {
    this.controls.breakpoints = breakpoints;
  }

  gatherSignals(isOn: boolean): void {
    this.controls.gathersSignals = isOn;
  }

  history(subject: Subject): SubjectHistory {
    return this.current().recording.trace.historyOf(subject);
  }

  marks(): TimelineMark[] {
    return this.current().recording.trace.allMarks(MARKS_PER_KIND);
  }

  dispose(): void {
    this.playback?.dispose();
    this.playback = undefined;
  }

  private adopt(recording: LiveRecording | OpenedReplay): void {
    this.dispose();
    this.playback = new Playback(recording, this.controls);
    this.shown = {};
  }

  private current(): Playback {
    if (!this.playback) throw new Error('No match has been started.');
    return this.playback;
  }

  private live(): LiveRecording {
    const { recording } = this.current();
    if (recording instanceof LiveRecording) return recording;
    throw new InputError('A replay cannot be changed. Branch from it first.');
  }
}
