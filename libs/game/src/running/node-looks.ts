import { PICKUP_KINDS, type Frame } from '@isorama/packs';
import { MAX_TEAMS, scaled } from '@isorama/sim-core';
import type { Registry } from './registry';

const WHOLE = { health: 1, capture: 0, captor: null };

const isTeam = (team: unknown): team is number =>
  Number.isInteger(team) && Number(team) >= 0 && Number(team) < MAX_TEAMS;

/** Puts each node that has a `look` in a frame, as the pickup that it looks like or else as a building. */
export function frameNodes(registry: Registry, { pickups, buildings }: Frame): void {
  for (const name of registry.catalogue.nodes.keys()) {
    for (const node of registry.nodesOf(name)) {
      const { id, look } = node;
      if (!look) continue;
      const placed = { id, ...scaled(node, registry.world.ground.cellsPerUnit) };
      const { team } = node.properties;
      const pickup = PICKUP_KINDS.find((kind) => kind === look);
      const kind = look === 'barracks' ? 'barracks' : 'depot';
      const building = {
        kind,
        ...(look !== kind && { look }),
        team: isTeam(team) ? team : null,
      } as const;
      if (pickup) pickups.push({ ...placed, kind: pickup });
      else buildings.push({ ...placed, ...WHOLE, ...building });
    }
  }
}
