import { Trash2 } from 'lucide-react';
import { sceneAction, type SceneTab } from '../model';
import { toolboxOf } from '../toolbox/toolboxes';
import { deleteSelection } from './edits';

/** What is inside an instance belongs to another scene, and cannot be moved or deleted here. */
export const hasOwnNodes = ({ selection: { objects, layers, parts } }: SceneTab) =>
  objects.size + layers.size > 0 && !parts;

export const deleteAction = sceneAction({
  id: 'node.delete',
  title: 'Delete',
  icon: Trash2,
  menu: 'Edit',
  group: 'delete',
  keys: ['Delete', 'Backspace'],
  panels: ['documents', 'scene'],
  // Under Select Tiles, a layer is selected in order to work on its tiles.
  keysApply: (editor) =>
    !editor.tab?.selection.layers.size || !toolboxOf(editor, editor.tab).selectsTiles,
  enabled: hasOwnNodes,
  run: deleteSelection,
});
