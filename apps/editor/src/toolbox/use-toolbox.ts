import type { Op, Scene } from '@isorama/scene';
import { useEffect, useReducer } from 'react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { useEditor } from '../workspace/use-editor';
import { preferencesOf, type Toolbox } from './toolbox';
import { toolboxOf } from './toolboxes';

/** A scene's tools. Renders again when their settings, the preferences or the current layers change. */
export function useToolbox(tab: SceneTab): Toolbox {
  const editor = useEditor();
  const box = toolboxOf(editor, tab);
  useStore(box.state);
  useStore(preferencesOf(editor));
  useStore(tab.state, (state) => state.tileLayerId);
  useStore(tab.state, (state) => state.objectLayerId);
  useStore(tab.state, (state) => state.solo);
  useStore(tab.state, (state) => state.floor);
  useStore(tab.state, (state) => state.floorView);
  return box;
}

/** Renders again when a scene's layers or tilesets change, but not at each step of a stroke or a drag. */
export function useLayersAndTilesets(scene: Scene): void {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(
    () =>
      scene.subscribe(({ ops }) => {
        if (ops.length === 0 || !ops.every(isContent)) refresh();
      }),
    [scene],
  );
}

const isContent = (op: Op) => op.op === 'cells' || (op.op === 'set' && op.target.type === 'object');
