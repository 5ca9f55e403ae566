import type { Buckets } from '../space/buckets';
import { Intent, type Units } from '../state/units';
import type { World } from '../world';
import { crowdFloorOf } from './stairs';

// Units never collide. They are shoved apart, more weakly than they walk, so that none can be held
// up for good. Units after the same target also queue, or the back of a crowd would crush its front.

/** Ticks between two passes over the crowd. */
export const CROWD_BEAT = 8;
/** As shares of the distance at which two units touch: a queue looks this far, and closes to this. */
const LOOKS_TO = 1.5;
const CLOSES_TO = 0.98;
/** As shares of a unit's speed. A stronger push would overshoot within one beat, and shake. */
const MAX_PUSH = 0.5;
const PUSH_AT_FULL_OVERLAP = 0.45;
const SIDESTEP = 0.25;
/** The two parts of a slanted direction of length 1. */
const PARTING = [0.6, 0.8];
/** Room for the neighbours of one unit. Past that it is in a heap, and more would tell it nothing. */
const MAX_NEIGHBOURS = 64;

// What the pass needs of each unit lies together, in the order of the buckets, to spare the cache.
const RADIUS = 0;
const HEAD_X = 1;
const HEAD_Y = 2;
const PUSH_X = 3;
const PUSH_Y = 4;
const FREE = 5;
const REMAINING = 6;
const FIELDS = 8;

/** In cells: wider than any map, and no round number, or floors would share their buckets. */
const FLOORS_APART = 1_299_709.37;

let spreadX = new Float64Array(0);
let bodies = new Float32Array(0);
const near = new Int32Array(MAX_NEIGHBOURS + 1);

export function keepApart(world: World): void {
  const { units, crowd } = world;
  const { slots, count } = world.census.living();
  let widest = 0;
  for (let index = 0; index < count; index++) {
    if (units.radius[slots[index]] > widest) widest = units.radius[slots[index]];
  }
  const range = 2 * widest * LOOKS_TO;
  crowd.fill(units, slots, count, range || 1, world.ground.isFlat ? units.x : sideBySide(world));
  if (bodies.length < count * FIELDS) bodies = new Float32Array(2 * count * FIELDS);
  gather(units, crowd, bodies);
  meetPairs(units, crowd, bodies, range * range);
  scatter(units, crowd, bodies);
}

/** Each unit's x, with the floors laid side by side, so that those on different ones never meet. */
function sideBySide(world: World): Float64Array<ArrayBuffer> {
  const { size, x } = world.units;
  if (spreadX.length < size) spreadX = new Float64Array(x.length);
  const apart = FLOORS_APART * world.ground.cellUnits;
  for (let slot = 0; slot < size; slot++)
    spreadX[slot] = x[slot] + crowdFloorOf(world, slot) * apart;
  return spreadX;
}

function gather(units: Units, { slot: slots, count }: Buckets, bodies: Float32Array): void {
  const { radius, intent, faceX, faceY, remaining } = units;
  for (let index = 0, at = 0; index < count; index++, at += FIELDS) {
    const slot = slots[index];
    const follows = Number(intent[slot] === Intent.Follow);
    bodies[at + RADIUS] = radius[slot];
    bodies[at + HEAD_X] = faceX[slot] * follows;
    bodies[at + HEAD_Y] = faceY[slot] * follows;
    bodies[at + PUSH_X] = 0;
    bodies[at + PUSH_Y] = 0;
    bodies[at + FREE] = Infinity;
    bodies[at + REMAINING] = remaining[slot];
  }
}

function scatter(units: Units, { slot: slots, count }: Buckets, bodies: Float32Array): void {
  const { pushX, pushY, queuePace, stride, posture, pace } = units;
  for (let index = 0, at = 0; index < count; index++, at += FIELDS) {
    const slot = slots[index];
    const x = bodies[at + PUSH_X];
    const y = bodies[at + PUSH_Y];
    const limit = posture[slot] ? 0 : MAX_PUSH * pace[slot];
    const scale = x * x + y * y > limit * limit ? limit / Math.sqrt(x * x + y * y) : 1;
    pushX[slot] = x * scale;
    pushY[slot] = y * scale;
    queuePace[slot] = Math.min(1, bodies[at + FREE] / (stride[slot] * CROWD_BEAT + 1e-9));
  }
}

