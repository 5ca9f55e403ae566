import {
  Places,
  type World,
  type Attacker,
  type BaseEvent,
  type CoreConfig,
  type WorldPoint,
} from '@isorama/sim-core';
import type { Ability } from './abilities';
import type { PickupKind } from './level';
import type { CombatConfig } from './settings';

export type Flask = 'health' | 'mana';

/** What a unit that a person or a bot drives has beyond its body. */
export interface Gear {
  /** 0, or 1 once it has transformed. */
  form: number;
  mana: number;
  /** The tick at which each ability is off cooldown. */
  readyAt: number[];
  flasks: Record<Flask, number>;
  flaskReadyAt: Record<Flask, number>;
  gold: number;
}

export interface Projectile extends WorldPoint {
  id: number;
  caster: number;
  team: number;
  from: WorldPoint;
  direction: WorldPoint;
  flown: number;
  /** If it was fired at another floor than its own, how far it flies to get there. */
  slopeLength?: number;
  ability: Ability;
}

export interface Pickup extends WorldPoint {
  id: number;
  /** Its node's, unless it was dropped. */
  key?: string;
  name?: string;
  /** What it is called, if its kind is `item`. */
  item?: string;
  kind: PickupKind;
  look?: string;
  amount: number;
  /** It can be taken from this tick on, until `goneAt` if that is not 0. */
  readyAt: number;
  goneAt: number;
  respawnTicks: number;
}

export interface CombatState {
  /** By unit id. */
  gear: Map<number, Gear>;
  pickups: Pickup[];
  projectiles: Projectile[];
}

export type CombatCommand = { unit: number } & (
  | ({
      /** Casts at a point. `slot` counts through both forms; `target` picks a foe by id. */
      type: 'cast';
      slot: number;
      target?: number;
    } & WorldPoint)
  | { type: 'drink'; flask: Flask }
);
export type CastCommand = Extract<CombatCommand, { type: 'cast' }>;

export type CombatEvent = BaseEvent &
  ({ type: 'cast'; ability: string } | { type: 'pickup'; kind: PickupKind });

export interface Blow {
  slot: number;
  /** A unit's slot, or anything else that can be struck. */
  victim: number | (WorldPoint & { hurt(amount: number, by: Attacker): void });
  amount: number;
}

/** What a role says to this pack. */
export interface Fighter<Config = never> {
  /** By slot. */
  abilities?(config: Config, variant: string): Ability[];
  /** Whether it keeps health and mana in flasks. Others use them as they find them. */
  hasFlasks?: boolean;
  dropsLoot?: boolean;
}

export type CombatWorld = World & {
  state: CombatState;
  config: CombatConfig;
  units: { rarity: Uint8Array };
  roles: readonly Fighter<CoreConfig>[];
  pickups: Places<Pickup>;
  /** Those of this tick, which have yet to land. Both are empty between ticks. */
  blows: Blow[];
  casts: CastCommand[];
  /** For other packs to join: what else a burst hurts, who has a use for other pickups, and who hears of one being taken. */
  onBurst: ((at: WorldPoint, radius: number, amount: number, by: Attacker) => void)[];
  takers: ((slot: number, pickup: Pickup) => boolean)[];
  onTaken: ((slot: number, pickup: Pickup) => void)[];
};
