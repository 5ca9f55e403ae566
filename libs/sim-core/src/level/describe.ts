import { z } from 'zod';
import { didYouMean, findName, quote, toNumber, typedFlag } from '../text';

/** What an inspector needs to know to edit a property. */
export interface PropertyDescription {
  readonly name: string;
  readonly kind: 'int' | 'float' | 'bool' | 'string' | 'choice' | 'file' | 'node';
  /** Without one the property is optional, and `help` says what unset means. */
  readonly default?: string | number | boolean;
  readonly min?: number;
  /** `min` itself is not allowed. */
  readonly aboveMin?: boolean;
  readonly max?: number;
  readonly choices?: readonly string[];
  readonly extensions?: readonly string[];
  /** The classes that a reference to a node may name. Empty for any. */
  readonly classes?: readonly string[];
  /** It has no default, and must be given. */
  readonly isRequired?: boolean;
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
  const json = z.toJSONSchema(field, { io: 'input', unrepresentable: 'any' });
  const special = json.enum ? 'choice' : json.file ? 'file' : json.node ? 'node' : undefined;
  const bound = (limit?: number) =>
    Math.abs(limit ?? 0) < Number.MAX_SAFE_INTEGER ? limit : undefined;
  const above = typeof json.exclusiveMinimum === 'number' ? json.exclusiveMinimum : undefined;
  return {
    name,
    kind: special ?? KINDS[`${json.type}`] ?? 'string',
    default: json.default as PropertyDescription['default'],
    min: above ?? bound(json.minimum),
    aboveMin: above !== undefined,
    max: bound(json.maximum),
    choices: json.enum?.map(String),
    extensions: json.file as string[] | undefined,
    ...(special === 'node' && { classes: json.node as string[] }),
    ...(!field.safeParse(undefined).success && { isRequired: true }),
    multiline: json.multiline === true,
    help: json.description ?? '',
  };
}

/** The inverse of `describeProperties`, for one property. */
export function fieldOf(description: PropertyDescription): z.ZodType {
  const { kind, min, max, aboveMin, choices = [], classes, extensions, multiline } = description;
  let number = kind === 'int' ? z.int() : z.number();
  if (min !== undefined) number = aboveMin ? number.gt(min) : number.min(min);
  if (max !== undefined) number = number.max(max);
  const fields: Record<PropertyDescription['kind'], z.ZodType> = {
    int: number,
    float: number,
    bool: z.boolean(),
    choice: z.enum(choices),
    string: z.string(),
    file: z.string(),
    node: z.unknown().refine((value) => value !== undefined),
  };
  const { default: usual, isRequired, help } = description;
  const field = fields[kind];
  return (usual !== undefined ? field.default(usual) : isRequired ? field : field.optional()).meta({
    description: help,
    ...(kind === 'file' && { file: extensions }),
    ...(kind === 'node' && { node: classes ?? [] }),
    ...(multiline && { multiline }),
  });
}

export const schemaOf = (descriptions: readonly PropertyDescription[]): z.ZodObject =>
  z.object(Object.fromEntries(descriptions.map((each) => [each.name, fieldOf(each)])));

/** The values that a property takes, in words. */
export function rangeOf({ kind, choices, min, max, aboveMin }: PropertyDescription): string {
  if (choices) return `one of ${choices.join(', ')}`;
  if (kind === 'bool') return 'true or false';
  if (kind === 'node') return 'an object of the scene';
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
  properties: { value(name: string): unknown },
): { values: z.output<S>; faults: PropertyFault[] } {
  const values: Record<string, unknown> = {};
  const faults: PropertyFault[] = [];
  for (const description of describeProperties(schema)) {
    const { name } = description;
    const written = properties.value(name);
    let value: unknown = description.default;
    // Tiled writes a reference to no object as 0.
    const isUnset = (written ?? '') === '' || (description.kind === 'node' && written === 0);
    if (isUnset && description.isRequired) {
      faults.push({ name, message: `${name} must be set, to ${rangeOf(description)}` });
    } else if (!isUnset) {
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

function coerce(value: unknown, { kind, choices, multiline }: PropertyDescription): unknown {
  if (kind === 'bool') return typedFlag(`${value}`);
  if (multiline && typeof value === 'object') return JSON.stringify(value);
  if (typeof value !== 'string') return value;
  if (kind === 'int' || kind === 'float') return toNumber(value);
  return findName(value, choices ?? []) ?? value;
}
