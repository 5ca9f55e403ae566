import { boundsOf, objectRef, Region, type TileLayer } from '@isorama/scene';
import { editTiles } from '../../automap/drawing';
import type { Cell } from '../../geometry/lattice';
import { middleOf, minus, plus } from '../../geometry/plane';
import type { PlacedTile, Twist } from '../../geometry/stamp';
import { countOf } from '../../model/names';
import { duplicateInPlace } from '../../nodes/duplicate';
import { detach } from '../../nodes/flights';
import { areaMark, COLORS } from '../../toolbox/marks';
import type { Gesture, Pointer, Preview } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { MAX_PREVIEW_TILES, wholeSurfaceOf } from '../painting/inking';
import { chosenLayers, noLayersText, objectsIn } from './chosen';
import { setCells, tilesIn } from './cutout';
import {
  axialAnchor,
  landed,
  movedPoint,
  moveObject,
  steppedGhosts,
  warnOfInstances,
  type Motion,
} from './motion';
import { regionMarks } from './region-marks';

// What is done to the selected cells where they lie: on every chosen layer, with the objects in them.

/** What selected cells hold. It can be carried on: none is lost over the map's edge, nor any beneath it. */
interface Load {
  /** It and the tiles may reach outside the map. */
  readonly region: Region;
  readonly layers: readonly {
    readonly id: number;
    /** In axial coordinates. */
    readonly tiles: readonly PlacedTile[];
    /** What its cells hold once it has left them. */
    readonly beneath: readonly PlacedTile[];
  }[];
  readonly objects: readonly number[];
  /** The axial point that it last turned about. Going on about the same one brings it back whole. */
  readonly pivot?: Cell;
}

/** By the selection that a move left. A load holds until the scene or the choice of layers changes. */
const loads = new WeakMap<Region, { load: Load; edition: string }>();

const editionOf = (box: Toolbox) => `${box.scene.version} ${chosenLayers(box).map(({ id }) => id)}`;

/** Undefined if nothing is selected or no layer can be changed. The user is then told. */
function loadOf(box: Toolbox): Load | undefined {
  const { area } = box.settings;
  const { output } = box.editor;
  const chosen = chosenLayers(box);
  if (!area) return void output.notice('No tiles are selected. Drag with Select Tiles first.');
  if (chosen.length === 0) return void output.warn(noLayersText(box));
  const known = loads.get(area);
  if (known?.edition === editionOf(box)) return known.load;
  const { fromAxial } = wholeSurfaceOf(box).lattice;
  const layers = chosen
    .filter((layer) => layer.type === 'tilelayer')
    .map((layer) => {
      const tiles = tilesIn(box.scene, layer, area);
      return {
        id: layer.id,
        tiles,
        beneath: tiles.map((tile) => ({ ...fromAxial(tile), gid: 0 })),
      };
    });
  return { region: area, layers, objects: objectsIn(box, chosen, area) };
}

function movedRegion(box: Toolbox, region: Region, motion: Motion): Region {
  const { lattice } = wholeSurfaceOf(box);
  if (box.scene.grid.linear && motion.twists.length === 0)
    return region.shifted(motion.step.x, motion.step.y);
  return Region.ofCells(
    region
      .cells()
      .map((cell) => lattice.fromAxial(movedPoint(lattice.toAxial(cell), motion, lattice))),
  );
}

/** Moves a load, or a copy of it, in one undo step. The selection goes with it. */
function carry(box: Toolbox, name: string, load: Load, motion: Motion, copies = false): void {
  const { scene } = box;
  const { lattice, limits } = wholeSurfaceOf(box);
  const region = movedRegion(box, load.region, motion);
  const area = limits ? region.within(limits) : region.shifted(0, 0);
  // Wholly outside the map, there would be nothing to drag it back by.
  if (area.size === 0) return;
  const carried = editTiles(box, name, (tx) => {
    const layers = load.layers.map(({ id, tiles, beneath }) => {
      if (!copies) setCells(tx, id, beneath);
      const { cells } = scene.layer(id) as TileLayer;
      const laid = landed(tiles, motion, lattice);
      const covered = laid.map(({ x, y }) => ({ x, y, gid: cells.get(x, y) }));
      setCells(tx, id, laid);
      return {
        id,
        tiles: laid.map((one) => ({ ...lattice.toAxial(one), gid: one.gid })),
        beneath: covered,
      };
    });
    const objects = copies ? duplicateInPlace(tx, load.objects) : load.objects;
    for (const id of objects)
      moveObject(tx, id, axialAnchor(scene.resolve(tx.get(objectRef(id)))), motion);
    return { layers, objects };
  });
  const pivot = load.pivot && movedPoint(load.pivot, motion, lattice);
  // Rules that run while drawing may have taken some of its objects away.
  const objects = carried.objects.filter((id) => scene.object(id));
  loads.set(area, { load: { ...carried, objects, region, pivot }, edition: editionOf(box) });
  box.set({ area });
}

