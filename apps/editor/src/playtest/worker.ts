import { playJob, type Job } from '@isorama/playtest';
import { expose } from 'comlink';

/** Tells the page that a match is still going. */
export interface Heartbeat {
  tick: number;
}

const BEAT_MS = 250;

function play(job: Job) {
  let beatAtMs = performance.now() + BEAT_MS;
  return playJob(job, {
    onTick(tick) {
      const nowMs = performance.now();
      if (nowMs < beatAtMs) return;
      beatAtMs = nowMs + BEAT_MS;
      postMessage({ tick } satisfies Heartbeat);
    },
  });
}

export type Play = typeof play;

expose(play);
