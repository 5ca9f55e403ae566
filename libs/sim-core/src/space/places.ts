import Flatbush from 'flatbush';
import type { Point } from './points';

/** A list this short is quicker to scan than to index, and so is one that is asked about so rarely. */
const SCAN_SIZE = 32;
const SCAN_QUERIES = 16;
/** In world units. It keeps rounding from losing a place at the very edge of the range. */
const MARGIN = 1;

/** Finds things that never move, such as pickups. Their list may grow, or be replaced. */
export class Places<Place extends Point> {
  private list: readonly Place[] = [];
  private length = 0;
  private queries = 0;
  private tree?: Flatbush;

  constructor(private readonly listNow: () => readonly Place[]) {}

  /** In the list's order: all within `range` of a point, and perhaps others. */
  around(x: number, y: number, range: number): readonly Place[] {
    const list = this.listNow();
    if (list.length <= SCAN_SIZE) return list;
    if (list !== this.list || list.length !== this.length) {
      this.list = list;
      this.length = list.length;
      this.queries = 0;
      this.tree = undefined;
    }
    if (++this.queries < SCAN_QUERIES) return list;

    const reach = range + MARGIN;
    return (this.tree ??= treeOf(list))
      .search(x - reach, y - reach, x + reach, y + reach)
      .sort((a, b) => a - b)
      .map((index) => list[index]);
  }
}

function treeOf(places: readonly Point[]): Flatbush {
  const tree = new Flatbush(places.length);
  for (const { x, y } of places) tree.add(x, y);
  tree.finish();
  return tree;
}

/** Finds one in a list whose items were added as they took their ids, by a binary search. */
export function withId<Item extends { id: number }>(items: readonly Item[], id: number) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return items.at(low)?.id === id ? items[low] : undefined;
}
