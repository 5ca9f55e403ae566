import type { PictureLayer } from '@isorama/scene';
import { furnitureProperties } from '@isorama/packs/level';
import { NAV_KINDS } from '@isorama/sim-core/level';
import {
  IconButton,
  NumberField,
  PropertyRow,
  Section,
  Select,
  Switch,
  TextField,
} from '@isorama/ui';
import { ArrowDown, ArrowUp, Plus, Trash2, X } from 'lucide-react';
import { useStore } from 'zustand';
import { TilePicture } from '../tiles/pictures';
import { MAX_REACH, type Bench } from './bench';
import { ANGLES, isCut } from './design';

function describe(layer: PictureLayer): string {
  const tile = layer.tiles.find(Boolean)?.tile;
  if (!tile) return 'No tiles yet';
  const name = tile.tileset.data.name;
  return isCut(layer) ? `Cut from ${name}` : tile.animation.length > 0 ? `${name}, animated` : name;
}

function titleOf(index: number, count: number): string {
  if (count === 1) return 'Picture';
  return index === 0 ? 'Back' : index === count - 1 ? 'Front' : `Layer ${index + 1}`;
}

/** The piece's own settings, its stack of layers, and those of the current layer. */
export function BenchSettings({ bench }: { bench: Bench }) {
  const { design, layer, angle, oneAngle } = useStore(bench.state);
  const { pictures, pivot } = design;
  const current = pictures[layer];
  const choice = current.tiles[angle];

  const pivotField = (axis: 'x' | 'y') => {
    const set = (value: number) =>
      bench.change({ pivot: { ...pivot, [axis]: value } }, `pivot ${axis}`);
    return (
      <NumberField
        label={`Pivot ${axis}`}
        prefix={axis}
        value={pivot[axis]}
        step={0.05}
        min={-MAX_REACH}
        max={MAX_REACH}
        onPreview={set}
        onChange={set}
      />
    );
  };
  const setBias = (bias: number) => bench.setBias(bias, `bias ${layer} ${angle}`);
  const layerActions = (
    <>
      <IconButton icon={Plus} label="Add a layer" onClick={() => bench.addLayer()} />
      <IconButton
        icon={ArrowUp}
        label="Bring forward"
        disabled={layer === pictures.length - 1}
        onClick={() => bench.shiftLayer(1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Send back"
        disabled={layer === 0}
        onClick={() => bench.shiftLayer(-1)}
      />
      <IconButton icon={Trash2} label="Remove the layer" onClick={() => bench.removeLayer()} />
    </>
  );

  return (
    <div className="bench-settings">
      <Section title="Piece">
        <PropertyRow label="Name">
          <TextField
            live
            autoFocus
            label="Name"
            value={design.name}
            onChange={(name) => bench.change({ name }, 'name')}
          />
        </PropertyRow>
        <PropertyRow label="Job" description="How crew use it. With none, it is only a prop.">
          <Select
            label="Job"
            value={design.job}
            options={furnitureProperties.shape.job.unwrap().options}
            onChange={(job) => bench.change({ job })}
          />
        </PropertyRow>
        <PropertyRow
          label="Nav"
          description="Paths go around slow cells unless they end there. Nothing enters solid ones."
        >
          <Select
            label="Nav"
            value={design.nav}
            options={NAV_KINDS}
            onChange={(nav) => bench.change({ nav })}
          />
        </PropertyRow>
        <PropertyRow
          label="Pivot"
          description="Where its user is, in tiles from the middle of its cell, at angle 0."
        >
          {pivotField('x')}
          {pivotField('y')}
        </PropertyRow>
      </Section>
      <Section title="Layers" actions={layerActions}>
        {[...pictures.entries()].reverse().map(([index, one]) => {
          const shown = one.tiles[angle];
          return (
            <button
              key={index}
              type="button"
              className="bench-layer"
              aria-pressed={index === layer}
              onClick={() => bench.look({ layer: index })}
            >
              <span className="bench-layer-picture">
                {shown && (
                  <TilePicture
                    picture={shown.tile.image}
                    mirrored={shown.mirrored}
                    widthPx={34}
                    heightPx={34}
                  />
                )}
              </span>
              <span className="bench-layer-text">
                {titleOf(index, pictures.length)}
                <small>{describe(one)}</small>
              </span>
            </button>
          );
        })}
      </Section>
      <Section title={`${titleOf(layer, pictures.length)}, at angle ${angle}`}>
        <PropertyRow
          label="One angle"
          description="A choice of tile or Z-bias is for this angle alone."
        >
          <Switch
            label="One angle"
            value={oneAngle}
            onChange={(value) => bench.look({ oneAngle: value })}
          />
        </PropertyRow>
        <PropertyRow
          label="Z-bias"
          description="Added to its depth, in tiles. Above 0 it hides its user."
          onReset={current.zBias && (() => bench.changeLayer({ zBias: undefined }))}
        >
          <NumberField
            label="Z-bias"
            disabled={!choice}
            value={bench.biases[angle]}
            step={0.05}
            min={-MAX_REACH}
            max={MAX_REACH}
            onPreview={setBias}
            onChange={setBias}
          />
        </PropertyRow>
        <PropertyRow label="Mirrored" description="Lets one picture serve two angles.">
          <Switch
            label="Mirrored"
            disabled={!choice}
            value={choice?.mirrored ?? false}
            onChange={(mirrored) =>
              choice &&
              bench.changeLayer({ tiles: current.tiles.with(angle, { ...choice, mirrored }) })
            }
          />
        </PropertyRow>
        <PropertyRow label="Tile">
          <span className="spacer">{choice ? choice.tile.id : 'None'}</span>
          <IconButton
            icon={X}
            label="No picture at this angle"
            disabled={!choice}
            onClick={() =>
              bench.changeLayer({
                tiles: current.tiles.with(angle, undefined),
                clips: ANGLES.map((one) => (one === angle ? undefined : current.clips[one])),
              })
            }
          />
        </PropertyRow>
      </Section>
    </div>
  );
}
