import {
  floorPoint,
  objectRef,
  unlinkFrom,
  type Scene,
  type SceneObject,
  type SceneTransaction,
} from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { plus, times } from '../geometry/plane';
import { nameOfTile, tileLayersOn } from './floor-art';
import { wiringOf } from './wiring';

// A flight is two Stairs nodes, with the tiles that picture it. Edits treat it as one thing.

/** The way along an axis that is nearest to a step. */
export function wayOf(from: TilePoint, to: TilePoint): { step: TilePoint; name: string } {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.abs(x) >= Math.abs(y)
    ? { step: { x: x < 0 ? -1 : 1, y: 0 }, name: x < 0 ? '-x' : '+x' }
    : { step: { x: 0, y: y < 0 ? -1 : 1 }, name: y < 0 ? '-y' : '+y' };
}

/** The flights that both begin and end in a scene's own file. */
function flightsIn(scene: Scene): [SceneObject, SceneObject][] {
  const isOwnEnd = (end: SceneObject) => end.type === 'Stairs' && !!scene.object(Number(end.key));
  return wiringOf(scene).wires.flatMap(({ from, to, link }) =>
    !link && to && isOwnEnd(from) && isOwnEnd(to) ? [[from, to]] : [],
  );
}

/** Some objects, and the other ends of the stairs among them that have no further flight. */
export function withOtherEnds(scene: Scene, ids: Iterable<number>): number[] {
  const chosen = new Set(ids);
  const [touched, rest] = [true, false].map((isTouched) =>
    flightsIn(scene)
      .filter((ends) => ends.some(({ id }) => chosen.has(id)) === isTouched)
      .flatMap((ends) => ends.map(({ id }) => id)),
  );
  return [...new Set([...chosen, ...touched.filter((id) => !rest.includes(id))])];
}

/** For objects that are about to go: takes out what leads to them, and the rest of their flights. */
export function detach(tx: SceneTransaction, ids: readonly number[]): void {
  const scene = tx.document;
  const all = new Set(withOtherEnds(scene, ids));
  const flights = flightsIn(scene).filter((ends) => ends.some(({ id }) => all.has(id)));
  for (const ends of flights) eraseFlight(tx, ends);
  unlinkFrom(tx, all);
  for (const id of [...all].slice(new Set(ids).size)) tx.remove(objectRef(id));
}

function eraseFlight(tx: SceneTransaction, ends: readonly SceneObject[]): void {
  const scene = tx.document;
  const [foot, top] = ends
    .map((end) => wiringOf(scene).tileOf(end))
    .map(({ floor = 0, ...at }) => ({ ...floorPoint(at), floor }))
    .sort((a, b) => a.floor - b.floor);
  if (foot.x !== top.x && foot.y !== top.y) return;
  const { step, name } = wayOf(foot, top);
  const isPart = (gid: number) => {
    const [kind, way] = nameOfTile(scene.tile(gid)).split(' ');
    return /^(stairs|ramp|ladder)$/.test(kind) && way === name;
  };
  const length = Math.abs(top.x - foot.x + top.y - foot.y);
  for (const { id, cells } of tileLayersOn(scene, foot.floor)) {
    for (let along = 0; along < length; along++) {
      const { x, y } = plus(foot, times(step, along));
      if (isPart(cells.get(x, y))) tx.setCell(id, x, y, 0);
    }
  }
}
