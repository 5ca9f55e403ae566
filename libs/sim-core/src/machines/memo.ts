import { klona } from 'klona';
import { InputError } from '../input-error';
import { Explorer } from './explorer';
import { orphaning, type MindMemory, type Timer } from './memory';
import { idOfMind, sensorTrap, unpackSensors, type Mind, type MindEvent } from './mind';
import { valueOf, type Args } from './parts';
import { nodesOf, StateTable, type MachineState } from './states';
import { StepTree, type Step } from './step-tree';
import { MAX_TIMERS, Turn, type MindHost } from './turn';
import { vetMind } from './vet';

/** Past this many forks the trees are dropped, and grown again as they are needed. */
const MAX_FORKS = 200_000;
/** A machine that sends itself more events than this in one tick would never stop. */
const MAX_EVENTS = 2 * MAX_TIMERS;
const NO_CONTEXT = Object.freeze({});

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, Make: new () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = new Make()));
  return value;
}

/** Hears of each event that a mind has handled, with the state that it was in. */
export interface StepListener {
  stepped(step: Step, from: number, event: MindEvent): void;
}

/** Runs any number of minds of one kind, as xstate would, by remembering what it did before. */
export class MindMemo {
  readonly id: string;
  /** A mind's state is an index into these. */
  readonly states: readonly MachineState[];
  readonly names: readonly string[];
  /** The state that its `initial`s lead to, for showing a mind that has not started. */
  readonly initial: number;

  private readonly table: StateTable;
  /** By state, the event of its `after` if it has exactly one. */
  private readonly soleDelays: readonly (string | undefined)[];
  private readonly eventTypes: readonly string[];
  private readonly explorer: Explorer;
  private readonly trap: object;
  private readonly tags = new Map<string, boolean[]>();
  private readonly tickEvents = new Map<number, MindEvent>();
  /** By history, event and state. Ticks with no history are by far the most usual, so are at hand. */
  private trees = new Map<string | undefined, Map<string, Map<number, StepTree>>>();
  private tickTrees: StepTree[] = [];

  constructor(readonly mind: Mind) {
    vetMind(mind);
    const { machine } = mind;
    this.id = idOfMind(mind);
    this.table = new StateTable(machine.root);
    this.states = this.table.list;
    this.names = this.states.map(({ name }) => name);
    this.initial = this.stateOf({});
    this.soleDelays = this.states.map(({ nodes }) => {
      const types = new Set(nodes.flatMap(({ after }) => after.map((each) => each.eventType)));
      return types.size === 1 ? [...types][0] : undefined;
    });
    this.eventTypes = nodesOf(machine.root).flatMap((node) => [...node.transitions.keys()]);
    this.explorer = new Explorer(machine, this.table);
    this.trap = sensorTrap(mind);
    this.forget();
  }

  /** The number of a state value. What that leaves out is taken to be in its initial state. */
  stateOf(value: MachineState['value']): number {
    const snapshot = this.mind.machine.resolveState({ value, context: {} });
    return this.table.numberOf(snapshot._nodes);
  }

  /** By state, whether it has this tag, or is within one that has. */
  tagged(tag: string): readonly boolean[] {
    const known = this.tags.get(tag);
    if (known) return known;
    const flags = this.states.map(({ nodes }) => nodes.some(({ tags }) => tags.includes(tag)));
    this.tags.set(tag, flags);
    return flags;
  }

  /** Whether some state has a transition for an event of this type. */
  listensTo(type: string): boolean {
    return this.eventTypes.some((own) =>
      own.endsWith('*') ? `${type}.`.startsWith(own.slice(0, -1)) : own === type,
    );
  }

  /** The tick event in which each sensor is its bit. */
  tickEvent(bits: number): MindEvent {
    let event = this.tickEvents.get(bits);
    if (!event) {
      const sensors = Object.setPrototypeOf(unpackSensors(this.mind, bits), this.trap);
      this.tickEvents.set(bits, (event = { type: 'tick', sensors: Object.freeze(sensors) }));
    }
    return event;
  }

