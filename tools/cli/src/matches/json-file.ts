import { InputError } from '@isorama/sim-core/error';
import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { readUpTo } from '../disk/read';

const MAX_REPLAY_BYTES = 400 << 20;
const MAX_SETTINGS_BYTES = 1 << 20;
const MAX_DEPTH = 32;
const SYNTAX = { allowTrailingComma: true };

/** @throws InputError that names the file and the cause. */
export function readBytes(path: string, mostBytes = MAX_REPLAY_BYTES): Promise<Uint8Array> {
  return readUpTo(mostBytes, path).catch(({ message }: Error) => {
    throw new InputError(`${path}: ${message}`);
  });
}

/** A settings file, which may have comments and trailing commas. */
export async function readJsonObject(path: string): Promise<Record<string, unknown>> {
  const text = new TextDecoder().decode(await readBytes(path, MAX_SETTINGS_BYTES));
  let depth = 0;
  const enter = () => {
    if (++depth > MAX_DEPTH)
      throw new InputError(`${path}: it is nested more than ${MAX_DEPTH} deep.`);
  };
  const leave = () => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new InputError(`${path}, line ${line + 1}: this is not JSON (${cause}).`);
      },
    },
    SYNTAX,
  );

  const value: unknown = parse(text, [], SYNTAX);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(`${path}: it must hold one JSON object.`);
  }
  return value as Record<string, unknown>;
}
