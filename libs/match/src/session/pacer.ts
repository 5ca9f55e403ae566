import { TICKS_PER_SECOND } from '@isorama/sim-core';

/** Turns real time into ticks that are owed. */
export class Pacer {
  /** A multiple of real time. Infinity is as fast as possible. */
  speed = 1;
  private owed = 0;
  private lastMs = 0;

  /** After a stall, at most this much real time is caught up. The rest is lost. */
  constructor(private readonly catchUpSeconds = 0.1) {}

  restart(nowMs: number): void {
    this.lastMs = nowMs;
    this.owed = 0;
  }

  /** Counts the time since the last call, and gives the whole ticks that are owed now. */
  due(nowMs: number): number {
    const perSecond = this.speed * TICKS_PER_SECOND;
    const seconds = (nowMs - this.lastMs) / 1000;
    this.lastMs = nowMs;
    if (perSecond === Infinity) return Infinity;
    this.owed = Math.min(
      this.owed + seconds * perSecond,
      Math.max(1, this.catchUpSeconds * perSecond),
    );
    return Math.floor(this.owed);
  }

  paid(): void {
    this.owed = Math.max(0, this.owed - 1);
  }

  /** How far time has gone from the tick before the last to the last, for drawing between them. */
  fraction(nowMs: number): number {
    if (this.speed === Infinity) return 1;
    return Math.min(1, this.owed + ((nowMs - this.lastMs) / 1000) * this.speed * TICKS_PER_SECOND);
  }
}
