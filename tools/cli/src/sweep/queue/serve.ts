import type { MatchRecord } from '@isorama/match/playtest';
import { Worker } from 'bullmq';
import { startThreads } from '../threads';
import { jobFromJson, QUEUES } from './protocol';
import { addressOf, checkRedis, connect } from './redis';

// Matches run on threads, so this one is always free to renew its locks, and they can be short.
const LOCK_MS = 4000;
const STALL_CHECK_MS = 1000;

export interface WorkerOptions {
  queue: string;
  workers?: number;
  allowScripts?: boolean;
}

/**
 * Plays jobs until the process is ended. It needs no orderly exit: the locks of a worker that has
 * gone run out, and its matches go to another.
 */
export async function serveQueue({ queue: url, workers, allowScripts = false }: WorkerOptions) {
  await checkRedis(url);
  const connection = connect(url, console.error);
  const threads = startThreads(workers);
  const names = allowScripts ? Object.values(QUEUES) : [QUEUES.plain];

  const takers = names.map((name) =>
    new Worker<unknown, MatchRecord>(
      name,
      async ({ data }) => threads.play(jobFromJson(data, allowScripts), 0),
      {
        connection,
        // One more than there are threads, so that the next job is fetched while they play.
        concurrency: threads.count + 1,
        lockDuration: LOCK_MS,
        stalledInterval: STALL_CHECK_MS,
        // A stall is never the match's fault: one that kills its thread is reported as a result.
        maxStalledCount: Number.MAX_SAFE_INTEGER,
        runRetryDelay: 1000,
      },
    )
      .on('failed', (_, { message }) => console.error(`Refused a job: ${message}`))
      .on('error', ({ message }) => {
        if (connection.status === 'ready' && message) console.error(`warning: ${message}`);
      }),
  );
  await Promise.all(takers.map((taker) => taker.waitUntilReady()));
  const scripts = allowScripts ? 'with' : 'but none with';
  console.error(
    `Taking matches from ${addressOf(url)} on ${threads.count} ${threads.count > 1 ? 'threads' : 'thread'}, ${scripts} bot scripts.`,
  );
}
