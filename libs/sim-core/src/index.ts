export { InputError } from './input-error';
export * from './level';
export * from './view/frame';

export { FORMS, SLOTS_PER_FORM, type Ability, type Form, type Kit } from './config/kits';
export { PRESETS } from './config/presets';
export { overrideConfig, pickName, resolveConfig } from './config/resolve';
export { simConfigSchema, TICKS_PER_SECOND, toTicks, type SimConfig } from './config/schema';

export { enemyMind } from './machines/enemy';
export { jobMind } from './machines/job';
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
