import type { Ability } from '../config/kits';
import type { SimConfig } from '../config/schema';
import type { LevelCommander, LevelUnit, PickupKind, Rarity, Role } from '../level';
import type { ZoneView } from '../rules/zones';
import type { Terrain } from '../space/ground';
import type { Point } from '../space/points';
import type { Building, Flask, SimEvent } from '../state/state';
import type { ScoutView, Signs } from './scout-view';
import type { Troops } from './troops';

export interface UnitView extends Point {
  id: number;
  role: Role;
  team: number;
  rarity: Rarity;
  /** 0 for a corpse. */
  health: number;
  maxHealth: number;
  /** World units a second. */
  speed: number;
  /** How far it went in the last tick. */
  step: Point;
  facing: Point;
  /** The direction that it was last told to `move` in, while it still does; else 0, 0. */
  moving: Point;
  /** The id of the unit that it is after, or 0. */
  target: number;
  /** The state of its machine, if the sim runs one for it. */
  state?: string;
  /** The scene's node, for a unit that was placed there. */
  node?: LevelUnit;
}

export interface AbilityView {
  ability: Ability;
  slot: number;
  /** Ticks of cooldown left. */
  readyIn: number;
  /** Whether it would pass the cast gate now. */
  castable: boolean;
}

export interface GearView {
  kit: string;
  /** An index into `FORMS`. */
  form: number;
  mana: number;
  maxMana: number;
  abilities: AbilityView[];
  flasks: Record<Flask, { count: number; ready: boolean }>;
  gold: number;
  scout?: ScoutView;
}

export interface PickupView extends Point {
  id: number;
  kind: PickupKind;
  amount: number;
}

export interface LabelView extends Point {
  id: number;
  name: string;
}

/** All that a controller may know, in world units. What it gives are copies. */
export interface Observation {
  readonly tick: number;
  readonly seed: string;
  readonly config: SimConfig;
  readonly terrain: Terrain;
  /** Whether the level has no map, so that its ground grows ahead of the player. */
  readonly endless: boolean;
  /** What happened in the last tick. */
  readonly events: readonly Readonly<SimEvent>[];
  /** The id of the unit that a person can take over, or 0. */
  readonly player: number;
  /** Undefined once its corpse is gone. */
  unit(id: number): UnitView | undefined;
  /** The living, of one team or of all. */
  units(team?: number): UnitView[];
  /** The ids of the living units that people and bots drive. */
  drivenIds(): number[];
  /** A team's living foes within `range` of a point, nearest first. */
  foesNear(team: number, at: Point, range: number, limit?: number): UnitView[];
  gear(id: number): GearView | undefined;
  /** Undefined unless the unit is alive. */
  signs(id: number): Signs | undefined;
  /** Those that lie on the ground: all, or within `range` of a point. */
  pickups(near?: { at: Point; range: number }): PickupView[];
  pickup(id: number): PickupView | undefined;
  /** Furniture that crew use, at its pivot. `holder` is the id of the unit that has it, or 0. */
  stations(): (Point & { key: string; name: string; holder: number })[];
  /** All, or those with exactly this name. */
  labels(name?: string): LabelView[];
  label(id: number): LabelView | undefined;
  /** The same list until one is edited. */
  zones(): readonly ZoneView[];
  buildings(): Building[];
  building(id: number): Building | undefined;
  /** All the living at once, for those who decide for an army. */
  troops(): Troops;
  /** The scene's `Commander` nodes, as last edited. */
  readonly commanders: readonly Readonly<LevelCommander>[];
}
