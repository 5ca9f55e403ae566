import {
  describeProperties,
  relativePath,
  readProperties,
  Scene,
  setReference,
  unlink,
  type Document,
  type Json,
} from '@isorama/scene';
import { labelOf, PropertyRow } from '@isorama/ui';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { ScriptButtons } from '../code/script-buttons';
import { foldPath, kindOf } from '../model';
import { MIXED, shared, type Subject } from '../nodes/subjects';
import { wiringOf } from '../nodes/wiring';
import type { Tunable } from '../tuning/tunable';
import { TuneButton } from '../tuning/tune-button';
import { LookValue } from './look-value';
import { ObjectValue } from './object-value';
import { useEdits } from './use-edits';
import {
  ChoiceValue,
  FileValue,
  FlagValue,
  NumberValue,
  hintFor,
  TextValue,
  type ValueProps,
} from './value-fields';

type Description = ReturnType<typeof describeProperties>[number];

/** Gives a field in place of the usual one for its kind, or undefined. `unset` tells what no value means. */
export type FieldOverride = (
  description: Description,
  field: Pick<SchemaFieldProps, 'label' | 'value' | 'onChange'>,
  unset: string,
) => ReactNode;

export interface SchemaRowsProps {
  document: Document;
  subjects: readonly Subject[];
  schema: z.ZodObject;
  except?: readonly string[];
  /** Lists that only the running editor knows, by property. */
  choices?: Readonly<Record<string, readonly string[] | undefined>>;
  /** What holds for an unset property, where that depends on the subject. */
  defaults?: Readonly<Record<string, Json | undefined>>;
  /** What a match takes for a property that is left unset, to show beside "Default". */
  meanings?(name: string): string | number | undefined | typeof MIXED;
  fields?: FieldOverride;
  /** A match reads these properties, so their numbers offer Tune. */
  arePlayed?: boolean;
}

const REQUIRED = 'Required';
/** A node's numbers that only say how it is drawn, or that name a team. */
const NOT_AMOUNTS = ['zBias', 'zoom', 'team', 'winner'];

export const namesOf = (...schemas: z.ZodObject[]) =>
  schemas.flatMap(({ shape }) => Object.keys(shape));

/** A row for each property that a node type describes. */
export function SchemaRows({
  document,
  subjects,
  schema,
  except = [],
  choices,
  defaults,
  meanings,
  fields,
  arePlayed,
}: SchemaRowsProps) {
  const edit = useEdits(document);
  const readings = subjects.map(({ properties }) => readProperties(schema, properties));
  const faults = readings.flatMap((reading) => reading.faults);

  return describeProperties(schema)
    .filter(({ name }) => !except.includes(name))
    .map((description) => {
      const { name, help } = description;
      const label = labelOf(name);
      const set = (value: Json | undefined, continues?: boolean) => {
        const title = `${value === undefined ? 'Reset' : 'Set'} ${label.toLowerCase()}`;
        edit(title, (tx) => subjects.forEach((one) => one.set(tx, name, value)), continues);
      };
      const isNode = description.kind === 'node' && document instanceof Scene;
      const value =
        description.kind === 'file'
          ? shared(subjects, ({ properties }) => properties.path(name))
          : shared(readings, ({ values }) => values[name] ?? defaults?.[name]);
      const { kind, min, aboveMin, max } = description;
      const isTunable =
        arePlayed && (kind === 'int' || kind === 'float') && !NOT_AMOUNTS.includes(name);
      const played = value ?? meanings?.(name);
      const tunable: Tunable = {
        ...{ label, isWhole: kind === 'int', min, aboveMin, max },
        value: typeof played === 'number' ? played : undefined,
        write: (tx, next) => subjects.forEach((one) => one.set(tx, name, next)),
      };
      return (
        <PropertyRow
          key={name}
          label={label}
          description={help}
          error={faults.find((fault) => fault.name === name)?.message}
          onReset={subjects.some((one) => one.sets(name)) ? () => set(undefined) : undefined}
        >
          {isNode ? (
            <ReferenceField {...{ label, description, subjects }} scene={document} />
          ) : (
            <SchemaField
              {...{ label, value, fields }}
              description={{ ...description, choices: choices?.[name] ?? description.choices }}
              meaning={meanings?.(name) ?? undefined}
              owner={document.path}
              onChange={set}
            />
          )}
          {isTunable && document instanceof Scene && (
            <TuneButton scene={document} label={label} tunables={[tunable]} />
          )}
        </PropertyRow>
      );
    });
}

