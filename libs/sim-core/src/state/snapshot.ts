import type { Bounds } from '@isorama/nav';
import { klona } from 'klona';
import type { CoreConfig } from '../config/core';
import type { Rules } from '../packs/rules';
import type { CoreState } from './state';
import { copyUnits, createUnits } from './units';

export function emptyState(
  { packs }: Rules,
  seed: string,
  config: CoreConfig,
  bounds: Bounds,
): CoreState {
  const { plotUnits, density } = config.terrain;
  const core: CoreState = {
    tick: 0,
    seed,
    config,
    random: {},
    nextId: 1,
    bounds,
    landscape: { plotUnits, density },
    reshapes: [],
    units: createUnits(Object.assign({}, ...packs.map(({ columns }) => columns))),
    mindNotes: [],
    freeSlots: [],
    corpses: [],
    placed: new Map(),
    variants: new Map(),
    animating: new Map(),
    routes: new Map(),
    flows: new Map(),
    lastToBoard: new Map(),
    drivable: [],
    player: 0,
    heading: { x: 1, y: 0 },
    spawners: [],
    labels: [],
    zones: [],
    effects: [],
    events: [],
    signals: [],
    teams: [],
    winner: null,
    ending: null,
    metrics: new Map(),
    endsAt: 0,
  };
  return merged([core, ...packs.map((pack) => pack.state?.() ?? {})]);
}

/** Unlike `Object.assign`, this keeps an object of many fields quick to read. */
const merged = (parts: object[]) =>
  Object.fromEntries(parts.flatMap((part) => Object.entries(part))) as CoreState;

/** A copy that shares only the parts that are never edited in place. */
export function copyState({ packs }: Rules, state: CoreState): CoreState {
  const { config, reshapes, placed, labels, zones, units } = state;
  const own: Record<string, unknown> = Object.assign(
    { config, reshapes, labels, zones },
    {
      placed: new Map(placed),
      animating: new Map(state.animating),
      units: copyUnits(units, units.size),
    },
    ...packs.map((pack) => pack.copy?.(state)),
  );
  const entries = Object.entries(state).map(([key, part]) => [
    key,
    key in own ? own[key] : klona(part),
  ]);
  return Object.fromEntries(entries);
}
