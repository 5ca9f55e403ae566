import { sceneAction, type Action, type Editor, type SceneTab } from '../model';
import type { Toolbox } from './toolbox';
import { toolboxOf } from './toolboxes';

/** Where bare letters are shortcuts. Elsewhere they belong to a list's type-ahead. */
export const MAP_PANELS = ['documents', 'tiles', 'furniture', 'scene'];

export interface BoxAction extends Omit<Action, 'enabled' | 'checked' | 'keysApply' | 'run'> {
  enabled?(box: Toolbox): boolean;
  checked?(box: Toolbox): boolean;
  keysApply?(box: Toolbox): boolean;
  run(box: Toolbox): unknown;
}

/** An action on the tools of the scene in front. */
export function boxAction({ enabled, checked, keysApply, run, ...rest }: BoxAction): Action {
  const onBox =
    <Result>(use: (box: Toolbox) => Result) =>
    (tab: SceneTab, editor: Editor) =>
      use(toolboxOf(editor, tab));
  return {
    ...sceneAction({
      ...rest,
      enabled: enabled && onBox(enabled),
      checked: checked && onBox(checked),
      run: onBox(run),
    }),
    keysApply: keysApply && ((editor) => !!editor.tab && onBox(keysApply)(editor.tab, editor)),
  };
}
