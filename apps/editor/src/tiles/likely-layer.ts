import { allLayers, bareGid, propertiesOf, type Scene, type TileLayer } from '@isorama/scene';

/** Enough to tell what a layer is for, and the same work on a map of any size. */
const SAMPLED_CHUNKS = 32;

function countOf(layer: TileLayer, firstGid: number, span: number): number {
  let [count, left] = [0, SAMPLED_CHUNKS];
  for (const { gids } of layer.cells.chunks()) {
    if (left-- === 0) break;
    for (const gid of gids) if (bareGid(gid) >= firstGid && bareGid(gid) < firstGid + span) count++;
  }
  return count;
}

/**
 * The layer where a tile belongs: the one that has most of it, or else of its tileset. Failing that,
 * a tall tile goes on the first layer that is sorted with the units, and a flat one on the first other.
 */
export function likelyLayer(scene: Scene, gid: number): TileLayer | undefined {
  const owner = scene.tilesetAt(gid);
  if (!owner) return undefined;
  const layers = allLayers(scene.map).filter((layer): layer is TileLayer => {
    const { visible, locked } = scene.layerState(layer);
    return layer.type === 'tilelayer' && visible && !locked;
  });
  for (const [first, span] of [
    [bareGid(gid), 1],
    [owner.firstGid, owner.tileset.span],
  ]) {
    const counts = layers.map((layer) => countOf(layer, first, span));
    const most = Math.max(...counts);
    if (most > 0) return layers[counts.indexOf(most)];
  }
  const tall = owner.tileset.data.tileHeight > scene.map.tileHeight;
  return layers.find((layer) => (propertiesOf(layer).value('ySort') === true) === tall);
}
