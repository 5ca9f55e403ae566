import { Cell, findPath, NavGrid, type Point } from '@isorama/nav';
import { compileGrid } from '@isorama/scene';
import { openSceneFile } from './open';

export async function printPath(
  file: string,
  from: Point,
  to: Point,
  json: boolean,
): Promise<void> {
  const { width, height, ...block } = compileGrid(await openSceneFile(file));
  const grid = new NavGrid(width, height, block);
  const path = findPath(grid, from, to);
  const text = ({ x, y }: Point) => `${x},${y}`;
  if (json) console.log(JSON.stringify(path && { points: path.points, length: path.length }));
  else if (path)
    console.log(`${path.points.map(text).join(' → ')}\nLength ${path.length.toFixed(3)}`);
  else {
    const blocked = [from, to].find(({ x, y }) => grid.get(x, y) === Cell.Solid);
    const cause = blocked ? `: ${text(blocked)} is solid or off the map` : '';
    console.log(`There is no path from ${text(from)} to ${text(to)}${cause}.`);
  }
}
