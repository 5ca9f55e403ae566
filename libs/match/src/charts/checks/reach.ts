import { nodesOf } from '@isorama/sim-core/anatomy';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { canHold, type Condition } from './conditions';
import { GuardReader } from './guard-reader';
import type { FindHelpers } from './syntax';

type Node = AnyStateNode;
type Transition = AnyTransitionDefinition;

/** The event type under which xstate keeps `always` transitions. */
const ALWAYS = '';
export const DONE = 'xstate.done.state.';

export const childrenOf = (node: Node): Node[] =>
  Object.values<Node>(node.states).filter(({ type }) => type !== 'history');

/** A state, and then each that it is within. */
export const lineOf = (node: Node): Node[] => [node, ...(node.parent ? lineOf(node.parent) : [])];

/** What a state tries for an event, in xstate's order: its own name first, and then longer wildcards. */
function candidatesOf({ always = [], transitions }: Node, type: string): Transition[] {
  if (type === ALWAYS) return always;
  const wildcards = [...transitions.keys()]
    .filter((own) => own !== type && own.endsWith('*') && `${type}.`.startsWith(own.slice(0, -1)))
    .sort((a, b) => b.length - a.length);
  return [type, ...wildcards].flatMap((own) => transitions.get(own) ?? []);
}

/** Whether it waits for a delay, and a shorter one of its state always ends that state first. */
export function isTooLate({ source, eventType }: Transition): boolean {
  const { after, machine } = source;
  const ticks = after.find((own) => own.eventType === eventType)?.delay;
  // A wildcard could take the shorter delay's event.
  if (typeof ticks !== 'number' || machine.events.some((type) => type.endsWith('*'))) return false;
  const endsState = ({ target = [], reenter }: Transition) =>
    target.length > 0 && (reenter || !target.some((each) => lineOf(each).includes(source)));
  return after.some(({ delay, eventType: shorter, guard }) => {
    const isSure = typeof delay === 'number' && Math.max(1, Math.ceil(delay)) < ticks && !guard;
    return isSure && candidatesOf(source, shorter).every(endsState);
  });
}

function resolveHistory(node: Node): readonly Node[] {
  const { machine, parent = node, config } = node;
  const named = [config.target ?? []].flat().map((target: string) => {
    const id = target.startsWith('#') ? target : `#${parent.id}.${target}`;
    return machine.getStateNodeById(id);
  });
  return named.length > 0 ? named : [parent];
}

/** What is entered with these targets. Where a history state among them leads is left out. */
export function enteredBy(targets: readonly Node[]): Set<Node> {
  const entered = new Set(targets.flatMap(lineOf));
  for (const node of entered) {
    const children = childrenOf(node);
    if (node.type === 'parallel') children.forEach((child) => entered.add(child));
    else if (children.length > 0 && !Object.values(node.states).some((child) => entered.has(child)))
      node.initial.target.forEach((child) => entered.add(child));
  }
  return entered;
}

/**
 * The states that a machine might come to, and the transitions that it might take. It errs only
 * towards too many: any reading of the sensors can follow any other, and any signal can come.
 */
export class Reach {
  readonly states = new Set<Node>();
  /** By each state that has none within it, what can be taken there: its own, and its parents'. */
  readonly ways = new Map<Node, Set<Transition>>();
  /** By the event that tells that it has finished. */
  private readonly finishers: ReadonlyMap<string, Node>;
  private readonly readers = new Map<string | undefined, GuardReader>();
  private readonly conditions = new Map<GuardReader, Map<Transition, Condition>>();

  constructor(
    private readonly machine: AnyStateMachine,
    private readonly findHelpers?: FindHelpers,
  ) {
    this.finishers = new Map(nodesOf(machine.root).map((node) => [DONE + node.id, node]));
    this.enter([machine.root]);
    // What has been reached can make a parent finish, or give a history state more to go back to.
    for (let known = 0; known < this.states.size;) {
      known = this.states.size;
      for (const node of this.states) this.leave(node);
    }
  }

  canFinish(node: Node): boolean {
    const children = childrenOf(node);
    if (node.type === 'final') return this.states.has(node);
    return node.type === 'parallel'
      ? children.every((region) => this.canFinish(region))
      : children.some((child) => child.type === 'final' && this.states.has(child));
  }

  private enter(targets: readonly Node[]): void {
    for (const node of enteredBy(targets)) this.states.add(node);
  }

  private leave(node: Node): void {
    if (node.type === 'history') {
      this.enter(resolveHistory(node));
      // A shallow one starts what it goes back to afresh.
      const visited = childrenOf(node.parent ?? node).filter((child) => this.states.has(child));
      if (node.history !== 'deep') visited.forEach((child) => this.enter([child]));
      return;
    }
    if (childrenOf(node).length > 0) return;
    if (!this.ways.has(node)) this.ways.set(node, this.waysFrom(node));
    for (const { target = [], eventType } of this.ways.get(node) ?? [])
      if (this.canCome(eventType)) this.enter(target);
  }

  canCome(type: string): boolean {
    const finished = this.finishers.get(type);
    return !finished || this.canFinish(finished);
  }

  private waysFrom(leaf: Node): Set<Transition> {
    const [ways, line] = [new Set<Transition>(), lineOf(leaf)];
    if (leaf.type === 'final' && line.length === 2 && line[1].type === 'compound') return ways;
    // A wildcard stands for events that nothing else names.
    for (const type of new Set([ALWAYS, ...line.flatMap((node) => [...node.transitions.keys()])])) {
      const earlier: Condition[] = [];
      for (const transition of line.flatMap((node) => candidatesOf(node, type))) {
        const condition = this.conditionOf(transition, type);
        const isOpen = canHold({ all: [condition, { not: { any: earlier } }] });
        if (isOpen && !isTooLate(transition)) ways.add(transition);
        earlier.push(condition);
      }
    }
    return ways;
  }

  private conditionOf(transition: Transition, type: string): Condition {
    const known = type === ALWAYS || type.endsWith('*') ? undefined : type;
    const reader =
      this.readers.get(known) ?? new GuardReader(this.machine, known, this.findHelpers);
    const conditions = this.conditions.get(reader) ?? new Map<Transition, Condition>();
    const condition = conditions.get(transition) ?? reader.read(transition.guard);
    this.readers.set(known, reader);
    this.conditions.set(reader, conditions.set(transition, condition));
    return condition;
  }
}
