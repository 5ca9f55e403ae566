import type { FileEntry } from '@isorama/project-files';
import type { Document } from '@isorama/scene';
import {
  Download,
  FilePlus2,
  FolderInput,
  FolderOpen,
  FolderPlus,
  FolderTree,
  PencilLine,
  RotateCcw,
  Save,
  SaveAll,
  Trash2,
  X,
} from 'lucide-react';
import { deleteFiles } from '../files/deleting';
import { FilePicker } from '../files/file-picker';
import { isFolder } from '../files/file-tree';
import { moveInto, renameFile } from '../files/moving';
import { PathDialog } from '../files/path-dialog';
import { closeTab, revertScene, saveDocuments, saveScene } from '../files/saving';
import {
  documentAction,
  fileNameOf,
  folderOf,
  sceneAction,
  type Action,
  type Editor,
  type Feature,
} from '../model';
import { Picker } from '../workspace/picker';
import { FilesPanel } from './files-panel';
import { NewSceneDialog, SaveAsDialog } from './scene-dialogs';

function showOpenDialog(editor: Editor): void {
  const accepts = (path: string) => editor.views.some((view) => view.matches(path));
  const onPick = (path: string) => editor.open(path);
  editor.showDialog(({ onClose }) => (
    <FilePicker title="Open scene" {...{ accepts, onPick, onClose }} />
  ));
}

function showRenameDialog(editor: Editor, path: string): void {
  editor.showDialog(({ onClose }) => (
    <PathDialog
      title="Rename or move"
      description="Scenes, tilesets, templates and worlds that name it are changed to match."
      verb="Rename"
      renames
      suggestion={path}
      onSubmit={(to) => renameFile(editor, path.replace(/\/$/, ''), to)}
      onClose={onClose}
    />
  ));
}

/** The folder that is selected under Files, or that holds what is. */
const chosenFolder = ({ state }: Editor) => folderOf(state.getState().chosenFiles.at(-1) ?? '');

function showFolderDialog(editor: Editor): void {
  async function create(path: string) {
    await editor.files.makeFolder(path);
    await editor.listFiles();
    editor.state.setState({ chosenFiles: [`${path}/`] });
  }
  const suggestion = `${chosenFolder(editor)}new folder/`;
  editor.showDialog(({ onClose }) => (
    <PathDialog title="New folder" verb="Create" onSubmit={create} {...{ suggestion, onClose }} />
  ));
}

