import { allLayers } from '../model/tree';
import type { ImageLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import type { Verdict } from '../settings/project-file';
import { namesFloor } from './conventions';
import { CUT, GROUND, SOLID, type DraftGrid } from './draft-grid';

/** What a cell with no tile is, and why. */
export interface EmptyCells {
  readonly verdict: Verdict;
  readonly by: 'project' | 'tiles' | 'marks' | 'image' | 'nothing';
  /** A whole clause, such as `the ground is the image layer "Yard"`. */
  readonly reason: string;
}

/** Tiles are the floor beside a backdrop if one patch of them has this share of the map. */
const LEAST_PATCH = 0.1;
/** With no backdrop, they are if this share of the walls stands on them or beside them. */
const LEAST_WALLS_BY_FLOOR = 0.25;

const isFloor = (cell: number) => (cell & (GROUND | SOLID)) === GROUND;

/**
 * Where tiles are the floor, a cell without one is a hole. But a map's ground may be a picture, or
 * not drawn at all, with only walls and a few flowers as tiles.
 */
export function judgeEmptyCells(
  scene: Scene,
  grid: DraftGrid,
  floorLayers: readonly string[],
): EmptyCells {
  const index = scene.settings.rules.findIndex(({ empty }) => empty);
  if (index >= 0) {
    const reason = `the project’s rule ${index + 1} says so`;
    return { verdict: scene.settings.rules[index].is, by: 'project', reason };
  }
  if (marksItsHoles(grid)) {
    return {
      verdict: 'floor',
      by: 'marks',
      reason: 'this map marks its holes in a collision layer',
    };
  }
  const image = backdropOf(scene);
  const areFloor =
    floorLayers.some(namesFloor) ||
    grid.cells.every((cell) => cell !== 0) ||
    (grid.cells.some(isFloor) && (image ? hasLargePatch(grid) : wallsStandOnFloor(grid)));
  if (areFloor) return { verdict: 'solid', by: 'tiles', reason: 'the floor is made of tiles' };
  if (image)
    return {
      verdict: 'floor',
      by: 'image',
      reason: `the ground is the image layer "${image.name}"`,
    };
  return { verdict: 'floor', by: 'nothing', reason: 'the map has no floor of tiles' };
}

/** A picture that lies still on floor 0, unlike a sky that scrolls behind it. */
export function backdropOf(scene: Scene): ImageLayer | undefined {
  return allLayers(scene.map).find((layer): layer is ImageLayer => {
    const { parallaxX, parallaxY } = scene.layerState(layer);
    return (
      layer.type === 'imagelayer' &&
      scene.floors.ofLayer(layer) === 0 &&
      !!scene.imageOf(layer) &&
      parallaxX === 1 &&
      parallaxY === 1
    );
  });
}

/** An author who has marked most empty cells as walls means the rest to be walked on. */
function marksItsHoles({ cells }: DraftGrid): boolean {
  if (!cells.includes(0)) return false;
  let [marked, unmarked, floor] = [0, 0, 0];
  for (let place = 0; place < cells.length; place++) {
    if (cells[place] === 0) unmarked++;
    else if (cells[place] === SOLID) marked++;
    else if (isFloor(cells[place])) floor++;
  }
  return unmarked < Math.min(marked, floor);
}

function hasLargePatch({ cells, area: { width } }: DraftGrid): boolean {
  const seen = new Uint8Array(cells.length);
  for (let first = 0; first < cells.length; first++) {
    const waiting = [first];
    let size = 0;
    for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
      if (seen[place] || !isFloor(cells[place])) continue;
      seen[place] = 1;
      if (++size >= LEAST_PATCH * cells.length) return true;
      waiting.push(place - width, place + width);
      if (place % width > 0) waiting.push(place - 1);
      if (place % width < width - 1) waiting.push(place + 1);
    }
  }
  return false;
}

function wallsStandOnFloor({ cells, area: { width } }: DraftGrid): boolean {
  let [byFloor, byNothing] = [0, 0];
  for (let place = 0; place < cells.length; place++) {
    if (!(cells[place] & (SOLID | CUT.x | CUT.y))) continue;
    const left = place % width > 0 ? cells[place - 1] : SOLID;
    const right = place % width < width - 1 ? cells[place + 1] : SOLID;
    const around = [
      cells[place],
      left,
      right,
      cells[place - width] ?? SOLID,
      cells[place + width] ?? SOLID,
    ];
    if (around.some(isFloor)) byFloor++;
    else if (around.includes(0)) byNothing++;
  }
  return byFloor >= LEAST_WALLS_BY_FLOOR * (byFloor + byNothing);
}
