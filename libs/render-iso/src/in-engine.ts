// What the scene that plays a match is built from. None of it is published.
export { openForGame, type OpenedScene } from './excalibur/game-map';
export { backgroundOf, entityFor, LoadedScene } from './excalibur/load-scene';
export { MapEntity } from './excalibur/map-entity';
export { asFlag, flagOf } from './excalibur/versions';
export type { StageGuest } from './stage/engine-painter';
export type { Composition } from './composition';
