import {
  membersOf,
  objectAt,
  Scene,
  type Document,
  type Json,
  type JsonObject,
  type Property,
  type PropertyType,
} from '@isorama/scene';
import { PropertyRow } from '@isorama/ui';
import { MIXED } from '../nodes/subjects';
import { EnumValue } from './enum-value';
import { ObjectValue } from './object-value';
import {
  ColorValue,
  FileValue,
  FlagValue,
  NumberValue,
  hintFor,
  pathNamed,
  TextValue,
  type ValueProps,
} from './value-fields';

interface CustomValueProps extends ValueProps<Json> {
  /** Any path in the value is relative to this. */
  document: Document;
  kind: Omit<Property, 'name' | 'value'>;
  /** What comes before an id in the value to make it a key, such as `7/` in an instanced scene. */
  home?: string;
}

/** The field, or the rows of fields, for a value of any Tiled type. */
export function CustomValue({ document, kind, home = '', ...field }: CustomValueProps) {
  const as = <Value,>() => field as unknown as ValueProps<Value>;
  const { label, value, onChange } = field;
  const { type, propertyType, extra } = kind;
  const classes = document.settings?.classes;
  const choices = classes?.enumNamed(propertyType);
  if (choices) return <EnumValue {...field} type={choices} />;
  if (type === 'bool') return <FlagValue {...as<boolean>()} />;
  if (type === 'color') return <ColorValue {...as<string>()} />;
  if (type === 'file') {
    return (
      <FileValue
        {...as<string>()}
        owner={document.path}
        value={value === MIXED ? value : pathNamed(document.path, value)}
      />
    );
  }
  if (type === 'object' && document instanceof Scene) {
    const target = objectAt(document, `${home}${value}`);
    return (
      <ObjectValue
        {...{ label, scene: document }}
        value={target ?? (value ? `Missing (${value})` : (hintFor(value) ?? 'None'))}
        onChange={(key) => onChange(Number(key ?? 0))}
      />
    );
  }
  if (typeof value === 'number' || (value === MIXED && (type === 'int' || type === 'float'))) {
    return (
      <NumberValue {...as<number>()} integer={type !== 'float'} step={type === 'float' ? 0.1 : 1} />
    );
  }
  if (value === MIXED && type !== 'string') return <span className="muted">Mixed</span>;
  if (typeof value !== 'object' || value === null) return <TextValue {...as<string>()} />;

  const parts = Array.isArray(value)
    ? (value as JsonObject[]).map((item, index, items) => ({
        name: `${index + 1}`,
        raw: item,
        replaced: (next: Json): Json => items.with(index, { ...item, value: next }),
      }))
    : membersOf({ membertypes: extra?.membertypes, propertyType, value }, classes?.membersOf).map(
        (member) => ({
          name: `${member.name}`,
          raw: member as JsonObject,
          replaced: (next: Json): Json => ({ ...value, [`${member.name}`]: next }),
        }),
      );
  return (
    <div className="members" role="group" aria-label={label}>
      {parts.length === 0 && <span className="muted">Empty</span>}
      {parts.map(({ name, raw, replaced }) => (
        <PropertyRow key={name} label={name} description={name}>
          <CustomValue
            {...{ document, home }}
            kind={{
              type: raw.type as PropertyType,
              propertyType: (raw.propertytype ?? raw.propertyType) as string | undefined,
              extra: raw,
            }}
            value={raw.value}
            label={`${label} ${name}`}
            onChange={(next, continues) => onChange(replaced(next), continues)}
          />
        </PropertyRow>
      ))}
    </div>
  );
}
