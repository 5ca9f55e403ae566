import type { Json, JsonObject, TilesetData, WangColor, WangSet } from '../model/types';

// Tiled 1.5 merged terrains and Wang colours of two kinds into one. The file keeps its old form.

const listOf = (value?: Json) => (Array.isArray(value) ? (value as JsonObject[]) : []);

function toColor({ name, color, tile, probability }: JsonObject, i: number): WangColor {
  return {
    name: `${name ?? ''}`,
    class: '',
    color: `${color ?? ['#ff0000', '#00ff00', '#0000ff', '#ff7700', '#00e9ff'][i % 5]}`,
    tile: Number(tile ?? -1),
    probability: Number(probability ?? 1),
    properties: [],
  };
}

function upgrade(set: WangSet): WangSet {
  const [edges, corners] = [listOf(set.extra?.edgecolors), listOf(set.extra?.cornercolors)];
  if (edges.length + corners.length === 0) return set;
  return {
    ...set,
    type: edges.length === 0 ? 'corner' : corners.length === 0 ? 'edge' : 'mixed',
    colors: [...edges, ...corners].map(toColor),
    tiles: set.tiles.map(({ tileId, wangId }) => ({
      tileId,
      wangId: wangId.map((color, place) => (color && place % 2 ? color + edges.length : color)),
    })),
  };
}

export function wangSetsOf(data: TilesetData): WangSet[] {
  const sets = data.wangSets.map(upgrade);
  const terrains = listOf(data.extra?.terrains);
  if (terrains.length === 0) return sets;
  const tiles = data.tiles.flatMap(({ id, extra }) => {
    if (!Array.isArray(extra?.terrain)) return [];
    const [topLeft, topRight, bottomLeft, bottomRight] = extra.terrain.map((n) => Number(n) + 1);
    return [{ tileId: id, wangId: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] }];
  });
  const colors = terrains.map(toColor);
  return [
    ...sets,
    { name: 'Terrains', class: '', type: 'corner', tile: -1, colors, tiles, properties: [] },
  ];
}
