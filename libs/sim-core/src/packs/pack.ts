import type { CoreLevelEdit } from '../commands';
import { type Body } from '../config/fields';
import type { PackSettings } from '../config/settings';
import type { CoreUnit, TilePoint } from '../level';
import { type ZoneView } from '../rules/zones';
import type { WorldPoint } from '../space/points';
import type { Signal } from '../state/state';
import type { ColumnTypes } from '../state/units';
import type { CoreFrame } from '../view/frame';
import type { CoreObservation, CoreUnitView } from '../view/observation';
import type { World } from '../world';
import type { Birth, RoleRules } from './role';

/**
 * The points of a tick at which packs run, in order. Within one, they run in the order of the packs.
 *
 * - `start`: commands have been obeyed, and no one has moved.
 * - `moved`: units have moved.
 * - `attacks`: all are where they will be for this tick.
 * - `sensing`: zones have acted. Signals and machines are next.
 * - `acted`: machines have run.
 * - `upkeep` and `collect`: what they asked for has been done.
 * - `end`: spawners have run. The match is judged next.
 */
export const PHASES = [
  'start',
  'moved',
  'attacks',
  'sensing',
  'acted',
  'upkeep',
  'collect',
  'end',
] as const;
export type Phase = (typeof PHASES)[number];

/** What a pack adds to every match, whether it is on or off, so that those who read it need not ask. */
export interface PackData<W extends World> {
  name: string;
  /** The packs whose parts it uses. They must come before it. */
  needs?: readonly string[];
  settings?: PackSettings<W['config']>;
  /** Its lists of nodes in a level. An edit brings the `added` ones singly, and the others whole. */
  lists?: Readonly<Record<string, 'added' | 'whole'>>;
  /** The names of looks, which are numbered after those of the packs before it. */
  looks?: readonly string[];
  /** Fields of every unit. Each starts as 0. */
  columns?: ColumnTypes;
  /** Fields of the state, as plain data. The hash and snapshots cover them. */
  state?(): object;
  /** Copies of any of those fields that hold large parts which are never edited, and so can be shared. */
  copy?(state: W['state']): object;
  /** What to hash in place of such fields, and any more that decides the match. */
  digest?(world: W): object;
  /** Fields of the world that can always be made again from the state. A restore makes them anew. */
  indexes?(world: W): object;
  /** More members for what controllers observe. It may wrap those that are there. */
  observe?(world: W, observation: CoreObservation): object;
  /** Adds its fields to a unit's view. */
  describeUnit?(world: W, slot: number, view: CoreUnitView): void;
  /** Adds its part to a frame. `indexes` gives, by slot, a unit's place in the frame. */
  frame?(world: W, frame: CoreFrame, indexes: Int32Array): void;
}

/** What a pack does while it is on. */
export interface PackRules<W extends World> {
  roles?: Readonly<Record<string, RoleRules<W>>>;
  /** By type. `slot` is that of the command's living `unit`, if it has one. */
  commands?: Readonly<Record<string, (world: W, command: never, slot: number) => void>>;
  phases?: Readonly<Partial<Record<Phase, (world: W) => void>>>;
  /** The level is in place, and the first tick is next. */
  start?(world: W): void;
  /** The ground has been edited, and the edit's units and spawners have yet to come. */
  beforeEdit?(world: W, edit: CoreLevelEdit): void;
  /** Takes in its lists: from nothing at the start, and then at each edit. */
  edit?(world: W, edit: CoreLevelEdit): void;
  /** Moves what it has by a step of tiles, along with a map that has moved. */
  shift?(world: W, step: TilePoint): void;
  /** Another role for a placed unit than the one that its node names. */
  roleFor?(node: CoreUnit): string | undefined;
  /** A unit has its slot and its id, and no body yet. */
  conceive?(world: W, slot: number, birth: Birth): void;
  /** The body that a unit has in place of its role's. */
  body?(world: W, slot: number, body: Body): Body;
  /** Multiplies the health that a unit's role gives. */
  healthFactor?(world: W, slot: number): number;
  born?(world: W, slot: number, birth: Birth): void;
  /** The part of some damage that gets through to a unit. */
  absorb?(world: W, slot: number, amount: number): number;
  killed?(world: W, slot: number): void;
  /** Its slot is about to be cleared. */
  removed?(world: W, slot: number): void;
  /** A point for a unit to go to first, since its goal is walled off until it has been there. */
  detour?(world: W, slot: number, goal: WorldPoint): WorldPoint | undefined;
  /** Whether a zone acts on a unit of the right team that is in it. */
  zoneActsOn?(world: W, slot: number, zone: ZoneView): boolean;
  /** A signal has come, and machines hear of it next. */
  heard?(world: W, signal: Signal): void;
  /** Whether a team is still in the match, if that does not go by its units. */
  isInPlay?(world: W, team: number): boolean | undefined;
}

/** A part of a game. `W` is the world as it sees it: the kernel's, with what it and its needs add. */
export type Pack<W extends World = World> = PackData<W> & { rules?: PackRules<W> };

/** The kernel gives each pack a world that has all that the pack adds, which its type cannot show. */
export const definePack = <W extends World>(pack: Pack<W>): Pack => pack as unknown as Pack;
