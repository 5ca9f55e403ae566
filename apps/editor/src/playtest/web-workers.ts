import type { Job, MatchRecord, Runner } from '@isorama/playtest';
import { MatchWorker } from './match-worker';

const MOST_WORKERS = 12;
const AHEAD_PER_WORKER = 16;

interface Waiting {
  job: Job;
  resolve(record: MatchRecord): void;
  reject(error: Error): void;
}

/** A worker for each core but one, which is left to the page. */
export function startWebWorkers(): Runner {
  const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  const queued: Waiting[] = [];
  const playing = new Set<Waiting>();
  const workers = Array.from({ length: count }, () => new MatchWorker(stop));
  const idle = [...workers];

  async function drain(worker: MatchWorker) {
    for (let next = queued.shift(); next; next = queued.shift()) {
      playing.add(next);
      await worker.play(next.job).then(next.resolve, next.reject);
      playing.delete(next);
    }
    idle.push(worker);
  }

  function stop(reason: string) {
    for (const worker of workers) worker.stop();
    for (const { reject } of [...playing, ...queued.splice(0)]) reject(new Error(reason));
  }

  return {
    ahead: AHEAD_PER_WORKER * count,
    play: (job) =>
      new Promise((resolve, reject) => {
        queued.push({ job, resolve, reject });
        const worker = idle.pop();
        if (worker) void drain(worker);
      }),
    close: () => stop('The playtest was stopped.'),
  };
}
