import type { Editor, SceneTab } from '../model';
import { Toolbox, type Tools } from './toolbox';

const toolsByEditor = new WeakMap<Editor, Tools>();
const toolboxes = new WeakMap<SceneTab, Toolbox>();

/** Gives an editor the tools that each of its scenes will have. */
export function equip(editor: Editor, tools: Tools): void {
  toolsByEditor.set(editor, tools);
}

export function toolboxOf(editor: Editor, tab: SceneTab): Toolbox {
  const tools = toolsByEditor.get(editor);
  if (!tools) throw new Error('The editor was started with no tools.');
  const box = toolboxes.get(tab) ?? new Toolbox(editor, tab, tools);
  toolboxes.set(tab, box);
  return box;
}
