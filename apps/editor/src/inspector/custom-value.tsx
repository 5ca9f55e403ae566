import {
  Scene,
  type Document,
  type Json,
  type JsonObject,
  type PropertyType,
} from '@isorama/scene';
import { PropertyRow } from '@isorama/ui';
import { MIXED } from './subjects';
import {
  ColorValue,
  FileValue,
  FlagValue,
  NumberValue,
  ObjectValue,
  pathNamed,
  TextValue,
  type ValueProps,
} from './value-fields';

interface CustomValueProps extends ValueProps<Json> {
  document: Document;
  type: PropertyType;
  /** The file that holds the value, which a path in it is relative to. */
  file: string;
}

/** The field, or the rows of fields, for a value of any Tiled type. */
export function CustomValue({ document, type, file, ...field }: CustomValueProps) {
  const as = <Value,>() => field as unknown as ValueProps<Value>;
  const { label, value, onChange } = field;
  if (type === 'bool') return <FlagValue {...as<boolean>()} />;
  if (type === 'color') return <ColorValue {...as<string>()} />;
  if (type === 'file') {
    return (
      <FileValue
        {...as<string>()}
        owner={document.path}
        value={value === MIXED ? value : pathNamed(file, value)}
      />
    );
  }
  if (type === 'object' && document instanceof Scene)
    return <ObjectValue {...as<number>()} scene={document} />;
  if (typeof value === 'number' || (value === MIXED && (type === 'int' || type === 'float'))) {
    return (
      <NumberValue {...as<number>()} integer={type !== 'float'} step={type === 'float' ? 0.1 : 1} />
    );
  }
  if (value === MIXED && type !== 'string') return <span className="muted">Mixed</span>;
  if (typeof value !== 'object' || value === null) return <TextValue {...as<string>()} />;

  // A list holds typed items. A class holds bare members, whose types only its definition knows.
  const members = Array.isArray(value)
    ? (value as JsonObject[]).map((item, index, items) => ({
        name: `${index + 1}`,
        type: item.type as PropertyType,
        value: item.value,
        replaced: (next: Json): Json => items.with(index, { ...item, value: next }),
      }))
    : Object.entries(value as JsonObject).map(([name, member]) => ({
        name,
        type: MEMBER_TYPES[typeof member] ?? 'class',
        value: member,
        replaced: (next: Json): Json => ({ ...value, [name]: next }),
      }));
  return (
    <div className="members" role="group" aria-label={label}>
      {members.length === 0 && <span className="muted">Empty</span>}
      {members.map(({ name, replaced, ...member }) => (
        <PropertyRow key={name} label={name} description={name}>
          <CustomValue
            {...{ document, file }}
            {...member}
            label={`${label} ${name}`}
            onChange={(next, continues) => onChange(replaced(next), continues)}
          />
        </PropertyRow>
      ))}
    </div>
  );
}

const MEMBER_TYPES: Record<string, PropertyType | undefined> = {
  boolean: 'bool',
  number: 'float',
  string: 'string',
};
