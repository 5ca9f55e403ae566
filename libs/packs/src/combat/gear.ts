import { bodyAt, Driver, TICKS_PER_SECOND, variantAt } from '@isorama/sim-core';
import type { Ability } from './abilities';
import type { CombatWorld } from './world';

export const abilitiesAt = (world: CombatWorld, slot: number): Ability[] =>
  world.roles[world.units.role[slot]].abilities?.(world.config, variantAt(world, slot)) ?? [];

/** A unit has gear if a controller drives it, or a person could. */
export function giveGear(world: CombatWorld, slot: number): void {
  const { units, state, config } = world;
  const role = world.roles[units.role[slot]];
  if (units.driver[slot] === Driver.Sim && !role.playerRank) return;
  const flasks = role.hasFlasks ? config.flasks.start : 0;
  state.gear.set(units.id[slot], {
    form: 0,
    mana: bodyAt(world, slot).mana,
    readyAt: abilitiesAt(world, slot).map(() => 0),
    flasks: { health: flasks, mana: flasks },
    flaskReadyAt: { health: 0, mana: 0 },
    gold: 0,
  });
}

const recoveries = new WeakMap<object, boolean>();

/** By default only units with gear recover, which spares a pass over a whole army. */
function allRecover({ config, roles }: CombatWorld): boolean {
  const known = recoveries.get(config);
  if (known !== undefined) return known;
  const doAll = roles.some(
    (role) => !role.isDriven && !role.variantOf && role.body(config, '').healthRegen > 0,
  );
  recoveries.set(config, doAll);
  return doAll;
}

export function regenerate(world: CombatWorld): void {
  const { units, state } = world;
  for (const id of (allRecover(world) ? world.slotOfId : state.gear).keys()) {
    const slot = world.livingSlot(id);
    if (slot < 0) continue;
    const { mana, manaRegen, healthRegen } = bodyAt(world, slot);
    const gear = state.gear.get(id);
    if (gear) gear.mana = Math.min(mana, gear.mana + manaRegen / TICKS_PER_SECOND);
    units.health[slot] = Math.min(
      units.maxHealth[slot],
      units.health[slot] + healthRegen / TICKS_PER_SECOND,
    );
  }
}
