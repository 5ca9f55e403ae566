export {
  Match,
  type MatchInput,
  type MatchOptions,
  type MatchResult,
  type MatchSetup,
  type MatchSnapshot,
} from './match';
export { MINDS } from './minds';
export { SCENARIOS, type Scenario } from './scenarios';
export { loadScript } from './scripts/load';
export type { ScriptChange, ScriptLogEntry } from './scripts/roster';
export { commanderSubject, type Subject } from './seats/subject';

export { applyMission } from './commanders/mission';
export { CommanderPool, type CommanderWorker, type StartCommanderWorker } from './commanders/pool';

export type { Breakpoint, BreakpointHit } from './history/breakpoints';
export { Timeline } from './history/timeline';
export type { SubjectHistory, TimelineMark, Transition } from './history/trace';

export { MAX_REPLAY_BYTES, MAX_TICKS, readReplay, writeReplay } from './replay/file';
export { levelFromJson, levelToJson } from './replay/level-json';
export { matchOf, playReplay, type Replay } from './replay/replay';

export { hostInline, hostInWorker, type RemoteSession, type SessionHost } from './session/host';
export type { Inspection, MindView, SubjectReport } from './session/inspect';
export { Session, type SessionView } from './session/session';
