import { InputError } from '@isorama/sim-core/error';
import { NAV_KINDS, type LevelGrid, type NavKind } from '@isorama/sim-core/level';
import { LIMITS } from '../format/limits';
import { resolveFurniture } from '../furniture/layout';
import { boundsOf } from '../geometry/grid';
import { forEachCoveredCell, objectBox, objectOutline, rotate } from '../geometry/objects';
import { isRemoved, placementsOf, type Placement } from '../instances/placements';
import { CHUNK_SIZE } from '../model/cells';
import { FLIP_DIAGONAL } from '../model/gid';
import { allLayers, unionOf } from '../model/tree';
import type { Layer, Rect, TileLayer } from '../model/types';
import { readProperties } from '../nodes/describe';
import { layerProperties, placeProperties } from '../nodes/scene-properties';
import { propertiesOf, type PropertySet } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import { blocksPoint } from './collision-shapes';

const SOLID = NAV_KINDS.indexOf('solid');
/** While tiles are laid, a cell holds one more than its value, and 0 where there is no ground. */
const GROUND = 1;

/** The nav cells of the whole scene with its instances, or of one area of it. */
export function compileGrid(scene: Scene, area?: Rect): LevelGrid {
  return gridOf(placementsOf(scene), area);
}

export function gridOf(all: readonly Placement[], wanted?: Rect): LevelGrid {
  const { scene } = all[0];
  if (!scene.grid.linear) {
    throw new InputError(
      `${scene.path}: a ${scene.map.orientation} map can be edited and drawn but not played, ` +
        'as paths need an isometric, orthogonal or oblique grid',
    );
  }
  const placements = all.filter(({ visible }) => visible);
  const { x, y, width, height } = wanted ?? areaOf(placements);
  if (width * height > LIMITS.layerCells) {
    throw new InputError(
      `${scene.path}: it spans ${width}×${height} cells, and a level has at most ${LIMITS.layerCells}`,
    );
  }
  const grid = { x, y, width, height, cells: new Uint8Array(width * height) };
  const layers = placements.flatMap((placement) =>
    allLayers(placement.scene.map).flatMap((layer) => {
      const solid = isSolid(placement.scene, layer);
      return solid || placement.scene.layerState(layer).visible
        ? [{ placement, layer, solid }]
        : [];
    }),
  );

  for (const { placement, layer, solid } of layers) {
    if (layer.type === 'tilelayer') layTiles(grid, placement, layer, solid);
  }
  const { cells } = grid;
  for (let i = 0; i < cells.length; i++) cells[i] = cells[i] === 0 ? SOLID : cells[i] - GROUND;
  for (const { placement, layer, solid } of layers) {
    if (layer.type !== 'objectgroup') continue;
    for (const object of layer.objects)
      layObject(grid, placement, placement.resolve(object), solid);
  }
  return grid;
}

function areaOf(placements: readonly Placement[]): Rect {
  const bounds = new Map<Scene, Rect>();
  return placements
    .map(({ scene, offset }) => {
      const own = bounds.get(scene) ?? scene.bounds();
      bounds.set(scene, own);
      return { ...own, x: own.x + offset.x, y: own.y + offset.y };
    })
    .reduce(unionOf);
}

/** A layer is as solid as it says, or else as its name or its group does. */
export function isSolid(scene: Scene, layer: Layer): boolean {
  const { solid } = readProperties(layerProperties, propertiesOf(layer)).values;
  const parent = scene.parentOf(layer.id);
  const named = layer.name.trim().toLowerCase() === 'collision';
  return solid ?? (named || (parent !== undefined && isSolid(scene, parent)));
}

function statedNav(properties: PropertySet): NavKind | undefined {
  return properties.get('nav') && readProperties(placeProperties, properties).values.nav;
}

