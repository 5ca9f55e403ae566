import {
  copyObjects,
  pasteObjects,
  type Clipboard,
  type SceneTransaction,
  type TilePoint,
} from '@isorama/scene';
import { numberNodes } from '../model/names';

/** Pastes each of a clipboard's objects on its own layer in `homes`, and gives the copies' ids. */
export function pasteOnLayers(
  tx: SceneTransaction,
  clipboard: Clipboard,
  homes: readonly number[],
  offset?: TilePoint,
): number[] {
  if (homes.length === 0) return [];
  // One paste, so that references among the objects follow them to their copies.
  const copies = pasteObjects(tx, homes, clipboard, offset);
  numberNodes(tx, copies);
  return copies;
}

/** Copies stay in place and on their own layers. */
export function duplicateInPlace(tx: SceneTransaction, ids: readonly number[]): number[] {
  const scene = tx.document;
  const clipboard = copyObjects(scene, ids);
  const homes = clipboard.objects.flatMap(({ id }) => scene.layerOf(id)?.id ?? []);
  return pasteOnLayers(tx, clipboard, homes);
}
