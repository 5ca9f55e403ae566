import { endMatch } from '@isorama/sim-core';
import { klona } from 'klona';
import type { Gear } from '../combat/world';
import { giveItem, itemsOf } from './items';
import { UNNAMED_ENDINGS, type LevelExit } from './level';
import type { Keeper, LogicWorld } from './world';

/** Ends the match in the player's favour, and notes what they take along. */
export function depart(world: LogicWorld, { name, scene, entrance }: LevelExit, slot: number) {
  const { state, units, roles, keepers } = world;
  if (!scene || state.ending !== null) return;
  const kept = Object.entries(keepers).map(([part, keeper]) => [part, klona(keeper.pack(slot))]);
  const carried = {
    role: roles[units.role[slot]].name,
    health: units.health[slot] / units.maxHealth[slot],
    items: itemsOf(world, units.id[slot]),
    kept: Object.fromEntries(kept.filter(([, value]) => value !== undefined)),
  };
  state.departure = { scene, ...(entrance && { entrance }), carried };
  endMatch(world, name || UNNAMED_ENDINGS.exit, units.team[slot]);
}

/** Gives the player what they brought from the last scene. */
export function arrive(world: LogicWorld): void {
  const { level, state, units, keepers } = world;
  const slot = world.livingSlot(state.player);
  if (!level.arrival || slot < 0) return;
  const { health, items, kept } = level.arrival;
  units.health[slot] = health * units.maxHealth[slot];
  // These take the place of what its node starts it with, or each visit would add to them.
  state.inventories.delete(state.player);
  for (const [item, count] of Object.entries(items)) giveItem(world, state.player, item, count);
  for (const [part, keeper] of Object.entries(keepers))
    if (kept[part] !== undefined) keeper.unpack(slot, klona(kept[part]));
}

/** Gold, flasks and mana go along. Cooldowns start afresh. */
export const gearKeeper = (world: LogicWorld): Keeper => ({
  pack(slot) {
    const gear = world.state.gear.get(world.units.id[slot]);
    return gear && { gold: gear.gold, flasks: gear.flasks, mana: gear.mana };
  },
  unpack(slot, kept) {
    Object.assign(world.state.gear.get(world.units.id[slot]) ?? {}, kept as Partial<Gear>);
  },
});
