import {
  FLOORS,
  InputError,
  lengthOf,
  MAX_TEAMS,
  quote,
  scaled,
  type Point,
} from '@isorama/sim-core';

// Checks of what a game's code hands to the world, and of what it keeps.

/** Points past this could not be cells. */
const FARTHEST = 1e8;
/** A day. */
const LONGEST_TIMER = 5_184_000;
const MAX_DEPTH = 64;

export function wrongArgument(subject: string, given: unknown, wanted: string): InputError {
  const shown = typeof given === 'number' || given === undefined ? String(given) : quote(given);
  return new InputError(`${subject} must be ${wanted}, not ${shown}.`);
}

/** A plain copy. */
export function pointOf(subject: string, given: Point): Point {
  if (given) {
    const { x, y, floor } = given;
    if (typeof x === 'number' && typeof y === 'number' && Math.abs(x) + Math.abs(y) < FARTHEST)
      return floor === undefined || floor === 0
        ? { x, y }
        : { x, y, floor: floorIn(subject, floor) };
  }
  throw wrongArgument(subject, given, 'a point with x and y');
}

function floorIn(subject: string, given: number): number {
  const { least, most } = FLOORS;
  if (Number.isInteger(given) && given >= least && given <= most) return given;
  throw wrongArgument(`${subject}: its floor`, given, `a whole number from ${least} to ${most}`);
}

/** Of length 1, or zero. */
export function directionOf(facing: Point | undefined): Point {
  const { x, y } = pointOf('The facing of a cone', facing as Point);
  return scaled({ x, y }, 1 / (lengthOf(x, y) || 1));
}

export function teamOf(given: number | undefined): number | undefined {
  if (given === undefined || (Number.isInteger(given) && given >= 0 && given < MAX_TEAMS))
    return given;
  throw wrongArgument('A team', given, `a whole number from 0 to ${MAX_TEAMS - 1}`);
}

export function numberOf(subject: string, given: number, most = Infinity): number {
  if (typeof given === 'number' && given >= 0 && given <= most) return given;
  throw wrongArgument(subject, given, `a number from 0${most < Infinity ? ` to ${most}` : ' up'}`);
}

export function healthOf(subject: string, given: number): number {
  if (typeof given === 'number' && given > 0 && given <= 1e9) return given;
  throw wrongArgument(subject, given, 'a number above 0');
}

/** How long a timer waits: a whole number of ticks, and at least one. */
export function waitOf(ticks: number): number {
  return Math.max(1, Math.ceil(numberOf('The ticks', ticks, LONGEST_TIMER)));
}

export function listOf<Item>(subject: string, given: readonly Item[]): readonly Item[] {
  if (Array.isArray(given)) return given;
  throw wrongArgument(subject, given, 'a list');
}

export function nameOf(subject: string, given: string): string {
  if (typeof given === 'string' && given.trim() !== '' && given.length <= 100) return given;
  throw wrongArgument(subject, given, 'text of up to 100 characters');
}

/** What is in a value that is not plain data, and where, as the end of a path. */
function faultIn(value: unknown, depth: number): string | undefined {
  const type = typeof value;
  if (type === 'function' || type === 'symbol' || type === 'bigint') return ` holds a ${type}`;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return undefined;
  if (depth > MAX_DEPTH) return `… is nested more than ${MAX_DEPTH} deep, or holds itself`;
  const maker: unknown = Object.getPrototypeOf(value)?.constructor ?? Object;
  if (maker === Map || maker === Set) return faultIn([...(value as Set<unknown>)], depth + 1);
  if (maker !== Object && maker !== Array) {
    return 'emit' in value && 'properties' in value
      ? ' holds a unit or a node. Keep its id, or its x and y'
      : ' holds an instance of a class';
  }
  for (const key in value) {
    const fault = faultIn((value as Record<string, unknown>)[key], depth + 1);
    if (fault) return fault.startsWith('…') && depth > 2 ? fault : `.${key}${fault}`;
  }
  return undefined;
}

/** Snapshots copy what a game keeps, and the hash reads it. @throws InputError unless it is plain. */
export function checkPlain(value: unknown, subject: () => string): void {
  const fault = faultIn(value, 0);
  if (fault) throw new InputError(`${subject()}${fault}. A game can keep only plain data.`);
}

const frozenCopies = new WeakMap<object, object>();

/** For settings, which matches and snapshots share. It is made once for each object. */
export function frozenCopyOf<Value extends object>(value: Value): Value {
  let copy = frozenCopies.get(value);
  if (!copy) {
    copy = JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part)) as Value;
    frozenCopies.set(value, copy);
  }
  return copy as Value;
}
