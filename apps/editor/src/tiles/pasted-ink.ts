import {
  bareGid,
  gidFlags,
  toggleFlags,
  useTile,
  type Scene,
  type Tile,
  type Transaction,
} from '@isorama/scene';
import { currentTile } from '../model/tile-names';
import type { StampInk } from '../toolbox/ink';

/** The same stamp in the gids of the scene that `tx` edits, which gets the tilesets that it lacks. */
export function bringInk(tx: Transaction<Scene>, { stamp, pasted }: Required<StampInk>): StampInk {
  const gids = new Map<number, number>();
  const brought = new Map<number, Tile>();
  for (const [gid, tile] of pasted) {
    const own = useTile(tx, currentTile(tile));
    gids.set(gid, own);
    brought.set(own, tile);
  }
  const tiles = stamp.tiles.map(({ x, y, gid }) => {
    return { x, y, gid: toggleFlags(gids.get(bareGid(gid)) ?? 0, gidFlags(gid)) };
  });
  return { kind: 'stamp', stamp: { ...stamp, tiles }, pasted: brought };
}

/** False once Undo has taken a stamp's tileset from the scene, even if another has its gids. */
export function isInScene(scene: Scene, { stamp, pasted }: StampInk): boolean {
  if (!pasted) return stamp.tiles.every(({ gid }) => scene.tile(gid));
  return [...pasted].every(([gid, { id, image }]) => {
    const tile = scene.tile(gid);
    return tile?.id === id && tile.image?.path === image?.path;
  });
}
