import {
  bodyAt,
  distanceBetween,
  pointOn,
  scaled,
  TICKS_PER_SECOND,
  variantAt,
  withId,
  type CoreFrame,
  type WorldPoint,
} from '@isorama/sim-core';
import type { Ability } from './abilities';
import { canCast } from './casts';
import type { CombatFrame } from './frame';
import { abilitiesAt } from './gear';
import type { PickupKind } from './level';
import type { CombatWorld, Flask, Pickup, Projectile } from './world';

export interface AbilityView {
  ability: Ability;
  slot: number;
  /** Ticks of cooldown left. */
  readyIn: number;
  /** Whether it would pass the cast gate now. */
  castable: boolean;
}

export interface GearView {
  /** A hero's kit; empty for other roles. */
  kit: string;
  /** 0, or 1 once it has transformed. */
  form: number;
  mana: number;
  maxMana: number;
  abilities: AbilityView[];
  flasks: Record<Flask, { count: number; ready: boolean }>;
  gold: number;
}

export interface PickupView extends WorldPoint {
  id: number;
  kind: PickupKind;
  amount: number;
  /** Its node's, unless it was dropped. */
  key?: string;
  /** What it is called, if its kind is `item`. */
  item?: string;
}

export interface CombatObservation {
  gear(id: number): GearView | undefined;
  /** Those that lie on the ground: all, or those on any floor within `range` of a point. */
  pickups(near?: { at: WorldPoint; range: number }): PickupView[];
  pickup(id: number): PickupView | undefined;
}

const pickupView = ({ id, kind, amount, key, item, x, y, floor }: Pickup): PickupView => ({
  id,
  kind,
  amount,
  key,
  item,
  ...pointOn(x, y, floor),
});

function gearView(world: CombatWorld, id: number): GearView | undefined {
  const { state, slotOfId } = world;
  const gear = state.gear.get(id);
  const unitSlot = slotOfId.get(id);
  if (!gear || unitSlot === undefined) return undefined;
  const { flasks, flaskReadyAt } = gear;
  return {
    kit: variantAt(world, unitSlot),
    form: gear.form,
    mana: gear.mana,
    maxMana: bodyAt(world, unitSlot).mana,
    abilities: abilitiesAt(world, unitSlot).map((ability, slot) => ({
      ability,
      slot,
      readyIn: Math.max(0, gear.readyAt[slot] - state.tick),
      castable: canCast(gear, slot, ability, state.tick),
    })),
    flasks: {
      health: { count: flasks.health, ready: state.tick >= flaskReadyAt.health },
      mana: { count: flasks.mana, ready: state.tick >= flaskReadyAt.mana },
    },
    gold: gear.gold,
  };
}

export const observeCombat = (world: CombatWorld): CombatObservation => ({
  gear: (id) => gearView(world, id),
  pickups(near) {
    const { pickups, state } = world;
    const found = near
      ? pickups
          .around(near.at.x, near.at.y, near.range)
          .filter((each) => distanceBetween(each, near.at) <= near.range)
      : state.pickups;
    return found.filter(({ readyAt }) => readyAt <= state.tick).map(pickupView);
  },
  pickup(id) {
    const pickup = withId(world.state.pickups, id);
    return pickup && pickup.readyAt <= world.state.tick ? pickupView(pickup) : undefined;
  },
});

function elevationOf({ from, floor = 0, flown, slopeLength = 0 }: Projectile) {
  const { floor: start = 0 } = from;
  return flown < slopeLength && { elevation: start + ((floor - start) * flown) / slopeLength };
}

export function frameCombat(world: CombatWorld, core: CoreFrame, indexes: Int32Array): void {
  const { state, units, ground } = world;
  const frame = core as CombatFrame;
  const tiles = (point: WorldPoint) => scaled(point, ground.cellsPerUnit);
  const rarity = (frame.units.rarity = new Uint8Array(frame.units.count));
  const mana = (frame.units.mana = new Float32Array(frame.units.count).fill(-1));
  for (let slot = 0; slot < units.size; slot++)
    if (indexes[slot] >= 0) rarity[indexes[slot]] = units.rarity[slot];
  for (const [id, gear] of state.gear) {
    const slot = world.slotOfId.get(id) ?? 0;
    const most = bodyAt(world, slot).mana;
    if (most > 0) mana[indexes[slot]] = gear.mana / most;
  }
  frame.projectiles = state.projectiles.map((shot) => ({
    id: shot.id,
    team: shot.team,
    ...tiles(shot),
    from: tiles(shot.from),
    step: tiles(scaled(shot.direction, shot.ability.speed / TICKS_PER_SECOND)),
    ...elevationOf(shot),
    ...(shot.ability.look && { look: shot.ability.look }),
  }));
  frame.pickups = state.pickups
    .filter(({ readyAt }) => readyAt <= state.tick)
    .map(({ id, kind, key, item, look, x, y, floor }) => ({
      id,
      kind,
      key,
      item,
      look,
      ...tiles({ x, y, floor }),
    }));
}
