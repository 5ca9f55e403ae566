import { z } from 'zod';
import { quote } from '../format/fault';
import { toNumber, typedFlag } from '../format/scalars';
import type { Json, PropertyType } from '../model/types';
import type { PropertySet } from '../scene/property-set';
import { didYouMean } from './spelling';

/** What an inspector needs to know to edit a property. */
export interface PropertyDescription {
  readonly name: string;
  readonly kind: 'int' | 'float' | 'bool' | 'string' | 'choice' | 'file';
  /** Without one the property is optional, and `help` says what unset means. */
  readonly default?: string | number | boolean;
  readonly min?: number;
  /** `min` itself is not allowed. */
  readonly aboveMin?: boolean;
  readonly max?: number;
  readonly choices?: readonly string[];
  readonly extensions?: readonly string[];
  readonly multiline?: boolean;
  readonly help: string;
}

export interface PropertyFault {
  readonly name: string;
  readonly message: string;
}

const KINDS: Record<string, PropertyDescription['kind']> = {
  integer: 'int',
  number: 'float',
  boolean: 'bool',
};
const descriptions = new WeakMap<z.ZodObject, PropertyDescription[]>();

export function describeProperties(schema: z.ZodObject): readonly PropertyDescription[] {
  let described = descriptions.get(schema);
  if (!described) {
    described = Object.entries(schema.shape).map(([name, field]) => describe(name, field));
    descriptions.set(schema, described);
  }
  return described;
}

function describe(name: string, field: z.ZodType): PropertyDescription {
  const json = z.toJSONSchema(field, { io: 'input' });
  const above = typeof json.exclusiveMinimum === 'number' ? json.exclusiveMinimum : undefined;
  return {
    name,
    kind: json.enum ? 'choice' : json.file ? 'file' : (KINDS[`${json.type}`] ?? 'string'),
    default: json.default as PropertyDescription['default'],
    min: json.minimum ?? above,
    aboveMin: above !== undefined,
    max: json.maximum,
    choices: json.enum?.map(String),
    extensions: json.file as string[] | undefined,
    multiline: json.multiline === true,
    help: json.description ?? '',
  };
}

export const tiledTypeOf = ({ kind }: PropertyDescription): PropertyType =>
  kind === 'choice' ? 'string' : kind;

/** The values that a property takes, in words. */
export function rangeOf({ kind, choices, min, max, aboveMin }: PropertyDescription): string {
  if (choices) return `one of ${choices.join(', ')}`;
  if (kind === 'bool') return 'true or false';
  if (kind !== 'int' && kind !== 'float') return kind === 'file' ? 'a file' : 'text';
  const least = min === undefined ? '' : ` ${aboveMin ? 'above' : 'from'} ${min}`;
  const most = max === undefined ? '' : ` ${aboveMin ? 'up to' : 'to'} ${max}`;
  return `a ${kind === 'int' ? 'whole ' : ''}number${least}${most}`;
}

/**
 * The values of `schema`'s properties. A bad one gives a fault, and its default. Tiled makes a new
 * property a string, so numbers and flags may be text, and a choice may be in any letter case.
 */
export function readProperties<S extends z.ZodObject>(
  schema: S,
  properties: PropertySet,
): { values: z.output<S>; faults: PropertyFault[] } {
  const values: Record<string, unknown> = {};
  const faults: PropertyFault[] = [];
  for (const description of describeProperties(schema)) {
    const { name } = description;
    const written = properties.value(name);
    let value: unknown = description.default;
    if (written !== undefined && written !== '') {
      const result = schema.shape[name].safeParse(coerce(written, description));
      if (result.success) value = result.data;
      else {
        const message = `${name} must be ${rangeOf(description)}, not ${quote(written)}`;
        const hint = didYouMean(`${written}`, description.choices ?? []);
        faults.push({ name, message: hint ? `${message}.${hint}` : message });
      }
    }
    if (value !== undefined) values[name] = value;
  }
  return { values: values as z.output<S>, faults };
}

function coerce(value: Json, { kind, choices, multiline }: PropertyDescription): unknown {
  if (kind === 'bool') return typedFlag(`${value}`);
  if (multiline && typeof value === 'object') return JSON.stringify(value);
  if (typeof value !== 'string') return value;
  if (kind === 'int' || kind === 'float') return toNumber(value);
  return choices?.find((choice) => choice.toLowerCase() === value.trim().toLowerCase()) ?? value;
}
