import {
  allObjects,
  objectRef,
  type Scene,
  type SceneObject,
  type Transaction,
} from '@isorama/scene';

/** An object's name, or for one that has none, what it is and its id. */
export function titleOf({ name, class: className, shape, id }: SceneObject): string {
  return name || `${className || shape[0].toUpperCase() + shape.slice(1)} ${id}`;
}

export const countOf = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const MOST_LISTED = 8;

export function listOf(paths: readonly string[]): string {
  const rest = paths.length - MOST_LISTED;
  return paths.slice(0, MOST_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Hands out names that are not among `taken`, nor given before: Seat, Seat 2, Seat 3. */
function namer(taken: Set<string | undefined>): (wanted: string) => string {
  const counts = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '');
    let name = wanted;
    while (taken.has(name)) {
      const count = (counts.get(stem) ?? 1) + 1;
      counts.set(stem, count);
      name = `${stem} ${count}`;
    }
    taken.add(name);
    return name;
  };
}

export function freeName(wanted: string, others: readonly { name?: string }[]): string {
  return namer(new Set(others.map(({ name }) => name)))(wanted);
}

/**
 * Numbers new nodes whose names the scene already has. Labels and plain objects keep theirs, since
 * scripts and games look for all of one name.
 */
export function numberNodes(tx: Transaction<Scene>, ids: readonly number[]): void {
  const scene = tx.document;
  const fresh = new Set(ids);
  const others = allObjects(scene.map).filter(({ id }) => !fresh.has(id));
  const free = namer(new Set(others.map(({ name }) => name)));
  for (const id of ids) {
    const source = tx.get(objectRef(id));
    const { type } = scene.resolve(source);
    if (source.name && type && type !== 'Label') tx.set(objectRef(id), { name: free(source.name) });
  }
}
