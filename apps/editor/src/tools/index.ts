export { TOOL_ACTIONS } from './actions';
export type { Pointer, View } from './tool';
export { preferencesOf, type Toolbox } from './toolbox';
export { toolboxOf } from './toolboxes';
