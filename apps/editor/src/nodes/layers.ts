import type { Layer, Scene, Transaction } from '@isorama/scene';
import type { Toolbox } from '../toolbox/toolbox';
import { addLayerOnFloor } from './floor-edits';

type Target = 'tilelayer' | 'objectgroup';

const NEW_NAMES = { tilelayer: 'Ground', objectgroup: 'Objects' };

/** The layer where tiles are painted, or where objects are placed. */
export function currentLayer<Type extends Target>({ tab, scene }: Toolbox, type: Type) {
  const { tileLayerId, objectLayerId } = tab.state.getState();
  const id = type === 'tilelayer' ? tileLayerId : objectLayerId;
  return (id === undefined ? undefined : scene.layer(id)) as (Layer & { type: Type }) | undefined;
}

export const lockedText = ({ name }: Layer) =>
  `The layer "${name}" is locked. Unlock it, or choose another.`;

/** Why the current layer cannot be changed, if it cannot. */
export function refusal(box: Toolbox, type: Target): string | undefined {
  const layer = currentLayer(box, type);
  if (!layer) return undefined;
  if (box.scene.layerState(layer).locked) return lockedText(layer);
  if (box.tab.shows(layer)) return undefined;
  const remedy = box.tab.state.getState().solo ? 'End the solo' : 'Show it';
  return `The layer "${layer.name}" is hidden. ${remedy}, or choose another.`;
}

/** Whether the current layer can be changed. If not, tells the user why. */
export function mayChange(box: Toolbox, type: Target): boolean {
  const reason = refusal(box, type);
  if (reason) box.editor.output.warn(reason);
  return !reason;
}

/** The current layer's id. A floor that has no such layer gets one, in the same undo step. */
export function ensureLayer(box: Toolbox, tx: Transaction<Scene>, type: Target): number {
  const current = currentLayer(box, type);
  if (current) return current.id;
  const id = addLayerOnFloor(tx, type, NEW_NAMES[type], box.tab.floor);
  box.tab.setLayer(id);
  return id;
}
