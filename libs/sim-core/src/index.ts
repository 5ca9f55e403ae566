// The kernel's public API. A pack may use this, and the packs that it needs, and nothing else.

export { InputError, messageOf } from './input-error';
export { didYouMean, findName, pickName, quote } from './spelling';
export * from './level';
export * from './view/frame';

// Packs, and running them
export { Kernel, RULES_VERSION, type KernelSetup, type Standing } from './kernel';
export { definePack, PHASES, type Pack, type PackRules, type Phase } from './packs/pack';
export type {
  Action,
  ActionArgs,
  Behaviour,
  Birth,
  Readings,
  RoleEntry,
  RoleRules,
} from './packs/role';
export { Rules } from './packs/rules';
export type { World } from './world';
export type * from './commands';

// Settings
export type { CoreConfig } from './config/core';
export * from './config/fields';
export { settingPaths, Settings, type PackSettings } from './config/settings';
export { settingsOfGame } from './config/game-settings';
export { TICKS_PER_SECOND, toTicks } from './config/time';

// Machines
export { delaysFrom, type DelaySettings } from './machines/delays';
export { describeMachine, statesIn } from './machines/describe';
export type { ChartState, ChartTransition } from './machines/describe';
export { memoOf, type MindMemo } from './machines/memo';
export { createMindMemory, type MindMemory } from './machines/memory';
export {
  actionsNamed,
  delaysNamed,
  idOfMind,
  isUsualDelay,
  packSensors,
  sensorBits,
  sensorTrap,
  unpackSensors,
  when,
  type Mind,
  type MindEvent,
  type TickEvent,
} from './machines/mind';
export { MindRunner, type MindChange } from './machines/runner';
export type { Cause } from './machines/step-tree';
export type { MindOptions } from './rules/minds';

// What rules do to the world
export { playAnimation } from './rules/animations';
export { bodyAt, refitBodies, variantAt } from './rules/bodies';
export { heal, hurt, type Attacker } from './rules/damage';
export { diffLevels } from './rules/level-diff';
export {
  addUnit,
  dismiss,
  endLife,
  enlist,
  placeOfNode,
  removeUnit,
  FEW_FOES,
} from './rules/lifecycle';
export { showMark } from './rules/marks';
export { record } from './rules/metrics';
export { slide } from './rules/movement';
export { perform } from './rules/obey';
export { relocate, reshape } from './rules/reshape';
export { cancelSignal, sendSignal } from './rules/signals';
export { findGround, ringAhead, usualQuota } from './rules/spawning';
export { footingOf, isLevelWith } from './rules/stairs';
export { followTarget, goTo, moveAlong, moveGoal, stand } from './rules/steering';
export { endMatch } from './rules/victory';
export { LONGEST_STEP, zonesOf, type ZoneView } from './rules/zones';

// Space
export { Area } from './space/area';
export { floorsOf } from './space/floors';
export { Places, withId } from './space/places';
export * from './space/points';
export type { Terrain } from './space/terrain';

// State
export { hashData, sharedHash } from './state/hash';
export { between, createRandom, wholeBetween, type Random } from './state/random';
export type { BaseEvent, CoreEvent, CoreState, Mark, Signal, Spawner } from './state/state';
export {
  distanceSquared,
  Driver,
  face,
  Intent,
  livingTarget,
  Posture,
  setTarget,
  type Columns,
  type Units,
  wakeAll,
} from './state/units';

// What others see
export { WALK_SHARE } from './view/build-frame';
export type { CoreObservation, CoreUnitView, LabelView } from './view/observation';
export type { Troops } from './view/troops';
export type { UnitDetails } from './view/unit-details';
export { noteFaster, sleepFor, ticksToCover } from './rules/sleep';
