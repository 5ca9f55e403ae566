/** A routine that is waiting. Its line is as the budget counts them, or 0 for one that is only a wait. */
export interface RoutineState {
  /** It counts from 1, in the order that they began. */
  number: number;
  line: number;
  waitsFor: string;
}

/** Beyond this many changes, the older half is forgotten. */
const MOST_CHANGES = 20_000;
/** A report shows this many routines. */
export const MOST_ROUTINES = 24;

const isSame = (a: RoutineState, b: RoutineState) =>
  a.number === b.number && a.line === b.line && a.waitsFor === b.waitsFor;

/** How a script's routines stood at each tick. A script cannot be wound back, so a seek reads this. */
export class RoutineLog {
  private changes: { tick: number; routines: RoutineState[] }[] = [];

  note(tick: number, routines: RoutineState[]): void {
    const last = this.changes.at(-1)?.routines ?? [];
    if (last.length === routines.length && last.every((one, at) => isSame(one, routines[at])))
      return;
    if (this.changes.push({ tick, routines }) > MOST_CHANGES)
      this.changes = this.changes.slice(MOST_CHANGES / 2);
  }

  /** As they were left by the ticks before this one. */
  before(tick: number): RoutineState[] {
    return this.changes.findLast((change) => change.tick < tick)?.routines ?? [];
  }
}
