import {
  addUnit,
  endLife,
  findGround,
  MAX_SPAWNED,
  removeUnit,
  ringAhead,
  type World,
  type Random,
} from '@isorama/sim-core';
import { RARITIES, type Rarity } from '../combat/level';
import type { SurvivalWorld } from './settings';

export type SurvivalCommand =
  | {
      /** Adds monsters around the player, which are not replaced. */ type: 'spawn';
      count: number;
      rarity?: Rarity;
    }
  | { /** Removes every monster. Spawners replace theirs in the usual time. */ type: 'clear' };

const isMonster = ({ roles }: World, role: number) => roles[role].base === 'monster';

export function rollRarity({ config }: SurvivalWorld, random: Random): Rarity {
  const weightOf = (rarity: Rarity) => config.rarities[rarity].weight;
  let roll = random() * RARITIES.reduce((sum, rarity) => sum + weightOf(rarity), 0);
  return RARITIES.find((rarity) => (roll -= weightOf(rarity)) < 0) ?? 'normal';
}

/** Monsters that no spawner keeps: ahead of the player, or else anywhere on the map. */
export function spawnMonsters(
  world: SurvivalWorld,
  { count, rarity }: SurvivalCommand & { type: 'spawn' },
): void {
  const { ground, state } = world;
  const random = world.random('spawning');
  const player = world.livingSlot(state.player);
  const { x, y, width, height } = ground.bounds;
  const middle = ground.centreOf({ x: x + width / 2, y: y + height / 2 });
  const wide = {
    centre: middle,
    inner: 0,
    outer: (Math.max(width, height) * ground.cellUnits) / 2,
  };
  const role = world.rules.roleIndex('monster');
  const { team } = state.spawners.find((each) => isMonster(world, each.role)) ?? world.roles[role];
  for (let made = 0; made < Math.min(count, MAX_SPAWNED); made++) {
    const ahead = player >= 0 ? findGround(world, random, ringAhead(world, player, 1)) : undefined;
    const at = ahead ?? findGround(world, random, wide);
    if (at) addUnit(world, { role, team, at, rarity: rarity ?? rollRarity(world, random) });
  }
}

export function clearMonsters(world: World): void {
  const { size, role, health } = world.units;
  for (let slot = 0; slot < size; slot++) {
    if (!isMonster(world, role[slot]) || health[slot] <= 0) continue;
    endLife(world, slot);
    removeUnit(world, slot);
  }
}
