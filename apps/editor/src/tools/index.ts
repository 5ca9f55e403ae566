export { TOOL_ACTIONS } from './actions';
export type { Pointer, View } from './tool';
export { preferencesOf, toolboxOf, type Toolbox } from './toolbox';
