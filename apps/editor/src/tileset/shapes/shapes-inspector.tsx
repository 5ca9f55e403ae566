import { setShapes, type MapObject, type ShapeDraft, type Tile } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import {
  Button,
  IconButton,
  labelOf,
  NumberField,
  PropertyRow,
  Section,
  TextField,
} from '@isorama/ui';
import { Pentagon, Trash2 } from 'lucide-react';
import { useStore } from 'zustand';
import { Heading } from '../../inspector/heading';
import { useEdits } from '../../inspector/use-edits';
import { countOf } from '../../model/names';
import { useStudio } from '../../tiles/pictures';
import { groundOf } from '../ground';
import type { ModeProps } from '../mode';
import { GridRows } from '../tiles/grid-rows';
import { fittedShape } from './fitting';
import { isFurniture, setFootprint } from './footprint';
import { changeShape, clearShapes, copyShapes, shapesStateOf } from './shape-edits';

export function ShapesInspector({ tab }: ModeProps) {
  const store = shapesStateOf(tab);
  const chosen = useStore(store, (state) => state.shape);
  const edit = useEdits(tab.document);
  const { snapshots } = useStudio();
  const { tileset, selectedTiles: tiles } = tab;
  const ground = groundOf(tab.editor, tileset);
  const first = tiles.at(0);

  async function fit() {
    const fitted = new Map<Tile, ShapeDraft>();
    for (const tile of tiles) {
      if (!tile.image || tile.image.missing)
        throw new InputError(`Tile ${tile.id} has no picture.`);
      const image = await snapshots.image(tile.image);
      const pixels = image.getContext('2d')?.getImageData(0, 0, image.width, image.height);
      const shape = pixels && fittedShape(tile, ground, pixels);
      if (shape) fitted.set(tile, shape);
    }
    edit('Fit shapes', (tx) => {
      for (const [tile, shape] of fitted) setShapes(tx, tile, [shape]);
    });
  }
  const coverCell = () =>
    edit('Cover the cell', (tx) =>
      tiles.forEach((tile) => setFootprint(tx, { ...tile, shapes: [] }, ground, [{ x: 0, y: 0 }])),
    );

  return (
    <>
      <Heading icon={<Pentagon size={16} aria-hidden />} title={tileset.data.name} note="Shapes" />
      <Section title={first ? countOf(tiles.length, 'tile') : 'No tile selected'}>
        <p className="inspector-note">
          {first && isFurniture(first)
            ? 'This tile is furniture, which blocks by its footprint and not by shapes.'
            : 'A shape blocks the cells whose middles it covers. What you draw goes on every selected tile.'}
        </p>
        <fieldset disabled={!first}>
          <div className="inspector-buttons">
            <Button onClick={coverCell}>Whole Cell</Button>
            <Button onClick={() => void tab.editor.attempt(fit)}>Fit to Picture</Button>
          </div>
          <div className="inspector-buttons">
            <Button
              disabled={tiles.length < 2}
              onClick={() => edit('Copy shapes', (tx) => copyShapes(tx, tiles))}
            >
              Copy First to All
            </Button>
            <Button
              disabled={!tiles.some(({ shapes }) => shapes.length > 0)}
              onClick={() => edit('Remove shapes', (tx) => clearShapes(tx, tiles))}
            >
              Remove Shapes
            </Button>
          </div>
        </fieldset>
      </Section>
      {first && first.shapes.length > 0 && (
        <Section title={`Shapes of tile ${first.id}`}>
          {first.shapes.map(({ name, shape = 'rectangle' }, index) => (
            <button
              key={index}
              type="button"
              className="tileset-row"
              aria-pressed={index === chosen}
              onClick={() => store.setState({ shape: index, tool: 'select' })}
            >
              <span className="row-text">{name || labelOf(shape)}</span>
              <span className="row-note">{name && shape}</span>
            </button>
          ))}
        </Section>
      )}
      {chosen !== undefined && first?.shapes[chosen] && (
        <ShapeSection {...{ tab, tiles }} index={chosen} />
      )}
      <Section title="All tiles">
        <GridRows tab={tab} />
      </Section>
    </>
  );
}

function ShapeSection({ tab, tiles, index }: ModeProps & { tiles: Tile[]; index: number }) {
  const edit = useEdits(tab.document);
  const shape = tiles[0].shapes[index];
  const set = (change: Partial<MapObject>, continues?: boolean) =>
    edit('Change shape', (tx) => changeShape(tx, tiles, index, change), continues);
  const number = (field: 'x' | 'y' | 'width' | 'height') => (
    <NumberField
      label={`Shape ${field}`}
      prefix={field[0]}
      min={field.length > 1 ? 0 : undefined}
      value={shape[field] ?? 0}
      onPreview={(value) => set({ [field]: value }, true)}
      onChange={(value) => set({ [field]: value })}
    />
  );
  function remove() {
    edit('Remove shape', (tx) => changeShape(tx, tiles, index));
    shapesStateOf(tab).setState({ shape: undefined });
  }
  return (
    <Section
      title="Shape"
      actions={<IconButton icon={Trash2} label="Remove the shape" onClick={remove} />}
    >
      <PropertyRow label="Name">
        <TextField
          label="Shape name"
          value={shape.name ?? ''}
          onChange={(name) => set({ name: name || undefined })}
        />
      </PropertyRow>
      <PropertyRow label="Class" description="A Sensor or a Trigger does not block.">
        <TextField
          label="Shape class"
          value={shape.class ?? ''}
          onChange={(name) => set({ class: name.trim() || undefined })}
        />
      </PropertyRow>
      <PropertyRow label="Position">
        {number('x')}
        {number('y')}
      </PropertyRow>
      {!shape.points && shape.shape !== 'point' && (
        <PropertyRow label="Size">
          {number('width')}
          {number('height')}
        </PropertyRow>
      )}
    </Section>
  );
}
