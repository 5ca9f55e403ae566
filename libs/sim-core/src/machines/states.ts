import type { AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';

/** A history state only points at others, so it is never active. */
const childrenOf = (node: AnyStateNode): AnyStateNode[] =>
  Object.values<AnyStateNode>(node.states).filter(({ type }) => type !== 'history');

export const nodesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values<AnyStateNode>(node.states).flatMap(nodesOf),
];

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

export function countStates(node: AnyStateNode): number {
  const counts = childrenOf(node).map(countStates);
  if (node.type === 'parallel') return counts.reduce((product, count) => product * count, 1);
  return Math.max(
    1,
    counts.reduce((sum, count) => sum + count, 0),
  );
}

/** One of the states that a whole machine can be in. */
export interface MachineState {
  value: StateValue;
  /** As text: `onDuty.walking`, or `feet.idle, hands.busy` for parallel states. */
  name: string;
  /** The parts of the machine that are active, parents first. */
  nodes: AnyStateNode[];
  /** The same parts as text: `onDuty` and `onDuty.walking`. */
  paths: string[];
}

type Outline = Omit<MachineState, 'paths'>;

/** Every state that a machine can be in, in an order that its definition fixes. */
function statesOf(node: AnyStateNode): Outline[] {
  const children = childrenOf(node);
  if (children.length === 0) return [{ value: {}, name: node.path.join('.'), nodes: [node] }];
  const isLeaf = (child: AnyStateNode) => childrenOf(child).length === 0;
  if (node.type !== 'parallel') {
    return children.flatMap((child) =>
      statesOf(child).map(({ value, name, nodes }) => ({
        value: isLeaf(child) ? child.key : { [child.key]: value },
        name,
        nodes: [node, ...nodes],
      })),
    );
  }
  // A region with no states of its own is always active, so it is named only for want of others.
  const isNamed = (region: AnyStateNode) => !isLeaf(region) || children.every(isLeaf);
  return children.reduce<Outline[]>(
    (partial, region) =>
      partial.flatMap((others) =>
        statesOf(region).map(({ value, name, nodes }) => ({
          value: { ...(others.value as object), [region.key]: value },
          name: [others.name, isNamed(region) && name].filter(Boolean).join(', '),
          nodes: [...others.nodes, ...nodes],
        })),
      ),
    [{ value: {}, name: '', nodes: [node] }],
  );
}

const keyOf = (nodes: readonly AnyStateNode[]): string =>
  nodes
    .map(({ order }) => order)
    .sort((a, b) => a - b)
    .join();

/** Numbers a machine's states. */
export class StateTable {
  readonly list: readonly MachineState[];
  private readonly numbers: ReadonlyMap<string, number>;

  constructor(root: AnyStateNode) {
    this.list = statesOf(root).map((state) => ({
      ...state,
      paths: state.nodes.map(({ path }) => path.join('.')),
    }));
    this.numbers = new Map(this.list.map(({ nodes }, state) => [keyOf(nodes), state]));
  }

  /** The state in which these nodes are active. They may be those of a copy of the machine. */
  numberOf(nodes: readonly AnyStateNode[]): number {
    return this.numbers.get(keyOf(nodes)) ?? -1;
  }
}
