import { kindOf, type Feature } from '../model';
import { isEmbeddedTabPath, TilesetTab } from './tileset-tab';
import { TilesetInspector, TilesetShelf, TilesetView } from './tileset-view';

export const tilesetFeature: Feature = {
  views: [
    {
      matches: (path) => kindOf(path) === 'tileset' || isEmbeddedTabPath(path),
      component: TilesetView,
      panels: { inspector: TilesetInspector, tiles: TilesetShelf },
      open: async (editor, path) =>
        new TilesetTab(editor, (await editor.project.openTileset(path)).tileset),
    },
  ],
};
