import type { Body } from '../config/fields';
import type { CoreUnit } from '../level';
import type { Mind, MindEvent } from '../machines/mind';
import type { Args } from '../machines/parts';
import type { WorldPoint } from '../space/points';
import type { Random } from '../state/random';
import type { World } from '../world';

/** What a named action is given: its machine's context and event, or else the command that asked for it. */
export type ActionArgs = Pick<Args, 'context' | 'event'>;

export type Action<W = World> = (world: W, slot: number, args: ActionArgs, params: unknown) => void;

export interface Readings {
  /** Whether any sensor of that unit has read otherwise than it last did. */
  hasChanged: boolean;
  tickEvent(slot: number): MindEvent;
}

/** How a role's body serves a mind: what it senses, and how long things take. */
export interface Behaviour<W = World> {
  /** Its sensors are all that `sense` reads, in the order of their bits. */
  mind: Mind;
  sense(world: W, slot: number): number;
  /** Only if its sensors are more than flags. It is about what `sense` has just read. */
  readings?: Readings;
  /** In ticks, for delays that the machine does not set itself. */
  delays?: Readonly<Record<string, (world: W, slot: number) => number>>;
  /** For a context that is a function. */
  inputOf?(world: W, slot: number): unknown;
  /** Whether a corpse's machine gets no more events. */
  stopsAtDeath?: boolean;
}

/** What a unit is made from. Packs read more fields than these. */
export interface Birth extends Partial<Pick<CoreUnit, 'health' | 'speed'>> {
  /** An index into the roles. */
  role: number;
  team: number;
  at: WorldPoint;
  /** The scene's node for it, or the id of its spawner. */
  node?: CoreUnit;
  spawner?: number;
}

/** A kind of unit, as a pack defines it. */
export interface RoleRules<W extends World = World> {
  /** The role that it is made from, and that other rules take it for. Default: itself. */
  base?: string;
  /** For a node that gives none. Default: 0. */
  team?: number;
  /** The number of its look, among the `looks` of all the packs. */
  look: number;
  body(config: W['config'], variant: string): Body;
  /** For a role whose units differ in their bodies: which one this is. @throws InputError */
  variantOf?(world: W, birth: Birth): string;
  /** Without one the sim runs no machine for it. */
  behaviour?: Behaviour<W>;
  /** What its machine or a controller can ask of it, by name. */
  actions?: Readonly<Record<string, Action<W>>>;
  /** Whether a person or a bot drives it from birth. */
  isDriven?: boolean;
  /** On team 0, the first unit of the highest rank is the player. Default: 0, which never is. */
  playerRank?: number;
  /** Whether it comes in groups, and holds no ground. */
  isWild?: boolean;
  /** How many a spawner keeps, unless it says. Default: its team's size. */
  quota?(config: W['config']): number;
  /** More fields for the birth of a group's leader. */
  leader?(world: W, random: Random): object;
}

/** A role as a match has it. */
export interface RoleEntry extends RoleRules {
  name: string;
  base: string;
  team: number;
}
