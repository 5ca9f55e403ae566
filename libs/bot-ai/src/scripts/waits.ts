import { TICKS_PER_SECOND, toTicks } from '@isorama/sim-core';
import type { Activity, Wait } from './api';
import { notNegative } from './arguments';

export interface Outcome<Result> {
  value: Result;
}

/** What a routine yields. The scheduler polls it once a tick until it has an outcome. */
export class Waiting<Result = unknown> implements Wait<Result> {
  private outcome?: Outcome<Result>;

  constructor(
    /** What it is a wait for, as the debugger says it. */
    readonly label: string,
    private readonly check: () => Outcome<Result> | undefined,
    /** Ends whatever is being waited for. */
    readonly stop: () => void = () => {},
  ) {}

  poll(): Outcome<Result> | undefined {
    return (this.outcome ??= this.check());
  }

  *[Symbol.iterator](): Generator<Wait, Result, unknown> {
    return (yield this) as Result;
  }
}

/** A wait for something that goes on by itself, so that polling it changes nothing. */
export class Underway<Result> extends Waiting<Result> implements Activity<Result> {
  get done(): boolean {
    return this.poll() !== undefined;
  }
}

/** To the nearest tick, but any time above 0 is a tick at least. */
export function ticksIn(subject: string, seconds: number): number {
  return notNegative(subject, seconds) === 0 ? 0 : Math.max(1, toTicks(seconds));
}

export const secondsIn = (ticks: number): number => ticks / TICKS_PER_SECOND;
