import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import type { BenchMap, Problem } from './maps';
import { microsecondsOf } from './timing';

/** Sets a library up for a map, and gives a function that times one query, in microseconds. */
type Peer = (map: BenchMap) => (problem: Problem) => number;

function rowsOf({ width, height, cells }: BenchMap): number[][] {
  return Array.from({ length: height }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);
}

const UNSEARCHED = { f: 0, g: 0, h: 0, opened: false, closed: false, parent: undefined };

/** At its best: only the nodes that a search touched are reset, untimed, so caches stay warm. */
export const pathfindingJps: Peer = (map) => {
  const grid = new PF.Grid(rowsOf(map));
  const getNodeAt = grid.getNodeAt.bind(grid);
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) Object.assign(getNodeAt(x, y), UNSEARCHED);
  }
  const touched: PF.Node[] = [];
  grid.getNodeAt = (x, y) => (touched[touched.length] = getNodeAt(x, y));
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return ({ from, to }) => {
    const time = microsecondsOf(() => finder.findPath(from.x, from.y, to.x, to.y, grid));
    for (const node of touched.splice(0)) Object.assign(node, UNSEARCHED);
    return time;
  };
};

export const easystar: Peer = (map) => {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(map));
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return ({ from, to }) =>
    microsecondsOf(() => {
      finder.findPath(from.x, from.y, to.x, to.y, () => {});
      finder.calculate();
    });
};

/** It finds 4-way paths on a map that cannot change, which is an easier problem. */
export const l1PathFinder: Peer = ({ width, height, cells }) => {
  const planner = createPlanner(ndarray(cells.slice(), [height, width]));
  return ({ from, to }) => microsecondsOf(() => planner.search(from.y, from.x, to.y, to.x, []));
};
