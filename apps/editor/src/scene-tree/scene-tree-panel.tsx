import type { DragTarget, ItemInstance, TreeConfig } from '@headless-tree/core';
import type { Change, Problem } from '@isorama/scene';
import { EmptyState, TextField, Toolbar } from '@isorama/ui';
import { ListTree } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { FILE_DRAG_TYPE, kindOf, Signal, type Editor, type SceneTab } from '../model';
import { canHold, moveNodes, selectedNodes } from '../nodes/edits';
import { instanceScene, selectedInstances } from '../nodes/instances';
import { problemsOf } from '../problems/problems';
import { preferencesOf } from '../toolbox';
import { ActionButtons, type MenuEntry } from '../workspace/action-controls';
import { TREE_ROOT } from '../workspace/tree-source';
import { TreeView } from '../workspace/tree-view';
import { useEditor, useSceneTab } from '../workspace/use-editor';
import { SceneRow } from './scene-row';
import {
  isPartRow,
  layerRow,
  MAP_ROW,
  objectRow,
  refOfRow,
  rowsOfSelection,
  sceneRows,
  selectRows,
} from './scene-rows';
import './scene-tree.css';

/** Asks for a row to be renamed in place. */
export const renameRequests = new Signal<string>();

/** Changes to these show in no row, so dragging and painting never redraw the tree. */
const UNSHOWN_FIELDS = new Set(['x', 'y', 'width', 'height', 'rotation', 'points']);

const reshapes = ({ ops }: Change) =>
  ops.length === 0 ||
  ops.some((op) => op.op !== 'cells' && !(op.op === 'set' && UNSHOWN_FIELDS.has(op.field)));

export function SceneTreePanel() {
  const tab = useSceneTab();
  if (!tab) return <EmptyState icon={ListTree} title="No scene is open" />;
  return <SceneTree key={tab.path} tab={tab} />;
}

function SceneTree({ tab }: { tab: SceneTab }) {
  const editor = useEditor();
  const { scene } = tab;
  const { selection, layerId } = useStore(tab.state);
  const found = useStore(problemsOf(editor).state, (state) => state.inScene);
  const [filter, setFilter] = useState('');
  const [renaming, setRenaming] = useState<string>();
  // Wrapped anew when the tree's shape changes, since a scene is changed in place.
  const [shape, setShape] = useState({ scene });
  useEffect(() => scene.subscribe((change) => reshapes(change) && setShape({ scene })), [scene]);
  useEffect(() => renameRequests.listen(setRenaming), []);

  const source = useMemo(() => sceneRows(shape.scene, filter), [shape, filter]);
  const selected = useMemo(() => rowsOfSelection(selection), [selection]);
  const problems = useMemo(() => problemsByRow(found), [found]);

  function activate(row: string) {
    const ref = refOfRow(row);
    if (ref.type !== 'object') return ref.type === 'layer' && setRenaming(row);
    editor.reveal.emit({ objects: [ref.id] });
  }

  return (
    <>
      <Toolbar label="Scene tree" className="panel-toolbar">
        <ActionButtons ids={['node.add', 'instance.add']} />
        <TextField
          live
          label="Filter nodes"
          placeholder="Filter"
          value={filter}
          onChange={setFilter}
        />
        <LayerViewButtons tab={tab} />
      </Toolbar>
      <TreeView
        key={String(filter === '')}
        label="Scene tree"
        {...{ source, selected }}
        onSelect={(rows) => selectRows(tab, rows)}
        onActivate={activate}
        menu={() => menuFor(tab)}
        dragging={dragging(editor, tab, filter === '' && renaming === undefined)}
        row={(row) => (
          <SceneRow
            {...{ tab, shape, row }}
            problems={problems.get(row)}
            current={layerId !== undefined && row === layerRow(layerId)}
            onRenamed={row === renaming ? () => setRenaming(undefined) : undefined}
          />
        )}
      />
    </>
  );
}

function LayerViewButtons({ tab }: { tab: SceneTab }) {
  useStore(tab.state, ({ solo }) => solo);
  useStore(preferencesOf(useEditor()), ({ dimOthers }) => dimOthers);
  return <ActionButtons ids={['view.solo', 'view.dim']} />;
}

function problemsByRow(problems: readonly Problem[]): Map<string, Problem[]> {
  const rows = new Map<string, Problem[]>();
  for (const problem of problems) {
    const { node, layer } = problem;
    // An instance is marked for what is wrong inside it too.
    const objects = node ? new Set([objectRow(node), objectRow(parseInt(node))]) : undefined;
    for (const row of objects ?? [layer === undefined ? MAP_ROW : layerRow(layer)]) {
      if (!rows.get(row)?.push(problem)) rows.set(row, [problem]);
    }
  }
  return rows;
}

function dragging(editor: Editor, tab: SceneTab, allowed: boolean): Partial<TreeConfig<string>> {
  const rowOf = (item: ItemInstance<string>) => item.getId();
  const parentOf = ({ item }: DragTarget<string>) => refOfRow(rowOf(item));
  const carriesFile = ({ types }: DataTransfer) => types.includes(FILE_DRAG_TYPE);
  return {
    canDrag: (items) =>
      allowed && items.map(rowOf).every((row) => row !== MAP_ROW && !isPartRow(row)),
    canDrop: (_, target) =>
      rowOf(target.item) !== TREE_ROOT &&
      selectedNodes(tab).every((node) => canHold(tab.scene, parentOf(target), node)),
    onDrop: (_, target) => {
      const index = 'childIndex' in target ? target.childIndex : undefined;
      return editor.attempt(() =>
        moveNodes(tab.scene, selectedNodes(tab), parentOf(target), index),
      );
    },
    canDragForeignDragObjectOver: carriesFile,
    canDropForeignDragObject: carriesFile,
    onDropForeignDragObject: (data, target) => {
      const path = data.getData(FILE_DRAG_TYPE);
      const parent = parentOf(target);
      if (kindOf(path) !== 'scene')
        return editor.output.notice('Drop that on the viewport instead.');
      if (parent.type === 'layer') tab.setLayer(parent.id);
      return editor.attempt(() => instanceScene(editor, tab, path));
    },
  };
}

function menuFor(tab: SceneTab): MenuEntry[] {
  const { objects, layers, parts } = tab.selection;
  const add = ['node.add', 'instance.add'];
  if (parts) return ['node.rename', 'node.visible', '-', 'instance.open'];
  if (objects.size + layers.size === 0) return [...add, '-', 'edit.paste', '-', 'play.set-main'];
  const own =
    objects.size > 0
      ? ['edit.cut', 'edit.copy', 'edit.paste', 'edit.duplicate', '-', 'view.frame']
      : ['edit.paste', 'node.duplicate-layer', '-', 'view.solo'];
  const instances = [
    ...(selectedInstances(tab).length > 0 ? ['instance.open', 'instance.make-local'] : []),
    ...(objects.size > 0 ? ['instance.save-selection', 'node.save-template', '-'] : []),
  ];
  const arrange = ['node.visible', 'node.lock', 'node.rename', 'node.up', 'node.down'];
  return [...add, '-', ...own, ...arrange, '-', ...instances, 'node.delete'];
}
