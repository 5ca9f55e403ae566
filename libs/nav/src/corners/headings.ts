/**
 * A link's heading is 0 to 15, clockwise from +x. Multiples of 4 are straight, other even ones are
 * diagonal, and an odd one mixes the steps of its two neighbours.
 */
export function headingOf(dx: number, dy: number): number {
  const surplus = Math.abs(dx) - Math.abs(dy);
  const inQuarter = dy === 0 ? 0 : dx === 0 ? 4 : surplus > 0 ? 1 : surplus < 0 ? 3 : 2;
  const inHalf = dx < 0 ? 8 - inQuarter : inQuarter;
  return dy < 0 ? 16 - inHalf : inHalf;
}

/** A corner's shape has a bit for each blocked cell diagonal to it, at headings 2, 6, 10 and 14. */
const SHAPE_COUNT = 16;

/** By `shape * 16 + arrival`, a bit for each heading by which a shortest path can leave. */
export const DEPARTURES = Int32Array.from({ length: SHAPE_COUNT * 16 }, (_, index) => {
  let departures = 0;
  for (let departure = 0; departure < 16; departure++) {
    const isTaut = stepsOf(index & 15).every((before) =>
      stepsOf(departure).every((after) => canFollow(before, after, index >> 4)),
    );
    if (isTaut) departures |= 1 << departure;
  }
  return departures;
});

/** A link's steps may come in any order, so each must suit each step of the next link. */
function stepsOf(heading: number): number[] {
  return heading % 2 === 0 ? [heading] : [heading - 1, (heading + 1) & 15];
}

/** A shortest path turns by 45° at most, or by 90° between straight steps around a wall. */
function canFollow(before: number, after: number, shape: number): boolean {
  const turn = ((after - before + 24) & 15) - 8;
  if (Math.abs(turn) !== 4 || before % 4 !== 0) return Math.abs(turn) <= 2;
  const inside = (after + turn / 2) & 15;
  return ((shape >> (inside >> 2)) & 1) !== 0;
}
