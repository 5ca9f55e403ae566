import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { preferencesOf, toolboxOf, type Toolbox } from '../tools';
import { useEditor } from '../workspace/use-editor';

/** A scene's tools. Renders again when their settings, the preferences or the selection change. */
export function useToolbox(tab: SceneTab): Toolbox {
  const editor = useEditor();
  const box = toolboxOf(editor, tab);
  useStore(box.state);
  useStore(preferencesOf(editor));
  useStore(tab.state);
  return box;
}
