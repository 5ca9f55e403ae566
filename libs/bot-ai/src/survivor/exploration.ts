import { along, directionTo, distanceBetween, dot, type Point } from '@isorama/sim-core';
import type { ExploredArea } from '../controller';
import type { Situation } from './situation';

/** It remembers a window of squares around itself, so an endless walk needs no more memory. */
const WINDOW = 64;

export interface Exploration {
  /** The window's first square. */
  x: number;
  y: number;
  seen: Uint8Array;
  /** How many squares it has entered that it did not remember. */
  total: number;
}

export const createExploration = (): Exploration => ({
  x: 0,
  y: 0,
  seen: new Uint8Array(WINDOW * WINDOW),
  total: 0,
});

/** On a small map, squares are at most a few tiles wide, so that each room has some. */
function sideOf({ config, terrain }: Pick<Situation, 'config' | 'terrain'>): number {
  const { width, height } = terrain.bounds;
  return Math.min(config.survivor.exploreUnits, (Math.max(width, height) * terrain.cellUnits) / 4);
}

function indexOf(exploration: Exploration, side: number, at: Point): number {
  const column = Math.floor(at.x / side) - exploration.x;
  const row = Math.floor(at.y / side) - exploration.y;
  return column >= 0 && row >= 0 && column < WINDOW && row < WINDOW ? row * WINDOW + column : -1;
}

function recentre(exploration: Exploration, x: number, y: number): void {
  const seen = new Uint8Array(WINDOW * WINDOW);
  exploration.seen.forEach((value, index) => {
    const column = (index % WINDOW) + exploration.x - x;
    const row = Math.floor(index / WINDOW) + exploration.y - y;
    if (column >= 0 && row >= 0 && column < WINDOW && row < WINDOW)
      seen[row * WINDOW + column] = value;
  });
  Object.assign(exploration, { x, y, seen });
}

export function markExplored(exploration: Exploration, situation: Situation): void {
  const side = sideOf(situation);
  const x = Math.floor(situation.me.x / side) - WINDOW / 2;
  const y = Math.floor(situation.me.y / side) - WINDOW / 2;
  if (Math.max(Math.abs(x - exploration.x), Math.abs(y - exploration.y)) > WINDOW / 4)
    recentre(exploration, x, y);
  const index = indexOf(exploration, side, situation.me);
  exploration.total += 1 - exploration.seen[index];
  exploration.seen[index] = 1;
}

export const isExplored = (exploration: Exploration, situation: Situation, at: Point): boolean =>
  exploration.seen[indexOf(exploration, sideOf(situation), at)] === 1;

/** Where to stand in a square that it can walk to, trying the middle and then around it. */
function footing({ me, terrain }: Situation, middle: Point, side: number): Point | undefined {
  const spots = [0, -1, 1].flatMap((y) =>
    [0, -1, 1].map((x) => along(middle, { x, y }, side * 0.4)),
  );
  return spots.find((spot) => terrain.isOpen(spot) && terrain.canReach(me, spot));
}

/** Open ground in the nearest unexplored square. Of those about as near, it prefers one ahead. */
export function nearestUnexplored(
  exploration: Exploration,
  situation: Situation,
): Point | undefined {
  const { me } = situation;
  const side = sideOf(situation);
  for (let ring = 1; ring < WINDOW; ring++) {
    const middles: Point[] = [];
    for (let row = -ring; row <= ring; row++) {
      for (let column = -ring; column <= ring; column += Math.abs(row) === ring ? 1 : 2 * ring) {
        const middle = {
          x: (Math.floor(me.x / side) + column + 0.5) * side,
          y: (Math.floor(me.y / side) + row + 0.5) * side,
        };
        if (exploration.seen[indexOf(exploration, side, middle)] === 0) middles.push(middle);
      }
    }
    const cost = (at: Point) =>
      distanceBetween(me, at) - (side / 2) * dot(me.facing, directionTo(me, at));
    for (const middle of middles.sort((a, b) => cost(a) - cost(b))) {
      const spot = footing(situation, middle, side);
      if (spot) return spot;
    }
  }
  return undefined;
}

export function exploredArea(
  { x, y, seen }: Exploration,
  view: Pick<Situation, 'config' | 'terrain'>,
): ExploredArea {
  const squareTiles = sideOf(view) / view.terrain.cellUnits;
  return {
    x: x * squareTiles,
    y: y * squareTiles,
    squareTiles,
    width: WINDOW,
    height: WINDOW,
    seen: seen.slice(),
  };
}
