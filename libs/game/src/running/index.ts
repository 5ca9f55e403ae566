export { checkPlain } from './arguments';
export { RunningGame, type GameHost, type ThingDetails } from './running-game';
export { textOf, type GameView, type NodeView } from './view';
