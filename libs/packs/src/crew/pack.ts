import {
  definePack,
  movedBy,
  sharedHash,
  type BaseEvent,
  type CoreLevelEdit,
  type WorldPoint,
  type RoleRules,
  wakeAll,
} from '@isorama/sim-core';
import { LOOKS } from '../looks';
import { Holdings, type CrewWorld } from './holdings';
import { jobActions, jobBehaviour, stationsFor } from './jobs';
import { CREW_ROLES, type LevelFurniture } from './level';
import { crewSettings } from './settings';

export type CrewEvent = BaseEvent & { type: 'station'; key: string };

export interface CrewObservation {
  /** Furniture that crew use, at its pivot. `holder` is the id of the unit that has it, or 0. */
  stations(): (WorldPoint & { key: string; name: string; holder: number })[];
}

const roles: Record<(typeof CREW_ROLES)[number], RoleRules<CrewWorld>> = {
  crew: {
    look: LOOKS.indexOf('crew'),
    body: (config) => config.crew,
    behaviour: jobBehaviour,
    actions: jobActions,
  },
};

/** Crew, who take jobs at furniture. */
export const crew = definePack<CrewWorld>({
  name: 'crew',
  needs: ['logic'],
  settings: crewSettings,
  lists: { furniture: 'whole' },
  state: () => ({ stations: [] }),
  copy: ({ stations }) => ({ stations: stations.map((station) => ({ ...station })) }),
  digest: ({ state }) => ({
    stations: state.stations.map(({ holder, node }) => [holder, sharedHash(node)]),
  }),
  indexes: (world) => ({
    // Crew who are at work sleep, and they sense whether a station is free.
    holdings: new Holdings(
      () => world.state.stations,
      () => wakeAll(world.units),
    ),
  }),
  observe: (world): CrewObservation => ({
    stations: () =>
      world.state.stations.map(({ node, holder }) => ({
        key: node.key,
        name: node.name,
        holder,
        ...world.fromTiles(node),
      })),
  }),
  rules: {
    roles,
    edit({ state }, { furniture }: CoreLevelEdit & { furniture: LevelFurniture[] }) {
      state.stations = stationsFor(furniture, state.stations);
    },
    shift({ state }, step) {
      state.stations = state.stations.map((each) => ({ ...each, node: movedBy(each.node, step) }));
    },
    removed({ holdings, units }, slot) {
      for (let held; (held = holdings.of(units.id[slot]));) holdings.assign(held, 0);
    },
  },
});
