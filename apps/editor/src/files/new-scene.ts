import { addLayer, addTileset, createMap, layerRef, setProperty, type Scene } from '@isorama/scene';
import type { Editor } from '../model';

export interface SceneShape {
  orientation: 'isometric' | 'orthogonal';
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  infinite: boolean;
}

/** Makes, saves and opens a scene with layers to paint and furnish, and the tilesets of `like`. */
export async function createScene(editor: Editor, path: string, shape: SceneShape, like?: Scene) {
  const { project, files } = editor;
  const draft = await project.createScene(path, createMap(shape));
  try {
    draft.edit('Set up', (tx) => {
      for (const { tileset } of like?.tilesets ?? []) {
        if (!tileset.missing) addTileset(tx, tileset);
      }
      addLayer(tx, 'tilelayer', { name: 'Ground' });
      const walls = addLayer(tx, 'tilelayer', { name: 'Walls' });
      const objects = addLayer(tx, 'objectgroup', { name: 'Objects' });
      for (const id of [walls, objects]) setProperty(tx, layerRef(id), 'ySort', true);
    });
    await files.write(path, draft.serialize(), null);
  } finally {
    // It is opened afresh, so that Undo cannot take its first layers away.
    await editor.disk.revert(draft);
  }
  editor.output.log(`Created ${path}`);
  await editor.open(path);
}
