import { Cell, findPath, NavGrid, type Point } from '@isorama/nav';
import { compileLevel, Doorways, explainTile, findWalls, type Scene } from '@isorama/scene';
import { openSceneFile, warn } from './open';

const text = ({ x, y }: Point) => `${x},${y}`;

/** `from`, `to` and the path's points are tiles as Tiled numbers them. */
export async function printPath(
  file: string,
  from: Point,
  to: Point,
  json: boolean,
): Promise<void> {
  const scene = await openSceneFile(file);
  const { cellOfTile, tileOfCell } = scene.ground;
  // The whole level, so that what would stop a match stops this too.
  const level = compileLevel(scene, { warn });
  const doors = Doorways.of(scene);
  const navOf = (as: 'placed' | 'open') => {
    const { width, height, ...block } = doors.layOn(level.grid, as);
    return new NavGrid(width, height, block);
  };
  const grid = navOf('placed');
  const found = findPath(grid, cellOfTile(from), cellOfTile(to));
  const path = found && { points: found.points.map(tileOfCell), length: found.length };
  const blocked = [from, to].filter((tile) => {
    const { x, y } = cellOfTile(tile);
    return grid.get(x, y) === Cell.Solid && !doors.shutAt({ x, y });
  });
  const byDoors = !path && level.doors && findPath(navOf('open'), cellOfTile(from), cellOfTile(to));
  const bars = byDoors ? doors.shutAlong(byDoors.points) : [];
  const reasons = [
    ...reasonsFor(scene, path ? [] : blocked),
    ...bars.map((door) => `${door} is shut, and bars the way.`),
  ];
  if (json) {
    console.log(JSON.stringify(path));
    for (const reason of reasons) console.error(reason);
  } else if (path) {
    console.log(`${path.points.map(text).join(' → ')}\nLength ${path.length.toFixed(3)}`);
  } else {
    console.log([`There is no path from ${text(from)} to ${text(to)}.`, ...reasons].join('\n'));
  }
}

function reasonsFor(scene: Scene, blocked: readonly Point[]): string[] {
  if (blocked.length === 0) return [];
  const walls = findWalls(scene, { explains: true });
  return blocked.map((tile) => `${text(tile)} is solid. ${explainTile(walls, tile).reason}`);
}
