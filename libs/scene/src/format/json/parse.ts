import { Fault } from '../fault';
import { LIMITS } from '../limits';
import type { Jsonc } from '../packages/jsonc';

/** With `jsonc`, a fault gives its line. */
export function parseJson(text: string, jsonc?: Jsonc): unknown {
  const start = text.indexOf('{');
  skipValue(text, start);
  try {
    return JSON.parse(text.slice(start));
  } catch (error) {
    // Engines word this differently and not all give a line, so a second parser finds the place.
    jsonc?.visit(
      ' '.repeat(start) + text.slice(start),
      {
        onError(code, offset, _length, line, column) {
          const cause = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
          const cut = text.slice(offset).trim() === '' || cause.includes('End Of');
          const message = cut ? 'the file is cut short' : cause.toLowerCase();
          throw new Fault(`line ${line + 1}, column ${column + 1}: broken JSON: ${message}`);
        },
      },
      { disallowComments: true },
    );
    throw new Fault(`broken JSON: ${(error as Error).message}`);
  }
}

const STRUCTURE = /["[\]{}]/g;
const SCALAR_END = /[\s,\]}]|$/g;

/** The offset just past the value that starts at `start`. Holds it to the limits on the way. */
export function skipValue(text: string, start: number): number {
  if (text[start] === '"') return skipString(text, start);
  if (text[start] !== '{' && text[start] !== '[') {
    SCALAR_END.lastIndex = start;
    return SCALAR_END.exec(text)?.index ?? text.length;
  }
  let [depth, nodes] = [0, 0];
  STRUCTURE.lastIndex = start;
  while (STRUCTURE.test(text)) {
    const at = STRUCTURE.lastIndex - 1;
    if (text[at] === '"') STRUCTURE.lastIndex = skipString(text, at);
    else if (text[at] === ']' || text[at] === '}') {
      if (--depth === 0) return at + 1;
    } else if (++depth > LIMITS.nesting) {
      throw new Fault(`it nests more than ${LIMITS.nesting} deep`);
    } else if (++nodes > LIMITS.nodes) {
      throw new Fault(`it has more than ${LIMITS.nodes} arrays and objects`);
    }
  }
  return text.length;
}

function skipString(text: string, start: number): number {
  for (let at = start; (at = text.indexOf('"', at + 1)) >= 0;) {
    let slashes = 0;
    while (text[at - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return text.length;
}
