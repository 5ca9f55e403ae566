import type { AnyStateNode, StateValue } from 'xstate';
import { InputError } from '../input-error';
import type { Mind } from './mind';

const MAX_SENSORS = 20;
const MAX_STATES = 4096;

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

export const nodesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...childrenOf(node).flatMap(nodesOf),
];

/** Every value that the machine's state can take, in an order that its definition fixes. */
export function stateValuesOf(node: AnyStateNode): StateValue[] {
  const children = childrenOf(node);
  if (children.length === 0) return [{}];
  if (node.type !== 'parallel') {
    return children.flatMap((child) =>
      childrenOf(child).length === 0
        ? [child.key]
        : stateValuesOf(child).map((value): StateValue => ({ [child.key]: value })),
    );
  }
  return children.reduce<Record<string, StateValue>[]>(
    (partial, region) =>
      partial.flatMap((others) =>
        stateValuesOf(region).map((value) => ({ ...others, [region.key]: value })),
      ),
    [{}],
  );
}

function countStates(node: AnyStateNode): number {
  const counts = childrenOf(node).map(countStates);
  if (node.type === 'parallel') return counts.reduce((product, count) => product * count, 1);
  return Math.max(
    1,
    counts.reduce((sum, count) => sum + count, 0),
  );
}

/** The most delays that can be running at once in a state and below it. */
function countTimers(node: AnyStateNode): number {
  const counts = childrenOf(node).map(countTimers);
  const below =
    node.type === 'parallel'
      ? counts.reduce((sum, count) => sum + count, 0)
      : Math.max(0, ...counts);
  return node.after.length + below;
}

/** Refuses, by name, whatever would make a memo of (state, sensors) differ from a real actor. */
export function vetMind({ machine, sensors }: Mind): void {
  const refuse = (what: string): never => {
    throw new InputError(`The machine "${machine.id}" cannot run in the sim: ${what}.`);
  };
  const { context } = machine.config;
  if (typeof context === 'function' || Object.keys(context ?? {}).length > 0) {
    refuse('it has context, and a unit keeps only its state. Read a sensor instead');
  }
  if (Object.keys(sensors).length > MAX_SENSORS) refuse(`it has more than ${MAX_SENSORS} sensors`);
  if (countStates(machine.root) > MAX_STATES) refuse(`it has more than ${MAX_STATES} states`);
  if (countTimers(machine.root) > 1)
    refuse('two "after" delays can run at once, and a unit has one timer');

  for (const node of nodesOf(machine.root)) {
    const fault = faultOf(node);
    if (fault) refuse(`state "${node.id}" ${fault}`);
  }
}

function faultOf(node: AnyStateNode): string | undefined {
  const { actions: named, delays } = node.machine.implementations;
  if (node.type === 'history') return 'is a history state';
  if (node.invoke.length > 0) return 'uses "invoke"';

  for (const { delay, guard } of node.after) {
    if (guard) return 'has a guard on an "after" delay, where there are no sensors to read';
    if (typeof delay !== 'number' && typeof delays[String(delay)] !== 'number') {
      return `uses the delay "${delay}", which is not set up as a number of ticks`;
    }
  }
  if (node.always?.some(({ guard }) => guard)) {
    return 'has a guard on "always", where there are no sensors to read';
  }

  const transitions = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  for (const { eventType, guard } of transitions) {
    if (eventType && eventType !== 'tick' && !eventType.startsWith('xstate.')) {
      return `waits for the event "${eventType}", and the sim sends only "tick"`;
    }
    if (guard && typeof guard !== 'string') return 'has an inline guard. Name it in setup()';
  }

  // xstate adds its own entry and exit actions for delays, so those are read from the definition.
  const { entry = [], exit = [] } = node.config;
  const actions: unknown[] = [
    entry,
    exit,
    node.initial.actions,
    ...transitions.map((each) => each.actions),
  ].flat();
  for (const action of actions) {
    const work: unknown = typeof action === 'string' ? named[action] : action;
    if (typeof work === 'function' && 'resolve' in work && 'type' in work)
      return `uses "${work.type}"`;
    if (typeof action !== 'string') return 'has an inline action. Name it in setup()';
  }
  return undefined;
}
