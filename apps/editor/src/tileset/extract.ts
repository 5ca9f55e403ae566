import { extractedData, Scene, useTilesetFile } from '@isorama/scene';
import { folderOf } from '../model';
import { openTilesetTab, type TilesetTab } from '../model/tileset-tab';
import { freeTilesetPath, saveNewTileset } from '../tiles/new-tileset';

/** Saves an embedded tileset beside its scene, has the scene use that file, and opens it. */
export async function extractTileset(tab: TilesetTab): Promise<void> {
  const { editor, tileset, document: scene } = tab;
  const { ref, data } = tileset;
  if (!(scene instanceof Scene) || ref.type !== 'tileset') return;
  const path = freeTilesetPath(editor, folderOf(scene.path), data.name);
  const extracted = await saveNewTileset(editor, path, extractedData(tileset, path));
  const state = tab.state.getState();
  scene.edit(`Move ${data.name} to its own file`, (tx) => useTilesetFile(tx, ref.id, path));
  openTilesetTab(editor, extracted, state);
}
