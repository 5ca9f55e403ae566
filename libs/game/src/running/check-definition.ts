import { didYouMean, InputError, PHASES, quote } from '@isorama/sim-core';
import type { GameDefinition, NodeDefinition, RoleDefinition } from '../api/definitions';

// A game is run with no type check, so a slip in a definition is caught here.

export type Definition = Omit<GameDefinition, 'nodes' | 'roles'> & {
  nodes?: Record<string, NodeDefinition>;
  roles?: Record<string, RoleDefinition>;
};

type Check = (value: unknown, path: string) => void;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const is =
  (wanted: string, test: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (test(value)) return;
    const given = typeof value === 'function' ? 'a function' : quote(value);
    throw new InputError(`${path} must be ${wanted}, not ${given}.`);
  };

const code = is('a function', (value) => typeof value === 'function');
const text = is('text', (value) => typeof value === 'string');
const object = is('an object', isObject);
const list = is('a list', Array.isArray);
const number = is('a number', Number.isFinite);
const field = is('a zod field, such as z.number()', (value) => isObject(value) && '_zod' in value);
const names = is('a list of names', (value) => Array.isArray(value) && value.every(isName));

function isName(name: unknown): boolean {
  return (
    typeof name === 'string' && /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) && name !== '__proto__'
  );
}

const each =
  (check: Check, isKey = isName): Check =>
  (value, path) => {
    object(value, path);
    for (const [key, part] of Object.entries(value as object)) {
      if (!isKey(key))
        throw new InputError(
          `${path} has ${quote(key)}, but a name is one word that starts with a letter.`,
        );
      check(part, `${path}.${key}`);
    }
  };

const only =
  (checks: Record<string, Check>): Check =>
  (value, path) => {
    const keys = Object.keys(checks);
    object(value, path || 'Its default export');
    for (const [key, part] of Object.entries(value as object)) {
      if (!keys.includes(key)) {
        const hint = didYouMean(key, keys);
        throw new InputError(
          `${path || 'The game'} has "${key}", but takes only ${keys.join(', ')}.${hint}`,
        );
      }
      if (part !== undefined) checks[key](part, path ? `${path}.${key}` : key);
    }
  };

const all = (keys: readonly string[], check: Check) =>
  only(Object.fromEntries(keys.map((key) => [key, check])));

const THING = {
  ...{ description: text, properties: each(field), state: code, signals: names },
  ...{ actions: each(code), start: code, tick: code, on: each(code), gizmo: code },
};

const node = only({
  ...THING,
  color: is('a colour such as "#ff8800"', (value) => /^#[\da-f]{6}$/i.test(String(value))),
  look: text,
  entered: code,
  left: code,
  shape: is('point, rectangle or polyline', (value) =>
    /^(point|rectangle|polyline)$/.test(`${value}`),
  ),
});

const role = only({
  ...THING,
  extends: text,
  stats: all(['health', 'speed', 'radius', 'healthRegen', 'mana', 'manaRegen', 'damage'], number),
  team: is(
    'a team from 0 to 7',
    (value) => /^[0-7]$/.test(`${value}`) && typeof value === 'number',
  ),
  look: text,
  sensors: each(code),
  machine: is('an xstate machine', (value) => isObject(value) && 'implementations' in value),
  keys: each(text, () => true),
  died: code,
});

const game = only({
  ...{ nodes: each(node), roles: each(role), packs: list, state: code, settings: each(field) },
  ...{
    config: object,
    presets: each(object),
    looks: names,
    signals: names,
    on: each(code),
    commands: each(code),
  },
  ...{ start: code, tick: code, phases: all(PHASES, code), hud: code, gizmo: code },
});

/** @throws InputError that names the part that is wrong. */
export function checkDefinition(given: unknown): Definition {
  if (given === undefined)
    throw new InputError('It has no game: end it with "export default defineGame({ … })".');
  game(given, '');
  return given as Definition;
}
