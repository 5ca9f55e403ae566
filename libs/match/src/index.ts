export {
  Match,
  type MatchInput,
  type MatchOptions,
  type MatchResult,
  type MatchSetup,
  type MatchSnapshot,
} from './match';
export { describeGame, GameError } from './code/load-game';
export type { GameView, NodeView } from '@isorama/game/running';
export { withMathRandom } from './code/math-random';
export { MINDS } from './minds';
export { SCENARIOS, type Scenario } from './scenarios';
export { loadScript } from './scripts/load';
export type { ScriptChange, ScriptLogEntry } from './scripts/roster';
export { commanderSubject, type Subject } from './seats/subject';

export { applyMission } from './commanders/mission';
export { CommanderPool, type CommanderWorker, type StartCommanderWorker } from './commanders/pool';

export { moveBench, type Bench, type BenchMove, type BenchState } from './charts/bench';
export { checkMachine, type MachineFinding } from './charts/checks/check-machine';
export { delaysIn, type DelayTicks } from './charts/delays';
export { chartOf, delayTicksOf, stepOf, type Chart, type MindStep } from './charts/chart';

export type { Breakpoint, BreakpointHit } from './history/breakpoints';
export type { MatchSignal } from './history/signals';
export { Timeline } from './history/timeline';
export type { SubjectHistory, TimelineMark, Transition } from './history/trace';

export { MAX_REPLAY_BYTES, MAX_TICKS, readReplay, writeReplay } from './replay/file';
export { carriedFromJson, carriedToJson, levelFromJson, levelToJson } from './replay/level-json';
export { ReplayDiffers } from './replay/differences';
export { matchOf, playReplay } from './replay/play';
export { prepareReplay } from './replay/rules-1';
export type { Replay } from './replay/replay';
export { withScenery } from './replay/scenery';
export type { Film } from './film/film';
export { Filmer } from './film/filmer';

export { hostInline, hostInWorker, type RemoteSession, type SessionHost } from './session/host';
export { linkIdOf, type Circuit, type CircuitNode } from './seats/circuit';
export type { Inspection, MindView, SubjectReport } from './seats/inspect';
export type { Backdrop } from './session/recording';
export { Session, type ReplaySetting, type SessionView } from './session/session';
