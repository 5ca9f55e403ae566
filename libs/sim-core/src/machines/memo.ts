import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyTransitionDefinition,
  type StateValue,
} from 'xstate';
import { unpackSensors, type Mind } from './mind';
import { nodesOf, stateValuesOf, vetMind } from './vet';

/** A delay, with the ticks that the machine itself gives it. */
export interface Delay {
  name: string;
  ticks: number;
}

/** What one event does to a mind in one state. */
export interface Step {
  state: number;
  actions: readonly string[];
  /** The delay to start, `null` to stop the running one, or undefined to leave it running. */
  timer: Delay | null | undefined;
  /** False when nothing at all happens, which is the common case. */
  acts: boolean;
}

/** Gives the steps of many units that share a mind. `id` says which unit; a memo needs none. */
export interface MindDriver {
  start(id: number): Step;
  tick(state: number, sensors: number, id: number): Step;
  /** The step when the running delay is over. */
  expire(state: number, id: number): Step;
}

type Outcome = [AnyMachineSnapshot, readonly { type: string; params?: unknown }[]];

/** xstate's own `transition`, remembered by state and sensor bits. A state is a small integer. */
export class MindMemo implements MindDriver {
  /** The state value that each state number stands for. */
  readonly values: readonly StateValue[];
  /** Each state as text: `onDuty.walking`. */
  readonly names: readonly string[];

  private readonly delays = new Map<string, Delay>();
  private readonly first: Step;
  private readonly ticks: (Step | undefined)[][];
  private readonly expiries: (Step | undefined)[] = [];

  constructor(readonly mind: Mind) {
    vetMind(mind);
    const { root, implementations } = mind.machine;
    this.values = stateValuesOf(root);
    this.names = this.values.map(nameOf);
    this.ticks = this.values.map(() => []);
    for (const { delay, eventType } of nodesOf(root).flatMap((node) => node.after)) {
      const name = String(delay);
      this.delays.set(eventType, { name, ticks: Number(implementations.delays[name] ?? delay) });
    }
    this.first = this.toStep(-1, initialTransition(mind.machine));
  }

  start(): Step {
    return this.first;
  }

  tick(state: number, sensors: number): Step {
    return (this.ticks[state][sensors] ??= this.send(state, this.tickEvent(sensors)));
  }

  expire(state: number): Step {
    return (this.expiries[state] ??= this.send(state, this.delayEvent(state)));
  }

  /** The number of a state value. */
  stateOf(value: StateValue): number {
    const { root } = this.mind.machine;
    return this.names.indexOf(nameOf(inOrder(value, root)));
  }

  /** The transitions that a tick takes from `state`, or that its delay does if `sensors` is null. */
  transitionsFor(state: number, sensors: number | null): AnyTransitionDefinition[] {
    const snapshot = this.snapshotOf(state);
    if (snapshot.status === 'done') return [];
    if (sensors === null) return snapshot._nodes.flatMap((node) => node.after);
    return this.mind.machine.getTransitionData(snapshot, this.tickEvent(sensors));
  }

  /** Why a step was taken: the guards that passed, or the delay that ran out. */
  reasonFor(state: number, sensors: number | null): string {
    if (sensors === null) return `after ${this.delays.get(this.delayEvent(state).type)?.name}`;
    const taken = this.transitionsFor(state, sensors);
    return taken.map(({ guard }) => (typeof guard === 'string' ? guard : 'always')).join(', ');
  }

  snapshotOf(state: number): AnyMachineSnapshot {
    return this.mind.machine.resolveState({ value: this.values[state], context: {} });
  }

  private tickEvent(sensors: number) {
    return { type: 'tick', sensors: unpackSensors(this.mind, sensors) };
  }

  private delayEvent(state: number) {
    const [running] = this.snapshotOf(state)._nodes.flatMap((node) => node.after);
    return { type: running.eventType };
  }

  private send(state: number, event: { type: string }): Step {
    const snapshot = this.snapshotOf(state);
    if (snapshot.status === 'done') return this.toStep(state, [snapshot, []]);
    return this.toStep(state, transition(this.mind.machine, snapshot, event));
  }

  private toStep(from: number, [snapshot, effects]: Outcome): Step {
    const actions: string[] = [];
    let timer: Step['timer'];
    for (const { type, params } of effects) {
      if (type === 'xstate.cancel') timer = null;
      else if (type === 'xstate.raise') timer = this.delays.get((params as { id: string }).id);
      else actions.push(type);
    }
    const state = this.stateOf(snapshot.value);
    return { state, actions, timer, acts: state !== from || effects.length > 0 };
  }
}

type StateTree = { states: Record<string, StateTree> };

/** xstate lists parallel regions in the order that it entered them; a name needs a fixed order. */
function inOrder(value: StateValue, node: StateTree): StateValue {
  if (typeof value === 'string') return value;
  const active = Object.keys(node.states).filter((key) => key in value);
  return Object.fromEntries(
    active.map((key) => [key, inOrder(value[key] ?? {}, node.states[key])]),
  );
}

/** A parallel region with no states of its own is always active, so it is left out. */
function nameOf(value: StateValue): string {
  const paths = (branch: StateValue): string[] =>
    typeof branch === 'string'
      ? [branch]
      : Object.entries(branch).flatMap(([key, child = {}]) =>
          paths(child).map((path) => `${key}.${path}`),
        );
  return paths(value).join(', ');
}

const memos = new WeakMap<Mind, MindMemo>();

/** The shared memo of a mind. @throws InputError if the machine uses what a memo cannot honour. */
export function memoOf(mind: Mind): MindMemo {
  const memo = memos.get(mind) ?? new MindMemo(mind);
  memos.set(mind, memo);
  return memo;
}
