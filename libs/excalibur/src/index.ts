// `isorama/excalibur`: a match as an Excalibur scene, and the view code that dresses it.
export type { Control } from './input/controls';
export type { MatchSceneOptions } from './local/options';
export { MatchScene, type MatchSceneEvents, type SceneSignal } from './match-scene';
export { defineView, type ActorMaker, type View } from './view/define-view';
export type { Followed } from './view/followed';
