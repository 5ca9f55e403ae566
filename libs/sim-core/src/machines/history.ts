import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, StateValue } from 'xstate';
import { nodesOf } from './states';

/** What an xstate snapshot holds of the way that it came, as numbers of nodes. */
interface History {
  /** By each history state, the states that it leads back to. */
  back?: [history: number, states: number[]][];
  /** xstate asks parallel regions in the order that it last entered them, if that could matter. */
  entered?: { nodes: number[]; value: StateValue };
}

/** Turns the past of a machine's snapshots into text, and back. Most machines have none. */
export class Histories {
  private readonly nodes: AnyStateNode[];
  private readonly hasAlways: boolean;

  constructor(private readonly machine: AnyStateMachine) {
    this.nodes = nodesOf(machine.root);
    this.hasAlways = this.nodes.some(({ always }) => always !== undefined);
  }

  /** `usual` is its state's value, in the order of the machine's definition. */
  textOf({ historyValue, _nodes, value }: AnyMachineSnapshot, usual: StateValue) {
    const numbersOf = (nodes: AnyStateNode[]) => nodes.map((node) => this.nodes.indexOf(node));
    const back = this.nodes.flatMap(({ id }, number): History['back'] & object =>
      Object.hasOwn(historyValue, id)
        ? [[number, numbersOf(historyValue[id]).sort((a, b) => a - b)]]
        : [],
    );
    const orderMatters =
      _nodes.some(({ type }) => type === 'parallel') &&
      (this.hasAlways || JSON.stringify(value) !== JSON.stringify(usual));
    const history: History = {
      ...(back.length > 0 && { back }),
      ...(orderMatters && { entered: { nodes: numbersOf(_nodes), value } }),
    };
    return back.length > 0 || orderMatters ? JSON.stringify(history) : undefined;
  }

  snapshotOf(value: StateValue, text = '{}'): AnyMachineSnapshot {
    const { back = [], entered }: History = JSON.parse(text);
    const nodesAt = (numbers: number[]) => numbers.map((number) => this.nodes[number]);
    const historyValue = Object.fromEntries(
      back.map(([history, states]) => [this.nodes[history].id, nodesAt(states)]),
    );
    const snapshot = this.machine.resolveState({ value, context: {}, historyValue });
    return Object.assign(
      snapshot,
      entered && { _nodes: nodesAt(entered.nodes), value: entered.value },
    );
  }
}
