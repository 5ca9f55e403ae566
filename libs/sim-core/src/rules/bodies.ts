import type { CoreConfig } from '../config/core';
import type { Body } from '../config/fields';
import { TICKS_PER_SECOND } from '../config/time';
import type { Birth } from '../packs/role';
import type { World } from '../world';

/** Empty for a role that has no variants. */
export const variantAt = ({ state }: World, slot: number): string =>
  state.variants.get(state.units.id[slot]) ?? '';

export function bodyAt(world: World, slot: number): Body {
  let body = world.roles[world.units.role[slot]].body(world.config, variantAt(world, slot));
  for (const vary of world.rules.hooks.body) body = vary(world, slot, body);
  return body;
}

/** The health and the stride that a unit has unless it was given its own. */
function usualFor(world: World, slot: number) {
  const body = bodyAt(world, slot);
  let { health } = body;
  for (const factorOf of world.rules.hooks.healthFactor) health *= factorOf(world, slot);
  return { health, stride: body.speed / TICKS_PER_SECOND, radius: body.radius };
}

/** Gives a new unit its role's numbers, but for those that it is born with. */
export function fitBody(world: World, slot: number, { health, speed }: Birth): void {
  const { units } = world;
  const usual = usualFor(world, slot);
  units.health[slot] = units.maxHealth[slot] = health ?? usual.health;
  units.stride[slot] = speed === undefined ? usual.stride : speed / TICKS_PER_SECOND;
  units.radius[slot] = usual.radius;
}

export function reconfigure(world: World, config: CoreConfig): void {
  refitBodies(world, () => {
    world.state.config = config;
    world.ground.movement = config.movement;
  });
}

/**
 * Makes a change to what bodies go by. The living follow it, but for numbers of their own, and keep
 * their share of health.
 */
export function refitBodies(world: World, change: () => void): void {
  const { units, state, census } = world;
  const { slots, count } = census.living();
  const before = Array.from(slots.subarray(0, count), (slot) => ({
    slot,
    ...usualFor(world, slot),
  }));
  change();
  for (const { slot, health, stride } of before) {
    const usual = usualFor(world, slot);
    const node = state.placed.get(units.id[slot]);
    if (node?.health === undefined && units.maxHealth[slot] === health) {
      units.health[slot] *= usual.health / health;
      units.maxHealth[slot] = usual.health;
    }
    if (node?.speed === undefined && units.stride[slot] === stride)
      units.stride[slot] = usual.stride;
    units.radius[slot] = usual.radius;
  }
}
