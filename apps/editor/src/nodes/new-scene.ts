import {
  addTileset,
  createMap,
  type Scene,
  type SceneTransaction,
  type TiledMap,
} from '@isorama/scene';
import type { Editor } from '../model';
import { addUsualLayers } from './floor-edits';

export interface SceneShape {
  orientation: 'isometric' | 'orthogonal';
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  infinite: boolean;
}

/** Writes a scene that `fill` sets up, to a file that must not exist yet. */
export async function writeScene(
  editor: Editor,
  path: string,
  map: TiledMap,
  fill: (tx: SceneTransaction) => void,
): Promise<void> {
  const draft = await editor.project.createScene(path, map);
  try {
    draft.edit('Set up', fill);
    await editor.files.write(path, draft.serialize(), null);
  } finally {
    // It is opened afresh, so that Undo cannot take its first layers away.
    await editor.disk.revert(draft);
  }
  await editor.listFiles();
}

/** Makes, saves and opens a scene with layers to paint and furnish, and the tilesets of `like`. */
export async function createScene(editor: Editor, path: string, shape: SceneShape, like?: Scene) {
  await writeScene(editor, path, createMap(shape), (tx) => {
    for (const { tileset } of like?.tilesets ?? []) {
      if (!tileset.missing) addTileset(tx, tileset);
    }
    addUsualLayers(tx);
  });
  editor.output.log(`Created ${path}`);
  await editor.open(path);
}
