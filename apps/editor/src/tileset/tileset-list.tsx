import { Scene } from '@isorama/scene';
import { Grid2x2 } from 'lucide-react';
import { useStore } from 'zustand';
import { fileNameOf, folderOf, kindOf, SceneTab, stemOf } from '../model';
import { openTilesetTab, TilesetTab } from '../model/tileset-tab';
import { useEditor } from '../workspace/use-editor';

/** The project's tileset files, and those that open scenes embed. */
export function TilesetList() {
  const editor = useEditor();
  const { entries, tabs, active } = useStore(editor.state);
  const front = active instanceof TilesetTab ? active.tileset : undefined;
  const files = entries
    .filter(({ path }) => kindOf(path) === 'tileset')
    .map(({ path }) => ({
      name: stemOf(path),
      note: folderOf(path),
      current: path === active?.path,
      open: () => editor.open(path),
    }));
  const embedded = tabs
    .flatMap((tab) => (tab instanceof SceneTab ? tab.scene.tilesets : []))
    .filter(({ tileset }) => tileset.document instanceof Scene && !tileset.missing)
    .map(({ tileset }) => ({
      name: tileset.data.name,
      note: `in ${fileNameOf(tileset.path)}`,
      current: !!front?.is(tileset),
      open: () => openTilesetTab(editor, tileset),
    }));
  return (
    <div role="group" aria-label="Tilesets of the project" className="tileset-list">
      {[...embedded, ...files].map(({ name, note, current, open }, index) => (
        <button
          key={index}
          type="button"
          className="tileset-row"
          aria-pressed={current}
          onClick={() => void open()}
        >
          <Grid2x2 size={14} className="muted" aria-hidden />
          <span className="row-text">{name}</span>
          <span className="row-note">{note}</span>
        </button>
      ))}
    </div>
  );
}
