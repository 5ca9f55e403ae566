import { ROLES } from '../level';
import type { World } from '../world';
import { endLife } from './lifecycle';
import { dropLoot } from './pickups';
import { absorb } from './scouts/scout';

/** Who did the harm: a unit and its team, or no one. */
export interface Attacker {
  unit: number;
  team: number;
}

export function hurt(world: World, slot: number, amount: number, by?: Attacker): void {
  const { units, state } = world;
  if (units.health[slot] <= 0 || amount <= 0) return;
  const through = ROLES[units.role[slot]] === 'scout' ? absorb(world, slot, amount) : amount;
  const taken = Math.min(through, units.health[slot]);
  units.health[slot] -= taken;
  units.hitAt[slot] = state.tick;
  // A field after a spread would give each event a hidden class of its own.
  const subject = { by: by?.unit ?? 0, ...world.subject(slot) };
  state.events.push({ type: 'hit', ...subject, amount: taken, left: units.health[slot] });
  if (units.health[slot] > 0) return;

  endLife(world, slot);
  state.teams[subject.team].deaths++;
  if (by) state.teams[by.team].kills++;
  state.events.push({ type: 'death', ...subject });
  if (ROLES[units.role[slot]] === 'monster') dropLoot(world, slot);
}

export function heal({ units }: World, slot: number, amount: number): void {
  if (units.health[slot] <= 0) return;
  units.health[slot] = Math.min(units.maxHealth[slot], units.health[slot] + amount);
}
