import {
  cornersOf,
  objectRef,
  referencesOf,
  type MapObject,
  type Region,
  type SceneTransaction,
} from '@isorama/scene';
import { editTiles } from '../../automap/drawing';
import { latticeOf, rectAround } from '../../geometry/lattice';
import { minus, plus } from '../../geometry/plane';
import { stampOf, type Twist } from '../../geometry/stamp';
import { countOf } from '../../model/names';
import { followInk, paintableLayers } from '../../tiles/likely-layer';
import { bringInk } from '../../tiles/pasted-ink';
import type { Cutout, Held } from '../../toolbox/held';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Pointer, Preview, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { MAX_PREVIEW_TILES, wholeSurfaceOf } from '../painting/inking';
import { layersInView, objectsIn } from './chosen';
import { bringTilesets, cellsOf, cutOut, layCutout, layObjects, tilesOnMap } from './cutout';
import { destinationsIn, ensureLayers } from './destinations';
import { movedPoint, steppedGhosts, warnOfInstances, type Motion } from './motion';

const NO_STEP = { x: 0, y: 0 };

const trailsIn = ({ layers }: Cutout) => layers.map(({ trail }) => trail);

const layersFor = (box: Toolbox, tx: SceneTransaction, cutout: Cutout) =>
  ensureLayers(tx, trailsIn(cutout), destinationsIn(box.tab, trailsIn(cutout)));

function posed(box: Toolbox, cutout: Cutout, twists: readonly Twist[], step: object): Held {
  const { scene } = box;
  const motion = { twists, step: NO_STEP };
  const lattice = latticeOf(scene.map);
  const bounds = rectAround(cellsOf(cutout).map((cell) => movedPoint(cell, motion, lattice)));
  const isSmall = cutout.objects.length > 0 && cutout.objects.length <= MAX_PREVIEW_TILES;
  const ghosts = !isSmall
    ? []
    : scene.rehearse((tx) =>
        layObjects(tx, cutout, layersFor(box, tx, cutout), motion).map((id, index) => {
          const object = tx.get(objectRef(id));
          const { tile } = scene.resolve(object);
          return { layer: cutout.objects[index].layer, object: { ...object, tile, id: 0 } };
        }),
      );
  return { cutout, twists, bounds, ghosts, step };
}

/** Tiles of one layer become the brush's stamp. Anything more goes to the stamp tool. */
export function takeUp(box: Toolbox, cutout: Cutout): void {
  const [{ tiles, trail }] = cutout.layers;
  box.choose('brush', { area: undefined });
  if (cutout.layers.length === 1 && tiles.length > 0) {
    const pasted = { kind: 'stamp', stamp: stampOf(tiles), pasted: cutout.tiles } as const;
    const ink = box.edit('Add tileset', (tx) => bringInk(tx, pasted));
    box.set({ ink });
    const namesakes = paintableLayers(box.tab).filter(({ name }) => name === trail.at(-1)?.name);
    return namesakes.length === 1 ? box.suggestLayer(namesakes[0]) : followInk(box, ink);
  }
  const step = {};
  // The preview is drawn on them.
  const prepare = (tx: SceneTransaction) => (layersFor(box, tx, cutout), bringTilesets(tx, cutout));
  box.edit('Paste', prepare, step);
  box.choose('stamp', { held: posed(box, cutout, [], step) });
}

/** Takes up all that is in view in some cells. */
export function pickUp(box: Toolbox, region: Region): void {
  const layers = layersInView(box);
  const cutout = cutOut(box.scene, layers, region, objectsIn(box, layers, region));
  if (cutout) takeUp(box, cutout);
  else box.editor.output.log('There is nothing there.');
}

export function twistHeld(box: Toolbox, twists: readonly Twist[]): void {
  const { held } = box.settings;
  if (held) box.set({ held: posed(box, held.cutout, [...held.twists, ...twists], held.step) });
}

/** Lays a cutout in one undo step. */
export function pasteCutout(box: Toolbox, cutout: Cutout, motion: Motion, merge?: object): void {
  const { scene, editor } = box;
  const lay = (tx: SceneTransaction) => layCutout(tx, cutout, layersFor(box, tx, cutout), motion);
  const copies = editTiles(box, 'Paste', lay, merge);
  tellOfLostLinks(box, cutout.clipboard.objects, copies);
  if (motion.twists.length > 0) warnOfInstances(editor, scene, copies);
}

export function tellOfLostLinks(
  box: Toolbox,
  originals: readonly MapObject[],
  copies: readonly number[],
) {
  const { scene } = box;
  const count = (objects: readonly MapObject[]) =>
    objects.flatMap((one) => referencesOf(scene, one)).length;
  const lost = count(originals) - count(copies.flatMap((id) => scene.object(id) ?? []));
  if (lost > 0)
    box.editor.output.notice(`Left out ${countOf(lost, 'link')} to nodes of the other scene.`);
}

/** It is held by its middle cell. */
function motionTo(box: Toolbox, { bounds, twists }: Held, { at }: Pointer): Motion {
  const surface = wholeSurfaceOf(box);
  const middle = plus(bounds, { x: bounds.width >> 1, y: bounds.height >> 1 });
  return { twists, step: minus(surface.lattice.toAxial(surface.cellAt(at)), middle) };
}

function previewOf(box: Toolbox, held: Held, pointer: Pointer): Preview {
  const { cutout, bounds } = held;
  const surface = wholeSurfaceOf(box);
  const motion = motionTo(box, held, pointer);
  const corners = cornersOf({ ...bounds, ...plus(bounds, motion.step) });
  const outline = areaMark(
    corners.map((corner) => surface.axialToScreen(corner)),
    COLORS.tool,
    0,
  );
  const shown = { marks: [outline], cursor: 'crosshair' };
  if (cutout.layers.reduce((sum, { tiles }) => sum + tiles.length, 0) > MAX_PREVIEW_TILES)
    return shown;

  const layerIds = destinationsIn(box.tab, trailsIn(cutout)).layers.map((layer) => layer?.id ?? -1);
  const cells = tilesOnMap(box.scene, cutout, motion).flatMap((tiles, index) =>
    tiles
      .filter((tile) => surface.holds(tile))
      .map((tile) => ({ layerId: layerIds[index], ...tile })),
  );
  const own = held.ghosts.map(({ layer, object }) => ({ layerId: layerIds[layer], object }));
  return { ...shown, ghosts: { cells, objects: steppedGhosts(box.scene, own, motion.step) } };
}

export const stampTool: Tool = {
  hint: ({ settings: { held } }) =>
    `Click to lay ${countOf(held?.cutout.layers.length ?? 0, 'layer')} · Z X Y: turn, flip · Esc: done`,
  takesSecondary: true,
  hover: (box, pointer) => (box.settings.held ? previewOf(box, box.settings.held, pointer) : {}),
  press(box, pressed) {
    if (pressed.secondary || !box.settings.held) return void box.choose('area');
    return {
      move: (pointer) => stampTool.hover?.(box, pointer),
      release(pointer) {
        const { held } = box.settings;
        if (!held) return;
        pasteCutout(box, held.cutout, motionTo(box, held, pointer), held.step);
        box.set({ held: { ...held, step: {} } });
      },
    };
  },
  putDown(box) {
    // If it was never laid, the scene is left as it was.
    box.scene.history.cancel(box.settings.held?.step ?? {});
    box.set({ held: undefined });
  },
};
