import {
  copyObjects,
  floorPoint,
  gidFlags,
  objectAnchor,
  objectRef,
  pasteObjects,
} from '@isorama/scene';
import { boundsOf, layerRef, toggleFlags, useTile } from '@isorama/scene';
import type { Clipboard, Tile, TilePoint } from '@isorama/scene';
import type { Editor } from '../model';
import { centreCellOf } from '../nodes/edits';
import { numberNodes } from '../nodes/names';
import { stampOf, type PlacedTile } from '../tiles/geometry/stamp';
import { currentTile } from '../tiles/tile-names';
import { ensureLayer, mayChange } from './layers';
import { editName, unlockedFigures } from './objects/figures';
import { eraseArea } from './painting/area';
import { surfaceOf } from './painting/inking';
import { middleOf, minus } from './plane';
import type { Toolbox } from './toolbox';

/** Tiles are held with their tilesets, as a gid means something only in its own map. */
type Copied =
  { objects: Clipboard; middle: TilePoint } | { tiles: readonly (PlacedTile & { tile: Tile })[] };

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
    const tiles = (surfaceOf(box).capture(area)?.tiles ?? []).flatMap((placed) => {
      const tile = scene.tile(placed.gid);
      return tile ? [{ ...placed, tile }] : [];
    });
    if (tiles.length > 0) clipboards.set(editor, { tiles });
    else editor.output.warn('The current layer has no tiles in the selection.');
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

/** Objects land under the pointer, or in the middle of the view. Tiles become the stamp. */
export function paste(box: Toolbox, pointer = box.pointer): void {
  const copied = clipboards.get(box.editor);
  if (!copied) return;
  if ('tiles' in copied) {
    const tiles = box.edit('Add tileset', (tx) =>
      copied.tiles.map(({ x, y, gid, tile }) => {
        return { x, y, gid: toggleFlags(useTile(tx, currentTile(tile)), gidFlags(gid)) };
      }),
    );
    return box.choose('brush', { ink: { kind: 'stamp', stamp: stampOf(tiles) }, area: undefined });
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
