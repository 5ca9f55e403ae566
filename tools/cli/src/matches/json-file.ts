import { InputError } from '@isorama/sim-core';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { diskFiles } from '../disk/read';

const MAX_BYTES = 1024 * 1024;
const MAX_DEPTH = 32;

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await diskFiles.read(path);
  } catch (error) {
    throw new InputError(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}

/** A settings file, which may have comments and trailing commas. */
export async function readJsonObject(path: string): Promise<Record<string, unknown>> {
  const bytes = await readBytes(path);
  if (bytes.length > MAX_BYTES)
    throw new InputError(`${path}: a settings file can have ${MAX_BYTES} bytes at most.`);
  const text = new TextDecoder().decode(bytes);

  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth += '[{'.includes(bracket) ? 1 : -1;
    if (depth > MAX_DEPTH)
      throw new InputError(`${path}: it is nested more than ${MAX_DEPTH} deep.`);
  }

  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new InputError(
      `${path}, line ${line}: this is not JSON (${printParseErrorCode(errors[0].error)}).`,
    );
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(`${path}: it must hold one JSON object.`);
  }
  return value as Record<string, unknown>;
}
