import { BUILDING_KINDS, PICKUP_KINDS, type Frame } from '@isorama/packs';
import { MAX_TEAMS, scaled } from '@isorama/sim-core';
import type { Registry } from './registry';

/** The pictures that a node can have. */
export const NODE_LOOKS = [...PICKUP_KINDS, ...BUILDING_KINDS];

const WHOLE = { health: 1, capture: 0, captor: null };

const isTeam = (team: unknown): team is number =>
  Number.isInteger(team) && Number(team) >= 0 && Number(team) < MAX_TEAMS;

/** Puts each node that has a `look` in a frame, as the pickup or the building that it looks like. */
export function frameNodes(registry: Registry, { pickups, buildings }: Frame): void {
  for (const name of registry.catalogue.nodes.keys()) {
    for (const node of registry.nodesOf(name)) {
      const { id, look } = node;
      if (!look) continue;
      const placed = { id, ...scaled(node, registry.world.ground.cellsPerUnit) };
      const { team } = node.properties;
      if (look === 'barracks' || look === 'depot')
        buildings.push({ ...placed, ...WHOLE, kind: look, team: isTeam(team) ? team : null });
      else pickups.push({ ...placed, kind: look });
    }
  }
}
