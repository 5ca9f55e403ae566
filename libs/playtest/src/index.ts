// Many matches of one level: play each, merge them, and say what they show.
export { failedMatch, playJob, type Job, type MatchRecord } from './job';
export { playInOrder, timeLeft, type Runner } from './schedule';
export { addMatch, createTally, Ending, type Moment, type Tally } from './tally';
export type { MatchWatcher } from './watching';

export { compare, outcomesOf, type Change, type Comparison, type Outcomes } from './compare';
export type { EndingRate } from './endings';
export {
  HEAT_GRADIENT,
  heatmapNameOf,
  heatmapOf,
  heatmapsIn,
  heatmapTexts,
  stateHeatmapName,
} from './heatmap';
export type { Heatmap, HeatmapName, HeatmapTexts, Spot } from './heatmap';
export { coverageText, type MachineCoverage } from './machines/coverage';
export type { MindMoment } from './machines/tally';
export { doubtAfterPlay, doubtBeforePlay, type OwnFigure } from './own-figures';
export { timeText } from './progress';
export { MARGINS } from './settling';
export type { Estimate } from './statistics';
export { hasSettled, summarize, type Summary } from './summary';
export { teamNames } from './team-names';
export { findOwnName, nameText, oneLine } from './user-text';
export type { Warning } from './warnings';
export * from './wording';
