export { checkPlain } from './arguments';
export type { RoleKind } from './catalogue';
export { USUAL_STATS } from './describe';
export { RunningGame, type GameHost, type ThingDetails } from './running-game';
export { textOf, type GameView, type NodeView } from './view';
