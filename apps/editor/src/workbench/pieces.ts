import {
  furnitureOfTile,
  nodeTypeOf,
  TilesetDocument,
  type Scene,
  type Tile,
  type Tileset,
} from '@isorama/scene';
import { kindOf, type Editor } from '../model';

/** The tiles that hold a definition of furniture: one for each piece, whatever its angles. */
export function piecesOf(tileset: Tileset): Tile[] {
  return tileset.data.tiles.flatMap(({ id, class: className }) =>
    nodeTypeOf(className)?.name === 'Furniture' ? (tileset.tile(id) ?? []) : [],
  );
}

/** The tile that defines the piece of which `tile` is one angle. */
export function homeOf(scene: Scene, tile: Tile): Tile | undefined {
  const pieces = piecesOf(tile.tileset);
  const lists = (home: Tile) =>
    furnitureOfTile(scene, home)?.tiles.some((one) => one?.tile.id === tile.id);
  return pieces.find(({ id }) => id === tile.id) ?? pieces.find(lists);
}

/** Opens every tileset file of the project. One that cannot be read is left out. */
export async function openProjectTilesets({ state, project }: Editor): Promise<void> {
  const paths = state.getState().entries.filter(({ path }) => kindOf(path) === 'tileset');
  await Promise.allSettled(paths.map(({ path }) => project.openTileset(path)));
}

/** The scene's tilesets, and then the project's other open ones. */
export function availableTilesets(scene: Scene): Tileset[] {
  const own = scene.tilesets.map(({ tileset }) => tileset).filter(({ missing }) => !missing);
  const others = scene.project
    .documents()
    .flatMap((document) => (document instanceof TilesetDocument ? [document.tileset] : []))
    .filter((tileset) => !own.some((one) => one.is(tileset)))
    .sort((a, b) => a.path.localeCompare(b.path));
  return [...own, ...others];
}
