import { Fault } from '../fault';
import { LIMITS } from '../limits';

/** Throws the engine's `SyntaxError` for broken JSON. `parseJson` tells a user where it is broken. */
export function parseSoundJson(text: string): unknown {
  const start = text.indexOf('{');
  skipValue(text, start);
  return JSON.parse(text.slice(start));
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
