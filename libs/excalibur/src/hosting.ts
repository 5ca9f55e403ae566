// For the apps, whose matches run in a worker. None of it is published.
export { padButtonsOf } from './input/gamepad';
export { STICK_PX } from './input/pointers';
export {
  bindingsOf,
  BUTTON_BITS,
  controlsOf,
  isArmed,
  isButton,
  keyOf,
  type Seen,
} from './input/controls';
export type { MatchSource, Round, Sight } from './source';
export { faultIn, openView, readViewOf, type OpenedView } from './view/open-view';
