import { teamOf, type Level } from '@isorama/packs';
import type { GameDescription, LevelNode } from '@isorama/sim-core';

const MOST_NAMED = 3;

/** The nodes that would have taken a setting, had they no property of their own for it. */
function overruling(
  { units, spawners, commanders }: Level,
  path: string,
  game?: GameDescription,
): LevelNode[] {
  const counted = spawners.filter(({ count }) => count !== undefined);
  if (path === 'enemies.count') return counted.filter(({ role }) => role === 'monster');
  const [, digit, field] = /^teams\.(\d)\.(\w+)$/.exec(path) ?? [];
  const team = Number(digit);
  switch (field) {
    case 'size':
      return counted.filter((node) => node.role !== 'monster' && teamOf(node, game) === team);
    case 'kit':
    case 'difficulty':
      return units.filter(
        (node) => node.role === 'hero' && teamOf(node, game) === team && node[field],
      );
    case 'strategy':
      return commanders.filter((node) => node.team === team && node.strategy);
    default:
      return [];
  }
}

/** A node's own property beats a setting, which is easily missed from a command line. */
export function warnOfOverruled(
  level: Level,
  settings: readonly [string, string][],
  game?: GameDescription,
): void {
  for (const [path] of settings) {
    const nodes = overruling(level, path.replaceAll(/\s/g, '').toLowerCase(), game);
    if (nodes.length === 0) continue;
    const names = nodes.slice(0, MOST_NAMED).map(({ name, key }) => `"${name}" (object ${key})`);
    const more = nodes.length > MOST_NAMED ? ` and ${nodes.length - MOST_NAMED} more` : '';
    console.error(
      `warning: ${path} does not change ${names.join(', ')}${more}, where the scene sets a value.`,
    );
  }
}