  /** Enters the machine's first state. `input` is for a context that is a function. */
  start(memory: MindMemory, host: MindHost, input?: unknown): Step {
    const event = { type: 'xstate.init', input };
    const given: unknown = this.mind.machine.config.context;
    const context = klona(valueOf(given, { input } as unknown as Args)) as Args['context'];
    const hasContext = typeof given === 'function' || Object.keys(context ?? {}).length > 0;
    memory.state = -1;
    memory.dueAt = 0;
    memory.notes = hasContext ? { context } : undefined;
    return this.send(memory, event, host);
  }

  /** Giving the `bits` of an event from `tickEvent` spares the guards that `when` made. */
  send(memory: MindMemory, event: MindEvent, host: MindHost, bits?: number): Step {
    const { state, notes } = memory;
    const context = notes?.context ?? NO_CONTEXT;
    const history = notes?.history;
    const turn = new Turn(this, memory, host, event, context);

    const isUsual = event.type === 'tick' && history === undefined;
    let at = isUsual ? this.tickTrees[state] : this.treeOf(history, event.type, state);
    if (bits !== undefined) at = at.pastFlags(bits, turn);
    while (at.call !== undefined) at = at.after(at.call(turn));
    const step = at.step ?? this.explore(at, turn);

    if (step.state !== state || turn.timers || step.history !== history) this.keep(turn, step);
    else if (turn.context !== context) (memory.notes ??= {}).context = turn.context;
    return step;
  }

  /** Sends each delayed event that is due. */
  expire(memory: MindMemory, host: MindHost & StepListener): void {
    for (let count = 0; memory.dueAt !== 0 && memory.dueAt <= host.tick; count++) {
      if (count === MAX_EVENTS)
        throw new InputError(`The machine "${this.id}" never stops sending itself events.`);
      const [{ id, event }, ...rest] = this.timersOf(memory);
      const from = memory.state;
      this.store(memory, memory.notes?.context, memory.notes?.history, orphaning(rest, id));
      host.stepped(this.send(memory, event, host), from, event);
    }
  }

  private treeOf(history: string | undefined, type: string, state: number): StepTree {
    const byEvent = entryOf(this.trees, history, Map<string, Map<number, StepTree>>);
    return entryOf(entryOf(byEvent, type, Map<number, StepTree>), state, StepTree);
  }

  private explore(at: StepTree, turn: Turn): Step {
    const [{ state, notes }, { type }] = [turn.memory, turn.event];
    const history = notes?.history;
    const origin = state < 0 ? undefined : { value: this.states[state].value, history, type };
    const step = this.explorer.explore(at, turn, origin);
    if (this.explorer.forks > MAX_FORKS) this.forget();
    return step;
  }

  private forget(): void {
    this.tickTrees = this.states.map(() => new StepTree());
    this.trees = new Map();
    this.explorer.forks = 0;
  }

  timersOf({ state, dueAt, notes }: MindMemory): Timer[] {
    const type = this.soleDelays[state];
    return notes?.timers ?? (dueAt !== 0 && type ? [{ id: type, dueAt, event: { type } }] : []);
  }

  private keep(turn: Turn, { state, history, isDone }: Step): void {
    const { memory } = turn;
    const timers = isDone ? [] : turn.runningTimers();
    memory.state = state;
    this.store(memory, turn.context === NO_CONTEXT ? undefined : turn.context, history, timers);
  }

  private store(
    memory: MindMemory,
    context: Args['context'] | undefined,
    history: string | undefined,
    running: Timer[],
  ): void {
    const sole = this.soleDelays[memory.state];
    const isImplied = running.every(
      ({ id, isOrphan }, index) => index === 0 && sole && id === sole && !isOrphan,
    );
    const timers = isImplied ? undefined : running;
    // 0 means that nothing is due, so what is due at tick 0 is marked as overdue.
    memory.dueAt = running.length > 0 ? running[0].dueAt || -1 : 0;
    memory.notes = context || history || timers ? { context, history, timers } : undefined;
  }
}

const memos = new WeakMap<Mind, MindMemo>();

/** The shared memo of a mind. @throws InputError if the machine uses what the sim cannot run. */
export function memoOf(mind: Mind): MindMemo {
  const memo = memos.get(mind) ?? new MindMemo(mind);
  memos.set(mind, memo);
  return memo;
}
