import { distanceSquared, face, hurt, toTicks, type World } from '@isorama/sim-core';
import type { Blow, CombatWorld } from './world';

// Any machine may ask for a blow at any time, so the rules of one are here, and not in guards.

/** Whether it is alive, and enough time has passed since its last blow. */
export function canStrike({ units, state }: World, slot: number, attackSeconds: number): boolean {
  const waited = state.tick - units.struckAt[slot];
  return units.health[slot] > 0 && waited >= Math.max(1, toTicks(attackSeconds));
}

/** Whether there is a foe, within range and with no wall or floor between. */
export function reaches(world: World, slot: number, foe: number, range: number): boolean {
  const { units } = world;
  const { x, y } = units;
  if (foe < 0 || distanceSquared(units, slot, x[foe], y[foe]) > range * range) return false;
  return world.sees(slot, foe);
}

export function queueBlow(world: CombatWorld, blow: Blow): void {
  const { slot, victim } = blow;
  const { x, y } = typeof victim === 'number' ? world.positionOf(victim) : victim;
  face(world.units, slot, x, y);
  world.units.struckAt[slot] = world.state.tick;
  world.blows.push(blow);
}

/** Blows land once every machine has run, so that no one strikes first. */
export function landBlows(world: CombatWorld): void {
  if (world.blows.length === 0) return;
  for (const { slot, victim, amount } of world.blows) {
    if (typeof victim === 'number') hurt(world, victim, amount, world.subject(slot));
    else victim.hurt(amount, world.subject(slot));
  }
  world.blows.length = 0;
}
