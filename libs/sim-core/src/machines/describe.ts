import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { transitionsOf } from './states';
import { actionText, guardText } from './wording';

export interface ChartTransition {
  id: string;
  source: string;
  /** Empty for a transition that only acts. */
  targets: string[];
  /** The event's name, `always`, `done` or `after` and a delay. */
  trigger: string;
  guard?: string;
  actions: string[];
  /** Its place, from 1, among those of its state that compete for the same event. */
  rank?: number;
  /** A few words that a tool adds to its label, such as how often it was taken. */
  note?: string;
}

export interface ChartState {
  id: string;
  name: string;
  /** Its name after those of its parents: `onDuty.walking`. Empty for the machine itself. */
  path: string;
  description?: string;
  type: AnyStateNode['type'];
  /** The id of the child that it starts in. */
  initial?: string;
  entry: string[];
  exit: string[];
  transitions: ChartTransition[];
  children: ChartState[];
}

/** What a chart shows of a machine, read from the machine itself. */
export function describeMachine(machine: AnyStateMachine): ChartState {
  return describeState(machine.root);
}

/** A state and all that is nested in it, parents first. */
export function statesIn(state: ChartState): ChartState[] {
  return [state, ...state.children.flatMap(statesIn)];
}

function rivalsOf({ source, eventType }: AnyTransitionDefinition) {
  return (eventType === '' ? source.always : source.transitions.get(eventType)) ?? [];
}

export function describeTransition(transition: AnyTransitionDefinition): ChartTransition {
  const rivals = rivalsOf(transition);
  const index = rivals.indexOf(transition);
  return {
    id: `${transition.source.id}:${transition.eventType}:${index}`,
    source: transition.source.id,
    targets: transition.target?.map(({ id }) => id) ?? [],
    trigger: triggerOf(transition),
    guard: transition.guard && guardText(transition.guard),
    actions: actionNames(transition.actions),
    rank: rivals.length > 1 ? index + 1 : undefined,
  };
}

function describeState(node: AnyStateNode): ChartState {
  return {
    id: node.id,
    name: node.key,
    path: node.path.join('.'),
    description: node.description,
    type: node.type,
    initial: node.type === 'compound' ? node.initial.target[0]?.id : undefined,
    entry: actionNames(node.entry),
    exit: actionNames(node.exit),
    transitions: transitionsOf(node).map(describeTransition),
    children: Object.values(node.states).map(describeState),
  };
}

function triggerOf(transition: AnyTransitionDefinition): string {
  if ('delay' in transition) return `after ${String(transition.delay)}`;
  if (transition.eventType.startsWith('xstate.done.')) return 'done';
  return transition.eventType || 'always';
}

/** xstate adds a `raise` and a `cancel` to a state for each delay. The delay's edge shows those. */
function actionNames(actions: readonly unknown[]): string[] {
  const isForDelay = (action: unknown) => {
    const { id, sendId = id } = action as { id?: unknown; sendId?: unknown };
    return typeof sendId === 'string' && sendId.startsWith('xstate.after.');
  };
  return actions.filter((action) => !isForDelay(action)).map(actionText);
}
