import type { ItemInstance, TreeConfig } from '@headless-tree/core';
import { PROJECT_FILE } from '@isorama/scene';
import { EmptyState, TextField, Toolbar } from '@isorama/ui';
import { Copy, Folder, FolderOpen, FolderSearch, Link, Search, Stamp, Star } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { fileTree, isFolder } from '../files/file-tree';
import { moveInto } from '../files/moving';
import { Thumbnail } from '../files/thumbnail';
import { findFile } from '../find/asking';
import { isLookSource } from '../looks/new/new-look-dialog';
import { FILE_DRAG_TYPE, folderOf, kindOf, sceneAction, type Editor } from '../model';
import { mainSceneOf, setMainScene } from '../model/project-file';
import { instanceScene } from '../nodes/instances';
import { isImage } from '../tiles/loose-images';
import { showCollectionDialog } from '../tileset/collection-dialog';
import { showNewTileset } from '../tileset/new-tileset-dialog';
import { boxAction } from '../toolbox/box-action';
import { takeUpScene } from '../tools/areas/saved-stamps';
import { ActionButtons, type MenuEntry } from '../workspace/action-controls';
import { TREE_ROOT } from '../workspace/tree-source';
import { TreeView } from '../workspace/tree-view';
import { useEditor } from '../workspace/use-editor';
import '../files/files.css';

const ROW_PX = 30;
const NEW_FILES = [
  'file.new',
  'file.new-folder',
  'code.new-role',
  'code.new-node',
  'code.new-script',
];

export function FilesPanel() {
  const editor = useEditor();
  const entries = useStore(editor.state, (state) => state.entries);
  const [filter, setFilter] = useState('');
  const selected = useStore(editor.state, (state) => state.chosenFiles);
  const [main, setMain] = useState<string>();
  const source = useMemo(
    () =>
      fileTree(
        entries.map(({ path }) => path),
        filter,
      ),
    [entries, filter],
  );
  const projectFileTime = entries.find(({ path }) => path === PROJECT_FILE)?.modifiedMs;
  useEffect(
    () => void mainSceneOf(editor).then(setMain, () => setMain(undefined)),
    [editor, projectFileTime],
  );

  const row = (id: string) => (
    <>
      {isFolder(id) ? <Folder size={15} className="muted" aria-hidden /> : <Thumbnail path={id} />}
      <span className="row-text" title={id}>
        {source.nameOf(id)}
      </span>
      {id === main && <Star size={12} className="main-scene" role="img" aria-label="Main scene" />}
    </>
  );

  return (
    <>
      <Toolbar label="Files" className="panel-toolbar">
        <ActionButtons ids={['file.new', 'file.new-folder']} />
        <TextField
          live
          label="Filter files"
          placeholder="Filter files"
          value={filter}
          onChange={setFilter}
        />
      </Toolbar>
      {source.childrenOf(TREE_ROOT).length === 0 ? (
        <EmptyState icon={FolderSearch} title={filter ? 'No file matches' : 'No maps or art yet'} />
      ) : (
        <TreeView
          key={String(filter === '')}
          label="Project files"
          rowPx={ROW_PX}
          {...{ source, selected, row }}
          onSelect={(chosenFiles) => editor.state.setState({ chosenFiles })}
          onActivate={(id) => !isFolder(id) && void openFile(editor, id)}
          menu={() => menuFor(editor, selected)}
          dragging={dragging(editor)}
        />
      )}
    </>
  );
}

/** Rows move to the folder that they are dropped on, or that holds the file they are dropped on. */
function dragging(editor: Editor): Partial<TreeConfig<string>> {
  const idsOf = (items: ItemInstance<string>[]) => items.map((item) => item.getId());
  return {
    canReorder: false,
    canDrop: () => true,
    onDrop(items, { item }) {
      const folder = item.getId() === TREE_ROOT ? '' : folderOf(item.getId());
      void editor.attempt(() => moveInto(editor, idsOf(items), folder));
    },
    createForeignDragObject: (items) => ({ format: FILE_DRAG_TYPE, data: idsOf(items).join('\n') }),
  };
}

async function openFile(editor: Editor, path: string) {
  if (editor.views.some((view) => view.matches(path))) return editor.open(path);
  if (isImage(path)) return showNewTileset(editor, path);
  const advice: Partial<Record<string, string>> = {
    classes: 'Open it in Tiled to edit the project’s classes.',
  };
  const other = 'Drag it into the viewport to use it in the open scene.';
  editor.output.notice(`${path} is not a scene. ${advice[`${kindOf(path)}`] ?? other}`);
}

/** What can be made of the selected images, or of those in the selected folder. */
function artMenuFor(editor: Editor, selected: readonly string[]): MenuEntry[] {
  const [first] = selected;
  const paths = editor.state.getState().entries.map(({ path }) => path);
  const files = (
    isFolder(first) ? paths.filter((path) => folderOf(path) === first) : selected
  ).filter(isImage);
  if (files.length === 0) return [];
  const sheet = { ...editor.action('tileset.new'), run: () => showNewTileset(editor, first) };
  const collection = {
    ...editor.action('tileset.new-collection'),
    run: () => showCollectionDialog(editor, { files }),
  };
  return selected.length === 1 && !isFolder(first) ? [sheet, collection, '-'] : [collection, '-'];
}

function menuFor(editor: Editor, selected: readonly string[]): MenuEntry[] {
  const path = selected.at(-1);
  if (path === undefined) return NEW_FILES;
  const copy = {
    id: 'copy',
    title: 'Copy Path',
    icon: Copy,
    run: () => navigator.clipboard.writeText(path),
  };
  const common = [copy, 'file.rename', 'file.move', 'file.delete', '-', ...NEW_FILES];
  if (selected.length > 1) return [...artMenuFor(editor, selected), 'file.move', 'file.delete'];
  const open = { id: 'open', title: 'Open', icon: FolderOpen, run: () => editor.open(path) };
  if (/^(tileset|script|text)$/.test(`${kindOf(path)}`)) return [open, '-', ...common];
  const find = { id: 'find', title: 'Find Uses', icon: Search, run: () => findFile(editor, path) };
  if (kindOf(path) === 'template') return [find, '-', ...common];
  if (kindOf(path) !== 'scene')
    return [
      ...(kindOf(path) === 'json' ? [open, '-'] : []),
      ...(isLookSource(path) ? ['look.new'] : []),
      ...artMenuFor(editor, selected),
      ...common,
    ];
  return [
    open,
    sceneAction({
      id: 'instance',
      title: 'Instance in Open Scene',
      icon: Link,
      enabled: (tab) => tab.path !== path,
      run: (tab, editor) => instanceScene(editor, tab, path),
    }),
    boxAction({
      id: 'stamp',
      title: 'Use as Stamp',
      icon: Stamp,
      run: (box) => takeUpScene(box, path),
    }),
    find,
    {
      id: 'main',
      title: 'Set as Main Scene',
      icon: Star,
      run: (editor) => setMainScene(editor, path),
    },
    '-',
    ...common,
  ];
}
