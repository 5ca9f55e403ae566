import { regionAcross, type Floors } from '@isorama/nav';
import type { TilePoint, WorldPoint } from '@isorama/sim-core';
import { cellsBeside, type Board } from './board';
import { canUnlock, isOpen } from './doors';
import type { LevelDoor } from './level';
import { isPlayer, type LogicWorld } from './world';

/** One side of a shut door that some player could open. */
interface Doorstep {
  door: LevelDoor;
  cell: TilePoint;
  /** The regions on all of the door's sides. */
  joins: number[];
}

const known = new WeakMap<
  Floors,
  { version: number; board: Board; byRegion: Map<number, Doorstep[]> }
>();

function doorstepsOf(world: LogicWorld): Map<number, Doorstep[]> {
  const { board, ground, state } = world;
  const { nav } = ground;
  const { version } = nav;
  const last = known.get(nav);
  if (last?.version === version && last.board === board) return last.byRegion;
  const byRegion = new Map<number, Doorstep[]>();
  for (const door of state.logic.doors) {
    if (isOpen(world, door) || !(door.lock || door.unlocked)) continue;
    const sides = cellsBeside(door)
      .map((cell) => ({ cell, region: regionAcross(nav, cell) }))
      .filter(({ region }) => region >= 0);
    const joins = [...new Set(sides.map(({ region }) => region))];
    for (const { cell, region } of sides)
      if (!byRegion.get(region)?.push({ door, cell, joins }))
        byRegion.set(region, [{ door, cell, joins }]);
  }
  known.set(nav, { version, board, byRegion });
  return byRegion;
}

/** Where a player should go first, if their goal lies behind doors that they can open. */
export function detourByDoor(
  world: LogicWorld,
  slot: number,
  goal: WorldPoint,
): WorldPoint | undefined {
  const { board, ground, units } = world;
  if (board.doorsBeside.size === 0 || !isPlayer(world, slot)) return undefined;
  const from = world.positionOf(slot);
  const regionOf = (at: WorldPoint) =>
    regionAcross(ground.nav, ground.cellOf(ground.nearestOpen(at) ?? at));
  const [start, end] = [regionOf(from), regionOf(goal)];
  if (start === end || start < 0) return undefined;
  const byRegion = doorstepsOf(world);
  const usableIn = (region: number) =>
    (byRegion.get(region) ?? []).filter(({ door }) => canUnlock(world, units.id[slot], door));

  // By region, how many doors lie between it and the goal. A map's iterator goes on to new entries.
  const doorsLeft = new Map([[end, 0]]);
  for (const [region, count] of doorsLeft) {
    if (doorsLeft.has(start)) break;
    for (const { joins } of usableIn(region))
      for (const next of joins) if (!doorsLeft.has(next)) doorsLeft.set(next, count + 1);
  }
  const fewer = (doorsLeft.get(start) ?? 0) - 1;
  const [nearest] = usableIn(start)
    .filter(({ joins }) => joins.some((region) => doorsLeft.get(region) === fewer))
    .map(({ cell }) => ground.centreOf(cell))
    .sort((a, b) => ground.distance(from, a) - ground.distance(from, b));
  return nearest;
}
