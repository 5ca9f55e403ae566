import type { PlacedNode } from '../compile/nodes';
import { floorOfLayer, floorOfObject, onFloor } from '../floors/placed-floors';
import type { TilePoint } from '../geometry/grid';
import type { Placement } from '../instances/placements';
import type { Problem } from '../scene/problem';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import type { Finding } from './findings';

/** A point of the ground as a problem gives it, with the `text` that a message names it by. */
export function placeIn({ ground, grid }: Scene, { x, y, floor }: TilePoint) {
  const position = ground.renumbered ? grid.screenToTile(ground.toScreen({ x, y })) : { x, y };
  const cell = `${Math.floor(position.x)},${Math.floor(position.y)}`;
  return onFloor({ text: floor ? `${cell} on floor ${floor}` : cell, position }, floor);
}

export function aboutPlace(
  scene: Scene,
  { object, position }: PlacedNode,
  severity: Finding['severity'],
  code: string,
  what: string,
): Finding {
  const { text, ...place } = placeIn(scene, position);
  const message = `${labelOf(object)} at ${text} ${what}.`;
  return { severity, code, message, node: object.key, ...place };
}

/** Gives a problem the floor of its node or its layer. `placements` are by their keys. */
export function withFloor(problem: Problem, placements: ReadonlyMap<string, Placement>): Problem {
  const { node, layer, floor } = problem;
  // A painted node's key has its layer's id in place of an object's.
  const [, home = '', id, painted] = /^(?:(.*)\/)?(\d+)(@.*)?$/.exec(node ?? '') ?? [];
  const placement = placements.get(home);
  if (floor !== undefined || !placement) return problem;
  if (id && !painted) return onFloor(problem, floorOfObject(placement, Number(id)));
  return onFloor(problem, floorOfLayer(placement, { id: Number(id ?? layer) }));
}
