import {
  flipObject,
  objectAnchor,
  objectRef,
  type MapObject,
  type Scene,
  type SceneObject,
  type SceneTransaction,
} from '@isorama/scene';
import { figureOf, hasCorners, stands } from '../../geometry/figures';
import type { Cell, Lattice } from '../../geometry/lattice';
import { minus, plus } from '../../geometry/plane';
import { twistGid, twistPoint, type PlacedTile, type Twist } from '../../geometry/stamp';
import type { Editor } from '../../model';
import { Surface } from '../../tiles/surface';
import { stepped } from '../objects/move';
import { Turning } from '../objects/rotate';
import { snapToGrid } from '../objects/snapping';

/** Takes cells elsewhere, in axial coordinates: the twists in turn about 0,0, and then a step. */
export interface Motion {
  readonly twists: readonly Twist[];
  readonly step: Cell;
}

const MIDDLE = { x: 0.5, y: 0.5 };

export function movedPoint(axial: Cell, { twists, step }: Motion, lattice: Lattice): Cell {
  return plus(
    twists.reduce((at, twist) => twistPoint(at, twist, lattice), axial),
    step,
  );
}

/** Tiles in axial coordinates, as the cells of a map where a motion leaves them. */
export function landed(
  tiles: readonly PlacedTile[],
  motion: Motion,
  lattice: Lattice,
): PlacedTile[] {
  return tiles.map((tile) => {
    const { x, y } = lattice.fromAxial(movedPoint(tile, motion, lattice));
    return { x, y, gid: motion.twists.reduce((gid, one) => twistGid(gid, one, lattice), tile.gid) };
  });
}

const footOf = (object: SceneObject) => object.scene.grid.tileToScreen(objectAnchor(object));

/** Where an object stands in axial coordinates, in which a cell's middle is whole numbers. */
export function axialAnchor(object: SceneObject): Cell {
  return minus(new Surface(object.scene, undefined).axialAt(footOf(object)), MIDDLE);
}

/** The position at which an object stands on an axial point. */
function positionOn(object: SceneObject, axial: Cell) {
  const { grid } = object.scene;
  const to = new Surface(object.scene, undefined).axialToScreen(plus(axial, MIDDLE));
  const step = minus(to, footOf(object));
  if (object.type !== 'Instance') return stepped(grid, object, step);
  // An instance always lies on whole cells.
  const origin = grid.objectToScreen(object);
  return stepped(grid, object, minus(snapToGrid(grid, plus(origin, step), 'corner'), origin));
}

/** Gives an object a motion, as if it started from the axial point `from`. */
export function moveObject(tx: SceneTransaction, id: number, from: Cell, motion: Motion): void {
  const scene = tx.document;
  const { lattice } = new Surface(scene, undefined);
  const now = () => scene.resolve(tx.get(objectRef(id)));
  for (const twist of now().type === 'Instance' ? [] : motion.twists) {
    if (twist === 'turn') turnObject(tx, now(), lattice);
    else flipObject(tx, id, twist);
  }
  tx.set(objectRef(id), positionOn(now(), movedPoint(from, motion, lattice)));
}

/** Where the axes are diagonal, shapes turn on the ground, and pictures stay upright as tiles do. */
function turnObject(tx: SceneTransaction, object: SceneObject, lattice: Lattice): void {
  const { id, scene, shape, points, width, height } = object;
  const figure = figureOf(scene, id);
  if (figure && (stands(object) || !lattice.diagonal)) new Turning(scene, [figure]).apply(tx, 90);
  else if (shape === 'tile' || shape === 'text' || !scene.grid.linear) return;
  else if (!hasCorners(object)) tx.set(objectRef(id), { width: height, height: width });
  else
    tx.set(objectRef(id), { shape, points: points.map((one) => twistPoint(one, 'turn', lattice)) });
}

/** Ghosts of objects, some whole cells from where they are. */
export function steppedGhosts(
  scene: Scene,
  ghosts: readonly { layerId: number; object: MapObject }[],
  step: Cell,
) {
  const onScreen = new Surface(scene, undefined).stepToScreen(step);
  return ghosts.map(({ layerId, object }) => ({
    layerId,
    object: { ...object, ...stepped(scene.grid, object, onScreen) },
  }));
}

export function warnOfInstances({ output }: Editor, scene: Scene, ids: readonly number[]): void {
  const isInstance = (id: number) => figureOf(scene, id)?.object.type === 'Instance';
  if (ids.some(isInstance))
    output.warn('An instance moves with its cells, and cannot turn or flip. Make it local first.');
}
