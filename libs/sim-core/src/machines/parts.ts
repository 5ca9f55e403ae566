import { and, not, or, type AnyStateMachine } from 'xstate';
import type { MindEvent } from './mind';

// The forms that a guard or an action has in a machine's definition, and how to read them.

/** What xstate gives to a guard or an action. */
export interface Args {
  context: Record<string, unknown>;
  event: MindEvent;
  self?: { send(event: MindEvent): void };
}

export type Code<Result = unknown> = (args: Args, params?: unknown) => Result;

/** A function, the name of one in `setup`, or such a name with parameters. */
export type Part = Code | string | { type: string; params?: unknown };

/** A value, or a function that gives it. */
export const valueOf = (given: unknown, args: Args, params?: unknown): unknown =>
  typeof given === 'function' ? given(args, params) : given;

export const nameOfPart = (part: Part): string | undefined =>
  typeof part === 'function' ? undefined : typeof part === 'string' ? part : part.type;

export const paramsOf = (part: Part, args: Args): unknown =>
  typeof part === 'object' ? valueOf(part.params, args) : undefined;

/** xstate's own actions are functions that carry their arguments. */
export type BuiltInAction =
  | { type: 'xstate.assign'; assignment: Code<object> | Record<string, unknown> }
  | { type: 'xstate.raise'; event: unknown; id?: string; delay?: unknown }
  | { type: 'xstate.cancel'; sendId: unknown }
  | { type: 'xstate.log'; value: unknown; label?: string }
  | { type: 'xstate.enqueueActions'; collect: Code; resolve: EnqueueResolver }
  | { type: 'xstate.emit' | 'xstate.sendTo' | 'xstate.spawnChild' | 'xstate.stopChild' };

/** Runs the function that was given to `enqueueActions`, and gives the actions that it asked for. */
type EnqueueResolver = (
  scope: { self: unknown },
  snapshot: unknown,
  args: Args,
  params: unknown,
  action: { collect: Code },
) => [snapshot: unknown, params: undefined, actions: Part[]];

/** Undefined for a name that the machine's `setup` does not have. */
export function codeOfAction(machine: AnyStateMachine, part: Part): Code | undefined {
  const name = nameOfPart(part);
  if (name === undefined) return part as Code;
  const { actions } = machine.implementations;
  return Object.hasOwn(actions, name) ? (actions[name] as Code) : undefined;
}

export const asBuiltIn = (code: Code | undefined): BuiltInAction | undefined =>
  code && 'resolve' in code ? (code as unknown as BuiltInAction) : undefined;

/** A guard that someone wrote, with the part that led to it, which may have parameters. */
export interface PlainGuard {
  code: Code | undefined;
  part: Part;
}

const COMBINERS = { and, or, not: ([guard]: never[]) => not(guard) };

/**
 * The same guard, with another in place of each that someone wrote. `and`, `or`, `not` and
 * `stateIn` stay. A name that `setup` does not have gives no `code`.
 */
export function mapGuard(
  machine: AnyStateMachine,
  part: Part,
  replace: (guard: PlainGuard) => Code,
): Code {
  const name = nameOfPart(part);
  const { guards } = machine.implementations;
  const isMissing = name !== undefined && !Object.hasOwn(guards, name);
  const found = (name === undefined ? part : guards[name]) as Part;
  if (isMissing) return replace({ code: undefined, part });
  if (typeof found !== 'function') return mapGuard(machine, found, replace);
  if (!('check' in found)) return replace({ code: found, part });
  if (!('guards' in found)) return found;
  const inner = (found.guards as Part[]).map((guard) => mapGuard(machine, guard, replace));
  const combine: (guards: never[]) => unknown = COMBINERS[combinerOf(found)];
  return combine(inner as never[]) as Code;
}

/**
 * Which of the three a guard is. Its function's name is lost in a minified build, and its `check`
 * is another object in another copy of xstate, so it is asked what it makes of no and yes.
 */
export function combinerOf(guard: object): keyof typeof COMBINERS {
  const { check } = guard as { check(snapshot: object, args: object, of: object): boolean };
  const passes = (...answers: boolean[]) =>
    check({}, {}, { guards: answers.map((answer) => () => answer) });
  return passes(false) ? 'not' : passes(false, true) ? 'or' : 'and';
}
