import { setTilesetGrid, type TilesetData } from '@isorama/scene';
import { NumberField, PropertyRow, Select } from '@isorama/ui';
import { useEdits } from '../../inspector/use-edits';
import { groundOf } from '../ground';
import type { ModeProps } from '../mode';

/** The grid that terrain and shapes are drawn on, here and in Tiled. */
export function GridRows({ tab }: ModeProps) {
  const edit = useEdits(tab.document);
  const { grid, tileWidth } = tab.tileset.data;
  const isometric = grid?.orientation === 'isometric';
  const ground = groundOf(tab.editor, tab.tileset);
  const set = (next: TilesetData['grid']) =>
    edit('Set grid', (tx) => setTilesetGrid(tx, tab.tileset, next));
  const { width, height } = ground.isometric
    ? ground
    : { width: tileWidth, height: Math.ceil(tileWidth / 2) };
  const side = (field: 'width' | 'height') => (
    <NumberField
      label={`Grid ${field}`}
      prefix={field[0]}
      integer
      min={1}
      value={grid?.[field]}
      onChange={(value) => grid && set({ ...grid, [field]: value })}
    />
  );
  return (
    <>
      <PropertyRow
        label="Grid"
        description="What terrain and shapes are drawn on, here and in Tiled."
      >
        <Select
          label="Grid"
          value={isometric ? 'isometric' : 'orthogonal'}
          options={[
            {
              value: 'orthogonal',
              label: !isometric && ground.isometric ? 'Not set' : 'Orthogonal',
            },
            { value: 'isometric', label: 'Isometric' },
          ]}
          onChange={(orientation) =>
            set(orientation === 'isometric' ? { orientation, width, height } : undefined)
          }
        />
      </PropertyRow>
      {isometric && (
        <PropertyRow label="Cell size">
          {side('width')}
          {side('height')}
        </PropertyRow>
      )}
    </>
  );
}

export function OffsetRow({ tab }: ModeProps) {
  const edit = useEdits(tab.document);
  const { data, ref } = tab.tileset;
  const offset = data.tileOffset ?? { x: 0, y: 0 };
  const axis = (name: 'x' | 'y') => {
    function set(value: number, continues?: boolean) {
      const next = { ...offset, [name]: value };
      const tileOffset = next.x || next.y ? next : undefined;
      edit('Set offset', (tx) => tx.set(ref, { tileOffset }), continues);
    }
    return (
      <NumberField
        label={`Offset ${name}`}
        prefix={name}
        unit="px"
        integer
        value={offset[name]}
        onPreview={(value) => set(value, true)}
        onChange={set}
      />
    );
  };
  return (
    <PropertyRow label="Offset" description="Moves every tile as it is drawn.">
      {axis('x')}
      {axis('y')}
    </PropertyRow>
  );
}
