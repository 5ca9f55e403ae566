import { InputError } from '@isorama/sim-core/error';
import { NAV_KINDS, type LevelGrid } from '@isorama/sim-core/level';
import { LIMITS } from '../format/limits';
import { boundsOf, cornersOf, floorPoint, type TilePoint } from '../geometry/grid';
import { groundOutline } from '../geometry/objects';
import { isRemoved, placementsOf, type Placement } from '../instances/placements';
import { allLayers, allObjects, unionOf } from '../model/tree';
import type { Layer, ObjectLayer, Point, Rect, TileLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import { DraftGrid, GROUND, SLOW, SOLID, type Cause } from './draft-grid';
import { backdropOf, judgeEmptyCells, type EmptyCells } from './empty-cells';
import { Judge } from './judge';
import { furnitureRuling, layObject } from './lay-object';
import { TileLayerRules } from './lay-tiles';
import { settleCuts } from './thin-walls';
import { objectThing } from './thing';

/** A thing that was judged, and the first place where its scene lies. */
export interface Judged extends Cause {
  readonly placement: Placement;
}

/** A scene's nav cells, with how they came about. Cells are the ground's: see `Ground`. */
export interface Walls {
  readonly scene: Scene;
  readonly grid: LevelGrid;
  /** Every object, and each kind of tile in each layer. */
  readonly judged: readonly Judged[];
  readonly empty: EmptyCells;
  /** What made a cell slow, solid or a bridge. Known only if `explains` was asked for. */
  causeAt(cell: TilePoint): Cause | undefined;
}

export interface WallOptions {
  /** Keeps the cause of each cell, which takes several times as long. */
  explains?: boolean;
  /** Only these cells. */
  area?: Rect;
}

/** The nav cells of the whole scene with its instances, or of one area of it. */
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
  const draft = (area: Rect) => new Survey(placements, checkArea(scene, area), !!options.explains);
  const tiled = areaOf(placements);
  const { area: wanted } = options;
  // An area's cells depend on those around it, so the whole is laid if that can be done.
  let survey = draft(wanted && !isPlayable(tiled) ? wanted : tiled);
  const empty = judgeEmptyCells(scene, survey.grid, survey.floorLayers());
  if (scene.map.infinite && empty.verdict !== 'solid' && isPlayable(tiled)) {
    survey = draft(unionOf(tiled, untiledAreaOf(scene)));
  }
  const { grid, judged } = survey;
  fillEmptyCells(scene, grid, empty);
  settleCuts(grid);
  const causeAt = ({ x, y }: TilePoint) => grid.causes?.[grid.placeOf(x, y)];
  return { scene, grid: toLevelGrid(grid, wanted), judged, empty, causeAt };
}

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

/** Judges everything in a scene and its instances, and lays it on a grid: tiles, then objects. */
class Survey {
  readonly grid: DraftGrid;
  readonly judged: Judged[] = [];
  readonly #scenes = new Map<Scene, { judge: Judge; floor: Point }>();
  readonly #tileLayers = new Map<Layer, { rules: TileLayerRules; placement: Placement }>();

  constructor(placements: readonly Placement[], area: Rect, explains: boolean) {
    this.grid = new DraftGrid(area, explains);
    const layers = placements.flatMap((placement) =>
      allLayers(placement.scene.map).map((layer) => ({ placement, layer })),
    );
    for (const { placement, layer } of layers) {
      if (layer.type === 'tilelayer') this.#layTiles(placement, layer);
    }
    for (const { rules, placement } of this.#tileLayers.values()) {
      for (const { thing, ruling } of rules.effects.values())
        this.judged.push({ thing, ruling, placement });
    }
    for (const { placement, layer } of layers) {
      if (layer.type === 'objectgroup') this.#layObjects(placement, layer);
    }
  }

