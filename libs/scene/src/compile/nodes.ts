import { pointOn, readProperties, type PropertyFault } from '@isorama/sim-core/level';
import { floorOfLayer } from '../floors/placed-floors';
import { resolveFurniture } from '../furniture/layout';
import type { TilePoint } from '../geometry/grid';
import { groundAnchor, positionFor, settle } from '../geometry/objects';
import { isRemoved, type Placement } from '../instances/placements';
import { allLayers } from '../model/tree';
import type { TileLayer } from '../model/types';
import { ANY_ROLE, hasRole } from '../nodes/game-types';
import { NODE_TYPES, type NodeTypeName } from '../nodes/node-types';
import type { SceneObject } from '../scene/scene-object';
import { layerVerdict } from '../walls/layer-rules';
import { layersAround } from '../walls/thing';

/** An object as a match would see it. */
export interface PlacedNode {
  readonly object: SceneObject;
  readonly placement: Placement;
  /** Its anchor, or furniture's pivot, on the open scene's ground. Off floor 0 it has a `floor`. */
  readonly position: TilePoint;
  readonly values: Readonly<Record<string, unknown>>;
  readonly faults: readonly PropertyFault[];
}

type Reading = Pick<PlacedNode, 'position' | 'values' | 'faults'>;
const readings = new WeakMap<SceneObject, Reading>();

/**
 * Hiding a marker only tidies the editor, so a hidden node still plays. Hidden furniture and
 * instances shape the ground, and go as hidden tiles do.
 */
export function nodesOf(
  placements: readonly Placement[],
  isWanted: (type?: string) => boolean = () => true,
): PlacedNode[] {
  const nodes: PlacedNode[] = [];
  for (const placement of placements.filter(({ visible }) => visible)) {
    const { scene, offset } = placement;
    const mapped = Object.keys(scene.settings.document?.data.classes ?? {});
    const hasPainted = mapped.some((name) => isWanted(scene.settings.nodeTypeOf(name)?.name));
    for (const layer of allLayers(scene.map)) {
      const objects =
        layer.type === 'objectgroup'
          ? layer.objects.map(placement.resolve)
          : layer.type === 'tilelayer' && hasPainted
            ? paintedNodes(placement, layer)
            : [];
      if (objects.length === 0) continue;
      const solid = layerVerdict(scene, layersAround(scene, layer))?.says === 'solid';
      const { plays } = scene.layerState(layer);
      const floor = floorOfLayer(placement, layer);
      for (const object of objects) {
        if (!object.type || !isWanted(object.type) || isRemoved(object)) continue;
        if (object.type === 'Furniture' && !solid && !(plays && object.visible)) continue;
        const { position: own, values, faults } = read(object, object.type);
        const at = placement.parent ? settle({ x: own.x + offset.x, y: own.y + offset.y }) : own;
        const position = floor === 0 ? at : pointOn(at.x, at.y, floor);
        nodes.push({ object, placement, position, values, faults });
      }
    }
  }
  return nodes;
}

/**
 * Many games paint their spawn points as tiles. Each tile of a class that the project maps onto a
 * node is one, with a key such as `8@20,27`: its layer's id and its cell.
 */
function paintedNodes({ scene, key }: Placement, layer: TileLayer): SceneObject[] {
  const { settings } = scene;
  const putAway = layersAround(scene, layer).some(
    (one) => one !== layer && scene.floors.isHidden(one),
  );
  if (putAway) return [];
  const objects: SceneObject[] = [];
  let plain = 0;
  layer.cells.forEach((x, y, gid) => {
    if (gid === plain) return;
    const { class: name = '' } = scene.tile(gid) ?? {};
    const type = settings.mappingOf(name) && settings.nodeTypeOf(name);
    if (!type || type.name === 'Instance') return void (plain = gid);
    const draft = { id: 0, x: 0, y: 0, name, gid, properties: [] };
    const position = positionFor(scene.resolve(draft), { x: x + 0.5, y: y + 0.5 });
    const object = scene.resolve({ ...draft, ...position });
    objects.push({ ...object, key: `${key && `${key}/`}${layer.id}@${x},${y}` });
  });
  return objects;
}

function read(object: SceneObject, type: NodeTypeName): Reading {
  let reading = readings.get(object);
  if (reading) return reading;
  if (type === 'Furniture') {
    const { pivot, values, faults, facing } = resolveFurniture(object);
    reading = { position: pivot, values: { ...values, angle: facing }, faults };
  } else {
    const schema =
      object.scene.settings.game && hasRole(type) ? ANY_ROLE[type] : NODE_TYPES[type].schema;
    reading = { position: groundAnchor(object), ...readProperties(schema, object.properties) };
  }
  readings.set(object, reading);
  return reading;
}
