import { planRecut, sameValue, type Cut } from '@isorama/scene';
import { Button, PropertyRow, Section, Select } from '@isorama/ui';
import { Scissors } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Heading } from '../../inspector/heading';
import type { TilesetTab } from '../../model/tileset-tab';
import { groundOf } from '../ground';
import type { ModeProps, TilesetMode } from '../mode';
import { perTab } from '../per-tab';
import { renumberEverywhere } from '../renumbering';
import { useImages } from '../sheet/use-images';
import { Standing } from '../standing';
import { GridRows, OffsetRow } from '../tiles/grid-rows';
import { countsOf, CutPreview, CutRows } from './cut-preview';

type By = Parameters<typeof planRecut>[2];

const WAYS: readonly { value: By; label: string }[] = [
  { value: 'picture', label: 'Their pictures' },
  { value: 'place', label: 'Row and column' },
];
const SAMPLES = 5;

/** What has been typed and not yet applied. */
const cutStateOf = perTab(() => ({ changes: {} as Partial<Cut>, by: 'picture' as By }));

function useCut(tab: TilesetTab) {
  const { changes, by } = useStore(cutStateOf(tab));
  const { tileWidth, tileHeight, margin, spacing } = tab.tileset.data;
  const saved: Cut = { tileWidth, tileHeight, margin, spacing };
  const cut = { ...saved, ...changes };
  return { cut, by, changed: !sameValue(cut, saved) };
}

function CutView({ tab }: ModeProps) {
  const { cut } = useCut(tab);
  const camera = useStore(tab.state, (state) => state.camera);
  const { sheet } = tab.tileset;
  const image = useImages()(sheet);
  const onCamera = (next: typeof camera) => tab.state.setState({ camera: next });
  return sheet && <CutPreview size={sheet} {...{ image, cut, camera, onCamera }} />;
}

function CutInspector({ tab }: ModeProps) {
  const store = cutStateOf(tab);
  const { cut, by, changed } = useCut(tab);
  const [busy, setBusy] = useState(false);
  const { data, sheet } = tab.tileset;
  const reset = () => store.setState({ changes: {} });
  const isEmpty = !sheet || countsOf(sheet, cut).rows === 0;

  async function apply() {
    setBusy(true);
    await tab.editor.attempt(async () => {
      const plan = () => planRecut(tab.tileset, cut, by);
      if (await renumberEverywhere(tab, `Re-cut ${data.name}`, plan)) reset();
    });
    setBusy(false);
  }
  return (
    <>
      <Heading icon={<Scissors size={16} aria-hidden />} title={data.name} note="Cut" />
      <Section title="Cut">
        <CutRows
          cut={cut}
          onChange={(change) =>
            store.setState(({ changes }) => ({ changes: { ...changes, ...change } }))
          }
        />
        <PropertyRow
          label="Tiles keep"
          description="Their pictures: each becomes the new tile that has most of its pixels. Row and column: for a cut that had drifted."
          error={isEmpty ? 'No whole tile fits in the image.' : undefined}
        >
          <Select<By>
            label="Tiles keep"
            value={by}
            options={WAYS}
            onChange={(way) => store.setState({ by: way })}
          />
        </PropertyRow>
        <div className="inspector-buttons">
          <Button disabled={!changed || busy} onClick={reset}>
            Reset
          </Button>
          <Button
            variant="primary"
            disabled={!changed || busy || isEmpty}
            onClick={() => void apply()}
          >
            Re-cut
          </Button>
        </div>
        <p className="inspector-note">
          Every map of the project follows, and properties, shapes, animations and terrain move with
          their tiles.
        </p>
      </Section>
      <Section title="On the map">
        <OffsetRow tab={tab} />
        <GridRows tab={tab} />
      </Section>
    </>
  );
}

/** The first tiles as the new cut would make them, standing on their cells. */
function CutShelf({ tab }: ModeProps) {
  const { cut } = useCut(tab);
  const { tileset } = tab;
  const { sheet } = tileset;
  const first = tileset.tile(0);
  if (!sheet || !first) return undefined;
  const { columns, rows } = countsOf(sheet, cut);
  const { tileWidth: width, tileHeight: height, margin, spacing } = cut;
  const count = Math.min(SAMPLES, columns * rows);
  // From the first tile to the last, since a wrong cut drifts most at the far end.
  const ids = Array.from({ length: count }, (_, i) =>
    Math.round((i * (columns * rows - 1)) / (count - 1 || 1)),
  );
  const ground = groundOf(tab.editor, tileset);
  return (
    <div className="standing-shelf">
      {ids.map((id) => {
        const x = margin + (id % columns) * (width + spacing);
        const y = margin + Math.floor(id / columns) * (height + spacing);
        const image = { ...sheet, x, y, width, height };
        const tile = { ...first, id, class: '', image, width, height, animation: [], shapes: [] };
        return <Standing key={id} {...{ tile, ground }} title={`Tile ${id}`} />;
      })}
    </div>
  );
}

export const cutMode: TilesetMode = {
  id: 'cut',
  title: 'Cut',
  icon: Scissors,
  suits: ({ sheet }) => sheet !== undefined,
  View: CutView,
  Inspector: CutInspector,
  Shelf: CutShelf,
};
