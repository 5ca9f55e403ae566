import type { Level } from '@isorama/packs';
import { hashData, InputError, RULES_VERSION, type ConfigOverrides } from '@isorama/sim-core';
import { parse, stringify } from 'devalue';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { z } from 'zod';
import {
  Match,
  type ByTick,
  type MatchInput,
  type MatchOptions,
  type MatchSnapshot,
} from '../match';

const FORMAT = 1;
const MAX_BYTES = 256 << 20;

const fileSchema = z.object({
  isoramaSave: z.number(),
  rules: z.number(),
  /** The hashes of the level without its game, of its game, and of `packed`. */
  level: z.string(),
  game: z.string(),
  check: z.string(),
  bytes: z.int().min(0).max(MAX_BYTES),
  packed: z.string(),
});

/** A match at one moment. `Place` is whatever its saver needs to find its level again. */
export interface Save<Place> {
  place: Place;
  level: string;
  game: string;
  seed: string;
  config: ConfigOverrides;
  snapshot: MatchSnapshot;
  inputs: ByTick<MatchInput>;
}

export const refusal = (cause: string) =>
  new InputError(`The saved game cannot be resumed: ${cause}.`);

const levelHash = ({ game, ...level }: Level) => hashData(level);

/** The code of an imported game cannot be read, so it is known by what it defines. */
const gameHash = ({ options, setup, game }: Match) =>
  hashData([options.game ? game?.description : setup.level.game]);

/** JSON text. `config` is the changes that the match was set up with. */
export function writeSave<Place>(match: Match, config: ConfigOverrides, place: Place): string {
  const snapshot = match.snapshot();
  // A controller with no memory to copy is brought back by playing the match again.
  const isReplayed = [...snapshot.memories.values()].includes(undefined);
  const inputs = new Map([...match.inputs].filter(([tick]) => isReplayed || tick >= match.tick));
  const bytes = strToU8(stringify({ place, seed: match.setup.seed, config, snapshot, inputs }));
  const packed = fromUint8Array(deflateSync(bytes));
  return JSON.stringify({
    isoramaSave: FORMAT,
    rules: RULES_VERSION,
    level: levelHash(match.setup.level),
    game: gameHash(match),
    check: hashData(packed),
    bytes: bytes.length,
    packed,
  } satisfies z.infer<typeof fileSchema>);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** @throws InputError if it is no saved game, or is from other rules. */
export function readSave<Place>(text: string): Save<Place> {
  const json = jsonIn(text);
  const format = fileSchema.pick({ isoramaSave: true }).safeParse(json).data?.isoramaSave;
  if (format === undefined) throw refusal('it is not a saved game, or has been cut short');
  if (format > FORMAT)
    throw refusal(`it has format ${format}, and this Isorama reads format ${FORMAT}`);
  const { data: file } = fileSchema.safeParse(json);
  if (!file || file.check !== hashData(file.packed)) throw refusal('it is damaged');
  if (file.rules !== RULES_VERSION)
    throw refusal(
      `it has rules version ${file.rules}, and this Isorama has version ${RULES_VERSION}`,
    );
  try {
    const bytes = inflateSync(toUint8Array(file.packed), { out: new Uint8Array(file.bytes) });
    return { ...parse(strFromU8(bytes)), level: file.level, game: file.game };
  } catch {
    throw refusal('it is damaged');
  }
}

/** The match as it was saved. @throws InputError if the level or the game has changed since. */
export function resumeMatch(save: Save<unknown>, level: Level, options: MatchOptions = {}): Match {
  if (save.level !== levelHash(level))
    throw refusal(`the level "${level.name}" has changed since it was saved`);
  const match = new Match({ level, seed: save.seed, config: save.config }, options);
  if (save.game !== gameHash(match)) throw refusal('the game has changed since it was saved');
  for (const [tick, inputs] of save.inputs) match.inputs.set(tick, inputs);
  match.restore(save.snapshot);
  return match;
}