function navOfTile(scene: Scene, gid: number, solidLayer: boolean): NavKind {
  const tile = scene.tile(gid);
  const stated = tile && statedNav(tile.properties);
  if (stated || solidLayer) return stated ?? 'solid';
  if (!tile || tile.shapes.length === 0) return 'open';
  const { tileWidth, tileHeight } = scene.map;
  const { tileOffset = { x: 0, y: 0 }, tileRenderSize } = tile.tileset.data;
  let { width, height } = tile;
  if (tileRenderSize === 'grid') [width, height] = [tileWidth, tileHeight];
  else if (gid & FLIP_DIAGONAL) [width, height] = [height, width];
  const box = { x: tileOffset.x, y: tileHeight - height + tileOffset.y, width, height };
  // People draw a tall tile's shape on its foot or on its body, so either centre counts.
  const centers = [
    { x: tileWidth / 2, y: tileHeight / 2 },
    { x: box.x + width / 2, y: box.y + height / 2 },
  ];
  return centers.some((center) => blocksPoint(tile, gid, box, center)) ? 'solid' : 'open';
}

function layTiles(grid: LevelGrid, { scene, offset }: Placement, layer: TileLayer, solid: boolean) {
  // Nearly all gids are small, and an array finds those much sooner than a map.
  const small = new Uint8Array(2048);
  const large = new Map<number, number>();
  const valueOf = (gid: number) => {
    let value = large.get(gid);
    if (value === undefined) {
      value = GROUND + NAV_KINDS.indexOf(navOfTile(scene, gid, solid));
      large.set(gid, value);
      if (gid < small.length) small[gid] = value;
    }
    return value;
  };
  const { cells, width, height } = grid;
  for (const { x, y, gids } of layer.cells.chunks()) {
    const [left, top] = [x + offset.x - grid.x, y + offset.y - grid.y];
    const [first, last] = [Math.max(0, -left), Math.min(CHUNK_SIZE, width - left)];
    for (let row = Math.max(0, -top); row < CHUNK_SIZE && top + row < height; row++) {
      const start = (top + row) * width + left;
      for (let column = first; column < last; column++) {
        const gid = gids[row * CHUNK_SIZE + column];
        if (gid === 0) continue;
        const value = (gid < small.length && small[gid]) || valueOf(gid);
        if (value > cells[start + column]) cells[start + column] = value;
      }
    }
  }
}

function layObject(grid: LevelGrid, { offset }: Placement, object: SceneObject, solid: boolean) {
  const { type, tile, properties } = object;
  if (!object.visible && (!solid || isRemoved(object))) return;
  const area = { ...grid, x: grid.x - offset.x, y: grid.y - offset.y };
  const marker = (nav: NavKind) => {
    const value = NAV_KINDS.indexOf(nav);
    return (x: number, y: number) => {
      const [column, row] = [x - area.x, y - area.y];
      if (column < 0 || row < 0 || column >= grid.width || row >= grid.height) return;
      const place = row * grid.width + column;
      grid.cells[place] = Math.max(grid.cells[place], value);
    };
  };
  if (type === 'Furniture') {
    const { nav, footprint } = resolveFurniture(object);
    const mark = marker(nav);
    for (const { x, y } of footprint) mark(x, y);
  } else if (!type || type === 'Zone') {
    const nav = statedNav(properties) ?? (solid && !type ? 'solid' : undefined);
    if (nav) forEachCoveredCell(object, area, marker(nav));
    else if (!type && tile?.shapes.length) forEachBlockedCell(object, area, marker('solid'));
  }
}

/** The cells whose centres lie under a tile object's collision shapes. */
function forEachBlockedCell(
  object: SceneObject,
  clip: Rect,
  visit: (x: number, y: number) => void,
) {
  const { scene, tile, flags, rotation } = object;
  if (!tile) return;
  const [box, origin] = [objectBox(object), scene.grid.objectToScreen(object)];
  const near = scene.grid.cellBounds(boundsOf(objectOutline(object)));
  const right = Math.min(near.x + near.width, clip.x + clip.width);
  const bottom = Math.min(near.y + near.height, clip.y + clip.height);
  for (let y = Math.max(near.y, clip.y); y < bottom; y++) {
    for (let x = Math.max(near.x, clip.x); x < right; x++) {
      const center = scene.grid.tileToScreen({ x: x + 0.5, y: y + 0.5 });
      if (blocksPoint(tile, flags, box, rotate(center, origin, -rotation))) visit(x, y);
    }
  }
}
