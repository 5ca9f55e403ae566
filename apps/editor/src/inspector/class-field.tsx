import type { ClassUse, Settings } from '@isorama/scene';
import { PropertyRow, TextField } from '@isorama/ui';
import { useId } from 'react';
import { ownClassesOf } from '../classes/own-classes';
import { MIXED } from '../nodes/subjects';
import type { ValueProps } from './value-fields';

/** Any text, with the project's classes to choose from. */
export function ClassRow({
  settings,
  use,
  value,
  onChange,
}: Omit<ValueProps<string>, 'label'> & { settings: Settings; use: ClassUse }) {
  const id = useId();
  return (
    <PropertyRow label="Class" description="Its members, from the Tiled project, show below.">
      <TextField
        label="Class"
        list={id}
        placeholder={value === MIXED ? 'Mixed' : 'None'}
        value={value ?? ''}
        onChange={(name) => onChange(name.trim())}
      />
      <datalist id={id}>
        {ownClassesOf(settings, use).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </PropertyRow>
  );
}
