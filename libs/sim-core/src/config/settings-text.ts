import type * as Jsonc from 'jsonc-parser';
import { InputError } from '../input-error';

export const MAX_SETTINGS_BYTES = 1 << 20;
const MAX_DEPTH = 32;
const SYNTAX = { allowTrailingComma: true };

/** `parseSettings`, for a caller that loads jsonc-parser only once it has such a file. */
export function parseSettingsWith(
  {
    parse,
    printParseErrorCode,
    visit,
  }: Pick<typeof Jsonc, 'parse' | 'printParseErrorCode' | 'visit'>,
  bytes: Uint8Array,
  path: string,
): Record<string, unknown> {
  if (bytes.length > MAX_SETTINGS_BYTES)
    throw new InputError(`${path}: it is larger than the limit of ${MAX_SETTINGS_BYTES >> 20} MB`);
  const text = new TextDecoder().decode(bytes);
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
