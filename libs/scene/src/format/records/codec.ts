import { quote, toFlag, toNumber } from '@isorama/sim-core/text';
import type { Size } from '../../model/plane';
import type { ClassMembers, Json, Property } from '../../model/types';
import { Fault, within } from '../fault';

// Both formats pass through one shape, TMJ's. A codec turns a value of that shape into the
// model's and back, so each field of the format is described once.

export type Format = 'xml' | 'json';
export type Raw = Record<string, unknown>;

export interface Reading {
  infinite: boolean;
  groupDepth: number;
  /** How many cells its layers declare. */
  cells: number;
  /** Decoding of tile data waits until the whole file is known to be within the limits. */
  readonly pending: (() => void)[];
}

export function startReading(infinite = false): Reading {
  return { infinite, groupDepth: 0, cells: 0, pending: [] };
}

export interface Writing {
  readonly format: Format;
  readonly infinite: boolean;
  rebase(path: string): string;
  readonly classMembers?: ClassMembers;
  /** Properties that are rebased although they are text. */
  readonly textPaths?: ReadonlySet<Property>;
  tileSize?(gid: number): Size | undefined;
}

export interface Codec<T> {
  decode(raw: unknown, reading: Reading): T;
  encode(value: T, writing: Writing): unknown;
}

interface FieldOptions<T> {
  /** Its name in a file, if that is not its own in lower case. */
  readonly name?: string;
  readonly fallback?: T;
  readonly required?: boolean;
  /** The formats in which Tiled writes it even when it has the fallback value. */
  readonly always?: Format | 'both';
}
export interface Field<T> extends Codec<T>, FieldOptions<T> {}

class Mismatch extends Fault {}

/** `parse` gives undefined for a value that does not fit. */
function scalar<T extends Json>(expected: string, parse: (raw: unknown) => T | undefined) {
  return (options: FieldOptions<T> = {}): Field<T> => ({
    ...options,
    decode(raw) {
      const value = parse(raw);
      if (value === undefined) throw new Mismatch(`must be ${expected}, not ${quote(raw)}`);
      return value;
    },
    encode: (value) => value,
  });
}

// Other tools' exporters write flags as numbers and numbers as text, and Tiled reads those.
function parseNumber(raw: unknown) {
  const value = typeof raw === 'string' ? toNumber(raw) : raw;
  return Number.isFinite(value) ? (value as number) : undefined;
}

export const text = scalar('text', (raw) => (typeof raw === 'object' ? undefined : `${raw}`));
export const number = scalar('a number', parseNumber);
export const flag = scalar('true or false', (raw) => {
  const value = typeof raw === 'boolean' ? raw : toFlag(`${raw}`);
  return typeof value === 'boolean' ? value : undefined;
});
export const integer = (least: number, most: number, options?: FieldOptions<number>) =>
  scalar(`a whole number from ${least} to ${most}`, (raw) => {
    const value = parseNumber(raw) ?? NaN;
    return Number.isInteger(value) && value >= least && value <= most ? value : undefined;
  })(options);
export const natural = (options?: FieldOptions<number>) => integer(0, 2 ** 31 - 1, options);

export function choice<T extends string>(values: readonly T[], options?: FieldOptions<T>) {
  const expected = `one of ${values.filter(Boolean).join(', ')}`;
  return scalar(expected, (raw) => values.find((value) => value === `${raw}`.trim().toLowerCase()))(
    options,
  );
}

export const path = (options?: FieldOptions<string>): Field<string> => ({
  ...text(options),
  encode: (value, writing) => writing.rebase(value),
});

const NONE: readonly never[] = [];

export function list<T>(item: Codec<T>, options: FieldOptions<never> = {}): Field<readonly T[]> {
  return {
    ...options,
    fallback: NONE,
    decode(raw, reading) {
      if (!Array.isArray(raw)) throw new Mismatch(`must be a list, not ${quote(raw)}`);
      return raw.map((value) => item.decode(value, reading));
    },
    encode: (values, writing) => values.map((value) => item.encode(value, writing)),
  };
}

export const isRaw = (raw: unknown): raw is Raw =>
  typeof raw === 'object' && raw !== null && !Array.isArray(raw);

interface RecordOptions<T> {
  /** Members that the steps below deal with. Any other that no field names goes to `extra`. */
  readonly handles?: readonly string[];
  /** Brings an older form of the record up to date. */
  upgrade?(raw: Raw): Raw;
  read?(record: T, raw: Raw, reading: Reading): Partial<T> | undefined;
  write?(record: T, raw: Raw, writing: Writing): void;
}

export type Fields<T> = { readonly [K in keyof T]?: Field<NonNullable<T[K]>> };

export function record<T extends object>(
  label: string,
  fields: Fields<T>,
  options: RecordOptions<T> = {},
): Codec<T> {
  const entries = Object.entries<Field<unknown>>(fields as never).map(([key, field]) => ({
    key,
    name: field.name ?? key.toLowerCase(),
    field,
  }));
  const known = new Set([...entries.map(({ name }) => name), ...(options.handles ?? [])]);

  function decode(raw: Raw, reading: Reading) {
    const values: Raw = {};
    for (const { key, name, field } of entries) {
      if (raw[name] !== undefined && raw[name] !== null) {
        try {
          values[key] = field.decode(raw[name], reading);
        } catch (error) {
          throw error instanceof Mismatch ? new Fault(`${name} ${error.message}`) : error;
        }
      } else if (field.required) throw new Fault(`${name} is missing`);
      else if (field.fallback !== undefined) {
        values[key] = field.fallback === NONE ? [] : field.fallback;
      }
    }
    const unknown = Object.keys(raw).filter((name) => !known.has(name));
    if (unknown.length > 0) values.extra = Object.fromEntries(unknown.map((n) => [n, raw[n]]));
    return Object.assign(values, options.read?.(values as T, raw, reading)) as T;
  }

  return {
    decode(raw, reading) {
      if (!isRaw(raw)) throw new Fault(`${quote(raw)} stands where ${label || 'a file'} should`);
      const place = () => `${label} ${nameOf(raw)}`.trim();
      return within(label ? place : () => '', () => decode(options.upgrade?.(raw) ?? raw, reading));
    },
    encode(value, writing) {
      const values = value as Raw;
      const raw: Raw = {};
      for (const { key, name, field } of entries) {
        const member = values[key];
        if (member === undefined) continue;
        const plain = field.fallback === NONE ? !(member as []).length : member === field.fallback;
        if (!plain || field.always === 'both' || field.always === writing.format) {
          raw[name] = field.encode(member, writing);
        }
      }
      const whole = values.extra ? { ...raw, ...values.extra } : raw;
      options.write?.(value, whole, writing);
      return whole;
    },
  };
}

function nameOf({ name, id }: Raw): string {
  return name ? quote(name) : `${id ?? ''}`;
}
