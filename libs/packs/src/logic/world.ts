import { Driver, type BaseEvent, type Columns } from '@isorama/sim-core';
import type { CombatWorld } from '../combat/world';
import type { Board } from './board';
import type { Departure, LevelLink, Logic, LogicLevel } from './level';

export const LOGIC_COLUMNS = {
  /** One more than an index into the level's variants, or its routes; 0 for none. */
  variant: Int32Array,
  route: Int32Array,
  /** Which of its route's stops it is heading for, and the tick until which it waits to. */
  stop: Int32Array,
  restUntil: Int32Array,
};

/** A link that is due to act, and how many times. `by` is the last unit that set it off, or 0. */
export interface Firing {
  times: number;
  by: number;
}

/** A spawner that has waves, or that a link joins. */
export interface Waves {
  isOn: boolean;
  /** Whether it has been started or stopped. Until then, `isOn` follows the level's edits. */
  wasTold: boolean;
  /** How many waves it has sent, and how many units they come to. */
  sent: number;
  quota: number;
  /** Whether it has units out that have yet to be wiped out. */
  isFighting: boolean;
  nextAt: number;
}

/** Unless they say otherwise, its maps go by a node's key or by a link's index. */
export interface LogicState {
  logic: Logic;
  /** Whether each door is open and each switch is on, once that has changed. */
  fixtures: Map<string, { isOn: boolean; since: number }>;
  /** By `cellKey`, the ground under each door. Replaced, never edited. */
  beneath: ReadonlyMap<number, number>;
  /** When each running timer is due. */
  timers: Map<string, number>;
  counts: Map<string, number>;
  /** The ids of the units on each switch, exit and wired zone that has any. */
  visitors: Map<string, number[]>;
  waves: Map<string, Waves>;
  firings: Map<number, Firing>;
  /** The tick at which each link last acted, for as long as that shows. */
  firedAt: Map<number, number>;
  /** By unit id: how many it has of each item. */
  inventories: Map<number, Map<string, number>>;
  /** The teams that have had a unit which a person or a bot drives. */
  playingTeams: number[];
  departure: Departure | undefined;
}

/** Does one of a node's actions, as a link would. */
export interface TriggerCommand {
  type: 'trigger';
  node: string;
  action: string;
}

export type LogicEvent = BaseEvent & LevelLink & { type: 'link'; text: string };

/** Says whether the action was one of its own. */
export type Receiver = (key: string, action: string, firing: Firing) => boolean;

/** What one pack or game keeps of a player from scene to scene, as plain data. */
export interface Keeper {
  pack(slot: number): unknown;
  unpack(slot: number, kept: unknown): void;
}

export type LogicWorld = CombatWorld & {
  level: Pick<LogicLevel, 'arrival'>;
  state: LogicState;
  units: Columns<typeof LOGIC_COLUMNS>;
  /** Lookups for `state.logic`. */
  board: Board;
  /** The doors whose cells have yet to follow them. It is empty between ticks. */
  swung: Set<string>;
  /** For other packs to join: who else takes actions, and who keeps more of a player. */
  receivers: Receiver[];
  keepers: Record<string, Keeper>;
  /** The classes that a project's game defines, which this pack leaves to it. */
  ownClasses: readonly string[];
};

/** Players open doors, use switches and take items. Monsters and guards only pass them by. */
export function isPlayer({ units, roles }: LogicWorld, slot: number): boolean {
  const role = roles[units.role[slot]];
  if (units.driver[slot] !== Driver.Sim || role.playerRank) return true;
  return units.team[slot] === 0 && !role.isWild;
}
