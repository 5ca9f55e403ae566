import {
  Places,
  type World,
  type BaseEvent,
  type Columns,
  type WorldPoint,
} from '@isorama/sim-core';
import type { LogicWorld } from '../logic/world';
import type { BuildingKind, LevelCommander } from './level';
import type { ArmiesConfig } from './settings';

/** A soldier fights on its way when it advances, hits and runs when it raids, or only withdraws. */
export const ORDERS = ['advance', 'raid', 'withdraw'] as const;
export type Order = (typeof ORDERS)[number];

/** What a commander can ask of its team. Soldiers and buildings of other teams ignore it. */
export type TeamCommand = { team: number } & (
  | ({
      /** Sends soldiers to places around a point. */ type: 'order';
      order: Order;
      units: number[];
      /** How many will stand there in all, if these join others. */
      squadSize?: number;
    } & WorldPoint)
  | { /** Queues one soldier at a barracks. */ type: 'produce'; building: number }
);

export interface Building extends WorldPoint {
  id: number;
  /** Its node's. */
  key: string;
  /** Drawn from the seed, to settle ties. */
  lot: number;
  kind: BuildingKind;
  look?: string;
  team: number | null;
  health: number;
  maxHealth: number;
  /** How far a capture has come, from 0 to 1, and whose it is. */
  capture: number;
  captor: number | null;
  /** The soldiers that it has yet to make, and the first tick on which it can make one. */
  queued: number;
  readyAt: number;
}

export type BuildingNews = 'buildingAttacked' | 'buildingLost' | 'buildingCaptured';

/** `team` is its owner, and `unit` the attacker or 0. */
export type ArmiesEvent = BaseEvent & { type: BuildingNews; building: number };

export interface ArmiesState {
  buildings: Building[];
  /** The teams that began with buildings. Losing all of them puts such a team out. */
  builders: number[];
  commanders: LevelCommander[];
}

export const ARMY_COLUMNS = {
  /** A soldier's index into `ORDERS`, and when it got it. Its post is its home. */
  order: Uint8Array,
  orderedAt: Int32Array,
  /** One more than the index of the building that it is striking, or 0. */
  siege: Int32Array,
  /** Far from any foe, it skips its looks before this tick, unless it is hit. */
  nextLookAt: Int32Array,
};

export type ArmiesWorld = LogicWorld & {
  state: ArmiesState;
  config: ArmiesConfig;
  units: Columns<typeof ARMY_COLUMNS>;
  buildings: Places<Building>;
};

export const isSoldier = ({ roles, units }: World, slot: number): boolean =>
  roles[units.role[slot]].base === 'soldier';
