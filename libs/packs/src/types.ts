// What the kernel's types come to, with every built-in pack.
import type {
  CoreConfig,
  CoreDirectorCommand,
  CoreEvent,
  CoreLevelEdit,
  CoreObservation,
  CoreState,
  CoreUnitCommand,
  CoreUnitView,
} from '@isorama/sim-core';
import type { ArmiesObservation } from './armies/pack';
import type { ArmiesConfig } from './armies/settings';
import type { ArmiesEvent, ArmiesState, TeamCommand } from './armies/world';
import type { CombatConfig } from './combat/settings';
import type { CombatObservation } from './combat/view';
import type { CombatCommand, CombatEvent, CombatState } from './combat/world';
import type { CrewEvent, CrewObservation } from './crew/pack';
import type { CrewConfig } from './crew/settings';
import type { GalaxyConfig } from './galaxy/settings';
import type { SendShip } from './galaxy/ships';
import type { HeroesConfig } from './heroes/settings';
import type { Level, LevelUnit, LogicLevel, Rarity, Role } from './level';
import { type LogicObservation } from './logic/view';
import { type LogicEvent, type LogicState, type TriggerCommand } from './logic/world';
import type { ActCommand, ScoutsObservation } from './scouts/pack';
import type { ScoutsConfig } from './scouts/settings';
import type { SurvivalCommand } from './survival/monsters';
import type { SurvivalConfig } from './survival/settings';

type Sections = CoreConfig &
  CombatConfig &
  SurvivalConfig &
  HeroesConfig &
  ArmiesConfig &
  CrewConfig &
  ScoutsConfig &
  GalaxyConfig;

/** Every number that the rules and the built-in bots use. Distances are world units. */
export type SimConfig = Omit<Sections, 'teams'> & { teams: Sections['teams'][number][] };

/** What a person or a bot can ask of a unit. Points are world units. What cannot be done is ignored. */
export type UnitCommand = CoreUnitCommand | CombatCommand | ActCommand;

/** The difference between two versions of a level, from `levelEdit`. */
export interface LevelEdit
  extends CoreLevelEdit, Pick<Level, 'furniture' | 'commanders'>, LogicLevel {
  added: Pick<Level, 'units' | 'pickups' | 'buildings'>;
  removed?: Record<keyof LevelEdit['added'], string[]>;
}

/** One of the `commands` of a project's game, by its `name`. */
export interface GameCommand {
  type: 'game';
  name: string;
  data?: Record<string, unknown>;
}

/** What only someone outside the match can do. */
export type DirectorCommand =
  CoreDirectorCommand<LevelEdit> | SurvivalCommand | SendShip | TriggerCommand;

/** The only way to change a running sim. */
export type Command = UnitCommand | TeamCommand | DirectorCommand | GameCommand;

/** Something that happened in the last tick, at a point. */
export type SimEvent = CoreEvent | CombatEvent | ArmiesEvent | CrewEvent | LogicEvent;

/** A moment of a sim. It survives `structuredClone`, and fits any sim of the same level. */
export type SimSnapshot = Readonly<CoreState & CombatState & ArmiesState & LogicState>;

export interface UnitView extends CoreUnitView {
  role: Role;
  baseRole: Role;
  rarity: Rarity;
  /** The name of its Variant, if it has one. */
  variant?: string;
  node?: LevelUnit;
}

/** All that a controller may know, in world units. What it gives are copies. */
export interface Observation
  extends
    CoreObservation<UnitView>,
    Omit<CombatObservation, 'gear'>,
    ArmiesObservation,
    CrewObservation,
    LogicObservation,
    ScoutsObservation {
  readonly config: SimConfig;
  readonly events: readonly Readonly<SimEvent>[];
}

export type GearView = NonNullable<ReturnType<Observation['gear']>>;
