import { allLayers, bareGid, type Scene, type TileLayer } from '@isorama/scene';
import type { SceneTab } from '../model';
import { isSorted } from '../nodes/floor-art';
import type { Ink } from '../toolbox/ink';
import type { Toolbox } from '../toolbox/toolbox';

/** Enough to tell what a layer is for, and the same work on a map of any size. */
const SAMPLED_CHUNKS = 32;
/** In cells' heights. Tiles whose rises differ by no more are alike, and one this low is flat. */
export const SAME_RISE = 0.25;

/** The tile layers of the current floor that can be painted, bottom first. */
export function paintableLayers(tab: SceneTab): TileLayer[] {
  return allLayers(tab.scene.map)
    .filter((layer) => layer.type === 'tilelayer')
    .filter((layer) => tab.scene.floors.ofLayer(layer) === tab.floor)
    .filter((layer) => tab.shows(layer) && !tab.scene.layerState(layer).locked);
}

/** By bare gid, how many cells of a sample have it. */
function tallyOf(layer: TileLayer): [gid: number, count: number][] {
  const counts = new Map<number, number>();
  let left = SAMPLED_CHUNKS;
  for (const { gids } of layer.cells.chunks()) {
    if (left-- === 0) break;
    for (const gid of gids) if (gid) counts.set(bareGid(gid), (counts.get(bareGid(gid)) ?? 0) + 1);
  }
  return [...counts];
}

/**
 * The layer where some tiles belong: the one that has most of them, or else most tiles of their
 * tileset and their height, since one sheet may hold floors and walls. Failing that, flat tiles go
 * on the ground, and others on a layer that is sorted with the units, or over the ground.
 *
 * `seenRise` tells how far a tile's picture rises above its cell, if that is known.
 */
function likelyLayer(
  tab: SceneTab,
  gids: readonly number[],
  seenRise: (gid: number) => number | undefined,
): TileLayer | undefined {
  const { scene } = tab;
  const owner = scene.tilesetAt(gids[0]);
  if (!owner) return undefined;
  const layers = paintableLayers(tab);
  const tallies = layers.map(tallyOf);
  const withMost = (counts: (gid: number) => boolean) => {
    const sums = tallies.map((tally) =>
      tally.reduce((sum, [gid, count]) => (counts(gid) ? sum + count : sum), 0),
    );
    const most = Math.max(...sums);
    return most > 0 ? layers[sums.indexOf(most)] : undefined;
  };
  const riseOf = (gid: number) => {
    const tile = scene.tile(gid);
    const rise = seenRise(gid) ?? (tile?.height ?? 0) / scene.map.tileHeight - 1;
    // Seen from above, a wall is as flat as a floor.
    const isWall =
      scene.map.orientation === 'orthogonal' && tile?.properties.value('nav') === 'solid';
    return Math.max(rise, Number(isWall));
  };

  const wanted = new Set(gids.map(bareGid));
  const same = withMost((gid) => wanted.has(gid));
  if (same) return same;
  const rise = riseOf(bareGid(gids[0]));
  const alike = withMost(
    (gid) => scene.tilesetAt(gid) === owner && Math.abs(riseOf(gid) - rise) <= SAME_RISE,
  );
  if (alike) return alike;
  if (rise <= SAME_RISE) return layers.find((layer) => !isSorted(layer)) ?? layers.at(0);
  return (
    layers.find(isSorted) ?? layers.slice(1).find(({ cells }) => cells.count > 0) ?? layers.at(1)
  );
}

function gidsOf(scene: Scene, ink: Ink): number[] {
  if (ink.kind === 'stamp') return ink.stamp.tiles.map(({ gid }) => gid);
  const tiles = scene.tilesetAt(ink.firstGid)?.tileset.wangSets[ink.set]?.tiles ?? [];
  return tiles.map(({ tileId }) => ink.firstGid + tileId);
}

/** Turns to the layer where an ink belongs, as soon as its picture tells which that is. */
export function followInk(box: Toolbox, ink: Ink): void {
  box.inkToFollow = ink;
  if (!readyInk(box)) void box.view?.settled().then(() => readyInk(box));
}

/**
 * Finishes `followInk`. False while the ink's picture loads: only that tells a floor from a wall,
 * so a tool must not paint yet.
 */
export function readyInk(box: Toolbox): boolean {
  const { inkToFollow: ink, view } = box;
  const gids = ink && ink === box.settings.ink ? gidsOf(box.scene, ink) : [];
  if (gids.length > 0) {
    if (view?.riseOf(gids[0]) === undefined) return false;
    box.suggestLayer(likelyLayer(box.tab, gids, (gid) => view.riseOf(gid)));
  }
  box.inkToFollow = undefined;
  return true;
}
