import { planRemoval } from '@isorama/scene';
import { Button, EmptyState, IconButton, Spacer, TextField, Toolbar } from '@isorama/ui';
import { Grid2x2, ImagePlus, Images, Settings2, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useFileDrop } from '../../files/use-file-drop';
import { Heading } from '../../inspector/heading';
import { TileProperties } from '../../inspector/tile-properties';
import { countOf } from '../../model/names';
import { addImages } from '../../tiles/loose-images';
import { filterTiles, FILTER_HELP } from '../../tiles/tile-filter';
import { showCollectionDialog } from '../collection-dialog';
import type { ModeProps, TilesetMode } from '../mode';
import { renumberEverywhere } from '../renumbering';
import { paintMarks } from '../sheet/marks';
import { Sheet } from '../sheet/sheet';
import { TilesetSection } from './tileset-section';

function TilesView({ tab }: ModeProps) {
  const { editor, tileset } = tab;
  const { selected } = tab.state.getState();
  const [query, setQuery] = useState('');
  const isCollection = !tileset.sheet;
  const drop = useFileDrop((files) => addImages(editor, () => tab.tileset, files));

  function find(text: string) {
    setQuery(text);
    tab.select(text.trim() ? filterTiles(tileset, text).map(({ id }) => id) : []);
  }
  const remove = () =>
    renumberEverywhere(tab, `Remove ${countOf(selected.length, 'tile')}`, () =>
      planRemoval(tab.tileset, selected),
    );
  return (
    <div className="tileset-column" {...(isCollection && drop)}>
      <Toolbar label="Tiles" className="tileset-find">
        <TextField
          live
          label="Select tiles by name, class or property"
          placeholder="Select by name, class or property"
          title={FILTER_HELP}
          value={query}
          onChange={find}
        />
        <span className="muted">{selected.length > 0 && `${selected.length} selected`}</span>
        <Spacer />
        <Button
          variant="ghost"
          icon={Settings2}
          pressed={selected.length === 0}
          onClick={() => find('')}
        >
          Settings
        </Button>
        {isCollection && (
          <>
            <Button
              variant="ghost"
              icon={ImagePlus}
              onClick={() => showCollectionDialog(editor, { into: tab })}
            >
              Add Images
            </Button>
            <IconButton
              icon={Trash2}
              label="Remove the selected tiles"
              disabled={selected.length === 0}
              onClick={() => void editor.attempt(remove)}
            />
          </>
        )}
      </Toolbar>
      {isCollection && tileset.data.tiles.length === 0 ? (
        <EmptyState icon={Images} title="Drop images here" />
      ) : (
        <Sheet tab={tab} paintTile={paintMarks} />
      )}
    </div>
  );
}

function TilesInspector({ tab }: ModeProps) {
  const { tileset, selectedTiles: tiles } = tab;
  const count = tileset.sheet ? tileset.sheetTiles : tileset.data.tiles.length;
  return (
    <>
      <Heading
        icon={<Grid2x2 size={16} aria-hidden />}
        title={tileset.data.name}
        note={countOf(count, 'tile')}
      />
      {tiles.length > 0 ? <TileProperties tiles={tiles} /> : <TilesetSection tab={tab} />}
    </>
  );
}

export const tilesMode: TilesetMode = {
  id: 'tiles',
  title: 'Tiles',
  icon: Grid2x2,
  View: TilesView,
  Inspector: TilesInspector,
};
