import { failedMatch, type MatchRecord } from '@isorama/playtest';
import { WaitingError, Worker, type Job as QueuedJob } from 'bullmq';
import { ProcessPool } from '../pool';
import { stopOnSignals } from '../signals';
import { LevelCache } from './level-cache';
import { jobFromJson, LEVEL_MISSING, QUEUES } from './protocol';
import { addressOf, checkRedis, connect } from './redis';
import { Turns } from './turns';

// Matches run in other processes, so this one is free to renew its locks, and they can be short.
const LOCK_MS = 4000;
const STALL_CHECK_MS = 1000;
/**
 * A worker can still die of a match, as when its machine runs out of memory. A job that has lost
 * this many workers is played alone, so that no other is blamed, and fails if it loses as many more.
 */
const MAX_LOST_WORKERS = 2;

export interface WorkerOptions {
  queue: string;
  workers?: number;
  allowScripts?: boolean;
}

/**
 * Plays jobs until it is stopped, and then hands back those that it holds. If it is killed instead,
 * their locks run out, and they go to another worker.
 */
export async function serveQueue({ queue: url, workers, allowScripts = false }: WorkerOptions) {
  await checkRedis(url);
  const connection = connect(url, console.error);
  const pool = new ProcessPool(workers);
  const levels = new LevelCache(connection, allowScripts);
  const turns = new Turns();
  let isStopping = false;

  async function play(queued: QueuedJob): Promise<MatchRecord> {
    const { levelId, ...job } = jobFromJson(queued.data);
    const playIt = async () => pool.play({ ...job, level: await levels.levelOf(levelId) });
    if (queued.stalledCounter < MAX_LOST_WORKERS) return turns.together(playIt);

    // Its `progress` counts the times that it was begun alone by a worker that then died.
    const deaths = Number(queued.progress);
    if (deaths >= MAX_LOST_WORKERS)
      return failedMatch(job.seed, 'Each worker that played the match died.', job.ticks);
    return turns.alone(async () => {
      await queued.updateProgress(deaths + 1);
      return playIt().finally(() => queued.updateProgress(deaths));
    });
  }

  async function take(queued: QueuedJob, token?: string): Promise<MatchRecord> {
    try {
      return await play(queued);
    } catch (error) {
      if (!isStopping) throw error;
      await queued.moveToWait(token);
      throw new WaitingError();
    }
  }

  const names = allowScripts ? Object.values(QUEUES) : [QUEUES.plain];
  const takers = names.map((name) =>
    new Worker<unknown, MatchRecord>(name, take, {
      connection,
      // One more than there are processes, so that the next job is fetched while they play.
      concurrency: pool.count + 1,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      // BullMQ would fail every job that a dying worker held, where only one is to blame.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: 1000,
    })
      .on('failed', (_, { message }) => {
        if (message !== LEVEL_MISSING) console.error(`Refused a job: ${message}`);
      })
      .on('error', ({ message }) => {
        if (connection.status === 'ready' && message) console.error(`warning: ${message}`);
      }),
  );
  stopOnSignals(async () => {
    isStopping = true;
    await Promise.allSettled([...takers.map((taker) => taker.close()), pool.close()]);
    process.exit();
  });

  await Promise.all(takers.map((taker) => taker.waitUntilReady()));
  const scripts = allowScripts ? 'with' : 'but none with';
  console.error(
    `Taking matches from ${addressOf(url)}, ${pool.count} at a time, ${scripts} bot scripts or games.`,
  );
}
