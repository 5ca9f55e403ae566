import type { SimConfig } from '../config/schema';
import type { Bounds } from '@isorama/nav';
import { klona } from 'klona';
import type { SimState } from './state';
import { copyUnits } from './units';

export function emptyState(seed: string, config: SimConfig, bounds: Bounds): SimState {
  const { plotUnits, density } = config.terrain;
  return {
    tick: 0,
    seed,
    config,
    random: {},
    nextId: 1,
    bounds,
    landscape: { plotUnits, density },
    reshapes: [],
    units: copyUnits(undefined, 0),
    freeSlots: [],
    corpses: [],
    placed: new Map(),
    gear: new Map(),
    routes: new Map(),
    flows: new Map(),
    player: 0,
    heading: { x: 1, y: 0 },
    spawners: [],
    stations: [],
    labels: [],
    zones: [],
    commanders: [],
    buildings: [],
    pickups: [],
    projectiles: [],
    effects: [],
    events: [],
    ships: [],
    teams: [],
    winner: null,
    endsAt: 0,
  };
}

/** A copy that shares only the parts that are never edited in place. */
export function copyState({
  config,
  reshapes,
  placed,
  labels,
  zones,
  stations,
  units,
  ...rest
}: SimState): SimState {
  const shared = {
    config,
    reshapes,
    labels,
    zones,
    placed: new Map(placed),
    stations: stations.map((station) => ({ ...station })),
  };
  return { ...klona(rest), ...shared, units: copyUnits(units, units.size) };
}
