/** How long the watchdog sleeps between two looks. */
export const LOOK_MS = 50;
/** A step that is asleep for this many looks, on under 1% of a core, is waiting for ever. */
const ASLEEP_LOOKS = 30_000 / LOOK_MS;
const ASLEEP_PROCESSOR_MS = 0.01 * ASLEEP_LOOKS * LOOK_MS;

/**
 * Tells a step that will never end from a slow one. It goes by processor time and by its own looks,
 * never by the clock, so a machine that is busy, or a process that is suspended, counts for nothing.
 */
export class HangDetector {
  private step?: number;
  private stepBeganMs = 0;
  private looks = 0;
  private looksBeganMs = 0;

  /** `step` is any number that changes with each step, and `processorMs` the process's total. */
  isHung(step: number, processorMs: number, limitMs: number): boolean {
    if (step !== this.step) {
      this.step = step;
      this.stepBeganMs = this.looksBeganMs = processorMs;
      this.looks = 0;
    } else if (++this.looks === ASLEEP_LOOKS) {
      if (processorMs - this.looksBeganMs < ASLEEP_PROCESSOR_MS) return true;
      this.looksBeganMs = processorMs;
      this.looks = 0;
    }
    return processorMs - this.stepBeganMs > limitMs;
  }
}
