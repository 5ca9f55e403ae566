import { LIMITS, resizeMap } from '@isorama/scene';
import { NumberField, PropertyRow, Select } from '@isorama/ui';
import { useState } from 'react';
import { FormDialog } from '../workspace/form-dialog';
import { useEditor } from '../workspace/use-editor';

/** The share of the added room that goes before tile 0,0. */
const ANCHORS = { start: 0, middle: 0.5, end: 1 };
type Anchor = keyof typeof ANCHORS;

export function ResizeDialog({ onClose }: { onClose(): void }) {
  const [scene] = useState(useEditor().tab?.scene);
  const [size, setSize] = useState({
    width: scene?.map.width ?? 1,
    height: scene?.map.height ?? 1,
  });
  const [anchor, setAnchor] = useState<Anchor>('start');

  function resize() {
    if (!scene) return;
    const shift = (side: 'width' | 'height') =>
      Math.trunc((size[side] - scene.map[side]) * ANCHORS[anchor]) + 0;
    const offset = { x: shift('width'), y: shift('height') };
    scene.edit('Resize map', (tx) => resizeMap(tx, size, offset));
  }

  const isometric = scene?.map.orientation === 'isometric';
  const options = [
    { value: 'start', label: isometric ? 'Top corner' : 'Top left corner' },
    { value: 'middle', label: 'Middle' },
    { value: 'end', label: isometric ? 'Bottom corner' : 'Bottom right corner' },
  ] as const;
  const limits = { integer: true, min: 1, max: LIMITS.side, unit: 'tiles' };
  return (
    <FormDialog
      title="Resize map"
      description="Tiles that end up outside are erased. Objects are kept."
      verb="Resize"
      onSubmit={resize}
      onClose={onClose}
    >
      <PropertyRow label="Size">
        <NumberField
          {...limits}
          label="Width"
          prefix="w"
          value={size.width}
          onChange={(width) => setSize({ ...size, width })}
        />
        <NumberField
          {...limits}
          label="Height"
          prefix="h"
          value={size.height}
          onChange={(height) => setSize({ ...size, height })}
        />
      </PropertyRow>
      <PropertyRow label="Keep in place">
        <Select<Anchor>
          label="Keep in place"
          options={options}
          value={anchor}
          onChange={setAnchor}
        />
      </PropertyRow>
    </FormDialog>
  );
}
