import { NumberField, PropertyRow, Select, Switch } from '@isorama/ui';
import { useState } from 'react';
import { PathDialog } from '../files/path-dialog';
import { saveSceneAs } from '../files/saving';
import { freeScenePath } from '../files/scene-path';
import { folderOf } from '../model';
import { createScene, type SceneShape } from '../nodes/new-scene';
import { useEditor } from '../workspace/use-editor';

const MAX_SIDE_TILES = 4096;

export function NewSceneDialog({ onClose }: { onClose(): void }) {
  const editor = useEditor();
  const [like] = useState(editor.tab?.scene);
  const [sameTilesets, setSameTilesets] = useState(true);
  const [shape, setShape] = useState<SceneShape>({
    orientation: like?.map.orientation === 'orthogonal' ? 'orthogonal' : 'isometric',
    width: 20,
    height: 20,
    tileWidth: like?.map.tileWidth ?? 128,
    tileHeight: like?.map.tileHeight ?? 64,
    infinite: false,
  });
  const change = (part: Partial<SceneShape>) => setShape((before) => ({ ...before, ...part }));
  const side = (
    key: 'width' | 'height' | 'tileWidth' | 'tileHeight',
    label: string,
    unit: string,
  ) => (
    <NumberField
      {...{ label, unit }}
      integer
      min={1}
      max={MAX_SIDE_TILES}
      prefix={/width/i.test(key) ? 'w' : 'h'}
      value={shape[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );

  return (
    <PathDialog
      title="New scene"
      verb="Create"
      suggestion={freeScenePath(editor, `${folderOf(like?.path ?? '')}level`)}
      onSubmit={(path) => createScene(editor, path, shape, sameTilesets ? like : undefined)}
      onClose={onClose}
    >
      <PropertyRow label="Size">
        {side('width', 'Width', 'tiles')}
        {side('height', 'Height', 'tiles')}
      </PropertyRow>
      <PropertyRow label="Tile size">
        {side('tileWidth', 'Tile width', 'px')}
        {side('tileHeight', 'Tile height', 'px')}
      </PropertyRow>
      <PropertyRow label="Orientation">
        <Select
          label="Orientation"
          options={['isometric', 'orthogonal']}
          value={shape.orientation}
          onChange={(orientation) => change({ orientation })}
        />
      </PropertyRow>
      <PropertyRow label="Infinite" description="It grows wherever you paint.">
        <Switch
          label="Infinite"
          value={shape.infinite}
          onChange={(infinite) => change({ infinite })}
        />
      </PropertyRow>
      {like && (
        <PropertyRow label="Same tilesets" description={`Start with the tilesets of ${like.path}.`}>
          <Switch label="Same tilesets" value={sameTilesets} onChange={setSameTilesets} />
        </PropertyRow>
      )}
    </PathDialog>
  );
}

export function SaveAsDialog({ onClose }: { onClose(): void }) {
  const editor = useEditor();
  const [tab] = useState(editor.tab);
  if (!tab) return null;
  const [, stem, extension] = /^(.*?)(?:\.(tm[xj])|\.\w+)?$/i.exec(tab.path) ?? [];
  return (
    <PathDialog
      title="Save scene as"
      description="End the name in .tmx or .tmj to choose the format."
      verb="Save"
      suggestion={freeScenePath(editor, stem, extension)}
      onSubmit={(path) => saveSceneAs(editor, tab, path)}
      onClose={onClose}
    />
  );
}
