import { levelFromJson, levelToJson, MAX_TICKS } from '@isorama/match';
import type { Job } from '@isorama/match/playtest';
import type { Level } from '@isorama/sim-core';
import { z } from 'zod';
import { SWEEP_VERSION } from '../claim';

/** Matches with scripts have a queue of their own, so that only workers which allow them take them. */
export const QUEUES = { plain: 'isorama', scripted: 'isorama-scripts' };

export const isScripted = ({ scripts }: Level): boolean => Object.keys(scripts).length > 0;

const jobSchema = z.object({
  level: levelFromJson,
  config: z.record(z.string(), z.unknown()),
  seed: z.int(),
  ticks: z.int().min(0).max(MAX_TICKS),
});

const levelsAsJson = new WeakMap<Level, unknown>();

/** A job as it goes through Redis. It holds its whole level, since workers share no disk. */
export function jobToJson({ level, ...job }: Job): unknown {
  if (!levelsAsJson.has(level)) levelsAsJson.set(level, levelToJson(level));
  return { version: SWEEP_VERSION, ...job, level: levelsAsJson.get(level) };
}

/** @throws Error that says why this worker will not play it. */
export function jobFromJson(json: unknown, allowScripts: boolean): Job {
  const { version } = Object(json);
  if (version !== SWEEP_VERSION)
    throw new Error(
      `it plays version ${SWEEP_VERSION} of the rules, and the job is for ${version}.`,
    );
  const parsed = jobSchema.safeParse(json);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Error(`the job is damaged: ${path.join('.')}: ${message}`);
  }
  if (isScripted(parsed.data.level) && !allowScripts)
    throw new Error('the job has bot scripts, and it was not started with --allow-scripts.');
  return parsed.data;
}
