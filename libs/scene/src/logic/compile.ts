import { LOGIC_LISTS, type Level, type LogicClass } from '@isorama/packs/level';
import { describeProperties } from '@isorama/sim-core/level';
import type { PlacedNode } from '../compile/nodes';
import { areaOf, type PlacedObject } from '../compile/objects';
import { onFloor } from '../floors/placed-floors';
import { floorPoint, type TilePoint } from '../geometry/grid';
import { cellTracer, trace } from '../geometry/trace';
import type { Placement } from '../instances/placements';
import { hasRole } from '../nodes/game-types';
import { NODE_TYPES } from '../nodes/node-types';
import { relativePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import { linksOf } from './links';
import type { Referents } from './referents';

// A scene's logic, as a level holds it.

export const isLogicClass = (type: string | undefined): type is LogicClass =>
  type !== undefined && Object.hasOwn(LOGIC_LISTS, type);

type Shaped = Pick<PlacedNode, 'object' | 'position'> & { placement: Pick<Placement, 'offset'> };

/** The corners of a node's shape, in the open scene's tiles. A point or a tile has only its own. */
function cornersOf({ object, placement, position }: Shaped): TilePoint[] {
  const area = areaOf(object, placement);
  if (!area) return [position];
  const { x, y, width, height } = area;
  const box = [0, 1, 2, 3].map((i) => ({
    x: i === 1 || i === 2 ? width : 0,
    y: i > 1 ? height : 0,
  }));
  return (area.outline ?? box).map((at) => onFloor({ x: x + at.x, y: y + at.y }, position.floor));
}

const isLine = ({ object, placement }: Shaped) => areaOf(object, placement)?.line ?? false;

/** A door's shape may be any size, but no door is wider than this many cells. */
const MOST_DOOR_SIDE = 512;

/** The cells that a door fills: those that its shape would wall off, or else the one that it is in. */
export function doorCellsOf(node: Shaped): TilePoint[] {
  const cells = new Map<string, TilePoint>();
  const cell = floorPoint(node.position);
  const [width, height] = [MOST_DOOR_SIDE, MOST_DOOR_SIDE];
  const clip = { x: cell.x - width / 2, y: cell.y - height / 2, width, height };
  const tracer = cellTracer((x, y) => cells.set(`${x},${y}`, { x: x + 0, y: y + 0 }));
  trace({ points: cornersOf(node), closed: !isLine(node) }, clip, tracer);
  return (cells.size > 0 ? [...cells.values()] : [cell]).map((at) =>
    onFloor(at, node.position.floor),
  );
}

/** What a logic node has in a level, besides its key, name and position. */
export function logicFieldsOf(scene: Scene, node: PlacedNode): object {
  const { object, placement, values, faults } = node;
  const fault = faults.length > 0 && { fault: faults[0].message };
  const shape = areaOf(object, placement);
  const area = shape && onFloor(shape, node.position.floor);
  switch (object.type) {
    case 'Door': {
      const { key: lock, ...rest } = values;
      return { ...rest, ...(lock !== undefined && { lock }), cells: doorCellsOf(node), ...fault };
    }
    case 'Route': {
      const points = cornersOf(node);
      const mode = values.mode ?? (isLine(node) ? 'backAndForth' : 'loop');
      return { ...values, ...points[0], mode, points, ...fault };
    }
    case 'Exit': {
      const path = object.properties.path('scene');
      const leads = path && { scene: relativePath(scene.path, path) };
      return { ...values, ...leads, ...(area && { area }), ...fault };
    }
    default: {
      const { look, ...rest } = values;
      return { ...rest, ...(object.type === 'Switch' && area && { area }), ...fault };
    }
  }
}

/** A reference of a Unit or a Spawner to a logic node, or of Stairs to their other end. */
export interface NodeReference {
  readonly name: string;
  readonly to?: PlacedObject;
  readonly fault?: string;
}

export function referencesOfNode(referents: Referents, node: PlacedNode): NodeReference[] {
  const { type, properties, scene, class: className } = node.object;
  const refers = hasRole(type) || (type === 'Stairs' && !scene.settings.mayBeGames(className));
  return (refers ? describeProperties(NODE_TYPES[type].schema) : []).flatMap(
    ({ name, classes }) => {
      const property = classes && properties.get(name);
      const found = property && referents.findOf(classes[0], property, node);
      return found ? { name, to: found.target, fault: found.fault } : [];
    },
  );
}

export function addLinks(level: Level, referents: Referents): void {
  for (const { from, signal, to, action, fault } of linksOf(referents)) {
    if (to && !fault)
      (level.links ??= []).push({ from: from.object.key, signal, to: to.object.key, action });
  }
}
