export { Editor } from './editor';
export * from './feature';
export * from './file-kinds';
export { CONTENTS, MANUAL_PANEL, type Topic, type Visit } from './reading';
export { FLOOR_VIEWS, SceneTab, type Selection } from './scene-tab';
export { Signal } from './signal';
export { stackOf, type Stack } from './stack';
