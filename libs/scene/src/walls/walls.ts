import { InputError } from '@isorama/sim-core/error';
import { CELL_KINDS, type LevelFloor, type LevelGrid } from '@isorama/sim-core/level';
import { floorOfLayer } from '../floors/placed-floors';
import { LIMITS } from '../format/limits';
import { boundsOf, cornersOf, floorPoint, type TilePoint } from '../geometry/grid';
import { groundOutline } from '../geometry/objects';
import { placementsOf, type Placement } from '../instances/placements';
import type { Rect } from '../model/plane';
import { allLayers, allObjects, unionOf } from '../model/tree';
import type { Scene } from '../scene/scene';
import { GAP, GROUND, SLOW, SOLID, type Cause, type DraftGrid } from './draft-grid';
import { backdropOf, judgeEmptyCells, type EmptyCells } from './empty-cells';
import { markGaps, reachOfLayers, usedAreaOf } from './gaps';
import { Survey, type Judged, type PlacedLayer } from './survey';
import { settleCuts } from './thin-walls';

/** One floor's nav cells. Cells are the ground's: see `Ground`. */
export interface FloorWalls extends LevelFloor {
  readonly empty: EmptyCells;
  /** What made a cell slow, solid or a bridge. Known only if `explains` was asked for. */
  causeAt(cell: TilePoint): Cause | undefined;
}

/** A scene's nav cells, with how they came about. It is itself floor 0. */
export interface Walls extends FloorWalls {
  readonly scene: Scene;
  /** The other floors, lowest first. */
  readonly floors: FloorWalls[];
  /** Every object, and each kind of tile in each layer, on all floors. */
  readonly judged: readonly Judged[];
}

/** The part of a level that walls make. */
export interface LevelGround {
  grid: LevelGrid;
  floors?: LevelFloor[];
}

export interface WallOptions {
  /** Keeps the cause of each cell, which takes several times as long. */
  explains?: boolean;
  /** Only these cells, and only floor 0. */
  area?: Rect;
}

/** The nav cells of floor 0: of the whole scene with its instances, or of one area of it. */
export function compileGrid(scene: Scene, area?: Rect): LevelGrid {
  return findWalls(scene, { area }).grid;
}

/** @throws InputError if the map cannot be played at all. */
export function findWalls(scene: Scene, options: WallOptions = {}): Walls {
  return wallsOf(placementsOf(scene), options);
}

export function wallsOf(all: readonly Placement[], options: WallOptions = {}): Walls {
  const { scene } = all[0];
  if (!scene.ground.isPlane) {
    throw new InputError(
      `${scene.path}: a hexagonal map can be edited and drawn but not played, as paths need square or diamond cells`,
    );
  }
  const placements = all.filter(({ visible }) => visible);
  const byFloor = layersByFloor(placements);
  const layersOn = (floor: number) => byFloor.get(floor) ?? [];
  const { area: wanted, explains = false } = options;
  const draft = (area: Rect) => new Survey(0, layersOn(0), checkArea(scene, area), explains);
  const tiled = areaOf(placements);
  // An area's cells depend on those around it, so the whole is laid if that can be done.
  let survey = draft(wanted && !isPlayable(tiled) ? wanted : tiled);
  const empty = judgeEmptyCells(scene, survey.grid, survey.floorLayers());
  if (scene.map.infinite && empty.verdict !== 'solid' && isPlayable(tiled)) {
    survey = draft(unionOf(tiled, untiledAreaOf(scene)));
  }
  const numbers = [...byFloor.keys()].sort((a, b) => a - b);
  const lowest = numbers[0];
  const { area: whole } = survey.grid;
  const plans = numbers
    .filter((floor) => floor !== 0 && !wanted)
    .map((floor) => ({ floor, area: reachOfLayers(layersOn(floor), whole) }));
  checkTotal(scene, [whole, ...plans.map(({ area }) => area)]);
  const rest = plans.map(({ floor, area }) => new Survey(floor, layersOn(floor), area, explains));

  const finish = ({ floor, grid }: Survey, empty: EmptyCells): FloorWalls => {
    const area = floor === 0 ? wanted : usedAreaOf(grid);
    if (floor > lowest && isHole(empty)) markGaps(grid);
    else fillEmptyCells(scene, grid, empty);
    settleCuts(grid);
    const causeAt = ({ x, y }: TilePoint) => grid.causes?.[grid.placeOf(x, y)];
    return { floor, grid: toLevelGrid(grid, area), empty, causeAt };
  };
  return {
    ...finish(survey, empty),
    scene,
    floors: rest.map((one) => finish(one, ONLY_TILES)),
    judged: survey.judged.concat(...rest.map(({ judged }) => judged)),
  };
}

