import { resolvePath } from '@isorama/scene';
import { figureOf } from '../geometry/figures';
import { inkedTiles } from '../inspector/ink-inspector';
import { kindOf, Signal, type Editor } from '../model';
import { toolboxOf } from '../toolbox/toolboxes';
import { finderOf } from './finder';
import type { Kind, Terms } from './form';

/** Asks the Find panel to take the keyboard. */
export const focusRequests = new Signal<void>();

/** Brings up the Find panel, on a search if one is given. */
export function showFind(editor: Editor, wanted?: Terms): void {
  const { form } = finderOf(editor);
  const [kind] = Object.keys(wanted ?? {}) as Kind[];
  if (kind) form.setState((now) => ({ kind, wanted: { ...now.wanted, ...wanted } }));
  editor.showPanel.emit('find');
  // Once it is in front.
  setTimeout(() => focusRequests.emit());
}

export const findFile = (editor: Editor, path: string) =>
  showFind(editor, kindOf(path) === 'template' ? { template: path } : { scene: path });

/** What most tells the one selected object from others, or the one tile in hand. */
export function termsInHand(editor: Editor): Terms | undefined {
  const box = editor.tab && toolboxOf(editor, editor.tab);
  if (!box) return undefined;
  if (box.painting) {
    const tiles = inkedTiles(box);
    return tiles.length === 1 ? { tile: tiles[0] } : undefined;
  }
  const [id, ...others] = box.tab.selection.objects;
  const object = others.length === 0 ? figureOf(box.scene, id)?.object : undefined;
  if (!object) return undefined;
  const { source, type, tile, properties } = object;
  if (source.template) return { template: resolvePath(box.scene.path, source.template) };
  if (type === 'Instance') return { scene: properties.path('scene') };
  return tile ? { tile } : object.class ? { class: object.class } : undefined;
}
