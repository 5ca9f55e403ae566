import type { Body } from '../config/fields';
import { TICKS_PER_SECOND } from '../config/time';
import type { Birth } from '../packs/role';
import type { World } from '../world';

/** Empty for a role that has no variants. */
export const variantAt = ({ state }: World, slot: number): string =>
  state.variants.get(state.units.id[slot]) ?? '';

export const bodyAt = (world: World, slot: number): Body =>
  world.roles[world.units.role[slot]].body(world.config, variantAt(world, slot));

/** Gives a unit its role's numbers, but for those that are its `own`. */
export function fitBody(world: World, slot: number, own: Pick<Birth, 'health' | 'speed'> = {}) {
  const { units } = world;
  const body = bodyAt(world, slot);
  let { health } = body;
  for (const factorOf of world.rules.hooks.healthFactor) health *= factorOf(world, slot);
  units.maxHealth[slot] = own.health ?? health;
  units.stride[slot] = (own.speed ?? body.speed) / TICKS_PER_SECOND;
  units.radius[slot] = body.radius;
}

/** After a change of settings. Each keeps its share of health. */
export function refitBodies(world: World): void {
  const { units, state } = world;
  for (let slot = 0; slot < units.size; slot++) {
    if (units.health[slot] <= 0) continue;
    const before = units.maxHealth[slot];
    fitBody(world, slot, state.placed.get(units.id[slot]));
    units.health[slot] *= units.maxHealth[slot] / before;
  }
}
