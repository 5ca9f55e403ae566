import { Look, TilesetDocument } from '@isorama/scene';
import { LOOK_MODE } from '../looks/open-look';
import type { Feature } from '../model';
import { isTilesetTabPath, tabFor } from '../model/tileset-tab';
import { TilesetList } from './tileset-list';
import { TilesetInspector, TilesetShelf, TilesetView } from './tileset-view';

export const tilesetFeature: Feature = {
  views: [
    {
      matches: isTilesetTabPath,
      component: TilesetView,
      help: 'tilesets.md',
      panels: { scene: TilesetList, inspector: TilesetInspector, tiles: TilesetShelf },
      async open(editor, path) {
        // A map may have loaded it under another letter case, and must show the edits.
        const loaded = editor.disk.documentsAt(path).find((one) => one instanceof TilesetDocument);
        const { tileset } = loaded ?? (await editor.project.openTileset(path));
        const tab = tabFor(editor, tileset);
        if (Look.of(tileset).actionFor('walk')) tab.state.setState({ mode: LOOK_MODE });
        return tab;
      },
    },
  ],
};
