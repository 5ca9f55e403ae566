import type { BotScript, LoadedScript } from '@isorama/bot-ai';
import { globalsFor, power } from './globals';
import { BUDGET, POWER, SourceError } from './instrument';
import { translate } from './translate';

/** The name that a script has in stack traces. Its own path could hold any character. */
const SOURCE_NAME = 'isorama-script';
const STACK_LINE = new RegExp(`\\b${SOURCE_NAME}:(\\d+):\\d+`);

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
