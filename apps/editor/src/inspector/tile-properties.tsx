import { nodeTypeOf, placeProperties, type Tile } from '@isorama/scene';
import { IconButton, NumberField, PropertyRow, Section, TextField } from '@isorama/ui';
import { Armchair, ImagePlus, Package } from 'lucide-react';
import { PlaysAs } from '../classes/plays-as';
import { titleOfTile } from '../model/tile-names';
import { MIXED, shared, subjectOf, type Subject } from '../nodes/subjects';
import type { Toolbox } from '../toolbox';
import { startPlacing } from '../toolbox/placeables';
import { showWorkbench } from '../workbench/workbench-dialog';
import { ClassRow } from './class-field';
import { CustomProperties } from './custom-properties';
import { namesOf, SchemaRows } from './schema-rows';
import { useEdits } from './use-edits';

/** One angle of a piece of furniture has the piece's properties, but does not itself set them. */
function subjectOfTile({ ref, properties, tileset, id }: Tile): Subject {
  const own = tileset.recordOf(id)?.properties ?? [];
  const sets = (name: string) => own.some((one) => one.name.toLowerCase() === name.toLowerCase());
  return { ...subjectOf(ref, properties), sets };
}

/** The properties of the selected tiles, which are all of one tileset. They are saved in its file. */
export function TileProperties({ box, tiles }: { box?: Toolbox; tiles: readonly Tile[] }) {
  const [first] = tiles;
  const { document } = first.tileset;
  const edit = useEdits(document);
  const subjects = tiles.map(subjectOfTile);
  const className = shared(tiles, (tile) => tile.class);
  const name = shared(tiles, ({ properties }) => `${properties.value('name') ?? ''}`);
  const setProbability = (probability: number, continues?: boolean) =>
    edit(
      'Set probability',
      (tx) => tiles.forEach(({ ref }) => tx.set(ref, { probability })),
      continues,
    );

  const actions = box && (
    <>
      <IconButton
        icon={ImagePlus}
        label="Place as an object"
        onClick={() => startPlacing(box, { title: titleOfTile(first), tile: first })}
      />
      <IconButton
        icon={Package}
        label="Make a prop of it"
        onClick={() => showWorkbench(box, { tiles, prop: true })}
      />
      <IconButton
        icon={Armchair}
        label="Make furniture of it"
        onClick={() => showWorkbench(box, { tiles })}
      />
    </>
  );
  return (
    <div className="tile-properties">
      <Section
        title={tiles.length > 1 ? `${tiles.length} tiles` : `Tile ${first.id}`}
        actions={actions}
      >
        <PropertyRow label="Name" description="For the palette’s filter and tooltip.">
          <TextField
            label="Tile name"
            placeholder={name === MIXED ? 'Mixed' : 'None'}
            value={name ?? ''}
            onChange={(text) =>
              edit('Set name', (tx) =>
                subjects.forEach((one) => one.set(tx, 'name', text.trim() || undefined)),
              )
            }
          />
        </PropertyRow>
        <ClassRow
          settings={document.settings}
          use="tile"
          value={className}
          onChange={(text) =>
            edit('Set class', (tx) => tiles.forEach(({ ref }) => tx.set(ref, { class: text })))
          }
        />
        {box && className && !nodeTypeOf(className) && (
          <PlaysAs scene={box.scene} className={className} />
        )}
        <SchemaRows {...{ document, subjects }} schema={placeProperties} />
        <PropertyRow
          label="Probability"
          description="How often scatter and terrain choose it, against other tiles."
          onReset={
            tiles.some((tile) => tile.probability !== 1) ? () => setProbability(1) : undefined
          }
        >
          <NumberField
            label="Probability"
            value={shared(tiles, (tile) => tile.probability) ?? undefined}
            placeholder="Mixed"
            min={0}
            step={0.05}
            onPreview={(value) => setProbability(value, true)}
            onChange={setProbability}
          />
        </PropertyRow>
      </Section>
      <CustomProperties
        {...{ document, subjects }}
        except={['name', ...namesOf(placeProperties)]}
        tiledClass={document.settings.classes.find(className ?? '', 'tile')}
      />
    </div>
  );
}