/** Lists in `near` those in range of one unit: in its square after it, to the right, or below. */
function findNear(crowd: Buckets, index: number, rangeSquared: number): number {
  const { start, key, mask, stride, x, y, count } = crowd;
  const below = (key[index] + stride - 1) & mask;
  const ownX = x[index];
  const ownY = y[index];
  let found = 0;
  for (let row = 0; row < 2; row++) {
    const end = start[row === 0 ? key[index] + 2 : below + 3];
    for (let at = row === 0 ? index + 1 : start[below]; at < end && found < MAX_NEIGHBOURS; at++) {
      const other = at < count ? at : at - count;
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      // Counting, not branching: which neighbours are in range cannot be predicted.
      near[found] = other;
      found += +(dx * dx + dy * dy < rangeSquared);
    }
  }
  return found;
}

function meetPairs(units: Units, crowd: Buckets, bodies: Float32Array, rangeSquared: number): void {
  const { x, y, slot, count } = crowd;
  const { driver, team, target, intent, lot } = units;

  for (let index = 0; index < count; index++) {
    const a = index * FIELDS;
    for (let found = findNear(crowd, index, rangeSquared) - 1; found >= 0; found--) {
      const other = near[found];
      const b = other * FIELDS;
      const dx = x[other] - x[index];
      const dy = y[other] - y[index];
      const squared = dx * dx + dy * dy;
      const touching = bodies[a + RADIUS] + bodies[b + RADIUS];

      if (squared < touching * touching) {
        const distance = Math.sqrt(squared);
        const push = PUSH_AT_FULL_OVERLAP * (1 - distance / touching);
        // Two on the very same spot part in a way that their lots choose.
        const lots = distance > 0 ? 0 : (lot[slot[index]] ^ lot[slot[other]]) >> 8;
        const awayX =
          push * (distance > 0 ? dx / distance : PARTING[lots & 1] * (lots & 4 ? 1 : -1));
        const awayY =
          push * (distance > 0 ? dy / distance : PARTING[~lots & 1] * (lots & 8 ? 1 : -1));
        // Foes cannot shove a driven unit, so its speed and its ranges are exactly its own.
        const allied = team[slot[index]] === team[slot[other]];
        if (allied || !driver[slot[index]]) {
          bodies[a + PUSH_X] -= awayX;
          bodies[a + PUSH_Y] -= awayY;
        }
        if (allied || !driver[slot[other]]) {
          bodies[b + PUSH_X] += awayX;
          bodies[b + PUSH_Y] += awayY;
        }
      }

      // Of two that head for each other, only the one with farther to go waits.
      const aheadOfA = dx * bodies[a + HEAD_X] + dy * bodies[a + HEAD_Y];
      const aheadOfB = -dx * bodies[b + HEAD_X] - dy * bodies[b + HEAD_Y];
      const aWaits =
        +(aheadOfA > 0) & (+(aheadOfB <= 0) | +(bodies[a + REMAINING] >= bodies[b + REMAINING]));
      const rear = b + (a - b) * aWaits;
      const ahead = aheadOfB + (aheadOfA - aheadOfB) * aWaits;
      const gap = CLOSES_TO * touching;
      const chordSquared = gap * gap - squared + ahead * ahead;
      if (!(+(ahead > 0) & +(chordSquared > 0) & +(bodies[rear + FREE] > 0))) continue;
      if (target[slot[index]] !== target[slot[other]]) continue;
      bodies[rear + FREE] = Math.min(
        bodies[rear + FREE],
        Math.max(0, ahead - Math.sqrt(chordSquared)),
      );

      // One that has arrived will not move on, so those behind it work their way around.
      if (intent[slot[aWaits ? other : index]] !== Intent.Stand) continue;
      const headX = bodies[rear + HEAD_X];
      const headY = bodies[rear + HEAD_Y];
      const side = (aWaits ? 1 : -1) * (dx * headY - dy * headX) > 0 ? -SIDESTEP : SIDESTEP;
      bodies[rear + PUSH_X] += side * headY;
      bodies[rear + PUSH_Y] -= side * headX;
    }
  }
}
