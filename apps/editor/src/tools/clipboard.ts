import { bareGid, boundsOf, copyObjects, floorPoint, layerRef } from '@isorama/scene';
import { objectAnchor, objectRef, pasteObjects, referencesOf } from '@isorama/scene';
import type { Clipboard, MapObject, Tile, TilePoint } from '@isorama/scene';
import type { Editor } from '../model';
import { centreCellOf } from '../nodes/edits';
import { countOf, numberNodes } from '../nodes/names';
import { stampOf } from '../tiles/geometry/stamp';
import { paintableLayers } from '../tiles/likely-layer';
import type { StampInk } from '../tiles/paints/paint';
import { bringInk } from '../tiles/pasted-ink';
import { followInk } from '../tiles/tilesets';
import { ensureLayer, mayChange } from './layers';
import { editName, unlockedFigures } from './objects/figures';
import { eraseArea } from './painting/area';
import { surfaceOf } from './painting/inking';
import { middleOf, minus } from './plane';
import type { Toolbox } from './toolbox';

/** Tiles are held with their tilesets, as a gid means something only in its own map. */
type Copied =
  | { objects: Clipboard; middle: TilePoint }
  | { ink: Required<StampInk>; layerName: string | undefined };

const clipboards = new WeakMap<Editor, Copied>();

/** Objects inside an instance belong to another scene. */
export const hasObjects = ({ tab: { selection } }: Toolbox) =>
  selection.objects.size > 0 && !selection.parts;

export const canCopy = (box: Toolbox) => box.settings.area !== undefined || hasObjects(box);
export const canPaste = ({ editor }: Toolbox) => clipboards.has(editor);

export function copy(box: Toolbox): void {
  const { scene, editor } = box;
  const { area } = box.settings;
  if (area) {
    const surface = surfaceOf(box);
    const pasted = new Map<number, Tile>();
    const tiles = (surface.capture(area)?.tiles ?? []).filter(({ gid }) => {
      const tile = scene.tile(gid);
      return tile && pasted.set(bareGid(gid), tile);
    });
    const layerName = surface.layer?.name;
    if (tiles.length > 0) {
      clipboards.set(editor, { ink: { kind: 'stamp', stamp: stampOf(tiles), pasted }, layerName });
    } else editor.output.warn('The current layer has no tiles in the selection.');
    return;
  }
  const objects = copyObjects(scene, box.tab.selection.objects);
  const anchors = objects.objects.map((object) => objectAnchor(scene.resolve(object)));
  clipboards.set(editor, { objects, middle: floorPoint(middleOf(boundsOf(anchors))) });
}

export function cut(box: Toolbox): void {
  copy(box);
  if (box.settings.area) return eraseArea(box, 'Cut tiles');
  const figures = unlockedFigures(box.scene, box.tab.selection.objects);
  box.edit(editName('Cut', figures), (tx) => {
    for (const { object } of figures.toReversed()) tx.remove(objectRef(object.id));
  });
}

const countReferences = ({ scene }: Toolbox, objects: readonly MapObject[]) =>
  objects.flatMap((object) => referencesOf(scene, object)).length;

/** Objects land under the pointer, or in the middle of the view. Tiles become the stamp. */
export function paste(box: Toolbox, pointer = box.pointer): void {
  const copied = clipboards.get(box.editor);
  if (!copied) return;
  if ('ink' in copied) {
    const ink = box.edit('Add tileset', (tx) => bringInk(tx, copied.ink));
    box.choose('brush', { ink, area: undefined });
    const namesakes = paintableLayers(box.scene).filter(({ name }) => name === copied.layerName);
    return namesakes.length === 1 ? box.suggestLayer(namesakes[0]) : followInk(box, ink);
  }
  if (!mayChange(box, 'objectgroup')) return;
  const cell = pointer ? box.scene.grid.cellAt(pointer.at) : centreCellOf(box.tab);
  const objects = box.edit('Paste', (tx) => {
    const layerId = ensureLayer(box, tx, 'objectgroup');
    const copies = pasteObjects(tx, layerId, copied.objects, minus(cell, copied.middle));
    numberNodes(tx, copies);
    return copies;
  });
  box.tab.select({ objects });
  box.choose('select');
  const pasted = objects.flatMap((id) => box.scene.object(id) ?? []);
  const lost = countReferences(box, copied.objects.objects) - countReferences(box, pasted);
  if (lost > 0)
    box.editor.output.notice(`Left out ${countOf(lost, 'link')} to nodes of the other scene.`);
}

/** Copies stay in place and on their own layers, and become the selection. */
export function duplicate(box: Toolbox): void {
  const { scene } = box;
  const figures = unlockedFigures(scene, box.tab.selection.objects);
  const clipboard = copyObjects(
    scene,
    figures.map(({ object }) => object.id),
  );
  const homes = clipboard.objects.flatMap(({ id }) => scene.layerOf(id)?.id ?? []);
  if (homes.length === 0) return box.editor.output.warn('What is selected is locked.');
  const objects = box.edit(editName('Duplicate', figures), (tx) => {
    // One paste, so that references among the objects follow them to their copies.
    const copies = pasteObjects(tx, homes[0], clipboard);
    copies.forEach((id, i) => homes[i] !== homes[0] && tx.move(objectRef(id), layerRef(homes[i])));
    numberNodes(tx, copies);
    return copies;
  });
  box.tab.select({ objects });
}
