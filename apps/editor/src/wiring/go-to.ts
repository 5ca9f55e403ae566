import type { SceneObject } from '@isorama/scene';
import type { Editor } from '../model';
import { isPainted, wiringOf } from '../nodes/wiring';
import { selectNode } from './pairs';

/** Brings a node of the scene in front to the middle of the view, though it be inside an instance. */
export function reveal(editor: Editor, object: SceneObject): void {
  const scene = editor.tab?.scene;
  if (scene) editor.reveal.emit({ at: wiringOf(scene).tileOf(object) });
}

export function goTo(editor: Editor, object: SceneObject): void {
  if (editor.tab && !isPainted(object)) selectNode(editor.tab, object.key);
  reveal(editor, object);
}
