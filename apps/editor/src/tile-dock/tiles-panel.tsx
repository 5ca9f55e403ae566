import { removeTileset, type SceneTileset } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import {
  Button,
  EmptyState,
  NumberField,
  TextField,
  Spacer,
  Toolbar,
  ToolbarSeparator,
} from '@isorama/ui';
import {
  FileWarning,
  Grid2x2,
  Mountain,
  PencilRuler,
  Plus,
  Stamp,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useFileDrop, type Dropped } from '../files/use-file-drop';
import { kindOf, type Action, type SceneTab } from '../model';
import { openTilesetTab } from '../model/tileset-tab';
import { isImage, nameOfDropped } from '../tiles/loose-images';
import { FILTER_HELP, filterTiles } from '../tiles/tile-filter';
import { attachTileset, terrainsOf } from '../tiles/tilesets';
import { showCollectionDialog } from '../tileset/collection-dialog';
import { showNewTileset } from '../tileset/new-tileset-dialog';
import type { Toolbox } from '../toolbox';
import type { Ink } from '../toolbox/ink';
import { MAX_BRUSH_SIZE } from '../toolbox/settings';
import { useLayersAndTilesets, useToolbox } from '../toolbox/use-toolbox';
import { ActionButtons, ActionContextMenu, ActionMenu } from '../workspace/action-controls';
import { useSceneTab } from '../workspace/use-editor';
import { LayerList } from './layer-list';
import { StampShelf, useStamps } from './stamp-shelf';
import { TerrainSwatches } from './terrain-swatches';
import { TilesetPalette } from './tileset-palette';
import './tiles-panel.css';

const SELECTING_IDS = ['tool.area', 'tool.wand', 'tool.same', 'area.all-layers'];
const TOOL_IDS = ['brush', 'line', 'rectangle', 'fill', 'picker', 'eraser'].map(
  (name) => `tool.${name}`,
);

/** What the middle of the panel shows: a tileset, by its first gid, the terrains or the stamps. */
type Source = number | 'terrains' | 'stamps';

export function TilesPanel() {
  const tab = useSceneTab();
  if (!tab) return <EmptyState icon={Grid2x2} title="No scene is open" />;
  return <SceneTiles key={tab.path} tab={tab} />;
}

