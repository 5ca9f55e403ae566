import { allLayers, removeTileset, resolvePath, type SceneTileset } from '@isorama/scene';
import {
  Button,
  EmptyState,
  NumberField,
  Select,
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
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { useState } from 'react';
import type { Action, SceneTab } from '../../model';
import { showLocateDialog } from '../../problems/remedies';
import { openTilesetTab } from '../../tileset/tileset-tab';
import type { Toolbox } from '../../tools';
import { MAX_BRUSH_SIZE } from '../../tools/settings';
import { useLayersAndTilesets, useToolbox } from '../../viewport/use-toolbox';
import { ActionButtons, ActionContextMenu, ActionMenu } from '../../workspace/action-controls';
import { useSceneTab } from '../../workspace/use-editor';
import { latticeOf } from '../geometry/lattice';
import { stampOf } from '../geometry/stamp';
import type { Ink } from '../paints/paint';
import { chooseInk, terrainsOf } from '../tilesets';
import { Palette } from './palette';
import { TerrainSwatches } from './terrain-swatches';
import { TileProperties } from './tile-properties';
import './tiles-panel.css';

const TOOL_IDS = ['area', 'brush', 'line', 'rectangle', 'fill', 'picker', 'eraser'].map(
  (name) => `tool.${name}`,
);

/** What the middle of the panel shows: a tileset, by its first gid, or the terrains. */
type Source = number | 'terrains';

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
  // What the user has opened in the list holds until the ink changes; then the panel follows that.
  const [opened, setOpened] = useState<{ source: Source; ink: Ink | undefined }>();
  const ofInk =
    ink?.kind === 'stamp' ? scene.tilesetAt(ink.stamp.tiles[0].gid)?.firstGid : 'terrains';
  const wanted = opened && opened.ink === ink ? opened.source : ofInk;
  const showsTerrains = wanted === 'terrains' && terrains.length > 0;
  const shown = showsTerrains
    ? undefined
    : (scene.tilesets.find(({ firstGid }) => firstGid === wanted) ?? scene.tilesets.at(0));

  const row = (source: Source, name: string, Icon: LucideIcon, current: boolean) => (
    <button
      key={source}
      type="button"
      aria-pressed={current}
      onClick={() => setOpened({ source, ink })}
    >
      <Icon size={14} aria-hidden />
      <span>{name}</span>
    </button>
  );
  return (
    <div className="tiles-panel">
      <TilesToolbar box={box} />
      {scene.tilesets.length === 0 ? (
        <NoTilesets box={box} />
      ) : (
        <div className="tiles-body">
          <div className="tile-sources" role="group" aria-label="Tilesets">
            {terrains.length > 0 && row('terrains', 'Terrains', Mountain, showsTerrains)}
            {scene.tilesets.map((entry) => (
              <ActionContextMenu
                key={entry.firstGid}
                entries={() => [editing(entry), removal(box, entry)]}
              >
                {row(
                  entry.firstGid,
                  entry.tileset.data.name,
                  entry.tileset.missing ? FileWarning : Grid2x2,
                  entry === shown,
                )}
              </ActionContextMenu>
            ))}
          </div>
          {shown ? (
            <TilesetView key={shown.firstGid} box={box} entry={shown} />
          ) : (
            <TerrainSwatches {...{ box, terrains }} />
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

function TilesetView({ box, entry: { firstGid, tileset } }: { box: Toolbox; entry: SceneTileset }) {
  if (tileset.tiles.length === 0) {
    const title = `${tileset.data.name} ${tileset.missing ? 'cannot be read' : 'has no tiles'}`;
    const path = resolvePath(box.scene.path, tileset.data.name);
    const locate = <Button onClick={() => showLocateDialog(box.editor, path)}>Locate…</Button>;
    return (
      <EmptyState icon={FileWarning} title={title} actions={tileset.missing && locate}>
        {tileset.missing && 'The Problems panel says why.'}
      </EmptyState>
    );
  }
  const { ink } = box.settings;
  const inked =
    ink?.kind === 'stamp' ? ink.stamp.tiles.flatMap(({ gid }) => box.scene.tile(gid) ?? []) : [];
  const tiles = [...new Set(inked)].filter((tile) => tile.tileset === tileset);
  const { toAxial } = latticeOf(box.scene.map);
  return (
    <>
      <Palette
        tileset={tileset}
        selected={new Set(tiles.map(({ id }) => id))}
        onSelect={(chosen) => {
          const stamp = stampOf(
            chosen.map(({ x, y, tile }) => ({ ...toAxial({ x, y }), gid: firstGid + tile.id })),
          );
          chooseInk(box, { kind: 'stamp', stamp });
        }}
      />
      {tiles.length > 0 ? (
        <div className="tile-properties">
          <TileProperties box={box} tiles={tiles} />
        </div>
      ) : (
        <p className="tile-properties muted">
          Click a tile to paint with it and to edit its properties. Drag, or Ctrl+click, for
          several.
        </p>
      )}
    </>
  );
}

function TilesToolbar({ box }: { box: Toolbox }) {
  const { tab, scene } = box;
  const { density, brushSize } = box.preferences;
  const { tileLayerId } = tab.state.getState();
  const layers = allLayers(scene.map)
    .filter(({ type }) => type === 'tilelayer')
    .reverse();
  return (
    <Toolbar label="Painting tools" className="tiles-toolbar">
      <ActionMenu label="Add a tileset" icon={Plus} groups={[['tileset.add', 'tileset.new']]} />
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
      <ActionButtons ids={['tool.scatter']} />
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
      <Spacer />
      {tileLayerId !== undefined && (
        <>
          <span className="muted" aria-hidden>
            Layer
          </span>
          <Select
            label="Layer to paint on"
            value={`${tileLayerId}`}
            options={layers.map(({ id, name }) => ({
              value: `${id}`,
              label: name || `Layer ${id}`,
            }))}
            onChange={(id) => box.chooseLayer(Number(id))}
          />
        </>
      )}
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
    </>
  );
  return <EmptyState icon={Grid2x2} title="This scene has no tileset" actions={actions} />;
}
