import { messageOf } from '@isorama/sim-core';
import { findHit, type Breakpoint, type BreakpointHit } from '../history/breakpoints';
import type { Timeline } from '../history/timeline';
import { MAX_TICKS } from '../replay/file';
import type { Pacer } from './pacer';

/** The longest that it runs ticks before it lets messages in: while playing, and while seeking. */
const SLICE_MS = 12;
const SEEK_SLICE_MS = 200;
const IDLE_MS = 4;

/** What a person has set, which carries over from one match to the next. */
export interface Controls {
  pacer: Pacer;
  breakpoints: readonly Breakpoint[];
}

/** Moves one timeline along: by the clock, a tick at a time, or to a tick. It begins paused. */
export class Playback {
  paused = true;
  msPerTick = 0;
  /** What paused it. */
  hit?: BreakpointHit;
  error?: string;

  private timer?: ReturnType<typeof setTimeout>;
  private knownHash?: string;
  /** Rises with each order to play, pause, step or seek, and so ends any seek that is under way. */
  private orders = 0;

  /** It pauses at `stopsAt`, if the recording still ends there. */
  constructor(
    readonly timeline: Timeline,
    private readonly controls: Controls,
    private readonly stopsAt?: number,
  ) {}

  get hash(): string {
    return (this.knownHash ??= this.timeline.match.sim.hash());
  }

  setPaused(paused: boolean): void {
    this.orders++;
    this.paused = paused || this.error !== undefined;
    clearTimeout(this.timer);
    if (this.paused) return;
    this.hit = undefined;
    this.controls.pacer.restart(performance.now());
    this.schedule(0);
  }

  step(): void {
    this.setPaused(true);
    this.hit = undefined;
    this.advanceAndWatch();
  }

  async seek(tick: number): Promise<void> {
    const { match } = this.timeline;
    this.setPaused(true);
    this.hit = this.error = this.knownHash = undefined;
    this.timeline.seek(tick);

    const order = this.orders;
    let restedAt = performance.now();
    while (match.tick < Math.min(tick, MAX_TICKS) && !match.over && !this.error) {
      const isTired = performance.now() - restedAt > SEEK_SLICE_MS;
      const waiting = isTired ? new Promise((resolve) => setTimeout(resolve)) : match.pending();
      if (waiting) await waiting;
      if (this.orders !== order) return;
      if (isTired) restedAt = performance.now();
      else this.advance();
    }
  }

  dispose(): void {
    this.setPaused(true);
    this.timeline.match.dispose();
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.paused) this.timer = setTimeout(() => this.runSlice(), delayMs);
  }

  private runSlice(): void {
    const { match } = this.timeline;
    const { pacer } = this.controls;
    const began = performance.now();
    const due = pacer.due(began);
    let ran = 0;
    let waiting: Promise<unknown> | undefined;
    while (ran < due && !this.paused && !match.over && performance.now() - began < SLICE_MS) {
      if ((waiting = match.pending())) break;
      this.advanceAndWatch();
      pacer.paid();
      ran++;
    }
    if (ran > 0) this.msPerTick += 0.1 * ((performance.now() - began) / ran - this.msPerTick);

    const resume = () => this.schedule(0);
    if (waiting) waiting.then(resume, resume);
    else this.schedule(ran < due && !match.over ? 0 : IDLE_MS);
  }

  private advanceAndWatch(): void {
    const { timeline } = this;
    if (timeline.match.over) return;
    this.advance();
    if (!this.error) this.hit = findHit(this.controls.breakpoints, timeline.match);
    const isAtStop = timeline.match.tick === this.stopsAt && timeline.end === this.stopsAt;
    if (this.hit || this.error || isAtStop) this.setPaused(true);
  }

  private advance(): void {
    this.knownHash = undefined;
    try {
      if (this.timeline.match.tick >= MAX_TICKS)
        throw new Error('A match can run for a day at most.');
      this.timeline.step();
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