function showMoveDialog(editor: Editor, paths: readonly string[]): void {
  const all = editor.state
    .getState()
    .entries.flatMap(({ path }) =>
      [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
    );
  const choices = [...new Set(['', ...all])].sort().map((folder) => {
    const text = folder || 'The top of the project';
    return { id: text, text, row: text, pick: () => moveInto(editor, paths, folder) };
  });
  editor.showDialog(({ onClose }) => (
    <Picker title="Move to folder" placeholder="Type part of its path" {...{ choices, onClose }} />
  ));
}

/** What makes an action work on what is selected under Files, if that is at most `most`. */
function onChosenFiles(
  run: (editor: Editor, paths: readonly string[]) => unknown,
  most = Infinity,
): Pick<Action, 'panels' | 'enabled' | 'run'> {
  return {
    panels: ['files'],
    enabled({ state }) {
      const { entries, chosenFiles } = state.getState();
      const [first] = chosenFiles;
      const isFirst = ({ path }: FileEntry) =>
        isFolder(first) ? path.startsWith(first) : path === first;
      return first !== undefined && chosenFiles.length <= most && entries.some(isFirst);
    },
    run: (editor) => run(editor, editor.state.getState().chosenFiles),
  };
}

function download(file: Document): void {
  const href = URL.createObjectURL(new Blob([file.serialize()]));
  Object.assign(document.createElement('a'), { href, download: fileNameOf(file.path) }).click();
  URL.revokeObjectURL(href);
}

function turnTab({ state }: Editor, step: number): void {
  const { tabs, active } = state.getState();
  if (active) state.setState({ active: tabs.at((tabs.indexOf(active) + step) % tabs.length) });
}

const hasTabs = (least: number) => (editor: Editor) => editor.state.getState().tabs.length >= least;
const inMenu = (group: string) => ({ menu: 'Scene', group, global: true }) as const;

// A page cannot take Ctrl+N, Ctrl+W or Ctrl+Tab from its browser, so those use Alt.
export const filesFeature: Feature = {
  panels: [
    {
      id: 'files',
      title: 'Files',
      icon: FolderTree,
      dock: 'lower-left',
      help: 'editor.md#moving-and-deleting-files',
      component: FilesPanel,
    },
  ],
  actions: [
    {
      ...inMenu('open'),
      id: 'file.new',
      title: 'New Scene…',
      icon: FilePlus2,
      keys: ['Alt+KeyN'],
      run: (editor) => editor.showDialog(NewSceneDialog),
    },
    {
      ...inMenu('open'),
      id: 'file.open',
      title: 'Open Scene…',
      icon: FolderOpen,
      keys: ['$mod+O', '$mod+P'],
      run: showOpenDialog,
    },
    documentAction({
      ...inMenu('save'),
      id: 'file.save',
      title: 'Save Scene',
      icon: Save,
      keys: ['$mod+S'],
      run: (scene, editor) => saveScene(editor, scene),
    }),
    sceneAction({
      ...inMenu('save'),
      id: 'file.save-as',
      title: 'Save Scene As…',
      keys: ['$mod+Shift+S'],
      run: (_, editor) => editor.showDialog(SaveAsDialog),
    }),
    {
      ...inMenu('save'),
      id: 'file.save-all',
      title: 'Save All',
      icon: SaveAll,
      keys: ['$mod+Alt+KeyS'],
      enabled: ({ disk }) => disk.state.getState().unsaved.length > 0,
      run: (editor) => saveDocuments(editor, editor.disk.state.getState().unsaved),
    },
    documentAction({
      ...inMenu('save'),
      id: 'file.download',
      title: 'Download a Copy',
      icon: Download,
      run: download,
    }),
    documentAction({
      ...inMenu('save'),
      id: 'file.revert',
      title: 'Revert to Saved…',
      icon: RotateCcw,
      enabled: (scene, { disk }) => disk.isUnsaved(scene) && disk.isOnDisk(scene),
      run: (scene, editor) => revertScene(editor, scene),
    }),
    {
      ...onChosenFiles((editor, [path]) => showRenameDialog(editor, path), 1),
      id: 'file.rename',
      title: 'Rename or Move…',
      icon: PencilLine,
      keys: ['F2'],
    },
    {
      ...onChosenFiles(showMoveDialog),
      id: 'file.move',
      title: 'Move to Folder…',
      icon: FolderInput,
    },
    { id: 'file.new-folder', title: 'New Folder…', icon: FolderPlus, run: showFolderDialog },
    {
      ...onChosenFiles(deleteFiles),
      id: 'file.delete',
      title: 'Delete File…',
      icon: Trash2,
      keys: ['Delete'],
    },
    {
      ...inMenu('tabs'),
      id: 'file.next',
      title: 'Next Tab',
      keys: ['Alt+PageDown'],
      enabled: hasTabs(2),
      run: (editor) => turnTab(editor, 1),
    },
    {
      ...inMenu('tabs'),
      id: 'file.previous',
      title: 'Previous Tab',
      keys: ['Alt+PageUp'],
      enabled: hasTabs(2),
      run: (editor) => turnTab(editor, -1),
    },
    {
      ...inMenu('tabs'),
      id: 'file.close',
      title: 'Close Tab',
      icon: X,
      keys: ['Alt+KeyW'],
      enabled: hasTabs(1),
      run: (editor) => {
        const { active } = editor.state.getState();
        return active && closeTab(editor, active);
      },
    },
  ],
};
