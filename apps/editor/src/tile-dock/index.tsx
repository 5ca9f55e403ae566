import { Grid2x2, Grid2x2Plus, ImagePlus, Images } from 'lucide-react';
import { FilePicker } from '../files/file-picker';
import { kindOf, type Action, type Panel } from '../model';
import { attachTileset } from '../tiles/tilesets';
import { showCollectionDialog } from '../tileset/collection-dialog';
import { showNewTileset } from '../tileset/new-tileset-dialog';
import type { Toolbox } from '../toolbox';
import { boxAction } from '../toolbox/box-action';
import { TilesPanel } from './tiles-panel';

const isTileset = (path: string) => kindOf(path) === 'tileset';

function showTilesetPicker(box: Toolbox) {
  const onPick = async (path: string) =>
    attachTileset(box, (await box.editor.project.openTileset(path)).tileset);
  box.editor.showDialog(({ onClose }) => (
    <FilePicker title="Add Tileset" accepts={isTileset} {...{ onPick, onClose }} />
  ));
}

const place = { menu: 'Tools', group: 'assets' } as const;

export const TILES_ACTIONS: readonly Action[] = [
  boxAction({
    ...place,
    id: 'tileset.add',
    title: 'Add Tileset…',
    icon: Grid2x2Plus,
    run: showTilesetPicker,
  }),
  {
    ...place,
    id: 'tileset.new',
    title: 'New Tileset from Image…',
    icon: ImagePlus,
    run: showNewTileset,
  },
  {
    ...place,
    id: 'tileset.new-collection',
    title: 'New Image Collection…',
    icon: Images,
    run: showCollectionDialog,
  },
];

export const tilesPanel: Panel = {
  id: 'tiles',
  title: 'Tiles',
  icon: Grid2x2,
  dock: 'bottom',
  help: 'painting.md#the-palette',
  component: TilesPanel,
};
