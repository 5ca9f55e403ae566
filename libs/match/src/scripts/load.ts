import type { BotScript, LoadedScript } from '@isorama/bot-ai';
import { noSuchImport, surroundingsFor } from '../code/globals';
import { SourceError } from '../code/instrument';
import { Program, textOfPlace } from '../code/program';

const ADVICE = {
  clock: 'Use bot.time and bot.wait.',
  random: 'Use bot.random.',
  wait: 'Use yield* and bot.start.',
};

function supply(name: string): never {
  throw noSuchImport(name, 'From Isorama itself, a script can import only types.');
}

/** One file of a program, as a script. None of it is read until a bot first thinks. */
export function scriptIn(program: Program, path: string): LoadedScript {
  return {
    path,
    instantiate({ random, log }, budget) {
      const surroundings = surroundingsFor({
        subject: 'A script',
        advice: ADVICE,
        random,
        log,
        budget,
        supply,
      });
      const script = program.run(path, surroundings).default;
      if (Object.prototype.toString.call(script) === '[object GeneratorFunction]')
        return script as BotScript;
      const cause =
        'Its default export must be a generator: export default function* (bot: Bot) { … }';
      throw Object.assign(new SourceError(cause, 1), { file: path });
    },
    placeOf: (error, lastLine) =>
      textOfPlace(program.placeOf(error) ?? program.placeAt(lastLine) ?? { file: path, line: 0 }),
  };
}

/** Makes a script from the text of a TypeScript file that imports no other. */
export const loadScript = (path: string, source: string): LoadedScript =>
  scriptIn(new Program({ [path]: source }), path);