/** A floor that the scene does not have is undefined. */
export const wallsOn = (walls: Walls, floor = 0): FloorWalls | undefined =>
  floor === 0 ? walls : walls.floors.find((one) => one.floor === floor);

export function groundOf({ grid, floors }: Walls): LevelGround {
  const others = floors.map(({ floor, grid }) => ({ floor, grid }));
  return { grid, ...(others.length > 0 && { floors: others }) };
}

const ONLY_TILES: EmptyCells = {
  verdict: 'solid',
  by: 'tiles',
  reason: 'off floor 0 the ground is made of tiles',
};

function layersByFloor(placements: readonly Placement[]): Map<number, PlacedLayer[]> {
  const floors = new Map<number, PlacedLayer[]>([[0, []]]);
  for (const placement of placements) {
    for (const layer of allLayers(placement.scene.map)) {
      const floor = floorOfLayer(placement, layer);
      if (!floors.get(floor)?.push({ placement, layer })) floors.set(floor, [{ placement, layer }]);
    }
  }
  return floors;
}

function checkTotal({ path }: Scene, areas: readonly Rect[]): void {
  const cells = areas.reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells <= LIMITS.floorCells) return;
  throw new InputError(
    `${path}: its ${areas.length} floors span ${cells} cells, and a level's floors have at most ${LIMITS.floorCells} in all`,
  );
}

const isHole = ({ verdict }: EmptyCells) => verdict === 'solid' || verdict === 'ignored';

const isPlayable = ({ width, height }: Rect) => width * height <= LIMITS.layerCells;

function checkArea({ path }: Scene, area: Rect): Rect {
  if (isPlayable(area)) return area;
  throw new InputError(
    `${path}: it spans ${area.width}×${area.height} cells, and a level has at most ${LIMITS.layerCells}`,
  );
}

function areaOf(placements: readonly Placement[]): Rect {
  const bounds = new Map<Scene, Rect>();
  return placements
    .map(({ scene, offset }) => {
      const own = bounds.get(scene) ?? scene.ground.boundsOfTiles(scene.bounds());
      bounds.set(scene, own);
      return { ...own, x: own.x + offset.x, y: own.y + offset.y };
    })
    .reduce(unionOf);
}

/** An infinite map with no floor of tiles reaches as far as its backdrop and its objects. */
function untiledAreaOf(scene: Scene): Rect {
  const backdrop = backdropOf(scene);
  const picture = backdrop && scene.imageOf(backdrop);
  const { offsetX: x = 0, offsetY: y = 0 } = backdrop ? scene.layerState(backdrop) : {};
  const points = [
    ...cornersOf(scene.ground.boundsOfTiles({ ...scene.map, x: 0, y: 0 })),
    ...(picture ? cornersOf({ ...picture, x, y }).map(scene.ground.fromScreen) : []),
    ...allObjects(scene.map).flatMap((object) => groundOutline(scene.resolve(object))),
  ];
  const box = boundsOf(points);
  const corner = floorPoint(box);
  const [right, bottom] = [Math.ceil(box.x + box.width), Math.ceil(box.y + box.height)];
  return { ...corner, width: right - corner.x, height: bottom - corner.y };
}

function fillEmptyCells({ ground, map }: Scene, { cells, area }: DraftGrid, empty: EmptyCells) {
  const bits = isHole(empty) ? SOLID : GROUND | (empty.verdict === 'slow' ? SLOW : 0);
  // The box around a staggered map has corners that are off the map.
  const isOff = (place: number) => {
    const cell = { x: area.x + (place % area.width), y: area.y + Math.floor(place / area.width) };
    const { x, y } = ground.tileOfCell(cell);
    return x < 0 || y < 0 || x >= map.width || y >= map.height;
  };
  const hasCorners = !isHole(empty) && ground.renumbered && !map.infinite;
  for (let place = 0; place < cells.length; place++) {
    if (!(cells[place] & GROUND)) cells[place] |= hasCorners && isOff(place) ? SOLID : bits;
  }
}

const KIND_OF_BITS = Uint8Array.from({ length: 256 }, (_, bits) =>
  CELL_KINDS.indexOf(bits & GAP ? 'gap' : bits & SOLID ? 'solid' : bits & SLOW ? 'slow' : 'open'),
);

function toLevelGrid(grid: DraftGrid, wanted?: Rect): LevelGrid {
  const { x, y, width, height } = wanted ?? grid.area;
  const cells = wanted ? new Uint8Array(width * height) : grid.cells;
  for (let row = 0; wanted && row < height; row++) {
    for (let column = 0; column < width; column++) {
      const place = grid.placeOf(x + column, y + row);
      cells[row * width + column] = place < 0 ? SOLID : grid.cells[place];
    }
  }
  for (let i = 0; i < cells.length; i++) cells[i] = KIND_OF_BITS[cells[i]];
  return { x, y, width, height, cells };
}
