import { median } from '../measure';

/** Processor time, so that other programs on the machine count for neither side. */
export function microsecondsOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** Of several runs, so that a collection or a compilation does not count. */
export function medianOf(runs: number, measure: () => number): number {
  return median(Array.from({ length: runs }, measure));
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
