import type { AnyStateMachine } from 'xstate';
import { InputError } from '../input-error';
import { orphaning, type Timer } from './memory';
import { isUsualDelay, type MindEvent } from './mind';
import {
  asBuiltIn,
  codeOfAction,
  mapGuard,
  nameOfPart,
  paramsOf,
  valueOf,
  type Args,
  type BuiltInAction,
  type Code,
  type Part,
} from './parts';
import { NO_ACTORS } from './vet';

export const MAX_TIMERS = 500;

/** What a mind acts through: a unit's body, or a bot. */
export interface MindHost {
  readonly tick: number;
  /** Does the host's own work for an action of this name, if it has any. */
  act(name: string, args: Args, params: unknown): void;
  /** The ticks of a delay that the machine leaves to its host. */
  ticksOf(delay: string): number | undefined;
  log(text: string): void;
}

/** Asks xstate about a guard, such as `stateIn`, at one point of a step. */
export type Check = (guard: Code) => boolean;

/** A mind's handling of one event. It does what each action says, and keeps what they change. */
export class Turn {
  host!: MindHost;
  context: Args['context'] = {};
  /** The event that came, and then each that was raised and each output, in order. */
  readonly values: unknown[] = [];
  /** Undefined until an action needs them. */
  timers?: Timer[];
  /** What the present action has done that xstate must hear of. */
  assigned = false;
  raised = '';

  /** As with an actor, what a machine sends to itself waits until this event has been handled. */
  private readonly self = { send: (event: MindEvent) => this.schedule(event, this.host.tick) };

  constructor(
    private readonly machine: AnyStateMachine,
    private readonly runningTimers: () => Timer[],
  ) {}

  perform(part: Part, code: Code | undefined, event: MindEvent, check: Check): void {
    const args = { context: this.context, event, self: this.self };
    const params = paramsOf(part, args);
    const builtIn = asBuiltIn(code);
    if (builtIn) this.performBuiltIn(builtIn, args, params, check);
    else code?.(args, params);
    const name = nameOfPart(part);
    if (name !== undefined) this.host.act(name, args, params);
  }

  private performBuiltIn(action: BuiltInAction, args: Args, params: unknown, check: Check): void {
    switch (action.type) {
      case 'xstate.assign':
        return this.assign(action.assignment, args, params);
      case 'xstate.raise':
        return this.raise(action, args, params);
      case 'xstate.cancel': {
        const id = valueOf(action.sendId, args, params);
        this.timers = (this.timers ?? this.runningTimers()).filter(
          (timer) => timer.id !== id || timer.isOrphan,
        );
        return;
      }
      case 'xstate.log': {
        const value = valueOf(action.value, args, params);
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        return this.host.log(action.label ? `${action.label} ${text}` : text);
      }
      case 'xstate.enqueueActions':
        for (const part of this.collect(action, args, params, check))
          this.perform(part, codeOfAction(this.machine, part), args.event, check);
        return;
      case 'xstate.emit':
        // It is for an actor's subscribers, and a unit has none.
        return;
      default:
        this.fail(`uses "${action.type}", ${NO_ACTORS}`);
    }
  }

  private assign(assignment: Code<object> | Record<string, unknown>, args: Args, params: unknown) {
    const context = { ...this.context };
    if (typeof assignment === 'function') Object.assign(context, assignment(args, params));
    else for (const key in assignment) context[key] = valueOf(assignment[key], args, params);
    this.context = context;
    this.assigned = true;
  }

  private raise(action: BuiltInAction & { type: 'xstate.raise' }, args: Args, params: unknown) {
    const event = valueOf(action.event, args, params) as MindEvent;
    if (action.delay === undefined) {
      this.values.push(event);
      this.raised += `\n${event.type}`;
      return;
    }
    const ticks = this.ticksOf(action.delay, args, params);
    if (typeof ticks !== 'number' || !Number.isFinite(ticks))
      this.fail(`has a delay of ${String(ticks)}, which is not a number of ticks`);
    // A delay lasts at least one tick, and at most as many as a column can hold.
    const dueAt = Math.min(0x7fff_ffff, this.host.tick + Math.max(1, Math.ceil(ticks)));
    this.schedule(event, dueAt, action.id);
  }

  private ticksOf(delay: unknown, args: Args, params: unknown): unknown {
    if (typeof delay !== 'string') return valueOf(delay, args, params);
    const own: unknown = this.machine.implementations.delays[delay];
    const hosts = own === undefined || isUsualDelay(own) ? this.host.ticksOf(delay) : undefined;
    return hosts ?? valueOf(own, args, params);
  }

  private schedule(event: MindEvent, dueAt: number, id?: string): void {
    const timers = orphaning(this.timers ?? this.runningTimers(), id);
    if (timers.length === MAX_TIMERS)
      this.fail(`has more than ${MAX_TIMERS} delayed events at once`);
    const place = timers.findLastIndex((timer) => timer.dueAt <= dueAt) + 1;
    this.timers = timers.toSpliced(place, 0, { id, dueAt, event });
  }

  private collect(
    action: BuiltInAction & { type: 'xstate.enqueueActions' },
    args: Args,
    params: unknown,
    check: Check,
  ): Part[] {
    const checkHere = (guard: Part) =>
      check(
        mapGuard(this.machine, guard, ({ code, part }) => () => {
          if (!code) this.fail(`uses the guard "${nameOfPart(part)}", which is not set up`);
          return code(args, paramsOf(part, args));
        }),
      );
    const collect: Code = (given) => action.collect({ ...given, check: checkHere } as Args, params);
    return action.resolve({ self: this.self }, {}, args, params, { collect })[2];
  }

  private fail(what: string): never {
    throw new InputError(`The machine "${this.machine.id}" ${what}.`);
  }
}
