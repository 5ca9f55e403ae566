import type { World } from '../world';
import { endLife } from './lifecycle';

/** Who did the harm: a unit and its team, or no one. */
export interface Attacker {
  unit: number;
  team: number;
}

export function hurt(world: World, slot: number, amount: number, by?: Attacker): void {
  const { units, state } = world;
  if (units.health[slot] <= 0 || amount <= 0) return;
  const { hooks } = world.rules;
  let through = amount;
  for (const absorb of hooks.absorb) through = absorb(world, slot, through);
  const taken = Math.min(through, units.health[slot]);
  units.health[slot] -= taken;
  units.hitAt[slot] = state.tick;
  units.wakesAt[slot] = 0;
  // A field after a spread would give each event a hidden class of its own.
  const subject = { by: by?.unit ?? 0, ...world.subject(slot) };
  world.announce({ type: 'hit', ...subject, amount: taken, left: units.health[slot] });
  if (units.health[slot] > 0) return;

  endLife(world, slot);
  state.teams[subject.team].deaths++;
  if (by) state.teams[by.team].kills++;
  world.announce({ type: 'death', ...subject });
  for (const killed of hooks.killed) killed(world, slot);
}

export function heal({ units }: World, slot: number, amount: number): void {
  if (units.health[slot] <= 0) return;
  units.health[slot] = Math.min(units.maxHealth[slot], units.health[slot] + amount);
}
