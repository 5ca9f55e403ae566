import {
  movedTo,
  Scene,
  type Document,
  type Json,
  type PropertyType,
  type SourcedProperty,
  type TiledClass,
} from '@isorama/scene';
import { Button, IconButton, PropertyRow, Section, Select, TextField } from '@isorama/ui';
import { PencilLine, Plus, X } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { shared, type Subject } from '../nodes/subjects';
import type { Tunable } from '../tuning/tunable';
import { TuneButton } from '../tuning/tune-button';
import { CustomValue } from './custom-value';
import { useEdits } from './use-edits';

const FIRST_VALUES = { string: '', int: 0, float: 0, bool: false, color: '', file: '', object: 0 };
type NewType = keyof typeof FIRST_VALUES;

export interface CustomPropertiesProps {
  document: Document;
  subjects: readonly Subject[];
  /** Names that other rows already show. */
  except?: readonly string[];
  /** The class that all of `subjects` have. Its members get a section of their own. */
  tiledClass?: TiledClass;
}

/** The properties that Isorama has no meaning for: those that all of `subjects` have. */
export function CustomProperties({
  document,
  subjects,
  except = [],
  tiledClass,
}: CustomPropertiesProps) {
  const edit = useEdits(document);
  const [renaming, setRenaming] = useState<string>();
  const hidden = new Set(except.map((name) => name.toLowerCase()));
  const listed = subjects[0].properties
    .all()
    .filter(({ name }) => !hidden.has(name.toLowerCase()))
    .filter(({ name, type }) =>
      subjects.every(({ properties }) => properties.get(name)?.type === type),
    );
  const [first] = subjects;
  const shadowed = (subjects.length === 1 && first.rename ? first.properties.shadowed : []).filter(
    ({ name, origin }) => first.sets(name) && origin === first.properties.get(name)?.origin,
  );
  const isShadowed = (property: SourcedProperty) => shadowed.includes(property);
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

  const isTaken = (name: string) =>
    hidden.has(name.toLowerCase()) || subjects.some((one) => one.properties.get(name));

  const renameForm = (from: string) => (
    <NameForm
      key={from}
      verb="Rename"
      first={from}
      isTaken={(name) => name.toLowerCase() !== from.toLowerCase() && isTaken(name)}
      onSubmit={(to) =>
        edit(`Rename ${from}`, (tx) => subjects.forEach((one) => one.rename?.(tx, from, to)))
      }
      onClose={() => setRenaming(undefined)}
    />
  );

  const valueOf = ({ name }: SourcedProperty) =>
    shared(subjects, ({ properties }) => {
      const property = properties.get(name);
      return property && movedTo(document.path, property, document.settings?.classes).value;
    });
  const field = (property: SourcedProperty) => (
    <CustomValue
      document={document}
      kind={property}
      home={property.file === document.path ? '' : first.key?.replace(/\d+$/, '')}
      label={property.name}
      value={isShadowed(property) ? property.value : valueOf(property)}
      onChange={(value, continues) => set('Set', property.name, property.type, value, continues)}
    />
  );
  /** A game may read any property of a node, and a project may map one onto Isorama's own. */
  function tuneButton(property: SourcedProperty) {
    const { name, type, propertyType } = property;
    const isNumber = (type === 'int' || type === 'float') && !propertyType && !isShadowed(property);
    if (!isNumber || !first.key || !(document instanceof Scene)) return null;
    const value = valueOf(property);
    const tunable: Tunable = {
      ...{ label: name, isWhole: type === 'int' },
      value: typeof value === 'number' ? value : undefined,
      write: (tx, next) => subjects.forEach((one) => one.set(tx, name, next, type)),
    };
    return <TuneButton scene={document} label={name} tunables={[tunable]} />;
  }
  const isMember = ({ name }: SourcedProperty) =>
    tiledClass?.members.some((member) => member.name.toLowerCase() === name.toLowerCase());
  const members = listed.filter(isMember);

  return (
    <>
      {tiledClass && members.length > 0 && (
        <Section title={tiledClass.name}>
          {members.map((member) => {
            const { name, type, propertyType } = member;
            const isSet = subjects.some((one) => one.sets(name));
            return (
              <PropertyRow
                key={name}
                label={name}
                description={`${name} (${propertyType ?? type})`}
                onReset={isSet ? () => set('Reset', name, type, undefined) : undefined}
              >
                {field(member)}
                {tuneButton(member)}
              </PropertyRow>
            );
          })}
        </Section>
      )}
      <Section title="Custom properties">
        {[...listed.filter((property) => !isMember(property)), ...shadowed].map((property) => {
          const { name, type, propertyType } = property;
          return name === renaming ? (
            renameForm(name)
          ) : (
            <PropertyRow
              key={name}
              label={name}
              description={`${name} (${propertyType ?? type})`}
              error={
                isShadowed(property)
                  ? `Isorama takes this name for "${first.properties.get(name)?.name}", and reads that one.`
                  : undefined
              }
            >
              {field(property)}
              {tuneButton(property)}
              {subjects.every((one) => one.rename && one.sets(name)) && (
                <IconButton
                  icon={PencilLine}
                  className="property-button"
                  label={`Rename ${name}`}
                  onClick={() => setRenaming(name)}
                />
              )}
              {subjects.some((one) => one.sets(name)) && (
                <IconButton
                  icon={X}
                  className="property-button"
                  label={`Remove ${name}`}
                  onClick={() => set('Remove', name, type, undefined)}
                />
              )}
            </PropertyRow>
          );
        })}
        <AddProperty
          isTaken={isTaken}
          onAdd={(name, type) => set('Add', name, type, FIRST_VALUES[type])}
        />
      </Section>
    </>
  );
}

function AddProperty(props: {
  isTaken(name: string): boolean;
  onAdd(name: string, type: NewType): void;
}) {
  const [adding, setAdding] = useState(false);
  const [type, setType] = useState<NewType>('string');
  if (!adding) {
    return (
      <Button variant="ghost" icon={Plus} onClick={() => setAdding(true)}>
        Add Property
      </Button>
    );
  }
  return (
    <NameForm
      verb="Add"
      first=""
      isTaken={props.isTaken}
      onSubmit={(name) => props.onAdd(name, type)}
      onClose={() => setAdding(false)}
    >
      <Select<NewType>
        label="Property type"
        options={Object.keys(FIRST_VALUES) as NewType[]}
        value={type}
        onChange={setType}
      />
    </NameForm>
  );
}

interface NameFormProps {
  verb: string;
  first: string;
  isTaken(name: string): boolean;
  onSubmit(name: string): void;
  onClose(): void;
  children?: ReactNode;
}

function NameForm({ verb, first, isTaken, onSubmit, onClose, children }: NameFormProps) {
  const [name, setName] = useState(first);
  const wanted = name.trim();
  const taken = isTaken(wanted);
  function submit(event: FormEvent) {
    event.preventDefault();
    if (wanted !== first) onSubmit(wanted);
    onClose();
  }
  return (
    <form onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <div className="property-value">
        <TextField
          live
          autoFocus
          label="Property name"
          placeholder="Name"
          aria-invalid={taken}
          value={name}
          onChange={setName}
          onFocus={({ target }) => target.select()}
        />
        {children}
        <Button type="submit" disabled={wanted === '' || taken}>
          {verb}
        </Button>
        <IconButton icon={X} className="property-button" label="Cancel" onClick={onClose} />
      </div>
      {taken && <div className="property-error">There is already a property of that name.</div>}
    </form>
  );
}
