import { Eye, ListTree, Lock, PencilLine } from 'lucide-react';
import { flushSync } from 'react-dom';
import { sceneAction, type Feature, type SceneTab } from '../model';
import { hasLock, setLocked } from '../model/locks';
import { setRows } from './scene-row';
import { layerOfRow, objectOfRow, rowsOfSelection } from './scene-rows';
import { renameRequests, SceneTreePanel } from './scene-tree-panel';

const countSelected = ({ selection }: SceneTab) =>
  selection.parts?.length ?? selection.objects.size + selection.layers.size;

function toggleVisible({ scene, selection }: SceneTab): void {
  const rows = rowsOfSelection(selection);
  const visible = !rows.some((row) => (layerOfRow(scene, row) ?? objectOfRow(scene, row))?.visible);
  setRows(scene, visible ? 'Show' : 'Hide', rows, { visible });
}

function toggleLocked({ scene, selection }: SceneTab): void {
  const all = rowsOfSelection({ ...selection, parts: undefined }).every((row) => {
    const object = objectOfRow(scene, row);
    return object ? hasLock(object) : layerOfRow(scene, row)?.locked;
  });
  setLocked(scene, selection, !all);
}

export const sceneTreeFeature: Feature = {
  panels: [
    {
      id: 'scene',
      title: 'Scene',
      icon: ListTree,
      dock: 'left',
      help: 'editor.md#scene-tree-and-inspector',
      component: SceneTreePanel,
    },
  ],
  actions: [
    sceneAction({
      id: 'node.rename',
      title: 'Rename',
      icon: PencilLine,
      menu: 'Node',
      group: 'row',
      keys: ['F2'],
      enabled: (tab) => countSelected(tab) === 1,
      run: ({ selection }, editor) => {
        flushSync(() => editor.showPanel.emit('scene'));
        renameRequests.emit(rowsOfSelection(selection)[0]);
      },
    }),
    sceneAction({
      id: 'node.visible',
      title: 'Hide or Show',
      icon: Eye,
      menu: 'Node',
      group: 'row',
      keys: ['$mod+Shift+H'],
      enabled: (tab) => countSelected(tab) > 0,
      run: toggleVisible,
    }),
    sceneAction({
      id: 'node.lock',
      title: 'Lock or Unlock',
      icon: Lock,
      menu: 'Node',
      group: 'row',
      keys: ['$mod+L'],
      enabled: (tab) => countSelected(tab) > 0,
      run: toggleLocked,
    }),
  ],
};
