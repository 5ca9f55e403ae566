import { closest } from 'fastest-levenshtein';
import { klona } from 'klona';
import { z } from 'zod';
import { InputError } from '../input-error';
import type { ConfigOverrides } from '../level';
import { findName, notOneOf, pickName } from '../spelling';
import { CORE_RANGES, coreSections, type CoreConfig } from './core';

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** What a pack adds to SimConfig. */
export interface PackSettings<Config = never> {
  sections?: z.ZodRawShape;
  /** Fields for each of `teams`. */
  team?: z.ZodRawShape;
  /** Changes to the defaults of other packs, or of the kernel. */
  defaults?: ConfigOverrides;
  /** Named sets of changes. A scene picks one with its `preset` property. */
  presets?: Readonly<Record<string, ConfigOverrides>>;
  /** Pairs of fields in a section, of which the first must not be more than the second. */
  ranges?: readonly (readonly [section: string, least: string, most: string])[];
  /** Whether a value that is given under a new name in this section is a new entry, not a slip. */
  isNewEntry?(section: string, value: Branch): boolean;
  /** Checks what one field's schema cannot, and may mend its spelling. @throws InputError */
  settle?(config: Config): void;
}

/** The settings of a set of packs: their schema, and how changes to them are read and checked. */
export class Settings<Config extends CoreConfig = CoreConfig> {
  readonly schema: z.ZodObject;
  readonly presets: Readonly<Record<string, ConfigOverrides>>;
  private knownDefaults?: Config;

  constructor(private readonly parts: readonly PackSettings[]) {
    const all = (key: 'sections' | 'team' | 'presets') =>
      Object.assign({}, ...parts.map((part) => part[key]));
    this.schema = z.strictObject({ ...all('sections'), ...coreSections(all('team')) });
    this.presets = all('presets');
  }

  /**
   * The defaults, then a preset, then each set of overrides in turn. Names ignore letter case, and
   * text stands in for numbers and flags, as it does on a command line.
   * @throws InputError naming the wrong key or value, and the likely right one.
   */
  resolve(preset?: string, ...overrides: ConfigOverrides[]): Config {
    const { presets } = this;
    const chosen = preset ? presets[pickName('The preset', preset, Object.keys(presets))] : {};
    return this.override(this.defaults(), chosen, ...overrides);
  }

  /** A copy of `config` with changes, checked as `resolve` checks them. */
  override(config: Config, ...overrides: ConfigOverrides[]): Config {
    const draft = klona(config) as Branch;
    for (const layer of overrides) this.merge(draft, layer, []);

    let parsed = this.schema.safeParse(draft, { reportInput: true });
    if (parsed.error?.issues.filter((issue) => respell(draft, issue)).length)
      parsed = this.schema.safeParse(draft, { reportInput: true });
    if (!parsed.success) throw new InputError(parsed.error.issues.map(explain).join('\n'));

    const { data } = parsed;
    for (const part of this.parts) part.settle?.(data as never);
    for (const [name, least, most] of [{ ranges: CORE_RANGES }, ...this.parts].flatMap(
      ({ ranges = [] }) => ranges,
    )) {
      const values = data[name] as Record<string, number>;
      if (values[least] <= values[most]) continue;
      throw new InputError(
        `${name}.${least} is ${values[least]}, which is more than ${name}.${most} (${values[most]}).`,
      );
    }
    return data as Config;
  }

  private defaults(): Config {
    if (this.knownDefaults) return this.knownDefaults;
    const changes = this.parts.flatMap(({ defaults }) => (defaults ? [defaults] : []));
    const plain = this.schema.parse({}) as Config;
    return (this.knownDefaults = changes.length > 0 ? this.override(plain, ...changes) : plain);
  }

  private merge(branch: Branch, changes: ConfigOverrides, path: string[]): void {
    for (const [dotted, given] of Object.entries(changes)) {
      const [head, ...rest] = dotted.split('.');
      const value = rest.length > 0 ? { [rest.join('.')]: given } : given;
      const key = findName(head, Object.keys(branch));
      if (key === undefined) {
        const isNew =
          isBranch(value) && this.parts.some((part) => part.isNewEntry?.(path.join('.'), value));
        const first = isBranch(given) ? settingPaths(given).slice(0, 1) : [];
        if (!isNew) throw this.unknownKey([...path, dotted, ...first].join('.'));
        branch[head] = value;
        continue;
      }
      const current = branch[key];
      if (isBranch(current) && isBranch(value)) this.merge(current, value, [...path, key]);
      else branch[key] = typeof value === 'string' ? fromText(value, current) : value;
    }
  }

  private unknownKey(path: string): InputError {
    const paths = settingPaths(this.schema.parse({}));
    const guess = paths.find((known) => known.endsWith(`.${path}`)) ?? closest(path, paths);
    return new InputError(`There is no setting "${path}". Did you mean "${guess}"?`);
  }
}

/** Mends a choice that is only in another letter case, and says whether it has. */
function respell(draft: Branch, issue: z.core.$ZodIssue): boolean {
  if (issue.code !== 'invalid_value' || typeof issue.input !== 'string') return false;
  const name = findName(issue.input, issue.values.map(String));
  const keys = issue.path.map(String);
  const branch = keys.slice(0, -1).reduce((outer, key) => outer[key] as Branch, draft);
  if (name !== undefined) branch[keys[keys.length - 1]] = name;
  return name !== undefined;
}

function fromText(text: string, current: unknown): unknown {
  const word = text.trim().toLowerCase();
  if (typeof current === 'number') return word === '' || Number.isNaN(+word) ? text : +word;
  if (typeof current === 'boolean')
    return word === 'true' || word === 'false' ? word === 'true' : text;
  return text;
}

/** The path of each setting in a config, or in a part of one. */
export function settingPaths(branch: Branch): string[] {
  return Object.entries(branch).flatMap(([key, value]) =>
    isBranch(value) ? settingPaths(value).map((rest) => `${key}.${rest}`) : key,
  );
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
