import { availableParallelism } from 'node:os';
import { failedMatch, type Job, type MatchRecord, type Runner } from '@isorama/match/playtest';
import { Piscina } from 'piscina';
import { packaged } from '../server/package-files';

/** Enough that one long match does not leave the other threads idle. */
const AHEAD_PER_THREAD = 32;

export function startThreads(count = availableParallelism()): Runner & { count: number } {
  const pool = new Piscina<Job, MatchRecord>({
    filename: packaged('dist/cli/sweep-thread.js'),
    minThreads: count,
    maxThreads: count,
    // Nearly all of a match's garbage then dies young, and collections are few.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  let isClosed = false;
  return {
    count,
    ahead: AHEAD_PER_THREAD * count,
    play: (job) =>
      pool.run(job).catch((error: unknown) => {
        if (isClosed) throw error;
        // The match took its thread down, as by running out of memory. The pool starts another.
        return failedMatch(job.seed, error);
      }),
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}
