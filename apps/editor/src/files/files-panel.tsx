import { PROJECT_FILE } from '@isorama/scene';
import { EmptyState, TextField, Toolbar } from '@isorama/ui';
import { Copy, Folder, FolderOpen, FolderSearch, Link, Star } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { FILE_DRAG_TYPE, kindOf, sceneAction, type Editor } from '../model';
import { mainSceneOf, setMainScene } from '../model/project-file';
import { instanceScene } from '../nodes/instances';
import { ActionButton, type MenuEntry } from '../workspace/action-controls';
import { TREE_ROOT } from '../workspace/tree-source';
import { TreeView } from '../workspace/tree-view';
import { useEditor } from '../workspace/use-editor';
import { fileTree, isFolder } from './file-tree';
import { Thumbnail } from './thumbnail';
import './files.css';

const ROW_PX = 30;

export function FilesPanel() {
  const editor = useEditor();
  const entries = useStore(editor.state, (state) => state.entries);
  const [filter, setFilter] = useState('');
  const chosen = useStore(editor.state, (state) => state.chosenFile);
  const selected = useMemo(() => (chosen === undefined ? [] : [chosen]), [chosen]);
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
        <ActionButton id="file.new" />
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
          onSelect={(ids) => editor.state.setState({ chosenFile: ids.at(-1) })}
          onActivate={(id) => !isFolder(id) && void openFile(editor, id)}
          menu={() => menuFor(chosen)}
          dragging={{
            canDrag: ([item]) => !item.isFolder(),
            canDrop: () => false,
            createForeignDragObject: ([item]) => ({ format: FILE_DRAG_TYPE, data: item.getId() }),
          }}
        />
      )}
    </>
  );
}

async function openFile(editor: Editor, path: string) {
  const opens = kindOf(path) === 'json' || editor.views.some((view) => view.matches(path));
  if (opens) return editor.open(path);
  const advice: Partial<Record<string, string>> = {
    script: 'Edit it in your code editor, and name it in a Unit’s Script property.',
    classes: 'Open it in Tiled to edit the project’s classes.',
  };
  const other = 'Drag it into the viewport to use it in the open scene.';
  editor.output.notice(`${path} is not a scene. ${advice[`${kindOf(path)}`] ?? other}`);
}

function menuFor(path: string | undefined): MenuEntry[] {
  if (path === undefined) return ['file.new'];
  const copy = {
    id: 'copy',
    title: 'Copy Path',
    icon: Copy,
    run: () => navigator.clipboard.writeText(path),
  };
  const common = [copy, 'file.rename', ...(isFolder(path) ? [] : ['file.delete']), '-', 'file.new'];
  if (kindOf(path) !== 'scene') return common;
  return [
    { id: 'open', title: 'Open', icon: FolderOpen, run: (editor) => editor.open(path) },
    sceneAction({
      id: 'instance',
      title: 'Instance in Open Scene',
      icon: Link,
      enabled: (tab) => tab.path !== path,
      run: (tab, editor) => instanceScene(editor, tab, path),
    }),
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
