// For the apps, whose matches run in a worker. None of it is published.
export { bindingsOf, controlsOf, isArmed, isButton, keyOf, type Seen } from './input/controls';
export { padButtonsOf } from './input/gamepad';
export { STICK_PX } from './input/pointers';
export type { MatchSource, Round, Sight } from './source';
export { openView, type OpenedView } from './view/open-view';
