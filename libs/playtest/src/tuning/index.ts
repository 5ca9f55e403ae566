// The search for the values that give a figure its target.
export { matchFigure, teamsIn, type MatchFigure } from './figures';
export { MOST_KNOBS, type Knob } from './knobs';
export { playTuning, type Setup } from './play';
export { estimateOf, USUAL_TOLERANCE } from './sample';
export { Tuner, type Tuning } from './tuner';
export { tuningText } from './wording';
