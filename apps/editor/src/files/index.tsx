import type { Document } from '@isorama/scene';
import {
  Download,
  FilePlus2,
  FolderOpen,
  FolderTree,
  PencilLine,
  RotateCcw,
  Save,
  SaveAll,
  Trash2,
  X,
} from 'lucide-react';
import {
  documentAction,
  fileNameOf,
  sceneAction,
  type Action,
  type Editor,
  type Feature,
} from '../model';
import { FilePicker } from './file-picker';
import { isFolder } from './file-tree';
import { FilesPanel } from './files-panel';
import { deleteFile, renameFile } from './moving';
import { PathDialog } from './path-dialog';
import { closeTab, revertScene, saveDocuments, saveScene } from './saving';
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

/** What makes an action work on the file that is selected under Files. */
function onChosenFile(
  run: (editor: Editor, path: string) => unknown,
): Pick<Action, 'panels' | 'enabled' | 'run'> {
  const pathIn = ({ state }: Editor) => state.getState().chosenFile ?? '';
  return {
    panels: ['files'],
    enabled: (editor) =>
      editor.state.getState().entries.some(({ path }) => path === pathIn(editor)),
    run: (editor) => run(editor, pathIn(editor)),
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
    { id: 'files', title: 'Files', icon: FolderTree, dock: 'lower-left', component: FilesPanel },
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
      ...onChosenFile(showRenameDialog),
      enabled: ({ state }) => {
        const { entries, chosenFile = '' } = state.getState();
        return entries.some(({ path }) =>
          isFolder(chosenFile) ? path.startsWith(chosenFile) : path === chosenFile,
        );
      },
      id: 'file.rename',
      title: 'Rename or Move…',
      icon: PencilLine,
      keys: ['F2'],
    },
    {
      ...onChosenFile(deleteFile),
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
