/** What a unit is trying to do with its feet. */
export const Intent = {
  Stand: 0,
  /** Moves along `goalX, goalY` as a direction, as held keys do. */
  Direction: 1,
  /** Finds its way to the point `goalX, goalY`. */
  GoTo: 2,
  /** Finds its way to its target, wherever that goes. */
  Follow: 3,
} as const;

/** A tick so long ago that nothing which began then is still going on. */
export const LONG_AGO = -1_000_000;

const COLUMNS = {
  /** 0 marks a free slot. */
  id: Int32Array,
  role: Uint8Array,
  team: Uint8Array,
  rarity: Uint8Array,
  /** The id of the spawner that made it, or 0. */
  spawner: Int32Array,
  /** Drawn from the seed. It settles ties and staggers beats, which an id would always do one way. */
  lot: Int32Array,
  health: Float64Array,
  maxHealth: Float64Array,
  /** World units a tick. */
  stride: Float64Array,
  radius: Float64Array,

  x: Float64Array,
  y: Float64Array,
  lastX: Float64Array,
  lastY: Float64Array,
  faceX: Float64Array,
  faceY: Float64Array,
  homeX: Float64Array,
  homeY: Float64Array,

  intent: Uint8Array,
  /** The share of its speed that it chooses to use. */
  pace: Float32Array,
  goalX: Float64Array,
  goalY: Float64Array,
  /** The next point on its way, and how far it has to go in all; −1 until it has looked. */
  wayX: Float64Array,
  wayY: Float64Array,
  remaining: Float32Array,
  /** How the crowd shoves it, and how much of its speed the queue ahead leaves it. */
  pushX: Float32Array,
  pushY: Float32Array,
  room: Float32Array,
  /** It repeats this step for `coast` more ticks. Whatever changes its course sets that to 0. */
  stepX: Float64Array,
  stepY: Float64Array,
  coast: Uint8Array,
  /** 1 while it stands because its goal is walled off. It sets out again when the ground changes. */
  barred: Uint8Array,
  /** 1 when seated, 2 when standing at a station. Nothing moves such a unit. */
  posted: Uint8Array,

  /** A slot is reused, so a target counts only while that slot still has this id. */
  target: Int32Array,
  targetSlot: Int32Array,

  /** A soldier's index into `ORDERS`, and when it got it. Its post is its home. */
  order: Uint8Array,
  orderedAt: Int32Array,
  /** One more than the index of the building that it is striking, or 0. */
  siege: Int32Array,

  mindState: Uint16Array,
  mindDueAt: Int32Array,
  sensors: Int32Array,
  /** For this many looks nothing that it senses can change, so its mind rests. */
  calm: Uint8Array,

  struckAt: Int32Array,
  hitAt: Int32Array,
  diedAt: Int32Array,
};

type Column = keyof typeof COLUMNS;
const NAMES = Object.keys(COLUMNS) as Column[];

/** One typed array a field. A unit keeps its slot for life, and `size` slots have been used. */
export type Units = { [Name in Column]: (typeof COLUMNS)[Name]['prototype'] } & { size: number };

/** A copy of the used slots, with room for `capacity` units. */
export function copyUnits(from: Units | undefined, capacity: number): Units {
  const size = from?.size ?? 0;
  // One allocation for all of them, since every checkpoint makes a copy.
  const aligned = (name: Column) => 8 * Math.ceil((capacity * COLUMNS[name].BYTES_PER_ELEMENT) / 8);
  const buffer = new ArrayBuffer(NAMES.reduce((sum, name) => sum + aligned(name), 0));
  let offset = 0;
  const columns = NAMES.map((name) => {
    const column = new COLUMNS[name](buffer, offset, capacity);
    offset += aligned(name);
    if (from) column.set(from[name].subarray(0, size));
    return [name, column];
  });
  return Object.fromEntries([['size', size], ...columns]);
}

export function clearSlot(units: Units, slot: number): void {
  for (const name of NAMES) units[name].fill(0, slot, slot + 1);
}

/** The slot of a unit's target while that lives, else −1. */
export function livingTarget(units: Units, slot: number): number {
  const other = units.targetSlot[slot];
  const id = units.target[slot];
  return id !== 0 && units.id[other] === id && units.health[other] > 0 ? other : -1;
}

export function setTarget(units: Units, slot: number, other: number): void {
  units.target[slot] = other < 0 ? 0 : units.id[other];
  units.targetSlot[slot] = Math.max(0, other);
}

export function distanceSquared(units: Units, slot: number, x: number, y: number): number {
  const dx = units.x[slot] - x;
  const dy = units.y[slot] - y;
  return dx * dx + dy * dy;
}

/** Turns a unit toward a point, unless it stands on it. */
export function face(units: Units, slot: number, x: number, y: number): void {
  const distance = Math.sqrt(distanceSquared(units, slot, x, y));
  if (distance === 0) return;
  units.faceX[slot] = (x - units.x[slot]) / distance;
  units.faceY[slot] = (y - units.y[slot]) / distance;
}

/** The used part of each array, without copying. */
export function usedColumns(units: Units): ArrayBufferView[] {
  return NAMES.map((name) => units[name].subarray(0, units.size));
}
