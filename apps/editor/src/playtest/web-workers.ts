import type { Job, MatchRecord, playJob, Runner } from '@isorama/playtest';
import { wrap, type Remote } from 'comlink';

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
  const workers = Array.from({ length: count }, () => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
      name: 'playtest',
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      stop(`A worker failed: ${event.message ?? 'its script could not be loaded'}.`);
    });
    return worker;
  });
  const idle = workers.map((worker) => wrap<typeof playJob>(worker));

  async function drain(play: Remote<typeof playJob>) {
    for (let next = queued.shift(); next; next = queued.shift()) {
      playing.add(next);
      await play(next.job).then(next.resolve, next.reject);
      playing.delete(next);
    }
    idle.push(play);
  }

  function stop(reason: string) {
    for (const worker of workers) worker.terminate();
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
