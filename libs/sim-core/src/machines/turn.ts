import type { AnyStateMachine } from 'xstate';
import { InputError } from '../input-error';
import { orphaning, type MindMemory, type Timer } from './memory';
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

/** What a turn needs of the memo that runs it. */
export interface TurnOwner {
  readonly mind: { machine: AnyStateMachine };
  timersOf(memory: MindMemory): Timer[];
}

/** One action, made ready to be done in any number of turns. */
export type Work = (turn: Turn, event: MindEvent, check: Check) => void;

export function prepareAction(machine: AnyStateMachine, part: Part): Work {
  const [code, name] = [codeOfAction(machine, part), nameOfPart(part)];
  const builtIn = asBuiltIn(code);
  const assign = builtIn?.type === 'xstate.assign' ? assignerOf(builtIn.assignment) : undefined;
  return (turn, event, check) => {
    const args = { context: turn.context, event, self: turn };
    const params = paramsOf(part, args);
    if (assign) {
      turn.context = assign(args, params);
      turn.assigned = true;
    } else if (builtIn) {
      turn.performBuiltIn(builtIn, args, params, check);
    } else {
      code?.(args, params);
    }
    if (name !== undefined) turn.host.act(name, args, params);
  };
}

function assignerOf(assignment: Code<object> | Record<string, unknown>): Code<Args['context']> {
  if (typeof assignment === 'function')
    return (args, params) => ({ ...args.context, ...assignment(args, params) });
  const [keys, values] = [Object.keys(assignment), Object.values(assignment)];
  return (args, params) => {
    const context = { ...args.context };
    for (let at = 0; at < keys.length; at++) context[keys[at]] = valueOf(values[at], args, params);
    return context;
  };
}

/** A mind's handling of one event. It does what each action says, and keeps what they change. */
export class Turn {
  /** Each event that was raised, and each output, in order. */
  values: unknown[] | undefined = undefined;
  /** Undefined until an action needs them. */
  timers: Timer[] | undefined = undefined;
  /** What the present action has done that xstate must hear of. */
  assigned = false;
  raised = '';

  constructor(
    private readonly owner: TurnOwner,
    readonly memory: MindMemory,
    readonly host: MindHost,
    readonly event: MindEvent,
    public context: Args['context'],
  ) {}

  /** It stands in for an action's `self`. As with an actor, the event waits until this one has been handled. */
  send(event: MindEvent): void {
    this.schedule(event, this.host.tick);
  }

  runningTimers(): Timer[] {
    return this.timers ?? this.owner.timersOf(this.memory);
  }

  performBuiltIn(action: BuiltInAction, args: Args, params: unknown, check: Check): void {
    switch (action.type) {
      case 'xstate.raise':
        return this.raise(action, args, params);
      case 'xstate.cancel': {
        const id = valueOf(action.sendId, args, params);
        this.timers = this.runningTimers().filter((timer) => timer.id !== id || timer.isOrphan);
        return;
      }
      case 'xstate.log': {
        const value = valueOf(action.value, args, params);
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        return this.host.log(action.label ? `${action.label} ${text}` : text);
      }
      case 'xstate.enqueueActions':
        for (const part of this.collect(action, args, params, check))
          prepareAction(this.machine, part)(this, args.event, check);
        return;
      case 'xstate.emit':
        // It is for an actor's subscribers, and a unit has none.
        return;
      default:
        this.fail(`uses "${action.type}", ${NO_ACTORS}`);
    }
  }

  private raise(action: BuiltInAction & { type: 'xstate.raise' }, args: Args, params: unknown) {
    const event = valueOf(action.event, args, params) as MindEvent;
    if (action.delay === undefined) {
      (this.values ??= []).push(event);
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
    const timers = orphaning(this.runningTimers(), id);
    if (timers.length === MAX_TIMERS)
      this.fail(`has more than ${MAX_TIMERS} delayed events at once`);
    const place = timers.findLastIndex((timer) => timer.dueAt <= dueAt) + 1;
    const timer = { id, dueAt, event };
    this.timers = timers.length === 0 ? [timer] : timers.toSpliced(place, 0, timer);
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
    return action.resolve({ self: this }, {}, args, params, { collect })[2];
  }

  private get machine(): AnyStateMachine {
    return this.owner.mind.machine;
  }

  private fail(what: string): never {
    throw new InputError(`The machine "${this.machine.id}" ${what}.`);
  }
}
