export { Editor } from './editor';
export * from './feature';
export * from './file-kinds';
export { SceneTab, type Selection } from './scene-tab';
export { Signal } from './signal';
