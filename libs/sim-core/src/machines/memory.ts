import type { MindEvent } from './mind';

/** An event that is on its way. */
export interface Timer {
  id?: string;
  /** As in an actor, only the last that was given an id can be cancelled by it. */
  isOrphan?: boolean;
  dueAt: number;
  event: MindEvent;
}

/** What a mind remembers beyond its state's number. Most have none of it. */
export interface MindNotes {
  context?: Record<string, unknown>;
  /** Where its history states lead back to, as `Histories` writes it. */
  history?: string;
  /** Soonest first. Left out if there is only the `after` of a state that has no other. */
  timers?: Timer[];
}

/** All that one running mind remembers. Plain data. */
export interface MindMemory {
  /** −1 until its first tick. */
  state: number;
  /** The tick at which its next delay runs out, or 0. */
  dueAt: number;
  /** A bit for each sensor that read as true. */
  sensors: number;
  notes?: MindNotes;
}

export const createMindMemory = (): MindMemory => ({ state: -1, dueAt: 0, sensors: 0 });

/** The same timers, with those of this id past cancelling. */
export const orphaning = (timers: Timer[], id: string | undefined): Timer[] =>
  id === undefined
    ? timers
    : timers.map((timer) => (timer.id === id ? { ...timer, isOrphan: true } : timer));
