import type { Asset } from '../project/assets';
import { Scene } from '../scene/scene';
import type { Tile } from '../scene/tileset';
import { Look } from './look';
import type { LookFile } from './names';

export interface FoundLook {
  /** Undefined while its files load, and if they cannot be read. */
  readonly look?: Look;
  /** The picture of a tile object. */
  readonly tile?: Tile;
  /** Its tileset, and all that that names. */
  readonly assets: readonly Asset[];
  readonly isLoading: boolean;
}

const isPending = ({ value, error }: Asset) => !value && !error;

/** A look as it now is. Its files start to load if need be, and `scene` hears when they change. */
export function findLook(scene: Scene, { path, tile, isEmbedded }: LookFile): FoundLook {
  if (isEmbedded) {
    const holder =
      path === scene.path ? scene : scene.dependencies().find((one) => one.path === path);
    const found = holder instanceof Scene && tile ? holder.tile(tile.id) : undefined;
    const assets = found?.tileset.assets() ?? [];
    if (assets.some(isPending)) return { assets, isLoading: true };
    return { look: found && Look.of(found.tileset), tile: found, assets, isLoading: false };
  }
  const file = scene.project.use(scene, 'tileset', path);
  const assets = [file, ...(file.value?.assets() ?? [])];
  if (!file.value || assets.some(isPending)) return { assets, isLoading: assets.some(isPending) };
  const { tileset } = file.value;
  return { look: Look.of(tileset), tile: tile && tileset.tile(tile.id), assets, isLoading: false };
}

/** As `findLook`, once its files have come. */
export async function loadLook(scene: Scene, file: LookFile): Promise<FoundLook> {
  let found = findLook(scene, file);
  if (found.isLoading) {
    await scene.project.settled();
    found = findLook(scene, file);
  }
  return found;
}
