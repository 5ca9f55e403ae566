// For the apps, whose matches run in a worker. None of it is published.
export {
  bindingsOf,
  BUTTON_BITS,
  controlsOf,
  isArmed,
  isButton,
  keyOf,
  type Seen,
} from './input/controls';
export { padButtonsOf } from './input/gamepad';
export { STICK_PX } from './input/pointers';
export type { Sight } from './sight';
export type { MatchSource, Round } from './source';
export { faultIn, openView, readViewOf, type OpenedView } from './view/open-view';
