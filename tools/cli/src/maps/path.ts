import { Cell, findPathAcross, type Point } from '@isorama/nav';
import { compileLevel, Doorways, explainTile, findWalls, type Scene } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { floorsOf } from '@isorama/sim-core/floors';
import { gridsOf, pointOn } from '@isorama/sim-core/level';
import { openSceneFile, warn } from './open';

const text = ({ x, y, floor }: Point) => (floor ? `${x},${y},${floor}` : `${x},${y}`);

const keepingFloor = (convert: (point: Point) => Point) => (point: Point) => {
  const { x, y } = convert(point);
  return pointOn(x, y, point.floor);
};

/** `from`, `to` and the path's points are tiles as Tiled numbers them. */
export async function printPath(
  file: string,
  from: Point,
  to: Point,
  json: boolean,
): Promise<void> {
  const scene = await openSceneFile(file);
  const [cellOf, tileOf] = [scene.ground.cellOfTile, scene.ground.tileOfCell].map(keepingFloor);
  // The whole level, so that what would stop a match stops this too.
  const level = compileLevel(scene, { warn });
  const numbers = gridsOf(level).map(({ floor }) => floor);
  const lost = [from, to].find(({ floor = 0 }) => !numbers.includes(floor));
  if (lost)
    throw new InputError(`${file}: it has no floor ${lost.floor}, only ${numbers.join(', ')}`);

  const doors = Doorways.of(scene);
  const floorsWith = (as: 'placed' | 'open') =>
    floorsOf({ ...doors.layOnAll(level, as), stairs: level.stairs });
  const floors = floorsWith('placed');
  const found = findPathAcross(floors, cellOf(from), cellOf(to));
  const path = found && {
    points: found.points.map(tileOf),
    length: found.length,
    ...(found.cost !== undefined && { cost: found.cost }),
  };
  const blocked = [from, to].filter((tile) => {
    const cell = cellOf(tile);
    return floors.grid(cell.floor).get(cell.x, cell.y) >= Cell.Solid && !doors.shutAt(cell);
  });
  const byDoors =
    !path && level.doors && findPathAcross(floorsWith('open'), cellOf(from), cellOf(to));
  const bars = byDoors ? doors.shutAlong(byDoors.points, byDoors.stairsAt) : [];
  const ends = from.floor === to.floor ? [] : [from.floor ?? 0, to.floor ?? 0];
  const reasons = [
    ...reasonsFor(scene, path ? [] : blocked),
    ...bars.map((door) => `${door} is shut, and bars the way.`),
    ...ends
      .filter((floor) => floors.landingsOn(floor).length === 0)
      .map((floor) => `No stairs lead to floor ${floor}.`),
  ];
  if (json) {
    console.log(JSON.stringify(path));
    for (const reason of reasons) console.error(reason);
  } else if (path) {
    const cost = path.cost === undefined ? '' : `, cost ${path.cost.toFixed(3)}`;
    console.log(`${path.points.map(text).join(' → ')}\nLength ${path.length.toFixed(3)}${cost}`);
  } else {
    console.log([`There is no path from ${text(from)} to ${text(to)}.`, ...reasons].join('\n'));
  }
}

function reasonsFor(scene: Scene, blocked: readonly Point[]): string[] {
  if (blocked.length === 0) return [];
  const walls = findWalls(scene, { explains: true });
  return blocked.map((tile) => {
    const { nav, reason } = explainTile(walls, tile);
    return `${text(tile)} is ${nav === 'gap' ? 'a gap' : 'solid'}. ${reason}`;
  });
}
