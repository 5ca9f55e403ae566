import {
  Scene,
  type Document,
  type Json,
  type JsonObject,
  type PropertyType,
} from '@isorama/scene';
import { Button, IconButton, PropertyRow, Section, Select, TextField } from '@isorama/ui';
import { Plus, X } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { MIXED, shared, type Subject } from './subjects';
import { useEdits } from './use-edits';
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

const FIRST_VALUES = { string: '', int: 0, float: 0, bool: false, color: '', file: '', object: 0 };
type NewType = keyof typeof FIRST_VALUES;

export interface CustomPropertiesProps {
  document: Document;
  subjects: readonly Subject[];
  /** Names that other rows already show. */
  except?: readonly string[];
}

/** The properties that Isorama has no meaning for: those that all of `subjects` have. */
export function CustomProperties({ document, subjects, except = [] }: CustomPropertiesProps) {
  const edit = useEdits(document);
  const hidden = new Set(except.map((name) => name.toLowerCase()));
  const listed = subjects[0].properties
    .all()
    .filter(({ name }) => !hidden.has(name.toLowerCase()))
    .filter(({ name, type }) =>
      subjects.every(({ properties }) => properties.get(name)?.type === type),
    );
  const set = (
    verb: string,
    name: string,
    type: PropertyType,
    value: Json | undefined,
    continues?: boolean,
  ) =>
    edit(
      `${verb} ${name}`,
      (tx) => subjects.forEach((one) => one.set(tx, name, value, type)),
      continues,
    );

  return (
    <Section title="Custom properties">
      {listed.map(({ name, type, propertyType, file }) => (
        <PropertyRow key={name} label={name} description={`${name} (${propertyType ?? type})`}>
          <CustomValue
            {...{ document, type, file }}
            label={name}
            value={shared(subjects, ({ properties }) => properties.get(name)?.value)}
            onChange={(value, continues) => set('Set', name, type, value, continues)}
          />
          {subjects.some((one) => one.sets(name)) && (
            <IconButton
              icon={X}
              className="remove-button"
              label={`Remove ${name}`}
              onClick={() => set('Remove', name, type, undefined)}
            />
          )}
        </PropertyRow>
      ))}
      <AddProperty
        isTaken={(name) =>
          hidden.has(name.toLowerCase()) || subjects.some((one) => one.properties.get(name))
        }
        onAdd={(name, type) => set('Add', name, type, FIRST_VALUES[type])}
      />
    </Section>
  );
}

interface CustomValueProps extends ValueProps<Json> {
  document: Document;
  type: PropertyType;
  /** The file that holds the value, which a path in it is relative to. */
  file: string;
}

function CustomValue({ document, type, file, ...field }: CustomValueProps) {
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

function AddProperty(props: {
  isTaken(name: string): boolean;
  onAdd(name: string, type: NewType): void;
}) {
  const [name, setName] = useState<string>();
  const [type, setType] = useState<NewType>('string');
  if (name === undefined) {
    return (
      <Button variant="ghost" icon={Plus} onClick={() => setName('')}>
        Add Property
      </Button>
    );
  }
  const wanted = name.trim();
  const taken = props.isTaken(wanted);
  function add(event: FormEvent) {
    event.preventDefault();
    props.onAdd(wanted, type);
    setName(undefined);
  }
  return (
    <form
      className="add-property"
      onSubmit={add}
      onKeyDown={({ key }) => key === 'Escape' && setName(undefined)}
    >
      <div className="property-value">
        <TextField
          live
          autoFocus
          label="Property name"
          placeholder="Name"
          aria-invalid={taken}
          value={name}
          onChange={setName}
        />
        <Select<NewType>
          label="Property type"
          options={Object.keys(FIRST_VALUES) as NewType[]}
          value={type}
          onChange={setType}
        />
        <Button type="submit" disabled={wanted === '' || taken}>
          Add
        </Button>
      </div>
      {taken && <div className="property-error">There is already a property of that name.</div>}
    </form>
  );
}
