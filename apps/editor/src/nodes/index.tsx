import { objectAt } from '@isorama/scene';
import {
  ArrowDown,
  ArrowUp,
  Clapperboard,
  CopyPlus,
  Link,
  PackagePlus,
  Plus,
  Stamp,
  Unlink,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { sceneAction, type Editor, type Feature, type SceneTab } from '../model';
import { toolboxOf } from '../toolbox';
import { deleteAction, hasOwnNodes } from './delete-action';
import { duplicateLayers, shiftSelection } from './edits';
import { makeSelectionLocal, selectedInstances } from './instances';
import {
  AddNodeDialog,
  InstanceDialog,
  SaveSelectionDialog,
  SaveTemplateDialog,
  type NodeDialogProps,
} from './node-dialogs';

const showing = (Dialog: ComponentType<NodeDialogProps>) => (tab: SceneTab, editor: Editor) =>
  editor.showDialog(({ onClose }) => <Dialog {...{ tab, onClose }} />);

function sourceOfSelected(tab: SceneTab): string | undefined {
  const part = tab.selection.parts && objectAt(tab.scene, tab.selection.parts[0]);
  const instance = part || selectedInstances(tab).at(0);
  return instance?.type === 'Instance' ? instance.properties.path('scene') : instance?.scene.path;
}

export const nodesFeature: Feature = {
  actions: [
    sceneAction({
      id: 'node.add',
      title: 'Add Node…',
      icon: Plus,
      menu: 'Node',
      group: 'add',
      keys: ['$mod+A'],
      run: showing(AddNodeDialog),
    }),
    sceneAction({
      id: 'instance.add',
      title: 'Instance Scene…',
      icon: Link,
      menu: 'Node',
      group: 'add',
      keys: ['$mod+Shift+A'],
      run: showing(InstanceDialog),
    }),
    sceneAction({
      id: 'node.duplicate-layer',
      title: 'Duplicate Layer',
      icon: CopyPlus,
      menu: 'Node',
      group: 'arrange',
      keys: ['$mod+D'],
      enabled: ({ selection }) => selection.layers.size > 0,
      run: duplicateLayers,
    }),
    sceneAction({
      id: 'node.up',
      title: 'Move Up',
      icon: ArrowUp,
      menu: 'Node',
      group: 'arrange',
      keys: ['$mod+ArrowUp'],
      enabled: hasOwnNodes,
      run: (tab) => shiftSelection(tab, -1),
    }),
    sceneAction({
      id: 'node.down',
      title: 'Move Down',
      icon: ArrowDown,
      menu: 'Node',
      group: 'arrange',
      keys: ['$mod+ArrowDown'],
      enabled: hasOwnNodes,
      run: (tab) => shiftSelection(tab, 1),
    }),
    sceneAction({
      id: 'instance.open',
      title: 'Open Instanced Scene',
      icon: Clapperboard,
      menu: 'Node',
      group: 'instances',
      enabled: (tab) => sourceOfSelected(tab) !== undefined,
      run: (tab, editor) => editor.open(sourceOfSelected(tab) ?? ''),
    }),
    sceneAction({
      id: 'instance.make-local',
      title: 'Make Local',
      icon: Unlink,
      menu: 'Node',
      group: 'instances',
      enabled: (tab) => selectedInstances(tab).length > 0,
      run: makeSelectionLocal,
    }),
    sceneAction({
      id: 'instance.save-selection',
      title: 'Save Selection as Scene…',
      icon: PackagePlus,
      menu: 'Node',
      group: 'instances',
      enabled: (tab, editor) =>
        (hasOwnNodes(tab) && tab.selection.objects.size > 0) ||
        toolboxOf(editor, tab).settings.area !== undefined,
      run: showing(SaveSelectionDialog),
    }),
    sceneAction({
      id: 'node.save-template',
      title: 'Save as Template…',
      icon: Stamp,
      menu: 'Node',
      group: 'instances',
      enabled: (tab) => hasOwnNodes(tab) && tab.selection.objects.size === 1,
      run: showing(SaveTemplateDialog),
    }),
    deleteAction,
  ],
};
