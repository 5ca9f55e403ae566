import { createLevel, type Command } from '@isorama/packs';
import {
  hashData,
  InputError,
  messageOf,
  RULES_VERSION,
  TICKS_PER_SECOND,
} from '@isorama/sim-core';
import { z } from 'zod';
import { Film } from '../film/film';
import { filmSchema } from '../film/format';
import { partSchema } from '../film/packing';
import type { MatchInput } from '../match';
import { levelFromJson, levelToJson } from './level-json';
import type { Replay } from './replay';
import { migrateFormat1 } from './rules-1';
import { adoptSettings, type AdoptedSettings } from './settings';

const REPLAY_FORMAT = 2;
const MOST_NAMED = 4;
export const MAX_REPLAY_BYTES = 400 * 1024 * 1024;
/** It leaves room in a file for the rest. */
const MAX_FILM_BYTES = 320 * 1024 * 1024;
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
    config: z.record(z.string(), z.unknown()),
    machines: z.record(z.string(), z.string()).default({}),
    commands: byTick<Command>(),
    inputs: byTick<MatchInput>(),
    hashes: z.array(z.tuple([tick, z.string()])),
    film: filmSchema.optional(),
    scenery: partSchema.extend({ checksum: z.string() }).optional(),
  })
  .refine(({ hashes, ticks }) => hashes.at(-1)?.[0] === ticks, {
    path: ['hashes'],
    error: 'they do not end at the last tick',
  })
  .refine(({ film, ticks }) => !film || film.reels.at(-1)?.to === ticks, {
    path: ['film'],
    error: 'it does not end at the last tick',
  });

type Json = Record<string, unknown>;

/** Of all that decides how it plays. */
const checksumOf = ({ seed, level, config, machines, commands, hashes }: Json) =>
  hashData([seed, level, config, machines, commands, hashes]);

/** A replay as the text of a file, which is JSON. @throws InputError if it would be too large. */
export function writeReplay(replay: Replay): string {
  const { rules, seed, ticks, config, machines, hashes, scenery, file } = replay;
  if (file) return file.text();
  const film = replay.film.data;
  const parts = [...film.reels, ...film.events];
  if (parts.reduce((sum, { data }) => sum + data.length, 0) > MAX_FILM_BYTES)
    throw new InputError(`Its film is over the limit of ${MAX_FILM_BYTES >> 20} MB. Record less.`);
  const [level, commands, inputs] = [
    levelToJson(replay.level),
    [...replay.commands],
    [...replay.inputs],
  ];
  // As a reader will find it: JSON has no `undefined` or `Infinity`.
  const match = JSON.parse(
    JSON.stringify({ seed, ticks, level, config, machines, commands, inputs, hashes }),
  );
  const header = { isorama: 'replay', format: REPLAY_FORMAT, rules, checksum: checksumOf(match) };
  return JSON.stringify({ ...header, ...match, scenery, film });
}

/** @throws InputError that names the file, and says whether it is foreign, newer or damaged. */
export function readReplay(bytes: Uint8Array, name: string): Replay {
  if (bytes.length > MAX_REPLAY_BYTES)
    throw new InputError(`${name} is larger than a replay can be (${MAX_REPLAY_BYTES} bytes).`);
  const text = new TextDecoder().decode(bytes);
  const damaged = (cause: unknown) => new InputError(`${name} is damaged: ${messageOf(cause)}`);

  let json: Json = {};
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (/"isorama":\s*"replay"/.test(text)) throw damaged(error);
  }
  const { format, rules } = header.safeParse(json).data ?? {};
  if (format === undefined || rules === undefined)
    throw new InputError(`${name} is not an Isorama replay.`);
  if (format > REPLAY_FORMAT) {
    throw new InputError(
      `${name} has replay format ${format}, and this Isorama reads up to format ${REPLAY_FORMAT}. Update Isorama.`,
    );
  }
  const parsed = body.safeParse(json);
  if (!parsed.success) throw damaged(faultIn(parsed.error));
  const { film: filmData, ...recorded } = parsed.data;
  if (!filmData && (format !== 1 || rules !== 1))
    throw damaged(`it has rules version ${rules}, and no film.`);
  let film = filmData && new Film(filmData, name);
  let filmedText = filmData && text;
  const textWithFilm = () => (filmedText ??= migrateFormat1(bytes, name));
  const filmOf = () => (film ??= readReplay(new TextEncoder().encode(textWithFilm()), name).film);

  const isIntact = () => json.checksum === checksumOf(json);
  const level = levelFromJson.safeParse(json.level);
  const game = film?.index.game;
  let adopted: AdoptedSettings;
  try {
    adopted = adoptSettings(recorded.config, game);
  } catch (error) {
    throw damaged(error);
  }
  const { config, added, refused } = adopted;
  const changes = [
    ...(level.error ? ['this Isorama reads levels differently'] : []),
    ...(added.length > 0 ? [`it lacks the settings ${listOf(added)}`] : []),
    ...(refused.length > 0
      ? [`this Isorama cannot take its ${listOf(refused.map(({ path }) => path))}`]
      : []),
  ];
  // Another release is the cause only if the file is as that one wrote it.
  const isForeign = changes.length > 0 && (rules !== RULES_VERSION || isIntact());
  if (level.error && !isForeign) throw damaged(faultIn(level.error, 'level'));
  if (refused.length > 0 && !isForeign) throw damaged(refused[0].cause);

  return {
    ...recorded,
    rules,
    config,
    game,
    level:
      level.data ?? createLevel({ name: filmOf().index.name, systems: filmOf().index.systems }),
    get film() {
      return filmOf();
    },
    file: { name, bytes, changes: isForeign ? changes : [], isIntact, text: textWithFilm },
  };
}

function faultIn({ issues: [{ path, message }] }: z.ZodError, ...above: string[]): string {
  return `${[...above, ...path].join('.')}: ${message}`;
}

function listOf(paths: string[]): string {
  const more = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
