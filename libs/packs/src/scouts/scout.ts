import { pointOn, type WorldPoint } from '@isorama/sim-core';
import type { CombatWorld, Pickup } from '../combat/world';
import { WEAPONS, type WeaponName } from './level';
import type { ScoutsConfig } from './settings';

/** As seen by the scout itself. */
export const SIDES = ['forward', 'right', 'back', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** A point; or, with `target`, that unit wherever it goes. */
export type Goal = WorldPoint & { target?: number };

export type LegsAction =
  | { action: 'step' | 'jump'; side: Side }
  | ({ action: 'walk'; within?: number } & Goal)
  | { action: 'crouch' | 'stand' | 'stop' };

export type HeadAction =
  /** Positive degrees turn right. */
  { action: 'turn'; degrees: number } | ({ action: 'aim' } & Goal);

export type HandsAction = { action: 'fire' | 'reload' } | { action: 'draw'; weapon: WeaponName };

/** A scout does one thing at a time with each limb, and all three at once. */
export type ScoutAction = LegsAction | HeadAction | HandsAction;
export type Limb = 'legs' | 'head' | 'hands';

export function limbOf({ action }: ScoutAction): Limb {
  if (action === 'turn' || action === 'aim') return 'head';
  return action === 'fire' || action === 'reload' || action === 'draw' ? 'hands' : 'legs';
}

/** Whether a limb must finish this action before it takes another. */
export const isBinding = (doing: ScoutAction): boolean =>
  doing.action === 'jump' || limbOf(doing) === 'hands';

export interface Progress {
  ticks: number;
  ticksLeft: number;
}

/** A step or a jump: how far it goes a tick, and how far it has gone. */
export interface Stride {
  perTick: WorldPoint;
  covered: number;
}

/** What a scout has beyond its gear. So has a unit of another role that a script drives, but no weapon. */
export interface Scout {
  /** Its own, as a unit otherwise faces the way it moves. */
  facing: WorldPoint;
  crouched: boolean;
  weapon: WeaponName;
  /** The rounds in each weapon that it has. */
  loaded: Partial<Record<WeaponName, number>>;
  /** Spare rounds. */
  ammo: number;
  armour: number;
  legs?: LegsAction & Progress & Stride;
  head?: HeadAction;
  hands?: HandsAction & Progress;
  /** Whether each limb's last action did what was asked. */
  succeeded: Record<Limb, boolean>;
}

export type ScoutsWorld = CombatWorld & {
  /** By unit id. */
  state: { scouts: Map<number, Scout> };
  config: ScoutsConfig;
};

export function createScout({ scouts }: ScoutsConfig, isArmed: boolean): Scout {
  return {
    facing: { x: Math.SQRT1_2, y: Math.SQRT1_2 },
    crouched: false,
    weapon: 'pistol',
    loaded: isArmed ? { pistol: scouts.weapons.pistol.magazine } : {},
    ammo: isArmed ? Math.min(scouts.startAmmo, scouts.maxAmmo) : 0,
    armour: 0,
    succeeded: { legs: true, head: true, hands: true },
  };
}

/** Every action takes a tick at least. */
export const lasting = (ticks: number): Progress => ({
  ticks: Math.max(1, ticks),
  ticksLeft: Math.max(1, ticks),
});

export function finish(scout: Scout, limb: Limb, succeeded: boolean): void {
  scout[limb] = undefined;
  scout.succeeded[limb] = succeeded;
}

/** Undefined once the unit that it names is dead. */
export function placeOf(world: ScoutsWorld, { x, y, floor, target }: Goal): WorldPoint | undefined {
  if (target === undefined) return pointOn(x, y, floor);
  const slot = world.livingSlot(target);
  return slot < 0 ? undefined : world.positionOf(slot);
}

/** Takes ammo, armour or a weapon. False if the unit has no use for it. */
export function equip(
  { state, units, config: { scouts } }: ScoutsWorld,
  slot: number,
  { kind, amount }: Pickup,
): boolean {
  const scout = state.scouts.get(units.id[slot]);
  if (!scout) return false;
  if (kind === 'ammo' && scout.ammo < scouts.maxAmmo) {
    scout.ammo = Math.min(scouts.maxAmmo, scout.ammo + Math.ceil(amount));
    return true;
  }
  if (kind === 'armour' && scout.armour < scouts.maxArmour) {
    scout.armour = Math.min(scouts.maxArmour, scout.armour + amount);
    return true;
  }
  const weapon: WeaponName | undefined = WEAPONS[amount];
  if (kind !== 'weapon' || !weapon || scout.loaded[weapon] !== undefined) return false;
  scout.loaded[weapon] = scouts.weapons[weapon].magazine;
  return true;
}

/** Wears down a unit's armour, if it has any, and gives the damage that gets through. */
export function absorb({ state, config }: ScoutsWorld, slot: number, amount: number): number {
  const scout = state.scouts.get(state.units.id[slot]);
  if (!scout) return amount;
  const absorbed = Math.min(scout.armour, amount * config.scouts.armourShare);
  scout.armour -= absorbed;
  return amount - absorbed;
}
