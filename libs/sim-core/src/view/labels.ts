import type { Label } from '../state/state';
import type { World } from '../world';
import type { LabelView } from './observation';

export function labelView(world: World, { id, node }: Label): LabelView {
  return { id, name: node.name, ...world.fromTiles(node) };
}

interface LabelIndex {
  byId: Map<number, Label>;
  byName: Map<string, Label[]>;
}

const labelIndexes = new WeakMap<readonly Label[], LabelIndex>();

export function indexOfLabels(labels: readonly Label[]): LabelIndex {
  const known = labelIndexes.get(labels);
  if (known) return known;
  const index: LabelIndex = { byId: new Map(), byName: new Map() };
  for (const label of labels) {
    const namesakes = index.byName.get(label.node.name) ?? [];
    namesakes.push(label);
    index.byName.set(label.node.name, namesakes);
    index.byId.set(label.id, label);
  }
  labelIndexes.set(labels, index);
  return index;
}