  /** The names of the layers that have tiles to walk on. */
  floorLayers(): string[] {
    const isFloor = ({ thing, ruling }: Judged) =>
      !thing.object && ruling.verdict !== 'solid' && ruling.verdict !== 'ignored';
    return [...new Set(this.judged.filter(isFloor).map(({ thing }) => thing.layers[0].name))];
  }

  #layTiles(placement: Placement, layer: TileLayer) {
    const { scene, offset } = placement;
    let rules = this.#tileLayers.get(layer)?.rules;
    if (!rules) {
      rules = new TileLayerRules(
        scene,
        layer,
        this.#about(scene).judge,
        this.#shiftOf(scene, layer),
      );
      this.#tileLayers.set(layer, { rules, placement });
    }
    rules.lay(this.grid, offset);
  }

  #layObjects(placement: Placement, layer: ObjectLayer) {
    const { judge } = this.#about(placement.scene);
    const shift = this.#shiftOf(placement.scene, layer);
    for (const source of layer.objects) {
      const object = placement.resolve(source);
      if (object.type === 'Instance' || object.shape === 'text' || isRemoved(object)) continue;
      const thing = objectThing(layer, object);
      const isFurniture = object.type === 'Furniture';
      const ruling = isFurniture ? furnitureRuling(object, judge.rule(thing)) : judge.rule(thing);
      const judged = { thing, ruling, placement };
      this.judged.push(judged);
      if (!thing.hidden || ruling.evenHidden)
        layObject(this.grid, object, judged, placement.offset, shift);
    }
  }

  #about(scene: Scene) {
    let known = this.#scenes.get(scene);
    if (!known) {
      const tileLayers = allLayers(scene.map).filter((layer) => layer.type === 'tilelayer');
      const [fullest] = tileLayers.sort((a, b) => b.cells.count - a.cells.count);
      const { offsetX: x = 0, offsetY: y = 0 } = fullest ? scene.layerState(fullest) : {};
      this.#scenes.set(scene, (known = { judge: new Judge(scene), floor: { x, y } }));
    }
    return known;
  }

  /** Shapes block where they show on the floor, which is taken to be the fullest tile layer. */
  #shiftOf(scene: Scene, layer: Layer): Point {
    const [{ floor }, { offsetX, offsetY }] = [this.#about(scene), scene.layerState(layer)];
    return { x: offsetX - floor.x, y: offsetY - floor.y };
  }
}

function fillEmptyCells(
  { ground, map }: Scene,
  { cells, area }: DraftGrid,
  { verdict }: EmptyCells,
) {
  const isHole = verdict === 'solid' || verdict === 'ignored';
  const bits = isHole ? SOLID : GROUND | (verdict === 'slow' ? SLOW : 0);
  // The box around a staggered map has corners that are off the map.
  const isOff = (place: number) => {
    const cell = { x: area.x + (place % area.width), y: area.y + Math.floor(place / area.width) };
    const { x, y } = ground.tileOfCell(cell);
    return x < 0 || y < 0 || x >= map.width || y >= map.height;
  };
  const hasCorners = !isHole && ground.renumbered && !map.infinite;
  for (let place = 0; place < cells.length; place++) {
    if (!(cells[place] & GROUND)) cells[place] |= hasCorners && isOff(place) ? SOLID : bits;
  }
}

const KIND_OF_BITS = Uint8Array.from({ length: 256 }, (_, bits) =>
  NAV_KINDS.indexOf(bits & SOLID ? 'solid' : bits & SLOW ? 'slow' : 'open'),
);

function toLevelGrid(grid: DraftGrid, wanted?: Rect): LevelGrid {
  const { x, y, width, height } = wanted ?? grid.area;
  const cells = wanted ? new Uint8Array(width * height) : grid.cells;
  const bitsAt = (i: number) =>
    grid.cells[grid.placeOf(x + (i % width), y + Math.floor(i / width))];
  for (let i = 0; i < cells.length; i++)
    cells[i] = KIND_OF_BITS[wanted ? (bitsAt(i) ?? SOLID) : cells[i]];
  return { x, y, width, height, cells };
}
