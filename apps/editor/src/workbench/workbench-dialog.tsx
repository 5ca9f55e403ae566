import type { Tile, Tileset } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { Button, Dialog, EmptyState, Select, Spacer } from '@isorama/ui';
import { shortcutKeyOf } from '@isorama/ui/keyboard';
import { Grid2x2 } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { ownNameOf, titleOfTile } from '../model/tile-names';
import { Palette } from '../tiles/palette';
import type { Toolbox } from '../toolbox';
import { startPlacing } from '../toolbox/placeables';
import { Bench } from './bench';
import { BenchSettings } from './bench-settings';
import { BenchViews } from './bench-views';
import { baseLayerOf, BLANK_DESIGN, PROP_DESIGN, spreadOverAngles } from './design';
import { piecesOf } from './pieces';
import { designOf, saveNewPiece, savePiece } from './saving';
import { useTilesets } from './use-tilesets';
import './workbench.css';

/** Opens the workbench on the piece that `home` defines, or on a new one that starts with `tiles`. */
export function showWorkbench(
  box: Toolbox,
  { home, tiles, prop }: { home?: Tile; tiles?: readonly Tile[]; prop?: boolean } = {},
): void {
  const blank = prop ? PROP_DESIGN : BLANK_DESIGN;
  const started = tiles && {
    name: ownNameOf(tiles[0]) ? titleOfTile(tiles[0]) : blank.name,
    pictures: [{ ...blank.pictures[0], tiles: spreadOverAngles(tiles) }],
  };
  const bench = new Bench(box.scene, home ? designOf(box.scene, home) : { ...blank, ...started });
  box.editor.showDialog(({ onClose }) => <WorkbenchDialog {...{ box, bench, home, onClose }} />);
}

interface WorkbenchProps {
  box: Toolbox;
  bench: Bench;
  home: Tile | undefined;
  onClose(): void;
}

function WorkbenchDialog({ box, bench, home, onClose }: WorkbenchProps) {
  const { design } = useStore(bench.state);
  const [fault, setFault] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function save(asNew: boolean) {
    setBusy(true);
    try {
      if (home && !asNew) savePiece(box, home, design);
      else {
        const tile = await saveNewPiece(box, design);
        startPlacing(box, { title: titleOfTile(tile), tile });
        box.editor.showPanel.emit('furniture');
      }
      onClose();
    } catch (error) {
      setFault(messageOf(error));
      setBusy(false);
    }
  }

  async function leave() {
    const { design, done, corners } = bench.now;
    const ask = () =>
      box.editor.questions.ask(
        'Leave the workbench?',
        `The changes to ${design.name} are not saved.`,
        ['Discard', 'Stay'],
      );
    if (done.length + corners.length === 0 || (await ask()) === 'Discard') onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    const key = shortcutKeyOf(event.nativeEvent);
    if (key === 'enter' && event.target instanceof HTMLCanvasElement) bench.finishCut();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) bench.redo();
    else bench.undo();
  }

  const disabled = busy || !baseLayerOf(design);
  const actions = (
    <>
      {fault && (
        <span role="alert" className="bench-fault">
          {fault}
        </span>
      )}
      <Spacer />
      <Button onClick={() => void leave()}>Cancel</Button>
      {home && (
        <Button disabled={disabled} onClick={() => void save(true)}>
          Save as New
        </Button>
      )}
      <Button variant="primary" disabled={disabled} onClick={() => void save(false)}>
        {home ? 'Apply' : 'Save and Place'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={design.job === 'none' ? 'Prop Workbench' : 'Furniture Workbench'}
      widthPx={1180}
      // Esc first gives up a cut that is not finished.
      onClose={() => (bench.now.corners.length > 0 ? bench.look({}) : void leave())}
      actions={actions}
    >
      <div className="workbench" onKeyDown={onKeyDown}>
        <BenchSettings bench={bench} />
        <BenchViews bench={bench} />
        <BenchPalette box={box} bench={bench} />
      </div>
    </Dialog>
  );
}

function BenchPalette({ box, bench }: { box: Toolbox; bench: Bench }) {
  const { design, layer, angle, oneAngle } = useStore(bench.state);
  const tilesets = useTilesets(box).filter(({ tiles }) => tiles.length > 0);
  const [chosen, setChosen] = useState<{ tileset: Tileset; layer: number }>();
  const zoomState = useState(1);
  const choices = design.pictures[layer].tiles;
  const own = (choices.find(Boolean) ?? baseLayerOf(design)?.tiles.find(Boolean))?.tile.tileset;
  const wanted = chosen?.layer === layer ? chosen.tileset : own;
  const index = Math.max(
    0,
    tilesets.findIndex((one) =>
      wanted ? one.is(wanted) : design.job === 'none' ? !one.sheet : piecesOf(one).length > 0,
    ),
  );
  const tileset = tilesets.at(index);
  if (!tileset)
    return (
      <EmptyState icon={Grid2x2} title="The project has no tiles">
        Add a tileset in the Tiles panel first.
      </EmptyState>
    );

  const used = (oneAngle ? [choices[angle]] : choices).flatMap((one) =>
    one?.tile.tileset.is(tileset) ? one.tile.id : [],
  );
  return (
    <div className="bench-palette">
      <Select
        label="Tileset"
        value={`${index}`}
        options={tilesets.map(({ data }, place) => ({ value: `${place}`, label: data.name }))}
        onChange={(value) => setChosen({ tileset: tilesets[Number(value)], layer })}
      />
      <Palette
        key={index}
        {...{ tileset, zoomState }}
        selected={new Set(used)}
        onSelect={(cells) => bench.setTiles(cells.map(({ tile }) => tile))}
      />
      <p className="muted">
        {oneAngle
          ? `Click the tile for angle ${angle}.`
          : design.job === 'none'
            ? 'Click its tile. If it has a picture for each angle, drag across the four.'
            : 'Drag across four tiles, one for each angle. One or two are mirrored to make four.'}
      </p>
    </div>
  );
}
