import { InputError } from '@isorama/sim-core/error';
import { quote, typedFlag } from '@isorama/sim-core/text';
import type { Document } from '../document/document';
import type { Transaction } from '../document/transaction';
import { renameProperty } from '../edits/properties';
import { isRaw, type Raw } from '../format/records/codec';
import { membersOf } from '../format/records/properties';
import { MOVED_NODES } from '../instances/moved-nodes';
import { splitOverride } from '../logic/written';
import type { ClassMembers, HasProperties, Json, Property } from '../model/types';
import { relativePath } from '../project/paths';
import type { Holder } from './holders';
import type { Finding, Substitute } from './query';

/** A property, or something within its value: a class's member or a list's item. */
export interface Part {
  readonly name: string;
  readonly type: string;
  readonly value: Json;
  /** The custom class or enum that is its type. */
  readonly custom?: string;
  /** The members' names and items' numbers that lead to it from its property. */
  readonly steps: readonly (string | number)[];
}

/** A part, with the property that it is in. */
export interface PlacedPart extends Part {
  readonly property: Property;
  /** Where that property comes from, if it is not written on the holder. */
  readonly source?: string;
}

function partsOf(raw: Raw, classes: ClassMembers | undefined, steps: Part['steps']): Part[] {
  const { name, type, value } = raw as Raw & Pick<Part, 'name' | 'type' | 'value'>;
  const custom = (raw.propertyType ?? raw.propertytype) as string | undefined;
  const inner =
    type === 'list' && Array.isArray(value)
      ? value.flatMap((item, index) =>
          isRaw(item) ? partsOf({ ...item, name }, classes, [...steps, index]) : [],
        )
      : type === 'class'
        ? membersOf(raw, classes).flatMap((one) => partsOf(one, classes, [...steps, `${one.name}`]))
        : [];
  return [{ name, type, value, custom, steps }, ...inner];
}

/** What is written on a holder, and what an object has from its template. */
export function partsOn({ settings }: Document, { ref, record, object }: Holder): PlacedPart[] {
  const classes = settings?.classes.membersOf;
  const inherited = object?.source.template
    ? object.properties.all().filter(({ origin }) => origin === 'template')
    : [];
  // A map's format version and its record of moved nodes are Isorama's own, and no user's to replace.
  const own = record.properties.filter(
    ({ name }) => ref.type !== 'root' || !['isorama', MOVED_NODES].includes(name),
  );
  return [...own, ...inherited].flatMap((property, index) =>
    partsOf({ ...property.extra, ...property }, classes, []).map((part) => ({
      ...part,
      property,
      source: inherited[index - own.length]?.file,
    })),
  );
}

export function textOfPart({ property, steps, value }: PlacedPart): string {
  const place = [
    property.name,
    ...steps.map((step) => (typeof step === 'number' ? step + 1 : step)),
  ];
  return typeof value === 'object' ? place.join(' › ') : `${place.join(' › ')} = ${value}`;
}

/** An instance's override `12.speed` is a use of `speed`. */
export const nameOfPart = ({ name }: Part) => splitOverride(name).name;

export function nameUse(holder: Holder, part: PlacedPart): Finding {
  const { property, steps, source } = part;
  if (source || steps.length > 0) {
    const kept = source ? `it is from ${source}` : 'its class names its members';
    return holder.finding(textOfPart(part), { kept });
  }
  return holder.finding(textOfPart(part), {
    replace(tx, name) {
      const { key } = splitOverride(property.name);
      const written = key ? `${key}.${name as string}` : (name as string);
      if (written !== property.name) renameProperty(tx, holder.ref, property.name, written);
    },
  });
}

/** `valueFor` gives what is written in the part's place. */
export function valueUse(
  holder: Holder,
  part: PlacedPart,
  valueFor: (tx: Transaction, replacement: Substitute) => Json,
): Finding {
  if (part.source) return holder.finding(textOfPart(part), { kept: `it is from ${part.source}` });
  return holder.finding(textOfPart(part), {
    replace(tx, replacement) {
      const value = valueFor(tx, replacement);
      const properties = (tx.get(holder.ref) as HasProperties).properties.map((one) =>
        one.name === part.property.name
          ? { ...one, value: withPart(one.value, part.steps, value) }
          : one,
      );
      tx.set(holder.ref, { properties });
    },
  });
}

function withPart(whole: Json, [step, ...rest]: Part['steps'], value: Json): Json {
  if (step === undefined) return value;
  if (typeof step === 'string') {
    const members = whole as Record<string, Json>;
    return { ...members, [step]: withPart(members[step], rest, value) };
  }
  const items = whole as { value: Json }[];
  return items.with(step, { ...items[step], value: withPart(items[step].value, rest, value) });
}

/** Typed text as a value of a part's type. A path is typed from the top of the project. */
export function typedValue(file: string, { name, type }: Part, typed: string): Json {
  const refuse = (wanted: string) =>
    new InputError(`${name} takes ${wanted}, and ${quote(typed)} is not.`);
  const number = typed.trim() === '' ? NaN : Number(typed);
  if (type === 'file') return typed && relativePath(file, typed);
  if (type === 'float' && !Number.isFinite(number)) throw refuse('a number');
  if ((type === 'int' || type === 'object') && !Number.isInteger(number))
    throw refuse('a whole number');
  if (type === 'color' && !/^(#([\da-f]{2}){3,4})?$/i.test(typed))
    throw refuse('a colour such as #ff8800');
  if (type !== 'bool') return type === 'string' || type === 'color' ? typed : number;
  const flag = typedFlag(typed);
  if (typeof flag !== 'boolean') throw refuse('true or false');
  return flag;
}
