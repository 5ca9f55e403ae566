import { ROLES } from '@isorama/packs/level';
import type { Settings } from '@isorama/scene';
import { labelOf } from '@isorama/ui/labels';
import type { Placing } from '../toolbox/settings';
import type { NodeKind } from './node-icon';

/** Something of the project's game that can be added to a scene. */
export interface GameKind {
  placing: Placing & { class: string };
  /** For its icon. */
  kind: NodeKind;
  help: string;
  /** A node's. A role has that of a Unit. */
  color?: string;
}

/** A game's nodes, and a Unit of each of its roles. Until it has run, only Tiled's list of roles is known. */
export function gameKindsOf({ game }: Settings): GameKind[] {
  const nodes = (game?.nodes ?? []).map(({ name, shape, help, color }): GameKind => {
    // To the tools, the shape `point` is a plain point with no class.
    const placing = { title: name, class: name, ...(shape !== 'point' && { shape }) };
    return { placing, kind: shape, help: help || 'A node of this game.', color };
  });
  const described = game?.description?.roles;
  const listed = game?.roles?.filter((name) => !ROLES.some((role) => role === name)) ?? [];
  const roles = (described ?? listed.map((name) => ({ name, help: '' }))).map(({ name, help }) => ({
    placing: { title: labelOf(name), class: 'Unit', properties: { role: name } },
    kind: 'Unit' as const,
    help: help || `A Unit with this game’s role ${name}.`,
  }));
  return [...nodes, ...roles];
}
