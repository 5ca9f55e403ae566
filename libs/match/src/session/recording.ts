import type { LogEntry } from '@isorama/bot-ai';
import type { GameView } from '@isorama/game/running';
import type { Frame, SimConfig } from '@isorama/packs';
import type { GameDescription, LevelFloor, LevelGrid } from '@isorama/sim-core';
import type { Chart } from '../charts/chart';
import type { TraceEvent } from '../history/events';
import type { MatchSignal } from '../history/signals';
import type { Trace } from '../history/trace';
import type { MatchResult } from '../match';
import type { Circuit, Statuses } from '../seats/circuit';
import type { Inspection, SubjectReport, UnitNames } from '../seats/inspect';
import type { Subject } from '../seats/subject';

/** The parts of a view that are large and seldom change. Each stays the same object until it does. */
export interface Backdrop {
  grid: LevelGrid;
  /** The other floors, lowest first. A replay gives them as they were when its match began. */
  floors?: readonly LevelFloor[];
  config: SimConfig;
  names: UnitNames;
  charts: readonly Chart[];
  circuit: Circuit;
  /** What the project's game defines; null if it has none. */
  description: GameDescription | null;
}

/** What there is to see of a recording, at the tick where it stands. */
export interface Picture extends Backdrop {
  frame: Frame;
  /** Only while paused or over, since it takes time. */
  hash?: string;
  /** Only for a live match that is over. */
  result?: MatchResult;
  takenOver: boolean;
  /** Units in each state, by machine. */
  states: Record<string, Record<string, number>>;
  reports: SubjectReport[];
  /** How the nodes of its circuit stand. */
  statuses: Statuses;
  /** The hud, the nodes and the gizmos of the project's game. */
  game?: GameView;
  /** The last lines that the game has logged. A film has none. */
  log?: LogEntry[];
  player?: Inspection;
  selected?: Inspection;
  /** Whether anything has been sent to it, so that its setup alone would not give it again. */
  isAltered: boolean;
  /** Only for an opened replay, which nothing but a branch can change. */
  replay?: ReplayState;
}

export interface ReplayState {
  /** Whether the sim is still on its way to this tick. Until then the film shows. */
  isCatchingUp: boolean;
  /** Why there is only the film, with no exact ticks and no branching. */
  differences: string[];
  /** Whether a branch would run scripts or a game that the file holds. */
  hasScripts: boolean;
}

/** What a session shows and moves through: a match that is being played, or an opened replay. */
export interface Recording {
  readonly tick: number;
  /** The last tick recorded. */
  readonly end: number;
  /** Whether no tick can follow this one. */
  readonly isFinished: boolean;
  readonly trace: Trace;
  /** A promise, if the next tick must wait for it. */
  pending(): Promise<unknown> | undefined;
  step(): void;
  /** Goes to a tick, or as near to it as is recorded. */
  seek(tick: number): void;
  /** Those of the tick that has just run. */
  events(): TraceEvent[];
  signals?(): MatchSignal[];
  picture(selected: Subject | undefined, isStill: boolean): Picture;
  dispose(): void;
}
