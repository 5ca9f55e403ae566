import type { Model } from '../model/model';
import { isFinish, type Hall, type Item, type Part } from '../model/parts';

/** By each hall that is on a branch with no loop and no player in it, the next one toward the rest. */
function branchesOf({ rooms: { halls }, players }: Model): Map<Hall, Hall | undefined> {
  const starts = new Set(players.map(({ room }) => room.hall));
  const ways = new Map(halls.map((hall) => [hall, new Set(hall.sides)]));
  const isLeaf = (hall: Hall) => !starts.has(hall) && (ways.get(hall)?.size ?? 0) <= 1;
  const branches = new Map<Hall, Hall | undefined>();
  const leaves = new Set(halls.filter(isLeaf));
  for (const leaf of leaves) {
    const [next] = ways.get(leaf) ?? [];
    branches.set(leaf, next);
    if (next && ways.get(next)?.delete(leaf) && isLeaf(next)) leaves.add(next);
  }
  return branches;
}

/**
 * The parts that bear on a finish or on a risk: those, all that leads to them by links and items,
 * and the doors on the way to any of these. A side room with its own key is none of them.
 */
export function partsThatMatter(model: Model): Set<Part> {
  const branches = branchesOf(model);
  const loops = model.rooms.halls.filter((hall) => !branches.has(hall));
  const matters = new Set<Part>([
    ...model.parts.filter((part) => part.isRisky || isFinish(part)),
    ...loops.flatMap(({ doors }) => doors),
  ]);
  const items = new Set<Item>();
  const doorways = new Map<Part, Hall[]>();
  for (const hall of model.rooms.halls)
    for (const door of hall.doors) doorways.set(door, [...(doorways.get(door) ?? []), hall]);
  for (const part of matters) {
    const { into, needs, rooms } = part;
    for (const { from } of into) matters.add(from);
    if (needs && !items.has(needs) && items.add(needs))
      needs.sources.forEach((one) => matters.add(one));
    for (const first of [...rooms.map(({ hall }) => hall), ...(doorways.get(part) ?? [])]) {
      for (let hall: Hall | undefined = first; hall && branches.has(hall);) {
        for (const door of hall.doors) matters.add(door);
        const next: Hall | undefined = branches.get(hall);
        branches.delete(hall);
        hall = next;
      }
    }
  }
  return matters;
}
