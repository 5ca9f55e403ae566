import { barrel, cottage, crate, fence, flag, tent, tower } from '../models/buildings';
import { drawFloor, paving, planks, terrain, TERRAINS } from '../models/ground';
import type { Corners, Surface, Terrain } from '../models/ground';
import { brazier, pillar, ruinedRun, stone, wallPier, wallRun, well } from '../models/masonry';
import * as nature from '../models/nature';
import { matte, type ColorName } from '../models/palette';
import { cone, group, move, turn, type Model } from '../render/model';
import { range, type Sheet } from './sheet';
import { animated, prop, tileset, type TerrainSet, type Tile } from './tileset';
import { quarterTurn, wallTerrain, wallTiles, wallVariant, type WallStyle } from './walls';

const SWATCHES = { grass: '#74a845', dirt: '#b8905c', water: '#3388b8', forest: '#2c6b50' };
const GROUND: TerrainSet = {
  name: 'ground',
  type: 'corner',
  colors: TERRAINS.map((name) => ({ name, color: SWATCHES[name] })),
};

export function floor(name: string, surface: Surface): Tile {
  return { picture: drawFloor(surface), properties: { name } };
}

function terrainTile(corners: Corners, variant = 0, phase = 0): Tile {
  const [top, right, bottom, left] = corners.map((corner) => TERRAINS.indexOf(corner) + 1);
  const flooded = corners.filter((corner) => corner === 'water').length >= 2;
  return {
    picture: drawFloor(terrain(corners, variant, phase)),
    properties: flooded ? { nav: 'solid' } : undefined,
    wang: { set: GROUND.name, id: [0, right, 0, bottom, 0, left, 0, top] },
  };
}

/** Every way to put more than one of `kinds` on a tile's corners. */
function transitions(kinds: Terrain[]): Corners[] {
  return range(kinds.length ** 4, (index): Corners => {
    const at = (corner: number) => kinds[Math.floor(index / kinds.length ** corner) % kinds.length];
    return [at(0), at(1), at(2), at(3)];
  }).filter((corners) => new Set(corners).size > 1);
}

export function drawGround(): Sheet {
  const pure = (kind: Terrain, variant: number, phase = 0) =>
    terrainTile([kind, kind, kind, kind], variant, phase);
  const tiles = [
    ...range(6, (variant) => pure('grass', variant)),
    ...range(4, (variant) => pure('dirt', variant)),
    ...range(3, (variant) => pure('forest', variant)),
    ...range(4, (variant) => animated((frame) => pure('water', variant, frame / 4), 260)),
    ...range(4, (variant) => floor('paving', paving(variant))),
    ...range(4, (variant) => floor('broken paving', paving(variant + 4, 0.3 + variant * 0.1))),
    floor('planks y', planks),
    floor('planks x', (x, y) => planks(y, x)),
    ...[...transitions(['grass', 'dirt', 'water']), ...transitions(['grass', 'forest'])].map(
      (corners, index) => terrainTile(corners, index),
    ),
  ];
  return tileset('ground', 10, tiles, [GROUND]);
}

export function drawTrees(): Sheet {
  const crowns: [string, ColorName, ColorName][] = [
    ['oak', 'pine', 'lime'],
    ['oak', 'moss', 'lime'],
    ['oak', 'pine', 'grass'],
    ['maple', 'clay', 'gold'],
    ['cherry', 'violet', 'pink'],
  ];
  return tileset('trees', 4, [
    ...crowns.map(([name, dark, light], seed) =>
      prop(name, 'solid', nature.broadleaf(seed, dark, light)),
    ),
    ...range(3, (seed) => prop('pine', 'solid', nature.conifer(seed, 3 + seed))),
  ]);
}

export function drawProps(): Sheet {
  // What is walked through sorts behind anyone in its cell.
  const low = (name: string, model: Model): Tile => ({
    ...prop(name, 'open', model),
    properties: { name, zBias: -0.5 },
  });
  const banner = (color: ColorName) =>
    group(
      cone(stone(1), [0, 0, 0], 0.14, 0.24, 0.18),
      turn(flag(matte(color), 1.35), -Math.PI / 4),
    );
  return tileset('props', 8, [
    ...range(4, (seed) => prop('rock', 'solid', nature.rocks(seed))),
    ...range(2, (seed) => prop('bush', 'solid', nature.bush(seed))),
    prop('bush', 'solid', nature.bush(3, 'red')),
    prop('stump', 'solid', nature.stump()),
    ...range(3, (seed) => low('tufts', nature.tufts(seed))),
    ...(['white', 'pink', 'gold'] as const).map((color, seed) =>
      low('flowers', nature.flowers(seed, color)),
    ),
    ...range(2, (seed) => low('pebbles', nature.pebbles(seed))),
    ...range(2, (seed) => low('reeds', nature.reeds(seed))),
    ...range(2, (seed) => low('lilies', nature.lilies(seed))),
    low('mushrooms', nature.mushrooms(1)),
    prop('pillar', 'solid', pillar(3, false)),
    ...range(2, (drums) => prop('broken pillar', 'solid', pillar(drums + 1, true))),
    prop('crates', 'solid', group(crate(0.56), move(turn(crate(0.34), 0.5), [0, 0, 0.56]))),
    prop(
      'barrels',
      'solid',
      group(...range(3, (index) => move(barrel(), nature.around(index, 0.23)))),
    ),
    prop('well', 'solid', well()),
    prop('tent', 'solid', tent('cream')),
    prop('tent', 'solid', quarterTurn(tent('clay'))),
    prop('fence x', 'solid', fence()),
    prop('fence y', 'solid', quarterTurn(fence(), 3)),
    prop('blue banner', 'solid', banner('blue')),
    prop('red banner', 'solid', banner('red')),
    animated((frame) => prop('brazier', 'solid', brazier(frame)), 120),
  ]);
}

export function drawWalls(): Sheet {
  const wall: WallStyle = { name: 'wall', run: wallRun(0), junction: wallPier };
  const tiles = [
    ...wallTiles(wall),
    ...wallVariant(wall, 'wall', wallRun(1), 1),
    ...[1, 2].flatMap((seed) => wallVariant(wall, 'ruined wall', ruinedRun(seed), 0.2)),
    ...wallVariant({ ...wall, run: wallRun(3, 2) }, 'low wall', wallRun(3, 2), 0),
  ];
  return tileset('walls', 8, tiles, [wallTerrain(wall)]);
}

/** One tile for each cell of a two by two model, so that each sorts and blocks by itself. */
function quarter(name: string, model: Model, column: number, row: number): Tile {
  const [x, y] = [0.5 - column, 0.5 - row];
  // Walls overlap a little to hide the seam. Shadows must not, or it would show.
  return prop(name, 'solid', move(model, [x, y, 0]), {
    keep: (point, part) => Math.min((x - point[0]) * x, (y - point[1]) * y) >= (part ? -0.02 : 0),
  });
}

export function drawBuildings(): Sheet {
  const cottages = { 'red cottage': cottage('clay'), 'blue cottage': cottage('water') };
  const tiles = range(2, (row) => [
    ...Object.entries(cottages).flatMap(([name, model]) =>
      range(2, (column) => quarter(name, model, column, row)),
    ),
    prop(
      'tower',
      'solid',
      row === 0
        ? tower()
        : group(tower(), move(turn(flag(matte('blue'), 0.8), -Math.PI / 4), [0, 0, 1.84])),
    ),
  ]);
  return tileset('buildings', 5, tiles.flat());
}
