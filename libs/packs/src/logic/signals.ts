import { MAX_SPAWNED, type LevelNode } from '@isorama/sim-core';
import type { Firing, LogicWorld } from './world';

/** Links that feed each other can double their firings at each step. No real cause comes near this. */
const MOST_TIMES = MAX_SPAWNED;

/** Sets off the links from one signal of a node. They act later in this tick. */
export function fire(
  { state, board }: LogicWorld,
  key: string,
  signal: string,
  { times, by }: Firing,
): void {
  for (const link of board.linksFrom(key, signal)) {
    const before = state.firings.get(link)?.times ?? 0;
    state.firings.set(link, { times: Math.min(MOST_TIMES, before + times), by });
  }
}

/** As `fire`, and tells all who watch the match. */
export function emit(world: LogicWorld, node: LevelNode, signal: string, by = 0, times = 1): void {
  const team = world.units.team[world.slotOfId.get(by) ?? -1] ?? 0;
  const where = world.fromTiles(node);
  world.announce({ type: 'signal', name: signal, node: node.key, unit: by, team, ...where });
  fire(world, node.key, signal, { times, by });
}

/** The Unit or the Spawner that a unit came from, which its signals count as coming from. */
export function originOf({ state, units }: LogicWorld, slot: number): LevelNode | undefined {
  const spawner = units.spawner[slot];
  if (spawner === 0) return state.placed.get(units.id[slot]);
  return state.spawners.find(({ id }) => id === spawner)?.node;
}
