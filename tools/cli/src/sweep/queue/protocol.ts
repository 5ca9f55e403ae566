import { levelFromJson, levelToJson, MAX_TICKS } from '@isorama/match';
import type { Job } from '@isorama/playtest';
import type { Level } from '@isorama/packs';
import { z } from 'zod';
import { SWEEP_VERSION } from '../claim';

/** Matches with scripts or a game have a queue of their own, so that only workers which allow them take them. */
export const QUEUES = { plain: 'isorama', scripted: 'isorama-scripts' };

/** Why a job fails when Redis has lost its level. The sweep stores that again, and retries. */
export const LEVEL_MISSING = 'its level is not on Redis.';

/** What a sweep that was killed leaves on Redis is dropped after this. */
export const KEEP_SECONDS = 24 * 3600;

/** What a level has that takes `--allow-scripts`, for a message. */
export const codeText = ({ game }: Level): string => (game ? 'a game’s code' : 'bot scripts');

/** Where Redis holds a level, since workers share no disk. The level under an id never changes. */
export const levelKeyOf = (levelId: string): string => `isorama:level:${levelId}`;

const jobSchema = z.object({
  levelId: z.string(),
  config: z.record(z.string(), z.unknown()),
  seed: z.int(),
  ticks: z.int().min(0).max(MAX_TICKS),
});

function parse<Data>(what: string, schema: z.ZodType<Data>, json: unknown): Data {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Error(`the ${what} is damaged: ${path.join('.')}: ${message}`);
}

export const levelToText = (level: Level): string => JSON.stringify(levelToJson(level));

export const levelFromText = (text: string): Level =>
  parse('level', levelFromJson, JSON.parse(text));

/** A job as it goes through Redis. */
export function jobToJson({ config, seed, ticks }: Job, levelId: string): unknown {
  return { version: SWEEP_VERSION, levelId, config, seed, ticks };
}

/** @throws Error that says why this worker will not play it. */
export function jobFromJson(json: unknown): z.infer<typeof jobSchema> {
  const { version } = Object(json);
  if (version !== SWEEP_VERSION)
    throw new Error(
      `it plays version ${SWEEP_VERSION} of the rules, and the job is for ${version}.`,
    );
  return parse('job', jobSchema, json);
}
