import type { Body } from '../config/fields';
import type { Ability } from '../config/kits';
import { TICKS_PER_SECOND, type SimConfig } from '../config/schema';
import { RARITIES, ROLES, type Role } from '../level';
import type { World } from '../world';

/** A role's numbers. Only a hero has a `kit`. */
export function bodyOf(config: SimConfig, role: Role, kit: string): Body {
  switch (role) {
    case 'survivor':
      return config.player;
    case 'hero':
      return config.kits[kit];
    case 'soldier':
      return config.soldiers;
    case 'crew':
      return config.crew;
    case 'scout':
      return config.scouts;
    case 'monster': {
      const { health, radius, speedShare } = config.enemies;
      const speed = speedShare * config.player.speed;
      return { health, radius, speed, mana: 0, healthRegen: 0, manaRegen: 0 };
    }
  }
}

/** A role's abilities by slot. A hero's animal form follows its human form. */
export function abilitiesOf(config: SimConfig, role: Role, kit: string): Ability[] {
  if (role === 'survivor')
    return [config.player.area, config.player.projectile, config.player.melee];
  return role === 'hero' ? [...config.kits[kit].human, ...config.kits[kit].animal] : [];
}

function roleAndKit({ state }: World, slot: number): [Role, string] {
  const { role, id } = state.units;
  return [ROLES[role[slot]], state.gear.get(id[slot])?.kit ?? ''];
}

export const bodyAt = (world: World, slot: number): Body =>
  bodyOf(world.config, ...roleAndKit(world, slot));

export const abilitiesAt = (world: World, slot: number): Ability[] =>
  abilitiesOf(world.config, ...roleAndKit(world, slot));

/** Gives living units the new config's numbers, but for those that their nodes set. */
export function refitBodies(world: World): void {
  const { units, config, state } = world;
  for (let slot = 0; slot < units.size; slot++) {
    if (units.health[slot] <= 0) continue;
    const body = bodyAt(world, slot);
    const node = state.placed.get(units.id[slot]);
    const maxHealth =
      node?.health ?? body.health * config.rarities[RARITIES[units.rarity[slot]]].healthFactor;
    units.health[slot] *= maxHealth / units.maxHealth[slot];
    units.maxHealth[slot] = maxHealth;
    units.stride[slot] = (node?.speed ?? body.speed) / TICKS_PER_SECOND;
    units.radius[slot] = body.radius;
  }
}

export function regenerate(world: World): void {
  const { units, config, state } = world;
  const recover = (slot: number) => {
    const { mana, manaRegen, healthRegen } = bodyAt(world, slot);
    const gear = state.gear.get(units.id[slot]);
    if (gear) gear.mana = Math.min(mana, gear.mana + manaRegen / TICKS_PER_SECOND);
    units.health[slot] = Math.min(
      units.maxHealth[slot],
      units.health[slot] + healthRegen / TICKS_PER_SECOND,
    );
  };

  // By default only units with gear recover, which spares a pass over a whole army.
  const allRecover = config.crew.healthRegen > 0 || config.soldiers.healthRegen > 0;
  for (const id of (allRecover ? world.slotOfId : state.gear).keys()) {
    const slot = world.livingSlot(id);
    if (slot >= 0) recover(slot);
  }
}
