import { Intent } from '../state/units';
import type { World } from '../world';
import { IS_DRIVEN } from './lifecycle';

// Units never collide. They are shoved apart, more weakly than they walk, so that none can be held
// up for good. Units after the same target also queue, or the back of a crowd would crush its front.

/** As shares of the distance at which two units touch: a queue slows at the first, stops at the second. */
const SLOWS_AT = 1.35;
const STOPS_AT = 1;
/** As shares of a unit's speed. */
const MAX_PUSH = 0.6;
const PUSH_AT_FULL_OVERLAP = 2;
const SIDESTEP = 0.3;

export function keepApart(world: World): void {
  const { units, crowd } = world;
  const { pushX, pushY, room, radius, posted } = units;
  const { slots, count } = world.census.living();
  pushX.fill(0, 0, units.size);
  pushY.fill(0, 0, units.size);
  room.fill(1, 0, units.size);

  let widest = 0;
  for (let index = 0; index < count; index++) widest = Math.max(widest, radius[slots[index]]);
  const range = 2 * widest * SLOWS_AT;
  crowd.fill(units, slots, count, range || 1);

  // Each pair is met once: from the square to its right, or from one of the three below.
  const { start, key, mask, stride, x, y, slot } = crowd;
  for (let index = 0; index < count; index++) {
    const below = (key[index] + stride - 1) & mask;
    for (let row = 0; row < 2; row++) {
      const end = start[row === 0 ? key[index] + 2 : below + 3];
      for (let at = row === 0 ? index + 1 : start[below]; at < end; at++) {
        const other = at < count ? at : at - count;
        const dx = x[other] - x[index];
        const dy = y[other] - y[index];
        if (dx * dx + dy * dy < range * range) meet(world, slot[index], slot[other], dx, dy);
      }
    }
  }

  for (let index = 0; index < count; index++) {
    const each = slots[index];
    const squared = pushX[each] * pushX[each] + pushY[each] * pushY[each];
    const limit = posted[each] ? 0 : MAX_PUSH * units.pace[each];
    if (squared <= limit * limit) continue;
    const scale = limit / Math.sqrt(squared);
    pushX[each] *= scale;
    pushY[each] *= scale;
  }
}

/** `dx, dy` runs from `a` to `b`. */
function meet({ units }: World, a: number, b: number, dx: number, dy: number): void {
  const { pushX, pushY, radius, role, team, target, remaining, intent } = units;
  const touching = radius[a] + radius[b];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const normalX = distance > 0 ? dx / distance : 0.6;
  const normalY = distance > 0 ? dy / distance : (a + b) & 1 ? 0.8 : -0.8;

  if (distance < touching) {
    const push = PUSH_AT_FULL_OVERLAP * (1 - distance / touching);
    // Foes cannot shove a driven unit, so its speed and its ranges are exactly its own.
    const allied = team[a] === team[b];
    if (allied || !IS_DRIVEN[role[a]]) {
      pushX[a] -= normalX * push;
      pushY[a] -= normalY * push;
    }
    if (allied || !IS_DRIVEN[role[b]]) {
      pushX[b] += normalX * push;
      pushY[b] += normalY * push;
    }
  }

  // Only the one with farther to go ever waits, so no ring of units can wait on each other.
  if (target[a] !== target[b] || remaining[a] === remaining[b]) return;
  const rear = remaining[a] > remaining[b] ? a : b;
  if (intent[rear] !== Intent.Follow) return;
  const { faceX, faceY, room } = units;
  const sign = rear === a ? 1 : -1;
  if (sign * (normalX * faceX[rear] + normalY * faceY[rear]) < 0.5) return;
  const free = Math.max(0, (distance / touching - STOPS_AT) / (SLOWS_AT - STOPS_AT));
  if (free >= room[rear]) return;
  room[rear] = free;
  const side = sign * (normalX * faceY[rear] - normalY * faceX[rear]) > 0 ? -1 : 1;
  pushX[rear] += side * faceY[rear] * SIDESTEP * (1 - free);
  pushY[rear] -= side * faceX[rear] * SIDESTEP * (1 - free);
}
