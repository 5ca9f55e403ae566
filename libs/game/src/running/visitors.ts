import { NodeHandle } from './node-handle';
import type { Registry } from './registry';

/** Runs the `left` and then the `entered` of each node, for the units that have crossed its edge. */
export function greetVisitors(registry: Registry): void {
  const { api, catalogue } = registry;
  for (const { name, entered, left } of catalogue.nodes.values()) {
    // A hook may remove a node or a unit, or add to the list.
    for (const node of entered || left ? registry.nodesOf(name).slice() : []) {
      const isInMatch = () => registry.nodeWithId(node.id) !== undefined;
      if (!isInMatch()) continue;
      const reach = node.points.reduce((most, at) => Math.max(most, api.distance(node, at)), 0);
      const inside = api
        .unitsNear(node, reach + 2 * api.tileUnits)
        .flatMap((unit) => (node.contains(unit) ? unit.id : []));
      const before = NodeHandle.swapVisitors(node, inside);
      const tell = (hook: typeof entered, ids: number[], others: number[]) => {
        const known = new Set(others);
        for (const id of ids) {
          const unit = known.has(id) ? undefined : registry.unitWithId(id);
          if (unit && isInMatch()) hook?.(node, api, unit);
        }
      };
      if (before.length + inside.length === 0) continue;
      tell(left, before, inside);
      tell(entered, inside, before);
    }
  }
}
