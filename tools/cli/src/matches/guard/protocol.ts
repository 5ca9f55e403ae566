// What passes between a command, the process that plays its match, and that process's watchdog.
import { writeSync } from 'node:fs';

export interface Request<Task> {
  /** Only what differs from the last task, so that a level and its settings are sent once. */
  changes: Partial<Task>;
  /** Whether to note each script's turn, which is slow, so that a crash can be laid to one. */
  isTraced: boolean;
}

/** Sent in place of a request, it has the process exit. */
export const NO_MORE = 'no more';

export type Reply<Result> = { result: Result } | { inputError: string };

/** The last that is known of a match. A script or a game is its index in `userCodeOf`, or else `NO_SCRIPT`. */
export interface Notes {
  /** Why the watchdog ended it. */
  cause?: 'hang' | 'memory';
  tick?: number;
  running?: number;
  /** The script that will have taken the most, if memory runs out now. */
  hungriest?: number;
  /** A line for the command to print. */
  print?: [method: 'log' | 'error', text: string];
}

export const NO_SCRIPT = -1;
export const NOTES_DESCRIPTOR = 3;

/** Unlike a message, a note has left the process by the time that this returns. */
export function writeNote(note: Notes): void {
  writeSync(NOTES_DESCRIPTOR, `${JSON.stringify(note)}\n`);
}

/** The places in the memory that a match shares with its watchdog. */
export const Pulse = {
  /** Rises with each step. */
  step: 0,
  /** The processor time that this step may take, in seconds; 0 while no match is being watched. */
  limitSeconds: 1,
  tick: 2,
  running: 3,
} as const;

export interface WatchdogData {
  pulse: Int32Array;
  memoryMb: number;
  parentId: number;
}
