import { messageOf } from '@isorama/sim-core';
import { findHit, type Breakpoint, type BreakpointHit } from '../history/breakpoints';
import type { MatchSignal } from '../history/signals';
import { MAX_TICKS } from '../replay/file';
import type { Pacer } from './pacer';
import type { Recording } from './recording';

/** The longest that it runs ticks before it lets messages in: while playing, and while seeking. */
const SLICE_MS = 12;
const SEEK_SLICE_MS = 200;
const IDLE_MS = 4;

/** What a person has set, which carries over from one match to the next. */
export interface Controls {
  pacer: Pacer;
  breakpoints: readonly Breakpoint[];
  gathersSignals?: boolean;
}

/** Moves one recording along: by the clock, a tick at a time, or to a tick. It begins paused. */
export class Playback {
  paused = true;
  msPerTick = 0;
  /** What paused it. */
  hit?: BreakpointHit;
  error?: string;
  /** Of the ticks that were played or stepped, until they are taken. A seek passes them by. */
  readonly signals: MatchSignal[] = [];

  private timer?: ReturnType<typeof setTimeout>;
  /** Rises with each order to play, pause, step or seek, and so ends any seek that is under way. */
  private orders = 0;

  constructor(
    readonly recording: Recording,
    private readonly controls: Controls,
  ) {}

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
    const { recording } = this;
    this.setPaused(true);
    this.hit = this.error = undefined;
    recording.seek(tick);

    const order = this.orders;
    let restedAt = performance.now();
    while (recording.tick < Math.min(tick, MAX_TICKS) && !recording.isFinished && !this.error) {
      const isTired = performance.now() - restedAt > SEEK_SLICE_MS;
      const waiting = isTired ? new Promise((resolve) => setTimeout(resolve)) : recording.pending();
      if (waiting) await waiting;
      if (this.orders !== order) return;
      if (isTired) restedAt = performance.now();
      else this.advance();
    }
  }

  dispose(): void {
    this.setPaused(true);
    this.recording.dispose();
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.paused) this.timer = setTimeout(() => this.runSlice(), delayMs);
  }

  private runSlice(): void {
    const { recording } = this;
    const { pacer } = this.controls;
    const began = performance.now();
    const due = pacer.due(began);
    let ran = 0;
    let waiting: Promise<unknown> | undefined;
    while (
      ran < due &&
      !this.paused &&
      !recording.isFinished &&
      performance.now() - began < SLICE_MS
    ) {
      if ((waiting = recording.pending())) break;
      this.advanceAndWatch();
      pacer.paid();
      ran++;
    }
    if (ran > 0) this.msPerTick += 0.1 * ((performance.now() - began) / ran - this.msPerTick);

    const resume = () => this.schedule(0);
    if (waiting) waiting.then(resume, resume);
    else this.schedule(ran < due && !recording.isFinished ? 0 : IDLE_MS);
  }

  private advanceAndWatch(): void {
    const { recording } = this;
    const { breakpoints, gathersSignals } = this.controls;
    if (recording.isFinished) return;
    this.advance();
    if (!this.error && gathersSignals)
      for (const signal of recording.signals?.() ?? []) this.signals.push(signal);
    if (!this.error && breakpoints.length > 0) this.hit = findHit(breakpoints, recording.events());
    if (this.hit || this.error) this.setPaused(true);
  }

  private advance(): void {
    try {
      this.recording.step();
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}
