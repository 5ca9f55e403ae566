// What a page needs to play a match by itself, with no session. None of it is published.
export { signalsOf } from './history/signals';
export {
  readSave,
  refusal as refusalToResume,
  resumeMatch,
  writeSave,
  type Save,
} from './saves/save';
export { namesOf } from './seats/inspect';
export { Pacer } from './session/pacer';
