import {
  boundsOf,
  copyObjects,
  floorPoint,
  objectAnchor,
  objectRef,
  type Clipboard,
  type TilePoint,
} from '@isorama/scene';
import { editName, unlockedFigures } from '../geometry/figures';
import { middleOf, minus } from '../geometry/plane';
import type { Editor } from '../model';
import { duplicateInPlace, pasteOnLayers } from '../nodes/duplicate';
import { centreCellOf } from '../nodes/edits';
import { withOtherEnds } from '../nodes/flights';
import { objectLayerOn } from '../nodes/floor-edits';
import { ensureLayer, mayChange } from '../nodes/layers';
import type { Cutout } from '../toolbox/held';
import type { Toolbox } from '../toolbox/toolbox';
import { eraseArea } from './areas/carrying';
import { chosenLayers, describeChosen, objectsIn } from './areas/chosen';
import { cutOut } from './areas/cutout';
import { pasteCutout, takeUp, tellOfLostLinks } from './areas/stamp-tool';

interface Objects {
  objects: Clipboard;
  middle: TilePoint;
  /** For each object, how many floors it was above the current one. */
  rises: readonly number[];
}

type Copied = Objects | { cutout: Cutout };

const clipboards = new WeakMap<Editor, Copied>();

/** Objects inside an instance belong to another scene. */
export const hasObjects = ({ tab: { selection } }: Toolbox) =>
  selection.objects.size > 0 && !selection.parts;

export const canCopy = (box: Toolbox) => box.settings.area !== undefined || hasObjects(box);
export const canPaste = ({ editor }: Toolbox) => clipboards.has(editor);

/** What the selected cells hold on the chosen layers. If that is nothing, tells the user. */
export function selectedCutout(box: Toolbox): Cutout | undefined {
  const { area } = box.settings;
  const layers = chosenLayers(box);
  const cutout = area && cutOut(box.scene, layers, area, objectsIn(box, layers, area));
  if (!cutout) box.editor.output.warn(`The selection is empty on ${describeChosen(box)}.`);
  return cutout;
}

export function copy(box: Toolbox): void {
  const { scene, editor } = box;
  if (box.settings.area) {
    const cutout = selectedCutout(box);
    if (cutout) clipboards.set(editor, { cutout });
    return;
  }
  const objects = copyObjects(scene, withOtherEnds(scene, box.tab.selection.objects));
  const rises = objects.objects.map(({ id }) => scene.floors.ofObject(id) - box.tab.floor);
  const anchors = objects.objects.map((object) => objectAnchor(scene.resolve(object)));
  clipboards.set(editor, { objects, rises, middle: floorPoint(middleOf(boundsOf(anchors))) });
}

export function cut(box: Toolbox): void {
  copy(box);
  if (box.settings.area) return eraseArea(box, 'Cut tiles', false);
  const figures = unlockedFigures(box.scene, withOtherEnds(box.scene, box.tab.selection.objects));
  box.edit(editName('Cut', figures), (tx) => {
    for (const { object } of figures.toReversed()) tx.remove(objectRef(object.id));
  });
}

/** Objects land under the pointer, or in the middle of the view. Cells become the stamp. */
export function paste(box: Toolbox, pointer = box.pointer): void {
  const copied = clipboards.get(box.editor);
  if (!copied) return;
  if ('cutout' in copied) return takeUp(box, copied.cutout);
  const cell = pointer ? box.stack.cellAt(pointer.at, box.tab.floor) : centreCellOf(box.tab);
  pasteObjects(box, copied, minus(cell, copied.middle));
}

/** All lands on the cells that it was copied from. */
export function pasteInPlace(box: Toolbox): void {
  const copied = clipboards.get(box.editor);
  const step = { x: 0, y: 0 };
  if (!copied) return;
  if (box.settings.held) box.choose('area');
  if ('cutout' in copied) pasteCutout(box, copied.cutout, { twists: [], step });
  else pasteObjects(box, copied, step);
}

function pasteObjects(
  box: Toolbox,
  { objects: clipboard, rises }: Objects,
  offset: TilePoint,
): void {
  if (!mayChange(box, 'objectgroup')) return;
  box.choose('select');
  const { floor } = box.tab;
  const objects = box.edit('Paste', (tx) => {
    const layerId = ensureLayer(box, tx, 'objectgroup');
    const homes = rises.map((rise) => (rise ? objectLayerOn(tx, floor + rise) : layerId));
    return pasteOnLayers(tx, clipboard, homes, offset);
  });
  selectHere(box, objects);
  tellOfLostLinks(box, clipboard.objects, objects);
}

/** The copies become the selection. */
export function duplicate(box: Toolbox): void {
  const figures = unlockedFigures(box.scene, withOtherEnds(box.scene, box.tab.selection.objects));
  if (figures.length === 0) return box.editor.output.warn('What is selected is locked.');
  const ids = figures.map(({ object }) => object.id);
  selectHere(
    box,
    box.edit(editName('Duplicate', figures), (tx) => duplicateInPlace(tx, ids)),
  );
}

/** Those on the current floor come first, so that it stays the current one. */
function selectHere({ scene, tab }: Toolbox, ids: readonly number[]): void {
  const isAway = (id: number) => Number(scene.floors.ofObject(id) !== tab.floor);
  tab.select({ objects: ids.toSorted((a, b) => isAway(a) - isAway(b)) });
}
