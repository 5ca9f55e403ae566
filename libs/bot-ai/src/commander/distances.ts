import { Floors, leastCostAcross, NavGrid } from '@isorama/nav';
import { distanceBetween, isSameFloor, type WorldPoint } from '@isorama/sim-core';
import { stairsBetweenCells } from '@isorama/sim-core/floors';
import { cellOf } from '../cells';
import type { Briefing } from './briefing';

/** A place to which no stairs lead is this much farther, and so comes after all others. */
const NO_STAIRS = 1e7;

const known = new WeakMap<Briefing, Floors>();

/** It knows no walls, so its floors have no cells. */
function floorsOf(briefing: Briefing): Floors {
  let floors = known.get(briefing);
  if (floors) return floors;
  const stairs = stairsBetweenCells(briefing.stairs);
  const empty = new NavGrid(0, 0);
  const grids = stairs.flatMap(({ from, to }) =>
    [from, to].map(({ floor = 0 }) => [floor, empty] as const),
  );
  known.set(briefing, (floors = new Floors(grids, stairs)));
  return floors;
}

/** How far a commander takes a march to be: a straight line, by way of stairs to another floor. */
export function marchBetween(briefing: Briefing, from: WorldPoint, to: WorldPoint): number {
  if (isSameFloor(from, to)) return distanceBetween(from, to);
  const cells = leastCostAcross(floorsOf(briefing), cellOf(briefing, from), cellOf(briefing, to));
  return cells < Infinity ? cells * briefing.cellUnits : NO_STAIRS + distanceBetween(from, to);
}
