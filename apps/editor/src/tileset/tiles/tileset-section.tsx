import { renamingTileset, type TilesetData } from '@isorama/scene';
import { Button, PropertyRow, Section, Select, TextField } from '@isorama/ui';
import { FileOutput } from 'lucide-react';
import { ClassRow } from '../../inspector/class-field';
import { CustomProperties } from '../../inspector/custom-properties';
import { useEdits } from '../../inspector/use-edits';
import { ColorValue } from '../../inspector/value-fields';
import { fileNameOf } from '../../model';
import { subjectOf } from '../../nodes/subjects';
import { editEverywhere } from '../../tiles/holders';
import { extractTileset } from '../extract';
import type { ModeProps } from '../mode';
import { GridRows, OffsetRow } from './grid-rows';

type Alignment = TilesetData['objectAlignment'];

const ALIGNMENTS: readonly { value: Alignment; label: string }[] = [
  { value: 'unspecified', label: 'As the map has it' },
  { value: 'topleft', label: 'Top left' },
  { value: 'top', label: 'Top' },
  { value: 'topright', label: 'Top right' },
  { value: 'left', label: 'Left' },
  { value: 'center', label: 'Centre' },
  { value: 'right', label: 'Right' },
  { value: 'bottomleft', label: 'Bottom left' },
  { value: 'bottom', label: 'Bottom' },
  { value: 'bottomright', label: 'Bottom right' },
];

/** The settings of the tileset as a whole. */
export function TilesetSection({ tab }: ModeProps) {
  const { editor, document, tileset } = tab;
  const { data, ref, sheet } = tileset;
  const edit = useEdits(document);
  const rename = (name: string) =>
    editEverywhere(editor, tileset, `Rename ${data.name}`, () =>
      renamingTileset(tab.tileset, name.trim()),
    );
  return (
    <>
      <Section title="Tileset">
        <PropertyRow label="Name">
          <TextField
            label="Tileset name"
            value={data.name}
            onChange={(name) => void editor.attempt(() => rename(name))}
          />
        </PropertyRow>
        <ClassRow
          settings={document.settings}
          use="tileset"
          value={data.class}
          onChange={(name) => edit('Set class', (tx) => tx.set(ref, { class: name }))}
        />
        {sheet && (
          <>
            <PropertyRow label="Image" error={sheet.missing ? 'It cannot be read.' : undefined}>
              {sheet.path.startsWith('data:') ? 'Embedded' : fileNameOf(sheet.path)}
            </PropertyRow>
            <PropertyRow label="See-through" description="A colour of the image that is not drawn.">
              <ColorValue
                label="See-through colour"
                value={data.transparentColor ?? ''}
                onChange={(color, continues) => {
                  const transparentColor = color ? `#${color.slice(-6)}` : undefined;
                  edit(
                    'Set see-through colour',
                    (tx) => tx.set(ref, { transparentColor }),
                    continues,
                  );
                }}
              />
            </PropertyRow>
          </>
        )}
        <OffsetRow tab={tab} />
        <GridRows tab={tab} />
        <PropertyRow
          label="Alignment"
          description="The point of a tile object that its position names."
        >
          <Select<Alignment>
            label="Alignment"
            value={data.objectAlignment}
            options={ALIGNMENTS}
            onChange={(objectAlignment) =>
              edit('Set alignment', (tx) => tx.set(ref, { objectAlignment }))
            }
          />
        </PropertyRow>
        {ref.type === 'tileset' && (
          <>
            <p className="inspector-note">It is embedded in {fileNameOf(document.path)}.</p>
            <Button
              icon={FileOutput}
              onClick={() => void editor.attempt(() => extractTileset(tab))}
            >
              Move to Its Own File
            </Button>
          </>
        )}
      </Section>
      <CustomProperties
        document={document}
        subjects={[subjectOf(ref, tileset.properties)]}
        tiledClass={document.settings.classes.find(data.class, 'tileset')}
      />
    </>
  );
}
