import {
  InputError,
  messageOf,
  resolveConfig,
  RULES_VERSION,
  TICKS_PER_SECOND,
  type Command,
} from '@isorama/sim-core';
import { z } from 'zod';
import type { MatchInput } from '../match';
import { levelFromJson, levelToJson } from './level-json';
import type { Replay } from './replay';

const REPLAY_FORMAT = 1;
export const MAX_REPLAY_BYTES = 400 * 1024 * 1024;
/** A day of play. */
export const MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND;

const header = z.object({ isorama: z.literal('replay'), format: z.int(), rules: z.int() });

const tick = z.int().min(0).max(MAX_TICKS);

// The sim ignores what it cannot do, and the hashes catch the rest, so only the outline is checked.
const byTick = <Item>() =>
  z
    .array(
      z.tuple([
        tick,
        z.array(
          z.custom<Item>((item) => typeof item === 'object' && item !== null && 'type' in item),
        ),
      ]),
    )
    .transform((entries) => new Map(entries));

const body = z
  .object({
    seed: z.string(),
    ticks: tick,
    level: levelFromJson,
    config: z.record(z.string(), z.unknown()),
    commands: byTick<Command>(),
    inputs: byTick<MatchInput>(),
    hashes: z.array(z.tuple([tick, z.string()])),
  })
  .refine(({ hashes, ticks }) => hashes.at(-1)?.[0] === ticks, {
    path: ['hashes'],
    error: 'they do not end at the last tick',
  });

/** A replay as the text of a file, which is JSON. */
export function writeReplay({ level, commands, inputs, ...rest }: Replay): string {
  return JSON.stringify({
    isorama: 'replay',
    format: REPLAY_FORMAT,
    rules: RULES_VERSION,
    ...rest,
    level: levelToJson(level),
    inputs: [...inputs],
    commands: [...commands],
  });
}

/** @throws InputError that names the file, and says whether it is foreign, newer or damaged. */
export function readReplay(bytes: Uint8Array, name: string): Replay {
  if (bytes.length > MAX_REPLAY_BYTES)
    throw new InputError(`${name} is larger than a replay can be (${MAX_REPLAY_BYTES} bytes).`);
  const text = new TextDecoder().decode(bytes);
  const damaged = (cause: unknown) => new InputError(`${name} is damaged: ${messageOf(cause)}`);

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (/"isorama":\s*"replay"/.test(text)) throw damaged(error);
  }
  const versions = header.safeParse(json).data;
  if (!versions) throw new InputError(`${name} is not an Isorama replay.`);
  if (versions.format !== REPLAY_FORMAT) {
    throw new InputError(
      `${name} has replay format ${versions.format}, and this Isorama reads format ${REPLAY_FORMAT}. Update Isorama.`,
    );
  }
  if (versions.rules !== RULES_VERSION) {
    throw new InputError(
      `${name} was recorded under rules version ${versions.rules}, and this Isorama has version ${RULES_VERSION}, so it would play differently.`,
    );
  }

  const parsed = body.safeParse(json);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw damaged(`${path.join('.')}: ${message}`);
  }
  try {
    return { ...parsed.data, config: resolveConfig(undefined, parsed.data.config) };
  } catch (error) {
    throw damaged(error);
  }
}
