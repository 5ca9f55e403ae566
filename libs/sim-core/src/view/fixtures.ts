import type { Label, Pickup } from '../state/state';
import type { World } from '../world';
import type { LabelView, PickupView } from './observation';

export function pickupView({ id, kind, amount, x, y }: Pickup): PickupView {
  return { id, kind, amount, x, y };
}

export function labelView(world: World, { id, node }: Label): LabelView {
  return { id, name: node.name, ...world.fromTiles(node) };
}

/** Pickups and buildings are listed as they take their ids, so a binary search finds one. */
export function withId<Item extends { id: number }>(items: readonly Item[], id: number) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return items.at(low)?.id === id ? items[low] : undefined;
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
