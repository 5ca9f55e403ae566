import { library } from '#script-libraries';
import type { BotScript, LoadedScript } from '@isorama/bot-ai';
import { globalsFor, power } from './globals';
import { BUDGET, instrument, POWER, SourceError } from './instrument';

export const MAX_SCRIPT_LENGTH = 1_000_000;

/** The name that a script has in stack traces. Its own path could hold any character. */
const SOURCE_NAME = 'isorama-script';
const STACK_LINE = new RegExp(`\\b${SOURCE_NAME}:(\\d+):\\d+`);

function stripTypes(source: string): string {
  try {
    return library('sucrase').transform(source, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      preserveDynamicImport: true,
    }).code;
  } catch (error) {
    // Sucrase wants an operand after a `yield` that does not end a statement, as in `(yield)`.
    const { pos = 0 } = error as { pos?: number };
    const head = source.slice(0, pos).trimEnd();
    if (!/\byield$/.test(head) || !/^[),\]:]/.test(source.slice(pos))) throw error;
    return stripTypes(`${head} undefined${source.slice(head.length)}`);
  }
}

/** Plain JavaScript with the same line numbers, which fills an `exports` object. */
function translate(source: string): string {
  if (source.length > MAX_SCRIPT_LENGTH)
    throw new SourceError(`A script can have ${MAX_SCRIPT_LENGTH} characters at most.`);
  try {
    return instrument(stripTypes(source.replace(/\r\n?/g, '\n')));
  } catch (error) {
    if (error instanceof SourceError) throw error;
    if (error instanceof RangeError) throw new SourceError('It is nested too deeply to be read.');
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new SourceError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

/** Makes a script from the text of a TypeScript file. None of it is read until a bot first thinks. */
export function loadScript(path: string, source: string): LoadedScript {
  let code: string | undefined;
  return {
    path,
    instantiate(bot, budget) {
      code ??= translate(source);
      const exports: { default?: unknown } = {};
      const scope = { ...globalsFor(bot), exports, [BUDGET]: budget, [POWER]: power };
      // All on the first line, so that a stack trace has the file's own line numbers. The outer
      // function is not strict, which lets it hide `eval`.
      const wrapped = `(function(${Object.keys(scope)}){(function(){${code}\n})()})`;
      const run = globalThis.eval(`${wrapped}\n//# sourceURL=${SOURCE_NAME}`);
      run(...Object.values(scope));
      if (Object.prototype.toString.call(exports.default) !== '[object GeneratorFunction]') {
        throw new SourceError(
          'Its default export must be a generator: export default function* (bot: Bot) { … }',
          1,
        );
      }
      return exports.default as BotScript;
    },
    lineOf(error) {
      if (error instanceof SourceError) return error.line ?? 0;
      const line = error instanceof Error ? STACK_LINE.exec(error.stack ?? '')?.[1] : undefined;
      return line === undefined ? undefined : Number(line);
    },
  };
}
