import { availableParallelism } from 'node:os';
import type { Level } from '@isorama/packs';
import type { Runner } from '@isorama/playtest';
import { InputError } from '@isorama/sim-core';
import { causeOf } from '../disk/cause';
import { hasUserCode } from '../matches/guard/user-code';
import { ProcessPool } from './pool';
import type { Progress } from './progress';
import { stopOnSignals } from './signals';

export interface RunnerOptions {
  workers?: number;
  queue?: string;
}

export interface Work {
  /** Names it on a queue. */
  id: string;
  /** Enough of its levels to tell whether any has code. */
  levels: readonly Level[];
  /** How many matches it may yet play. */
  size: number;
  progress: Progress;
  play(runner: Runner): Promise<void>;
  /** Says how far it got, if a signal stops it. */
  stoppedText(): string;
}

/** Does some work on this machine or on a queue, until it ends or a signal stops it. */
export async function withRunner(work: Work, options: RunnerOptions): Promise<void> {
  const runner = await startRunner(work, options);
  let closing: Promise<void> | void;
  const stopListening = stopOnSignals(() => (closing ??= runner.close()));
  try {
    await work.play(runner);
  } catch (error) {
    if (!process.exitCode) throw error;
    work.progress.say(`${work.stoppedText()} The same command goes on.`);
  } finally {
    stopListening();
    work.progress.end();
    await (closing ??= runner.close());
  }
}

async function startRunner(
  { id, levels, size, progress }: Work,
  options: RunnerOptions,
): Promise<Runner> {
  const { queue, workers = availableParallelism() } = options;
  if (!queue) return new ProcessPool(Math.min(workers, size));
  const { QueueRunner } = await import('./queue/runner');
  return new QueueRunner(queue, id, levels.find(hasUserCode), (text) => progress.say(text));
}

/** Redis is tried first, so that a wrong address leaves no folder behind. */
export async function checkQueue({ queue }: RunnerOptions): Promise<void> {
  if (queue) await (await import('./queue/redis')).checkRedis(queue);
}

/** Throws again, with a fault of the disk as one of the folder that was written to. */
export function blameFolder(folder: string, error: unknown): never {
  const { syscall, code } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  const cause = code === 'ENOTDIR' ? 'it is not a folder' : causeOf(error);
  throw new InputError(`${folder}: cannot be written: ${cause}.`);
}
