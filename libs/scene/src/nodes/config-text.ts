import { InputError } from '@isorama/sim-core/error';
import type { ConfigOverrides } from '@isorama/sim-core/level';
import { quote } from '@isorama/sim-core/text';

/** Reads a map's `config`: a JSON object, or a `path=value` on each line, with `#` comments. */
export function parseConfig(text: string | undefined = ''): ConfigOverrides {
  if (text.trimStart().startsWith('{')) {
    try {
      return JSON.parse(text);
    } catch (error) {
      throw new InputError(`config is broken JSON: ${(error as Error).message}`);
    }
  }
  const entries = text.split(/\r\n?|\n/).flatMap((line, i) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const equals = line.indexOf('=');
    const path = line.slice(0, Math.max(0, equals)).trim();
    if (!path) throw new InputError(`line ${i + 1} of config is not path=value: ${quote(line)}`);
    return [[path, parseValue(line.slice(equals + 1).trim())]];
  });
  return Object.fromEntries(entries);
}

/** The inverse of `parseConfig`, as lines, so that one change is a diff of one line. */
export function formatConfig(overrides: ConfigOverrides): string {
  return Object.entries(overrides)
    .filter(([, value]) => value !== undefined)
    .map(([path, value]) => {
      const bare =
        typeof value === 'string' && /^[\w-]+$/.test(value) && parseValue(value) === value;
      return `${path}=${bare ? value : JSON.stringify(value)}`;
    })
    .join('\n');
}

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
