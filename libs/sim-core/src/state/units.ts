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

/** Held keys that name no floor take any stairs that they head along. */
export const ANY_FLOOR = -128;

/** Nothing moves a unit that is seated, or stands at a post. */
export const Posture = { Free: 0, Seated: 1, Posted: 2 } as const;

/** A tick so long ago that nothing which began then is still going on. */
export const LONG_AGO = -1_000_000;

/** Who decides what a unit does. */
export const Driver = {
  /** The sim, by its role's machine, if that has one. */
  Sim: 0,
  /** A person or a bot, from its birth. */
  Controller: 1,
  /** One that has taken it over from the sim, and may give it back. */
  Guest: 2,
} as const;

/** The kinds of array that hold a field of all units. */
export type ColumnTypes = Record<
  string,
  | Int8ArrayConstructor
  | Uint8ArrayConstructor
  | Uint16ArrayConstructor
  | Int32ArrayConstructor
  | Float32ArrayConstructor
  | Float64ArrayConstructor
>;
export type Columns<Types extends ColumnTypes> = {
  [Name in keyof Types]: Types[Name]['prototype'];
};

const COLUMNS = {
  /** 0 marks a free slot. */
  id: Int32Array,
  role: Uint8Array,
  team: Uint8Array,
  /** A `Driver`. */
  driver: Uint8Array,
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
  /** On stairs, it is that of the nearer end. */
  floor: Int8Array,
  homeFloor: Int8Array,
  /** On stairs: one more than the index of the landing that it heads for, and the share of the way left. */
  flight: Uint16Array,
  climbLeft: Float32Array,
  /** Its floor one tick earlier, or on stairs a fraction. */
  lastElevation: Float32Array,

  intent: Uint8Array,
  /** The share of its speed that it chooses to use. */
  pace: Float32Array,
  goalX: Float64Array,
  goalY: Float64Array,
  /** With held keys, the floor that it keeps to or takes stairs to, or else `ANY_FLOOR`. */
  goalFloor: Int8Array,
  /** The next point on its way, and how far it has to go in all; −1 until it has looked. */
  wayX: Float64Array,
  wayY: Float64Array,
  remaining: Float32Array,
  /** How the crowd shoves it. */
  pushX: Float32Array,
  pushY: Float32Array,
  /** The share of its pace that the queue ahead of it leaves it. */
  queuePace: Float32Array,
  /** It repeats this step for `coast` more ticks. Whatever changes its course sets that to 0. */
  stepX: Float64Array,
  stepY: Float64Array,
  coast: Uint8Array,
  /** 1 while it has kept to a straight line to its goal, which was clear and so still is. */
  isOnLine: Uint8Array,
  /** 1 while it stands because its goal is walled off. It sets out again when the ground changes. */
  barred: Uint8Array,
  /** A `Posture`. */
  posture: Uint8Array,

  /** A slot is reused, so a target counts only while that slot still has this id. */
  target: Int32Array,
  targetSlot: Int32Array,

  mindState: Uint16Array,
  mindDueAt: Int32Array,
  sensors: Int32Array,
  /** Before this tick nothing that it senses can change, so its mind sleeps. */
  wakesAt: Int32Array,
  /** 1 if its last tick did nothing, so that it needs no other until a sensor changes. */
  isIdle: Uint8Array,

  struckAt: Int32Array,
  hitAt: Int32Array,
  diedAt: Int32Array,
};

/** One typed array a field. A unit keeps its slot for life, and `size` slots have been used. */
export type Units = Columns<typeof COLUMNS> & { size: number };

type Column = ColumnTypes[string]['prototype'];

const columnsOf = (units: Units): [string, Column][] =>
  Object.entries(units).filter(
    (entry): entry is [string, Column & Units['id']] => entry[0] !== 'size',
  );

const CACHE_LINE = 64;

/** No units yet, with the kernel's columns and those that packs add. */
export function createUnits(added: ColumnTypes): Units {
  const columns = Object.entries({ ...COLUMNS, ...added }).map(([name, Type]) => [
    name,
    new Type(0),
  ]);
  return Object.fromEntries([['size', 0], ...columns]);
}

/** A copy of the used slots, with room for `capacity` units. */
export function copyUnits(from: Units, capacity: number): Units {
  const old = columnsOf(from);
  // One allocation for all of them, since every checkpoint makes a copy.
  // Columns a power of two apart would all compete for the same few lines of the processor's cache.
  const aligned = (column: Column) =>
    CACHE_LINE *
    (Math.ceil((capacity * column.BYTES_PER_ELEMENT) / CACHE_LINE) + (capacity > 512 ? 3 : 0));
  const buffer = new ArrayBuffer(old.reduce((sum, [, column]) => sum + aligned(column), 0));
  let offset = 0;
  const columns = old.map(([name, column]) => {
    const copy = new (column.constructor as Int32ArrayConstructor)(buffer, offset, capacity);
    offset += aligned(column);
    copy.set(column.subarray(0, from.size));
    return [name, copy];
  });
  return Object.fromEntries([['size', from.size], ...columns]);
}

export function clearSlot(units: Units, slot: number): void {
  for (const column of Object.values(units)) if (typeof column !== 'number') column[slot] = 0;
}

/** For a change that no sleeping mind could have seen coming. */
export const wakeAll = (units: Units): void => void units.wakesAt.fill(0);

/** The slot of a unit's target while that lives, else −1. */
export function livingTarget(units: Units, slot: number): number {
  const other = units.targetSlot[slot];
  const id = units.target[slot];
  return id !== 0 && units.id[other] === id && units.health[other] > 0 ? other : -1;
}

export function setTarget(units: Units, slot: number, other: number): void {
  units.target[slot] = other < 0 ? 0 : units.id[other];
  units.targetSlot[slot] = Math.max(0, other);
  units.wakesAt[slot] = 0;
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

/** The used part of each array, without copying. Sleep only saves work, so it is left out. */
export function hashedColumns(units: Units): ArrayBufferView[] {
  return columnsOf(units).flatMap(([name, column]) =>
    name === 'wakesAt' || name === 'isIdle' ? [] : column.subarray(0, units.size),
  );
}
