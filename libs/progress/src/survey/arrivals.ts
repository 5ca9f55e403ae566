import { itemOf, itemsIn, type Level } from '@isorama/packs/level';
import { pointOn, type LevelNode } from '@isorama/sim-core/level';
import { findName } from '@isorama/sim-core/text';
import { Model, type ModelOptions } from '../model/model';
import { PLENTY } from '../model/parts';
import { Flood } from '../solve/flood';

/** A way into a scene from another. */
export interface Arrival {
  /** The name of a Label or an Exit. Without it, it is where the scene's player starts. */
  entrance?: string;
  /** All that a player could be carrying. */
  items: string[];
}

/** One of the scenes that Exits join. */
export interface LinkedLevel {
  /** Without its grid, all in it is taken to be within reach. */
  level: Level;
  /** By an Exit's key, the name of the scene that it leads to. */
  leadsTo: ReadonlyMap<string, string>;
  /** Whether it is its project's main scene. */
  isMain?: boolean;
}

export function entranceOf({ labels, exits = [] }: Level, wanted: string): LevelNode | undefined {
  const places = [...labels, ...exits];
  const name = findName(wanted, places.map((place) => place.name).filter(Boolean));
  return places.find((place) => place.name === name);
}

/** Where an arrival puts a player, unless the level has no such place. */
export function startOf(level: Level, { entrance, items }: Arrival): ModelOptions['start'] {
  const own = level.units.find(({ team = 0, role }) => team === 0 && role !== 'monster');
  const at = entrance ? entranceOf(level, entrance) : own;
  const plenty = Object.fromEntries(items.map((item) => [item, PLENTY]));
  return at && { ...pointOn(at.x, at.y, at.floor), team: 0, items: plenty };
}

/** The items that can be had in a level, and the Exits that can be taken. */
function yieldOf(level: Level, options: ModelOptions, arrival?: Arrival) {
  const { grid, pickups, units, exits = [] } = level;
  const start = arrival && startOf(level, arrival);
  const model = grid && new Model({ ...level, grid }, { ...options, start });
  if (!model || model.game.mayBreakWalls || (!arrival && model.players.length === 0)) {
    const lying = pickups.filter(({ kind }) => kind === 'item').map(itemOf);
    const items = itemsIn([...lying, ...units.map(({ carries }) => carries)].join());
    return { items, exits: model && !model.game.mayBreakWalls ? [] : exits };
  }
  const { items, touched } = new Flood(model);
  const keys = new Set([...touched].map(({ node }) => node.key));
  return {
    items: [...items].map(({ name }) => name),
    exits: exits.filter(({ key }) => keys.has(key)),
  };
}

/** A player who is placed this many cells from an entrance stands in for one who comes in there. */
const STAND_IN_CELLS = 3;

/** The scenes whose own players are only there to try them out with, since an Exit leads to the same place. */
function sequelsIn(scenes: ReadonlyMap<string, LinkedLevel>): Set<string> {
  const sequels = new Set<string>();
  for (const { level: from, leadsTo } of scenes.values()) {
    for (const { key, entrance } of from.exits ?? []) {
      const name = leadsTo.get(key) ?? '';
      const { level, isMain } = scenes.get(name) ?? {};
      const [own, way] = [undefined, entrance].map(
        (one) => level && startOf(level, { entrance: one, items: [] }),
      );
      const isNear =
        own &&
        way &&
        own.floor === way.floor &&
        Math.abs(own.x - way.x) + Math.abs(own.y - way.y) <= STAND_IN_CELLS;
      if (isNear && !isMain) sequels.add(name);
    }
  }
  return sequels;
}

/**
 * The ways into one scene. Scenes are played from their own starts and from every way into them, until
 * no Exit carries anything new. A way back into a first scene counts only once its own way out does.
 */
export function arrivalsAt(
  wanted: string,
  scenes: ReadonlyMap<string, LinkedLevel>,
  options: ModelOptions,
): Arrival[] {
  const arrivals = new Map([...scenes.keys()].map((name): [string, Arrival[]] => [name, []]));
  const sequels = sequelsIn(scenes);
  const isStart = (name: string) =>
    scenes.get(wanted)?.isMain ? name === wanted : sequels.has(wanted) || !sequels.has(name);
  const todo = new Map<unknown, [string, Arrival?]>(
    [...scenes.keys()].filter(isStart).map((name) => [name, [name]]),
  );
  const visit = (
    name: string,
    exit: { key: string; entrance?: string },
    carried: readonly string[],
  ) => {
    const next = scenes.get(name)?.leadsTo.get(exit.key) ?? '';
    const known = arrivals.get(next);
    if (!known) return;
    const entrance = exit.entrance || undefined;
    const old = known.find((one) => one.entrance === entrance);
    const way = old ?? { entrance, items: [] };
    const items = [...new Set([...way.items, ...carried])];
    if (old && items.length === old.items.length) return;
    way.items = items;
    if (!old) known.push(way);
    todo.set(way, [next, way]);
  };
  for (const [key, [name, arrival]] of todo) {
    todo.delete(key);
    const { level } = scenes.get(name) ?? {};
    if (!level) continue;
    const { items, exits } = yieldOf(level, options, arrival);
    for (const exit of exits) visit(name, exit, [...items, ...(arrival?.items ?? [])]);
  }
  return arrivals.get(wanted) ?? [];
}
