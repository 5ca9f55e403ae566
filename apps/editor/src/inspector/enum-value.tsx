import type { Json, TiledEnum } from '@isorama/scene';
import { Switch } from '@isorama/ui';
import { MIXED } from '../nodes/subjects';
import { ChoiceValue, type ValueProps } from './value-fields';

/** One of an enum's values, or several if they are flags. */
export function EnumValue({
  type,
  label,
  value,
  onChange,
}: ValueProps<Json> & { type: TiledEnum }) {
  const { values, storage, flags } = type;
  if (!flags) {
    const shown = typeof value === 'number' ? (values[value] ?? `${value}`) : value;
    return (
      <ChoiceValue
        {...{ label }}
        choices={values}
        value={shown === MIXED ? MIXED : `${shown ?? ''}`}
        onChange={(name) => onChange(storage === 'int' ? values.indexOf(name) : name)}
      />
    );
  }
  const chosen =
    typeof value === 'number'
      ? values.filter((_, bit) => value & (1 << bit))
      : `${value ?? ''}`.split(',').filter(Boolean);
  function toggle(name: string, on: boolean) {
    // A name that the enum no longer has stays in the text.
    const next = [...new Set([...values, ...chosen])].filter((one) =>
      one === name ? on : chosen.includes(one),
    );
    const bits = next.reduce((sum, one) => sum | (1 << values.indexOf(one)), 0);
    onChange(storage === 'int' ? bits : next.join(','));
  }
  return (
    <div className="members" role="group" aria-label={label}>
      {values.map((name) => (
        <Switch
          key={name}
          showLabel
          label={name}
          value={chosen.includes(name)}
          onChange={(on) => toggle(name, on)}
        />
      ))}
    </div>
  );
}
