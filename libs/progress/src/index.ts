export { Model, type ModelOptions, type ProgressLevel } from './model/model';
export type { Hall, Part, Room, Start } from './model/parts';
export { Outlook, type Step } from './solve/outlook';
export { titleOf } from './wording';