function SceneTiles({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  const { scene } = tab;
  useLayersAndTilesets(scene);
  const { ink } = box.settings;
  const terrains = terrainsOf(scene);
  const stamps = useStamps();
  const [filter, setFilter] = useState('');
  const drop = useFileDrop((files) => dropOnPanel(box, files));
  // What the user has opened in the list holds until the ink changes; then the panel follows that.
  const [opened, setOpened] = useState<{ source: Source; ink: Ink | undefined }>();
  const ofInk =
    ink?.kind === 'stamp' ? scene.tilesetAt(ink.stamp.tiles[0].gid)?.firstGid : 'terrains';
  const wanted = opened && opened.ink === ink ? opened.source : ofInk;
  // A filter looks through every tileset, and one that has a match takes the place of one that has none.
  const { tilesets } = scene;
  const counts = useMemo(
    () =>
      filter.trim()
        ? tilesets.map(({ tileset }) => filterTiles(tileset, filter).length)
        : undefined,
    [tilesets, filter],
  );
  const matching = tilesets.filter((_, index) => counts?.[index] !== 0);
  const offered = matching.length > 0 ? matching : tilesets;
  const showsTerrains = wanted === 'terrains' && terrains.length > 0 && !counts;
  const showsStamps = wanted === 'stamps' && stamps.length > 0 && !counts;
  const shown =
    showsTerrains || showsStamps
      ? undefined
      : (offered.find(({ firstGid }) => firstGid === wanted) ?? offered.at(0));

  const row = (
    source: Source,
    name: string,
    Icon: LucideIcon,
    current: boolean,
    entry?: SceneTileset,
  ) => (
    <button
      key={source}
      type="button"
      aria-pressed={current}
      title={name}
      onClick={() => setOpened({ source, ink })}
      onDoubleClick={() => entry && !entry.tileset.missing && editing(entry).run(box.editor)}
    >
      <Icon size={14} aria-hidden />
      <span>{name}</span>
      {entry && counts && <small>{counts[tilesets.indexOf(entry)]}</small>}
    </button>
  );
  return (
    <div className="tiles-panel" {...drop}>
      <TilesToolbar box={box}>
        <TextField
          live
          className="palette-filter"
          label="Filter tiles"
          placeholder="Filter tiles"
          title={FILTER_HELP}
          value={filter}
          onChange={setFilter}
        />
      </TilesToolbar>
      {scene.tilesets.length === 0 && stamps.length === 0 ? (
        <NoTilesets box={box} />
      ) : (
        <div className="tiles-body">
          <div className="tile-sources" role="group" aria-label="Tilesets">
            {terrains.length > 0 && !counts && row('terrains', 'Terrains', Mountain, showsTerrains)}
            {stamps.length > 0 &&
              !counts &&
              row('stamps', 'Stamps', Stamp, !shown && !showsTerrains)}
            {offered.map((entry) => (
              <ActionContextMenu
                key={entry.firstGid}
                entries={() => [editing(entry), removal(box, entry)]}
              >
                {row(
                  entry.firstGid,
                  entry.tileset.data.name,
                  entry.tileset.missing ? FileWarning : Grid2x2,
                  entry === shown,
                  entry,
                )}
              </ActionContextMenu>
            ))}
          </div>
          {shown ? (
            <TilesetPalette key={shown.firstGid} box={box} entry={shown} filter={filter} />
          ) : showsTerrains ? (
            <TerrainSwatches {...{ box, terrains }} />
          ) : (
            <StampShelf box={box} paths={stamps} />
          )}
        </div>
      )}
    </div>
  );
}

function editing({ tileset }: SceneTileset): Action {
  return {
    id: 'tileset.edit',
    title: 'Edit Tileset',
    icon: PencilRuler,
    enabled: () => !tileset.missing,
    run: (editor) => openTilesetTab(editor, tileset),
  };
}

function removal(box: Toolbox, { firstGid, tileset }: SceneTileset): Action {
  return {
    id: 'tileset.remove',
    title: 'Remove from Scene, with Its Tiles',
    icon: Trash2,
    run: () => box.edit(`Remove ${tileset.data.name}`, (tx) => removeTileset(tx, firstGid)),
  };
}

/** One image is a sheet to cut, and several are a collection. */
async function dropOnPanel(box: Toolbox, files: readonly Dropped[]): Promise<void> {
  const [{ editor }, [first]] = [box, files];
  if (files.length > 1) return showCollectionDialog(editor, { files });
  if (isImage(first)) return showNewTileset(editor, first);
  if (typeof first !== 'string' || kindOf(first) !== 'tileset')
    throw new InputError(`${nameOfDropped(first)} is not an image, or a tileset of the project.`);
  attachTileset(box, (await editor.project.openTileset(first)).tileset);
}

function TilesToolbar({ box, children }: { box: Toolbox; children: ReactNode }) {
  const { density, brushSize } = box.preferences;
  return (
    <Toolbar label="Painting tools" className="tiles-toolbar">
      <ActionMenu
        label="Add a tileset"
        icon={Plus}
        groups={[['tileset.add', 'tileset.new', 'tileset.new-collection']]}
      />
      <ToolbarSeparator />
      <ActionButtons ids={SELECTING_IDS} />
      <ToolbarSeparator />
      <ActionButtons ids={TOOL_IDS} />
      <ToolbarSeparator />
      <NumberField
        label="Brush size"
        prefix="size"
        integer
        min={1}
        max={MAX_BRUSH_SIZE}
        value={brushSize}
        onChange={(size) => box.prefer({ brushSize: size })}
      />
      <ActionButtons ids={['tool.scatter', 'automap.while-drawing']} />
      {box.scatters && (
        <NumberField
          label="Scatter density"
          prefix="density"
          unit="%"
          integer
          min={1}
          max={100}
          value={Math.round(density * 100)}
          onChange={(percent) => box.prefer({ density: percent / 100 })}
        />
      )}
      <ToolbarSeparator />
      {children}
      <Spacer />
      <LayerList box={box} />
    </Toolbar>
  );
}

function NoTilesets({ box: { editor } }: { box: Toolbox }) {
  const actions = (
    <>
      <Button variant="primary" onClick={() => void editor.run('tileset.add')}>
        Add Tileset
      </Button>
      <Button onClick={() => void editor.run('tileset.new')}>New Tileset from Image</Button>
      <Button onClick={() => void editor.run('tileset.new-collection')}>
        New Image Collection
      </Button>
    </>
  );
  return <EmptyState icon={Grid2x2} title="This scene has no tileset" actions={actions} />;
}
