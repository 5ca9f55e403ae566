import {
  bareGid,
  copyObjects,
  gidFlags,
  gidOfLike,
  toggleFlags,
  useTileOrLike,
  type Region,
  type Scene,
  type SceneTransaction,
  type Tile,
  type TileLayer,
} from '@isorama/scene';
import { latticeOf, type Cell } from '../../geometry/lattice';
import type { PlacedTile } from '../../geometry/stamp';
import { currentTile } from '../../model/tile-names';
import { pasteOnLayers } from '../../nodes/duplicate';
import type { Cutout } from '../../toolbox/held';
import type { CellLayer } from './chosen';
import { trailsOf } from './destinations';
import { axialAnchor, landed, moveObject, type Motion } from './motion';

/** The tiles of a layer in a region, in axial coordinates. */
export function tilesIn(scene: Scene, { cells }: TileLayer, region: Region): PlacedTile[] {
  const { toAxial } = latticeOf(scene.map);
  const tiles: PlacedTile[] = [];
  const take = (x: number, y: number, gid: number) =>
    gid && tiles.push({ ...toAxial({ x, y }), gid });
  if (region.size <= cells.count) region.forEach((x, y) => take(x, y, cells.get(x, y)));
  else cells.forEach((x, y, gid) => region.has({ x, y }) && take(x, y, gid));
  return tiles;
}

export function setCells(
  tx: SceneTransaction,
  layerId: number,
  tiles: readonly PlacedTile[],
): void {
  for (const { x, y, gid } of tiles) tx.setCell(layerId, x, y, gid);
}

/** What some layers have in a region, with some of their objects. Undefined if that is nothing. */
export function cutOut(
  scene: Scene,
  from: readonly CellLayer[],
  region: Region,
  objectIds: readonly number[],
): Cutout | undefined {
  const tiles = new Map<number, Tile>();
  const isKnown = ({ gid }: PlacedTile) => {
    const tile = scene.tile(gid);
    return tile && tiles.set(bareGid(gid), tile);
  };
  const clipboard = copyObjects(scene, objectIds);
  const homes = clipboard.objects.map(({ id }) => scene.layerOf(id));
  const parts = from
    .map((layer) => ({
      layer,
      tiles: 'cells' in layer ? tilesIn(scene, layer, region).filter(isKnown) : [],
    }))
    .filter(({ layer, tiles }) => ('cells' in layer ? tiles.length > 0 : homes.includes(layer)));
  if (parts.length === 0) return undefined;
  const trails = trailsOf(
    scene,
    parts.map(({ layer }) => layer),
  );
  const objects = clipboard.objects.map((object, index) => ({
    layer: parts.findIndex(({ layer }) => layer === homes[index]),
    at: axialAnchor(scene.resolve(object)),
  }));
  return {
    layers: parts.map(({ tiles }, i) => ({ trail: trails[i], tiles })),
    tiles,
    clipboard,
    objects,
  };
}

/** The axial cells that it has anything in. */
export const cellsOf = ({ layers, objects }: Cutout): Cell[] => [
  ...layers.flatMap(({ tiles }) => tiles),
  ...objects.map(({ at }) => ({ x: Math.round(at.x), y: Math.round(at.y) })),
];

/** By a cutout's bare gids, a scene's own for the same tiles, as far as it has them. */
function gidsIn(scene: Scene, { tiles }: Cutout): Map<number, number | undefined> {
  return new Map([...tiles].map(([gid, tile]) => [gid, gidOfLike(scene, currentTile(tile))]));
}

/** Gives a scene the tilesets that a cutout needs. */
export function bringTilesets(tx: SceneTransaction, { tiles }: Cutout): void {
  for (const tile of tiles.values()) useTileOrLike(tx, currentTile(tile));
}

/** For each of a cutout's layers, its tiles as the cells and gids of a scene, after a motion. */
export function tilesOnMap(scene: Scene, cutout: Cutout, motion: Motion): PlacedTile[][] {
  const gids = gidsIn(scene, cutout);
  return cutout.layers.map(({ tiles }) =>
    landed(tiles, motion, latticeOf(scene.map)).flatMap(({ x, y, gid }) => {
      const own = gids.get(bareGid(gid));
      return own ? { x, y, gid: toggleFlags(own, gidFlags(gid)) } : [];
    }),
  );
}

/** Pastes a cutout's objects on the layers that stand for its own, and gives their ids. */
export function layObjects(
  tx: SceneTransaction,
  cutout: Cutout,
  layerIds: readonly number[],
  motion: Motion,
) {
  const homes = cutout.objects.map(({ layer }) => layerIds[layer]);
  const copies = pasteOnLayers(tx, cutout.clipboard, homes);
  copies.forEach((id, index) => moveObject(tx, id, cutout.objects[index].at, motion));
  return copies;
}

/** The same, with its tiles. Its empty cells leave what is there. */
export function layCutout(
  tx: SceneTransaction,
  cutout: Cutout,
  layerIds: readonly number[],
  motion: Motion,
) {
  bringTilesets(tx, cutout);
  tilesOnMap(tx.document, cutout, motion).forEach((tiles, index) =>
    setCells(tx, layerIds[index], tiles),
  );
  return layObjects(tx, cutout, layerIds, motion);
}
