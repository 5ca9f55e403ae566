import { applyMission } from '@isorama/match';
import { InputError, type Level } from '@isorama/sim-core';
import { messageOf } from '@isorama/ui';
import type { ProjectFiles } from '@isorama/ui/project';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

/** A project may hold many large JSON files, so the picker goes by name and reads none of them. */
export const isMissionPath = (path: string) => /mission.*\.json$/i.test(path);

/**
 * Reads a mission file, and gives a function that folds it into a level.
 * @throws InputError that names the file. So does the function.
 */
export async function loadMission(files: ProjectFiles, path: string) {
  const text = new TextDecoder().decode((await files.read(path)).bytes);
  return (level: Level): Level => {
    try {
      return applyMission(level, parseJson(text));
    } catch (error) {
      throw new InputError(`${path}: ${messageOf(error)}`);
    }
  };
}

/** As on the command line, it may have comments and trailing commas. */
function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return value;
  const line = text.slice(0, errors[0].offset).split('\n').length;
  throw new InputError(`line ${line} is not JSON (${printParseErrorCode(errors[0].error)}).`);
}
