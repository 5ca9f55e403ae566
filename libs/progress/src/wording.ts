import type { LevelNode } from '@isorama/sim-core/level';
import type { Item, Part } from './model/parts';

/** A list names this many, and counts the rest. */
const MOST_LISTED = 3;

export const titleOfNode = (noun: string, { name, key }: LevelNode): string =>
  name ? `the ${noun} "${name}"` : `the ${noun} (object ${key})`;

export const titleOfItem = ({ name, users }: Item): string =>
  `the ${users.some(({ kind }) => kind === 'Door') ? 'key' : 'item'} "${name}"`;

/** How a sentence names a part: `the door "Vault"`. */
export function titleOf({ kind, node, gives }: Part): string {
  if (kind === 'Pickup' && gives.length > 0) return titleOfItem(gives[0]);
  if (kind === 'Other') return node.key ? titleOfNode('node', node) : node.name;
  return titleOfNode(kind === 'Zone' && node.effect === 'goal' ? 'goal' : kind.toLowerCase(), node);
}

export function listOf(titles: readonly string[], word: 'and' | 'or'): string {
  const all = [...new Set(titles)];
  const more = all.length - MOST_LISTED;
  if (more > 1) all.splice(MOST_LISTED, more, `${more} others`);
  return all.length < 2 ? all.join() : `${all.slice(0, -1).join(', ')} ${word} ${all.at(-1)}`;
}

export const sentenceOf = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1).replace(/(?<![.?])$/, '.');
