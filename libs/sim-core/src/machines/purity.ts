import { readsOnly } from './mind';

// A machine may sleep only if its guards would answer the same again. That is judged from their
// text, and any doubt means no: the guard is then asked on every tick, as an actor would ask it.

/** What a loader adds to count steps, which changes no answer. */
const COUNTING = /__isorama\w+\.\w+\([\d,]*\);?|\b(?:try|finally)\s*(?=\{)/g;
const COMMENTS_AND_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/g;
/** These give a result from their arguments alone. */
const KNOWN_CALLS =
  /\bMath\.(?:abs|min|max|floor|ceil|round|sign|sqrt|hypot)\s*\(|\b(?:if|return)\s*\(|\.(?:includes|startsWith|has)\s*\(/g;
/** An assignment, `++` or `--`, a template, or a call. */
const EFFECTS =
  /(?<![=!<>])=(?![=>])|<<=|>>=|\+\+|--|`|[\w$)\].]\s*\(|\b(?:delete|new|yield|await)\b/;
const WORDS = 'return if else typeof in true false null undefined Infinity NaN'.split(' ');
/** By custom a name in capitals is a constant. One from another file is read as `_file.NAME`. */
const CONSTANTS = /(?<![\w$.])(?:_[\w$]+\.)?[A-Z][A-Z\d_]+(?![\w$])/g;
const NAMES = /(?<![\w$]|(?<!\.\.)\.)[A-Za-z_$][\w$]*/g;
const PARAMETERS_AND_BODY = /^(?:function\b)?\s*[\w$]*\s*\(([^()=]*)\)\s*(?:=>)?([\s\S]*)$/;

/** Whether a function plainly depends on nothing but its arguments, and changes nothing. */
export function isPure(code: unknown): boolean {
  if (typeof code !== 'function' || readsOnly(code)) return true;
  const text = String(code).replace(COMMENTS_AND_TEXT, ' ').replace(COUNTING, ' ');
  const [, parameters, whole] =
    PARAMETERS_AND_BODY.exec(text.replace(/^([\w$]+)\s*=>/, '($1) =>')) ?? [];
  if (whole === undefined) return false;
  const body = whole.replace(KNOWN_CALLS, ';(').replace(CONSTANTS, '0');
  // Of `{ event: e }`, only `e` is a parameter.
  const known = [...WORDS, ...(parameters.replace(/[\w$]+\s*:/g, '').match(NAMES) ?? [])];
  return !EFFECTS.test(body) && (body.match(NAMES) ?? []).every((name) => known.includes(name));
}