function previewOf(box: Toolbox, load: Load, step: Cell, copies: boolean): Preview {
  const { scene } = box;
  const surface = wholeSurfaceOf(box);
  const count = load.layers.reduce((sum, { tiles }) => sum + tiles.length, 0);
  const status = `${countOf(count, 'tile')}, ${countOf(load.objects.length, 'object')}`;
  const cursor = copies ? 'copy' : 'move';
  const motion = { twists: [], step };
  if (count + load.objects.length > MAX_PREVIEW_TILES || load.region.size > MAX_PREVIEW_TILES) {
    const shift = surface.stepToScreen(step);
    const outline = surface.borderOf(load.region.bounds).map((corner) => plus(corner, shift));
    return { status, cursor, marks: [areaMark(outline, COLORS.tool)] };
  }
  const cells = load.layers.flatMap(({ id: layerId, tiles, beneath }) =>
    [...(copies ? [] : beneath), ...landed(tiles, motion, surface.lattice)]
      .filter((tile) => surface.holds(tile))
      .map((tile) => ({ layerId, ...tile })),
  );
  const own = load.objects.flatMap((id) => {
    const [object, layer] = [scene.object(id), scene.layerOf(id)];
    return object && layer ? { layerId: layer.id, object: { ...object, id: 0 } } : [];
  });
  return {
    ...{ status, cursor },
    ghosts: { cells, objects: steppedGhosts(scene, own, step) },
    lifted: copies || own.length === 0 ? undefined : new Set(load.objects),
    marks: regionMarks(surface, movedRegion(box, load.region, motion), COLORS.tool),
  };
}

/** Drags the selected cells' contents elsewhere, or with Ctrl a copy of them. */
export function dragArea(box: Toolbox, pressed: Pointer): Gesture | undefined {
  const load = loadOf(box);
  const surface = wholeSurfaceOf(box);
  const axialAt = ({ at }: Pointer) => surface.lattice.toAxial(surface.cellAt(at));
  const stepTo = (pointer: Pointer) => minus(axialAt(pointer), axialAt(pressed));
  return (
    load && {
      move: (pointer) => previewOf(box, load, stepTo(pointer), !!pointer.ctrl),
      release(pointer) {
        const step = stepTo(pointer);
        const name = pointer.ctrl ? 'Copy tiles' : 'Move tiles';
        if (step.x !== 0 || step.y !== 0)
          carry(box, name, load, { twists: [], step }, pointer.ctrl);
      },
    }
  );
}

/** Mirrors or turns the selected cells' contents about their middle. */
export function twistArea(box: Toolbox, twists: readonly Twist[]): void {
  const load = loadOf(box);
  if (!load) return;
  const { lattice } = wholeSurfaceOf(box);
  const ends = load.region.runs().flatMap(([y, from, to]) => [from, to - 1].map((x) => ({ x, y })));
  const stepAbout = (pivot: Cell) =>
    minus(pivot, movedPoint(pivot, { twists, step: { x: 0, y: 0 } }, lattice));
  const middle = load.pivot ?? middleOf(boundsOf(ends.map(lattice.toAxial)));
  // Cells land on cells only about a cell's middle or a corner.
  const pivot = Number.isInteger(stepAbout(middle).x) ? middle : plus(middle, { x: 0.5, y: 0 });
  const name = twists[0] === 'turn' ? 'Turn tiles' : 'Flip tiles';
  carry(box, name, { ...load, pivot }, { twists, step: stepAbout(pivot) });
  warnOfInstances(box.editor, box.scene, load.objects);
}

/** `unlinks` also takes out the links that lead to its objects. What is cut may come back for them. */
export function eraseArea(box: Toolbox, name: string, unlinks = true): void {
  const load = loadOf(box);
  const { area } = box.settings;
  if (!load || !area) return;
  editTiles(box, name, (tx) => {
    for (const { id } of load.layers) area.forEach((x, y) => tx.setCell(id, x, y, 0));
    const objects = objectsIn(box, chosenLayers(box), area);
    if (unlinks && objects.length > 0) detach(tx, objects);
    for (const id of objects.reverse()) tx.remove(objectRef(id));
  });
}
