import {
  Look,
  lookProperties,
  setProperty,
  TINTS,
  type Json,
  type PropertyType,
} from '@isorama/scene';
import { IconButton, labelOf, PropertyRow, Section, Select } from '@isorama/ui';
import { PersonStanding, Pipette } from 'lucide-react';
import { useStore } from 'zustand';
import { Heading } from '../../inspector/heading';
import { useEdits } from '../../inspector/use-edits';
import { ColorValue, FileValue, FlagValue, NumberValue } from '../../inspector/value-fields';
import { kindOf } from '../../model';
import type { ModeProps } from '../mode';
import { ChosenClip, NewClip } from './clip-sections';
import { previewOf } from './preview';

type Name = keyof typeof lookProperties.shape;

const TINT_TITLES: Record<(typeof TINTS)[number], string> = {
  none: 'None',
  all: 'The whole picture',
  color: 'Shades of a colour',
  mask: 'A mask image',
};

export function LookInspector({ tab }: ModeProps) {
  const { tileset, document } = tab;
  const edit = useEdits(document);
  const preview = previewOf(tab);
  const picking = useStore(preview, (state) => state.picking);
  const look = Look.of(tileset);
  const { values } = look;
  const tint = values.tint ?? look.tint.kind;
  const setter =
    (name: Name, type: PropertyType) => (value: Json | undefined, continues?: boolean) =>
      edit(
        `Set ${labelOf(name).toLowerCase()}`,
        (tx) => setProperty(tx, tileset.ref, name, value, type),
        continues,
      );
  const rowOf = (label: string, ...names: Name[]) => ({
    label,
    description: lookProperties.shape[names[0]].description,
    onReset: names.some((name) => tileset.properties.get(name))
      ? () =>
          edit(`Reset ${label.toLowerCase()}`, (tx) =>
            names.forEach((name) => setProperty(tx, tileset.ref, name, undefined)),
          )
      : undefined,
  });
  const { tileWidth, tileHeight } = tileset.data;
  return (
    <>
      <Heading
        icon={<PersonStanding size={16} aria-hidden />}
        title={tileset.data.name}
        note="Look"
      />
      {look.faults.map((fault) => (
        <p key={fault} className="property-error look-fault" role="alert">
          {fault[0].toUpperCase() + fault.slice(1)}
        </p>
      ))}
      <Section title="Size and foot">
        <PropertyRow
          {...rowOf('Foot', 'footX', 'footY')}
          description="The point that stands on the ground, in pixels from a frame’s top left."
        >
          <NumberValue
            label="Foot x"
            prefix="x"
            min={-16_384}
            max={16_384}
            value={values.footX ?? tileWidth / 2}
            onChange={setter('footX', 'float')}
          />
          <NumberValue
            label="Foot y"
            prefix="y"
            min={-16_384}
            max={16_384}
            value={values.footY ?? tileHeight}
            onChange={setter('footY', 'float')}
          />
        </PropertyRow>
        <PropertyRow {...rowOf('Scale', 'scale')}>
          <NumberValue
            label="Scale"
            min={0.01}
            max={64}
            step={0.25}
            value={values.scale}
            onChange={setter('scale', 'float')}
          />
        </PropertyRow>
        <PropertyRow {...rowOf('Tile width', 'gridWidth')}>
          <NumberValue
            label="Tile width"
            unit="px"
            min={1}
            max={16_384}
            placeholder="Any size"
            fallback={64}
            value={values.gridWidth}
            onChange={setter('gridWidth', 'float')}
            onClear={() => setter('gridWidth', 'float')(undefined)}
          />
        </PropertyRow>
        <PropertyRow {...rowOf('Smooth', 'smooth')}>
          <FlagValue
            label="Smooth"
            value={values.smooth}
            onChange={(value) => setter('smooth', 'bool')(value || undefined)}
          />
        </PropertyRow>
      </Section>
      <Section title="Team tint">
        <PropertyRow
          {...rowOf('Tint', 'tint', 'tintColor', 'tintMask')}
          description="What takes the colour of its team."
        >
          <Select
            label="Tint"
            value={tint}
            options={TINTS.map((value) => ({ value, label: TINT_TITLES[value] }))}
            onChange={setter('tint', 'string')}
          />
        </PropertyRow>
        {tint === 'color' && (
          <PropertyRow {...rowOf('Colour', 'tintColor')}>
            <ColorValue
              label="Tint colour"
              value={values.tintColor}
              onChange={(color, continues) =>
                setter('tintColor', 'color')(color || undefined, continues)
              }
            />
            <IconButton
              icon={Pipette}
              label="Take the colour from the picture"
              pressed={picking}
              onClick={() => preview.setState({ picking: !picking })}
            />
          </PropertyRow>
        )}
        {tint === 'mask' && (
          <PropertyRow {...rowOf('Mask', 'tintMask')}>
            <FileValue
              label="Mask"
              owner={document.path}
              accepts={(path) => kindOf(path) === 'image'}
              value={tileset.properties.path('tintMask')}
              onChange={setter('tintMask', 'file')}
            />
          </PropertyRow>
        )}
      </Section>
      <ChosenClip tab={tab} />
      <NewClip tab={tab} />
    </>
  );
}
