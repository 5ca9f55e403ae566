import type { Body } from '@isorama/sim-core';
import type { LevelVariant } from './level';
import type { LogicWorld } from './world';

export const variantAt = ({ state, units }: LogicWorld, slot: number): LevelVariant | undefined =>
  units.variant[slot] > 0 ? state.logic.variants[units.variant[slot] - 1] : undefined;

export function setVariant({ units, board }: LogicWorld, slot: number, key = ''): void {
  const entry = board.nodes.get(key);
  units.variant[slot] = entry?.class === 'Variant' ? entry.index + 1 : 0;
}

/** Its role's body, with what its variant changes. */
export function varyBody(world: LogicWorld, slot: number, body: Body): Body {
  const variant = variantAt(world, slot);
  if (!variant) return body;
  const { health = body.health, speed = body.speed, radius = body.radius } = variant;
  return { ...body, health, speed, radius, damage: variant.damage ?? body.damage };
}
