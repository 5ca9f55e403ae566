import { along, directionTo, distanceBetween, dot, type WorldPoint } from '@isorama/sim-core';
import { Known, knownAt, squareOf, type Explored } from './explored';
import type { Situation } from './situation';

/** How many squares away it looks for one that it has not been in. */
const MAX_RINGS = 64;

const AROUND = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

/** Where to stand in a square that it can walk to, trying the middle and then around it. */
function footing(
  { me, terrain, zones }: Situation,
  middle: WorldPoint,
  side: number,
): WorldPoint | undefined {
  return AROUND.map((step) => along(middle, step, side * 0.4)).find(
    (spot) => terrain.isOpen(spot) && zones.harmAt(spot) === 0 && terrain.canReach(me, spot),
  );
}

/** A spot in the nearest untrodden square of endless ground. Of those about as near, one ahead. */
export function nearestUntrodden(situation: Situation, explored: Explored): WorldPoint | undefined {
  const { me, random } = situation;
  const { side } = explored;
  const here = squareOf(explored, me);
  for (let ring = 1; ring < MAX_RINGS; ring++) {
    const squares: { middle: WorldPoint; cost: number }[] = [];
    for (let row = -ring; row <= ring; row++) {
      for (let column = -ring; column <= ring; column += Math.abs(row) === ring ? 1 : 2 * ring) {
        if (knownAt(explored, here.x + column, here.y + row, 0) === Known.Trodden) continue;
        const middle = { x: (here.x + column + 0.5) * side, y: (here.y + row + 0.5) * side };
        const ahead = dot(me.moving, directionTo(me, middle));
        squares.push({
          middle,
          cost: distanceBetween(me, middle) - (side / 2) * ahead + random(),
        });
      }
    }
    for (const { middle } of squares.sort((a, b) => a.cost - b.cost)) {
      const spot = footing(situation, middle, side);
      if (spot) return spot;
    }
  }
  return undefined;
}
