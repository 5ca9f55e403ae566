import { textOf } from '@isorama/game/running';
import { didYouMean, InputError } from '@isorama/sim-core';
import { dequal } from 'dequal';

/**
 * One move of a telling case, and what must be so after it. It sets its `sensors`, and then sends
 * its `signal`, or runs its `ticks`, or else one tick. With none of the three, it waits out the next delay.
 */
export interface Move<Sensor extends string = string> {
  /** Each keeps its value until another move sets it. */
  sensors?: Partial<Record<Sensor, unknown>>;
  signal?: string;
  /** The fields that the signal comes with. */
  data?: Record<string, unknown>;
  ticks?: number;
  /** A state that it is then in, with a dot between levels: `onDuty.walking`, or just `onDuty`. */
  state?: string;
  /** All that it asked for on the last of this move's ticks on which it asked for any. */
  actions?: readonly string[];
  /** Some fields of its context. */
  context?: Record<string, unknown>;
}

/** What a move can check. */
export interface Outcome {
  state: string;
  context: Record<string, unknown>;
  actions: readonly string[];
  isIn(state: string): boolean;
}

const FIELDS = ['sensors', 'signal', 'data', 'ticks', 'state', 'actions', 'context'];

/** A misspelt field would check nothing, and pass. */
export function vetMove(move: Move): void {
  const unknown = Object.keys(move).find((field) => !FIELDS.includes(field));
  if (unknown === undefined) return;
  const hint = didYouMean(unknown, FIELDS);
  throw new InputError(`It has "${unknown}", but takes only ${FIELDS.join(', ')}.${hint}`);
}

/** Whether a whole state's name, such as `feet.idle, hands.busy`, has all the parts that are wanted. */
export function isWithin(name: string, wanted: string): boolean {
  const regions = name.split(', ');
  return wanted
    .split(', ')
    .every((part) => regions.some((region) => `${region}.`.startsWith(`${part}.`)));
}

/** A field that is undefined counts as left out, as `floor` is in `{ x, y, floor }` on floor 0. */
function withoutUndefined(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutUndefined);
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutUndefined(field)]));
}

/** A value can also be given as the bench shows it: `'2'` for 2. */
function isSame(actual: unknown, wanted: unknown): boolean {
  if (dequal(withoutUndefined(actual), withoutUndefined(wanted))) return true;
  if (typeof wanted !== 'string') return false;
  const bare = (text: string) => text.replace(/["\s]/g, '');
  return typeof actual === 'string'
    ? wanted === textOf(actual)
    : bare(wanted) === bare(textOf(actual));
}

/** How an outcome differs from what a move wants, as a sentence. Undefined if it does not. */
export function faultOf({ state, actions, context = {} }: Move, now: Outcome): string | undefined {
  if (state !== undefined && !now.isIn(state)) return `It is in ${now.state}, not in ${state}.`;
  const listed = (names: readonly string[]) => names.join(', ') || 'nothing';
  if (actions && !dequal([...actions], [...now.actions]))
    return `It asked for ${listed(now.actions)}, not for ${listed(actions)}.`;
  for (const [field, wanted] of Object.entries(context)) {
    if (!Object.hasOwn(now.context, field))
      return `Its context has no "${field}".${didYouMean(field, Object.keys(now.context))}`;
    const [is, should] = [now.context[field], wanted].map((value) => JSON.stringify(value));
    if (!isSame(now.context[field], wanted)) return `Its ${field} is ${is}, not ${should}.`;
  }
  return undefined;
}
