export type { Pointer, View } from './tool';
export { preferencesOf, type Toolbox } from './toolbox';
export { toolboxOf } from './toolboxes';
