import { asBuiltIn, combinerOf, type Code } from './parts';

// How a chart words a machine's guards and actions.

/** A function that is written in place takes the name of its key, which says nothing. */
const KEYS = ['', 'guard', 'actions', 'entry', 'exit'];
const MOST_LETTERS = 44;

const shortened = (text: string) =>
  text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text;

function paramsText(params: unknown): string {
  if (typeof params === 'function') return '…';
  const isRecord = typeof params === 'object' && params !== null && !Array.isArray(params);
  if (!isRecord) return JSON.stringify(params);
  return Object.entries(params)
    .map(([name, value]) => `${name}: ${paramsText(value)}`)
    .join(', ');
}

/** Undefined for a function that is written in place. */
function nameOf(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  const { type, name = '', params } = part as { type?: string; name?: string; params?: unknown };
  if (type === undefined) return KEYS.includes(name) ? undefined : name;
  return params === undefined ? type : `${type}(${shortened(paramsText(params))})`;
}

/** Such as `strike`, `shout(range: 300)`, `assign(lastSeen)` or `raise(alarm)`. */
export function actionText(action: unknown): string {
  const builtIn = typeof action === 'function' ? asBuiltIn(action as Code) : undefined;
  if (!builtIn) return nameOf(action) ?? 'inline';
  const name = builtIn.type.replace(/^xstate\./, '');
  const detail =
    builtIn.type === 'xstate.assign'
      ? Object.keys(builtIn.assignment).join(', ')
      : builtIn.type === 'xstate.raise' && (builtIn.event as { type?: string }).type;
  return detail ? `${name}(${shortened(detail)})` : name;
}

/** For a guard that `when` made, how its sensors must read. */
function wantedBy(guard: unknown): string | undefined {
  const { wanted } = guard as { wanted?: Record<string, boolean> };
  const readings = Object.entries(wanted ?? {}).map(([name, on]) => (on ? name : `not ${name}`));
  return readings.join(' and ') || undefined;
}

/** What a function of one expression gives, with its sensors and its context by their bare names. */
function expressionOf(code: unknown): string | undefined {
  const source = String(code);
  if (/\b(if|for|while|switch|const|let|var)\b|=>[^]*=>/.test(source)) return undefined;
  const expression = /(?:=>\s*(?![\s{])|\breturn\b)([^;{}]+)(?:[;}]|$)/.exec(source)?.[1];
  const bare = expression
    // A compiler writes an import as a member of its module: `_rules.LIMIT`, `(0, _rules.isNear)`.
    ?.replace(/\(0, _\w+\.(\w+)\)/g, '$1')
    .replace(/(['"`]).*?\1|(?<![\w.])(?:_\w+|\w+\.sensors|context)\./g, (found, quote?: string) =>
      quote ? found : '',
    )
    .replace(/\s*\n\s*/g, ' ');
  return bare && shortened(bare.trim());
}

/** Such as `foeInSight and not hurt`, or for one that is written in place, `thief !== null`. */
export function guardText(guard: unknown, nested = false): string {
  const { guards, stateValue } = guard as { guards?: unknown[]; stateValue?: unknown };
  if (stateValue) return `in ${typeof stateValue === 'string' ? stateValue : 'a state'}`;
  if (!guards) {
    const name = nameOf(guard);
    const text = wantedBy(guard) ?? name ?? expressionOf(guard) ?? 'inline';
    return text !== name && nested && text.includes(' ') ? `(${text})` : text;
  }
  const operator = combinerOf(guard as object);
  const operands = guards.map((operand) => guardText(operand, true));
  if (operator === 'not') return `not ${operands[0]}`;
  const text = operands.join(` ${operator} `);
  return nested ? `(${text})` : text;
}
