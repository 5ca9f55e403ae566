import { BUILDING_KINDS, PICKUP_KINDS, type Frame } from '@isorama/packs';
import { scaled } from '@isorama/sim-core';
import type { Stage } from './stage';

/** The pictures that a node can have. */
export const NODE_LOOKS = [...PICKUP_KINDS, ...BUILDING_KINDS];

const WHOLE = { team: 0, health: 1, capture: 0, captor: null };

/** Puts each node that has a `look` in a frame, as the pickup or the building that it looks like. */
export function frameNodes(stage: Stage, { pickups, buildings }: Frame): void {
  for (const { name, look } of stage.catalogue.nodes.values()) {
    const pickup = PICKUP_KINDS.find((kind) => kind === look);
    const building = BUILDING_KINDS.find((kind) => kind === look);
    for (const node of look ? stage.nodesOf(name) : []) {
      const placed = { id: node.id, ...scaled(node, stage.world.ground.cellsPerUnit) };
      if (pickup) pickups.push({ ...placed, kind: pickup });
      if (building) buildings.push({ ...placed, ...WHOLE, kind: building });
    }
  }
}
