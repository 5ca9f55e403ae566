import { closest, distance } from 'fastest-levenshtein';
import { klona } from 'klona';
import type { z } from 'zod';
import { InputError } from '../input-error';
import type { ConfigOverrides } from '../level';
import { PRESETS } from './presets';
import { simConfigSchema, type SimConfig } from './schema';

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

const defaults = simConfigSchema.parse({});

/** Each pair is a least and a most value. */
const RANGES = [
  ['enemies', 'wanderMinSeconds', 'wanderMaxSeconds'],
  ['spawning', 'groupMin', 'groupMax'],
  ['spawning', 'minDistance', 'maxDistance'],
  ['spawning', 'maxDistance', 'cullDistance'],
  ['crew', 'workMinSeconds', 'workMaxSeconds'],
  ['crew', 'restMinSeconds', 'restMaxSeconds'],
] as const;

/**
 * The defaults, then a preset, then each set of overrides in turn. Names ignore letter case, and
 * text stands in for numbers and flags, as it does on a command line.
 * @throws InputError naming the wrong key or value, and the likely right one.
 */
export function resolveConfig(preset?: string, ...overrides: ConfigOverrides[]): SimConfig {
  const chosen = preset ? PRESETS[pickName('The preset', preset, Object.keys(PRESETS))] : {};
  return overrideConfig(defaults, chosen, ...overrides);
}

/** A copy of `config` with changes, checked as `resolveConfig` checks them. */
export function overrideConfig(config: SimConfig, ...overrides: ConfigOverrides[]): SimConfig {
  const draft = klona(config);
  for (const layer of overrides) merge(draft, layer, []);

  const parsed = simConfigSchema.safeParse(draft, { reportInput: true });
  if (!parsed.success) throw new InputError(parsed.error.issues.map(explain).join('\n'));

  const { data } = parsed;
  data.teams.forEach((team, index) => {
    team.kit = pickName(`teams.${index}.kit`, team.kit, Object.keys(data.kits));
  });
  for (const [name, least, most] of RANGES) {
    const values: Record<string, number> = data[name];
    if (values[least] <= values[most]) continue;
    throw new InputError(
      `${name}.${least} is ${values[least]}, which is more than ${name}.${most} (${values[most]}).`,
    );
  }
  return data;
}

/** The one of `names` that `given` spells in any letter case. `subject` opens the error. */
export function pickName<Name extends string>(
  subject: string,
  given: string,
  names: readonly Name[],
): Name {
  const name = findName(given, names);
  if (name !== undefined) return name;
  throw new InputError(notOneOf(subject, given, names));
}

function findName<Name extends string>(given: string, names: readonly Name[]): Name | undefined {
  const wanted = given.trim().toLowerCase();
  return names.find((name) => name.toLowerCase() === wanted);
}

function notOneOf(subject: string, given: unknown, names: readonly string[]): string {
  const guess = closest(String(given), names);
  const hint = distance(String(given), guess) <= 2 ? ` Did you mean "${guess}"?` : '';
  return `${subject} is ${JSON.stringify(given)}, but must be one of: ${names.join(', ')}.${hint}`;
}

function merge(branch: Branch, changes: ConfigOverrides, path: string[]): void {
  for (const [dotted, given] of Object.entries(changes)) {
    const [head, ...rest] = dotted.split('.');
    const value = rest.length > 0 ? { [rest.join('.')]: given } : given;
    const key = Object.hasOwn(branch, head) ? head : findName(head, Object.keys(branch));
    if (key === undefined) {
      const isNewKit = path.join() === 'kits' && isBranch(value) && 'stance' in value;
      if (!isNewKit)
        throw unknownKey(
          [...path, dotted, ...(isBranch(given) ? settingPaths(given).slice(0, 1) : [])].join('.'),
        );
      branch[head] = value;
      continue;
    }
    const current = branch[key];
    if (isBranch(current) && isBranch(value)) merge(current, value, [...path, key]);
    else
      branch[key] = typeof value === 'string' && key !== 'name' ? fromText(value, current) : value;
  }
}

function fromText(text: string, current: unknown): unknown {
  const word = text.trim().toLowerCase();
  if (typeof current === 'number') return word === '' || Number.isNaN(+word) ? text : +word;
  if (typeof current === 'boolean')
    return word === 'true' || word === 'false' ? word === 'true' : text;
  return word;
}

/** The path of each setting in a config, or in a part of one. */
export function settingPaths(branch: Branch): string[] {
  return Object.entries(branch).flatMap(([key, value]) =>
    isBranch(value) ? settingPaths(value).map((rest) => `${key}.${rest}`) : key,
  );
}

function unknownKey(path: string): InputError {
  const paths = settingPaths(defaults);
  const guess = paths.find((known) => known.endsWith(`.${path}`)) ?? closest(path, paths);
  return new InputError(`There is no setting "${path}". Did you mean "${guess}"?`);
}

function explain(issue: z.core.$ZodIssue): string {
  const path = issue.path.join('.');
  const opening = `${path} is ${JSON.stringify(issue.input) ?? 'missing'}, but must be`;
  switch (issue.code) {
    case 'invalid_value':
      return notOneOf(path, issue.input, issue.values.map(String));
    case 'invalid_type': {
      const kinds: Record<string, string> = {
        int: 'a whole number',
        boolean: 'true or false',
        object: 'a group of settings',
        array: 'a list',
      };
      return `${opening} ${kinds[issue.expected] ?? `a ${issue.expected}`}.`;
    }
    case 'too_small':
      if (issue.origin === 'array') break;
      return `${opening} ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
    case 'too_big':
      if (issue.origin === 'array') break;
      return `${opening} at most ${issue.maximum}.`;
  }
  return `${path}: ${issue.message}.`;
}
