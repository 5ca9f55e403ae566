import type { Part } from './model/parts';

/** How a sentence names a part: `the door "Vault"`, or `the switch at 3,4`. */
export function titleOf(part: Part): string {
  const { kind, node, gives } = part;
  if (kind === 'Pickup' && gives.length > 0) return `the ${nounOf(gives[0])} "${gives[0].name}"`;
  if (kind === 'Other') return node.key ? `"${node.name || `object ${node.key}`}"` : node.name;
  const noun = kind === 'Zone' && node.effect === 'goal' ? 'goal' : kind.toLowerCase();
  return `the ${noun} ${node.name ? `"${node.name}"` : `at ${Math.floor(node.x)},${Math.floor(node.y)}`}`;
}

export const nounOf = ({ users }: Part['gives'][number]): string =>
  users.some(({ kind }) => kind === 'Door') ? 'key' : 'item';