function ReferenceField(props: {
  label: string;
  description: Description;
  scene: Scene;
  subjects: readonly Subject[];
}) {
  const { label, description, scene, subjects } = props;
  const { name, classes, isRequired } = description;
  const edit = useEdits(scene);
  const wireOf = ({ key = '' }: Subject) =>
    wiringOf(scene)
      .outOf(key)
      .find((wire) => wire.name === name);
  const { to, fault } = wireOf(subjects[0]) ?? {};
  const mixed = hintFor(shared(subjects, (one) => wireOf(one)?.to?.key));
  const unset = fault
    ? `Missing (${subjects[0].properties.value(name)})`
    : isRequired
      ? REQUIRED
      : 'None';
  const set = (target?: string) =>
    edit(`${target ? 'Set' : 'Reset'} ${label.toLowerCase()}`, (tx) => {
      for (const key of subjects.flatMap((one) => one.key ?? [])) {
        if (target) setReference(tx, key, name, target);
        else unlink(tx, key, name);
      }
    });
  return (
    <ObjectValue
      {...{ label, scene, classes }}
      reachesIn
      value={mixed ?? to ?? unset}
      onChange={set}
    />
  );
}

interface SchemaFieldProps {
  label: string;
  value: unknown;
  description: Description;
  meaning?: string | number;
  owner: string;
  fields?: FieldOverride;
  onChange(value: Json | undefined, continues?: boolean): void;
}

function SchemaField({ description, meaning, owner, fields, ...field }: SchemaFieldProps) {
  const { kind, choices, min, aboveMin, max, extensions, multiline } = description;
  const shown = typeof meaning === 'number' ? Number(meaning.toPrecision(6)) : meaning;
  const usual = meaning === undefined ? 'Default' : `Default (${shown})`;
  const unset = description.isRequired ? REQUIRED : usual;
  const optional = description.default === undefined;
  const as = <Value,>() => field as ValueProps<Value>;
  const text = { ...as<string>(), onChange: (value: string) => field.onChange(value || undefined) };
  const special = fields?.(description, field, unset);
  if (special) return special;
  if (choices)
    return <ChoiceValue {...text} choices={choices} unset={optional ? unset : undefined} />;
  if (kind === 'bool' && field.value === undefined && meaning !== undefined) {
    return (
      <>
        <FlagValue {...as<boolean>()} value={meaning === 'on'} />
        <span className="muted">{unset}</span>
      </>
    );
  }
  if (kind === 'bool') return <FlagValue {...as<boolean>()} />;
  if (kind === 'string') return <TextValue {...text} multiline={multiline} placeholder={unset} />;
  if (kind === 'file' && description.name === 'look') return <LookValue {...text} owner={owner} />;
  if (kind === 'file') {
    const accepts = (path: string) =>
      extensions?.some((end) => foldPath(path).endsWith(end)) ?? !!kindOf(path);
    const file = <FileValue {...text} {...{ owner, accepts }} />;
    if (description.name !== 'script') return file;
    const path = typeof field.value === 'string' ? field.value : undefined;
    const onMade = (made: string) => field.onChange(relativePath(owner, made));
    return <ScriptButtons {...{ path, onMade }}>{file}</ScriptButtons>;
  }
  const range = (max ?? Infinity) - (min ?? -Infinity);
  return (
    <NumberValue
      {...as<number>()}
      {...{ min, aboveMin, max }}
      integer={kind === 'int'}
      step={kind === 'int' || (range > 2000 && range < Infinity) ? 1 : range <= 1 ? 0.01 : 0.1}
      placeholder={unset}
      fallback={typeof shown === 'number' ? shown : undefined}
      onClear={() => field.onChange(undefined)}
    />
  );
}
