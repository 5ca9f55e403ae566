import type { Job, MatchRecord } from './job';

/** Somewhere that matches are played: threads, web workers or a queue. */
export interface Runner {
  /** How many matches to start beyond the oldest unfinished one. It bounds the memory used. */
  readonly ahead: number;
  /** `index` is the job's place in its playtest. */
  play(job: Job, index: number): Promise<MatchRecord>;
  /** Stops at once. Matches that are still unfinished reject. */
  close(): void | Promise<void>;
}

/** Plays the jobs from `first` up to `end` side by side, and gives their records in that order. */
export async function* playInOrder(
  runner: Runner,
  jobAt: (index: number) => Job,
  first: number,
  end: number,
  ahead = runner.ahead,
): AsyncGenerator<MatchRecord> {
  const started: Promise<MatchRecord>[] = [];
  for (let next = first; ;) {
    for (; next < end && started.length < ahead; next++) {
      const record = runner.play(jobAt(next), next);
      // A rejection is thrown when its turn comes.
      record.catch(() => {});
      started.push(record);
    }
    const oldest = started.shift();
    if (!oldest) return;
    yield await oldest;
  }
}

/** Such as "about 2 min left", from the pace so far. Empty until there is one. */
export function timeLeft(played: number, toPlay: number, elapsedMs: number): string {
  if (played === 0 || toPlay === 0) return '';
  const seconds = Math.ceil((elapsedMs * toPlay) / played / 1000);
  if (seconds < 90) return `about ${seconds} s left`;
  const minutes = Math.round(seconds / 60);
  return `about ${minutes < 90 ? `${minutes} min` : `${(minutes / 60).toFixed(1)} h`} left`;
}
