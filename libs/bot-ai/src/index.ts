export type {
  Controller,
  ControllerHooks,
  ControllerReport,
  ExploredArea,
  GivingUp,
} from './controller';

export { commandsFor } from './input/adapter';
export { screenToWorld, worldToScreen, type Camera } from './input/camera';
export { PersonController, type PersonInput } from './input/person';
export {
  BUTTONS,
  KEYS,
  MORE_KEYS,
  type Button,
  type Key,
  type VirtualInput,
} from './input/virtual-input';

export { survivorMind } from './survivor/machine';
export { SurvivorBot } from './survivor/survivor-bot';

export { brawlerMind, kiterMind } from './stances/machine';
export { StanceController, type StanceOptions } from './stances/stance-controller';

export {
  CommanderController,
  type CommanderOptions,
  type Thinker,
} from './commander/commander-controller';
export { decide, type CommanderJob, type Decision } from './commander/decide';
export { commanderDelays, commanderMind } from './commander/machine';

export type * from './scripts/api';
export { Budget } from './scripts/budget';
export {
  ScriptController,
  type LoadedScript,
  type LogEntry,
  type ScriptOptions,
} from './scripts/script-controller';
