import type { ClassUse, Settings } from '@isorama/scene';
import { PropertyRow, TextField } from '@isorama/ui';
import { useId } from 'react';
import { MIXED } from '../inspector/subjects';
import type { ValueProps } from '../inspector/value-fields';
import { ownClassesOf } from './own-classes';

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
