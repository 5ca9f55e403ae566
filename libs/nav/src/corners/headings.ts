import { xOf, yOf } from './places';

/**
 * A link's heading is 0 to 15, clockwise from +x. Multiples of 4 are straight, other even ones are
 * diagonal, and an odd one mixes the steps of its two neighbours.
 */
export function headingOf(from: number, to: number): number {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const surplus = Math.abs(dx) - Math.abs(dy);
  const inQuarter = dy === 0 ? 0 : dx === 0 ? 4 : surplus > 0 ? 1 : surplus < 0 ? 3 : 2;
  const inHalf = dx < 0 ? 8 - inQuarter : inQuarter;
  return dy < 0 ? 16 - inHalf : inHalf;
}

/** A corner's shape has a bit for each blocked cell diagonal to it, at headings 2, 6, 10 and 14. */
const SHAPE_COUNT = 16;

/** By `shape * 16 + arrival`, a bit for each heading by which a shortest path can leave. */
export const DEPARTURES = Int32Array.from({ length: SHAPE_COUNT * 16 }, (_, index) => {
  // A link's steps may come in any order, so each must suit each step of the next link.
  const [shape, arrival] = [index >> 4, index & 15];
  const steps =
    stepsAfter(arrival - (arrival & 1), shape) & stepsAfter(arrival + (arrival & 1), shape);
  return steps | (turned(steps, 1) & turned(steps, 15));
});

/** A shortest path turns by 45° at most, or by 90° between straight steps around a wall. */
function stepsAfter(step: number, shape: number): number {
  const isBlockedAt = (heading: number) => step % 4 === 0 && (shape >> ((heading & 15) >> 2)) & 1;
  const sharp = (isBlockedAt(step + 6) ? 1 << 4 : 0) | (isBlockedAt(step + 10) ? 1 << 12 : 0);
  return turned((1 << 14) | 1 | (1 << 2) | sharp, step);
}

/** Turns a set of headings clockwise. */
function turned(headings: number, by: number): number {
  return ((headings << by) | (headings >> (16 - by))) & 0xffff;
}
