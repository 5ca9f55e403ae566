import type { JsonObject } from '@isorama/scene';
import { PropertyRow, Switch } from '@isorama/ui';
import { useEdits } from '../../inspector/use-edits';
import type { ModeProps } from '../mode';

const ROWS = [
  ['hflip', 'Flip across', 'The brush may mirror tiles left to right.'],
  ['vflip', 'Flip down', 'The brush may mirror tiles top to bottom.'],
  ['rotate', 'Turn', 'The brush may turn tiles by quarters, on an orthogonal map.'],
  [
    'preferuntransformed',
    'Only if needed',
    'It flips or turns only for a pattern that no tile has.',
  ],
] as const;

/** Tiled's "allowed transformations". */
export function TransformRows({ tab }: ModeProps) {
  const edit = useEdits(tab.document);
  const { data, ref } = tab.tileset;
  const allowed = (data.extra?.transformations ?? {}) as JsonObject;
  function allow(name: string, value: boolean) {
    const all = Object.fromEntries(
      ROWS.map(([one]) => [one, one === name ? value : !!allowed[one]]),
    );
    const transformations = Object.values(all).some(Boolean) ? all : undefined;
    edit('Set allowed flips', (tx) => tx.set(ref, { extra: { ...data.extra, transformations } }));
  }
  return ROWS.map(([name, label, description]) => (
    <PropertyRow key={name} {...{ label, description }}>
      <Switch label={label} value={!!allowed[name]} onChange={(value) => allow(name, value)} />
    </PropertyRow>
  ));
}
