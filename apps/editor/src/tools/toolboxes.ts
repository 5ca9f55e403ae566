import type { Editor, SceneTab } from '../model';
import { TOOLS } from './catalogue';
import { Toolbox } from './toolbox';

const toolboxes = new WeakMap<SceneTab, Toolbox>();

export function toolboxOf(editor: Editor, tab: SceneTab): Toolbox {
  const box = toolboxes.get(tab) ?? new Toolbox(editor, tab, TOOLS);
  toolboxes.set(tab, box);
  return box;
}
