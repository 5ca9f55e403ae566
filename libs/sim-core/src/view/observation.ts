import type { CoreConfig } from '../config/core';
import type { CoreUnit } from '../level';
import type { ZoneView } from '../rules/zones';
import type { Terrain } from '../space/terrain';
import type { WorldPoint } from '../space/points';
import type { BaseEvent } from '../state/state';
import type { Troops } from './troops';

export interface CoreUnitView extends WorldPoint {
  id: number;
  role: string;
  /** The built-in role that its own extends, or else that role itself. */
  baseRole: string;
  team: number;
  /** On stairs, it is that of the nearer end. */
  floor: number;
  onStairs: boolean;
  /** On stairs, the middles of their two ends. It last headed for `to`. */
  flight?: { from: WorldPoint; to: WorldPoint };
  /** 0 for a corpse. */
  health: number;
  maxHealth: number;
  /** World units a second. */
  speed: number;
  /** How far it went in the last tick. */
  step: WorldPoint;
  facing: WorldPoint;
  /** The direction that it was last told to `move` in, with any `floor` given, while it still does; else 0, 0. */
  moving: WorldPoint;
  /** The id of the unit that it is after, or 0. */
  target: number;
  /** The state of its machine, if the sim runs one for it. */
  state?: string;
  /** The scene's node, for a unit that was placed there. */
  node?: CoreUnit;
}

export interface LabelView extends WorldPoint {
  id: number;
  name: string;
}

/** All that a controller may know, in world units. What it gives are copies. Packs add to it. */
export interface CoreObservation<Unit extends CoreUnitView = CoreUnitView> {
  readonly tick: number;
  readonly seed: string;
  readonly config: CoreConfig;
  readonly terrain: Terrain;
  /** Whether the level has no map, so that its ground grows ahead of the player. */
  readonly endless: boolean;
  /** What happened in the last tick. */
  readonly events: readonly Readonly<BaseEvent>[];
  /** The id of the unit that a person can take over, or 0. */
  readonly player: number;
  /** Undefined once its corpse is gone. */
  unit(id: number): Unit | undefined;
  /** The living, of one team or of all. */
  units(team?: number): Unit[];
  /** The ids of the living units that people and bots drive. */
  drivenIds(): number[];
  /** Whether a unit is theirs, and not its machine's. */
  isDriven(id: number): boolean;
  /** What a `perform` command can ask of a unit. */
  actionsOf(id: number): string[];
  /** A team's living foes within `range` of a point, nearest first: those on its floor, or in sight. */
  foesNear(team: number, at: WorldPoint, range: number, limit?: number): Unit[];
  /** The same on every floor, in sight or not. Distances are as seen from above. */
  foesOnAnyFloor(team: number, at: WorldPoint, range: number, limit?: number): Unit[];
  /** All, or those with exactly this name. */
  labels(name?: string): LabelView[];
  label(id: number): LabelView | undefined;
  /** The same list until one is edited. */
  zones(): readonly ZoneView[];
  /** All the living at once, for those who decide for an army. */
  troops(): Troops;
}
