export { InputError, messageOf } from './input-error';
export * from './level';
export * from './view/frame';

export { FORMS, SLOTS_PER_FORM, type Ability, type Form, type Kit } from './config/kits';
export { lagOf } from './config/lag';
export { PRESETS } from './config/presets';
export { overrideConfig, pickName, resolveConfig, settingPaths } from './config/resolve';
export { simConfigSchema, TICKS_PER_SECOND, toTicks, type SimConfig } from './config/schema';

export { enemyMind } from './machines/enemy';
export { jobMind } from './machines/job';
export { soldierMind } from './machines/soldier';
export { memoOf, type Delay, type MindMemo } from './machines/memo';
export {
  actionsNamed,
  packSensors,
  unpackSensors,
  when,
  type Mind,
  type TickEvent,
} from './machines/mind';
export { createMindMemory, MindRunner, type MindChange, type MindMemory } from './machines/runner';

export type {
  Command,
  DirectorCommand,
  LevelEdit,
  Order,
  TeamCommand,
  UnitCommand,
} from './commands';
export { bodyOf } from './rules/bodies';
export { reachOf, wouldLand } from './rules/casts';
export { teamOf } from './rules/lifecycle';
export { levelEdit } from './rules/level-diff';
export type { MindOptions } from './rules/minds';
export {
  isBinding,
  limbOf,
  SIDES,
  type Goal,
  type Limb,
  type ScoutAction,
  type Side,
} from './rules/scouts/scout';
export type { ZoneView } from './rules/zones';
export { RULES_VERSION, Sim, type SimSetup, type SimSnapshot } from './sim';
export type { Terrain } from './space/ground';
export {
  along,
  directionTo,
  distanceBetween,
  dot,
  isInRing,
  rotated,
  scaled,
  type Point,
} from './space/points';
export { hashData } from './state/hash';
export { createRandom, type Random } from './state/random';
export type { Building, BuildingNews, Flask, SimEvent } from './state/state';
export type { ScoutView } from './view/scout-view';
export type { UnitDetails } from './view/unit-details';
export type { Troops } from './view/troops';
export type {
  AbilityView,
  GearView,
  LabelView,
  Observation,
  PickupView,
  UnitView,
} from './view/observation';
