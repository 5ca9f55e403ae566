import {
  addTileset,
  createTilesetData,
  defineFurniture,
  furnitureOfTile,
  relativePath,
  resolvePath,
  Scene,
  setProperty,
  type PictureLayer,
  type Tile,
  type TileChoice,
  type Tileset,
  type TilesetData,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { saveDocuments } from '../files/saving';
import { faultOfNewPath, freeScenePath } from '../files/scene-path';
import { folderOf } from '../model';
import { currentTile, titleOfTile } from '../model/tile-names';
import type { Toolbox } from '../toolbox/toolbox';
import { baseLayerOf, BLANK_DESIGN, shownTiles, type Design } from './design';

type Choices = readonly (TileChoice | undefined)[];

const tilesOf = (choices: Choices) => choices.flatMap((choice) => choice?.tile ?? []);

export function designOf(scene: Scene, home: Tile): Design {
  const {
    pictures,
    footprint = BLANK_DESIGN.footprint,
    pivot,
    nav,
    job,
  } = furnitureOfTile(scene, home) ?? BLANK_DESIGN;
  return { name: titleOfTile(home), pictures, footprint, pivot, nav, job };
}

function checked(design: Design): PictureLayer {
  const base = baseLayerOf(design);
  if (!base) throw new InputError('Choose a tile for at least one layer.');
  if (design.name.trim() === '') throw new InputError('Give it a name.');
  return base;
}

function define(home: Tile, design: Design, tiles: Choices): void {
  home.tileset.document.edit(`Define ${design.name.trim()}`, (tx) => {
    // An empty layer is kept, since the others' Z-biases go by their places in the stack.
    defineFurniture(tx, home, { ...design, tiles });
    setProperty(tx, home.ref, 'name', design.name.trim());
  });
}

/** A tileset with the pictures of `used`, under the same ids, and only their animations. */
function twinOf(
  { data, path: from }: Tileset,
  used: readonly Tile[],
  name: string,
  path: string,
): TilesetData {
  const moved = (image: string | undefined) =>
    image && relativePath(path, resolvePath(from, image));
  const { properties, wangSets, extra, tiles, tileCount, firstGid, ...geometry } = {
    firstGid: 0,
    ...data,
  };
  const ids = new Set(
    used.flatMap(({ id, animation }) => [id, ...animation.map((one) => one.tileId)]),
  );
  const own = tiles
    .filter(({ id, image, animation }) => ids.has(id) && (image || animation.length > 0))
    .map(({ collision, ...tile }) => ({
      ...tile,
      image: moved(tile.image),
      class: '',
      properties: [],
    }));
  return createTilesetData({ ...geometry, name, image: moved(data.image), tiles: own });
}

/** Beside its pictures' tileset, or beside the scene if that is outside the project. */
function pathFor({ editor, scene }: Toolbox, name: string, source: Tileset): string {
  const stem = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  const beside = (file: string) =>
    freeScenePath(editor, folderOf(file) + (stem || 'furniture'), 'tsj');
  return beside(faultOfNewPath(editor, beside(source.path)) ? scene.path : source.path);
}

/**
 * Saves a new piece as a tileset file of its own, and gives its tile. The tiles that it is made of
 * stay as they are, so they can still be painted, and can be part of other pieces.
 */
export async function saveNewPiece(box: Toolbox, design: Design): Promise<Tile> {
  const { editor } = box;
  const shown = shownTiles(checked(design));
  const [source] = tilesOf(shown).map(({ tileset }) => tileset);
  const isOfSource = ({ tileset }: Tile) => tileset.is(source);
  const used = design.pictures.flatMap(({ tiles }) => tilesOf(tiles)).filter(isOfSource);
  const name = design.name.trim();
  const path = pathFor(box, name, source);
  const document = await editor.project.createTileset(path, twinOf(source, used, name, path));
  const inTwin = (choice: TileChoice | undefined) => {
    if (!choice || !isOfSource(choice.tile)) return choice;
    const tile = document.tileset.tile(choice.tile.id);
    return tile && { ...choice, tile };
  };
  const tiles = shown.map(inTwin);
  // Other scenes cannot reach a tileset that this one embeds, so the piece shows its own copy.
  const pictures =
    source.document instanceof Scene
      ? design.pictures.map((layer) => ({ ...layer, tiles: layer.tiles.map(inTwin) }))
      : design.pictures;
  const home = tiles[0]?.tile;
  if (!home) {
    editor.project.forget(path);
    throw new InputError(`The picture of "${source.data.name}" cannot be read.`);
  }
  define(home, { ...design, pictures }, tiles);
  await editor.project.settled();
  // Read afresh, it has no history, so Undo cannot take the definition from under placed pieces.
  if (await saveDocuments(editor, [document])) await editor.project.reload(path);
  return currentTile(home);
}

/** Changes a piece where it is defined, as one undo step, and so wherever it stands. */
export function savePiece(box: Toolbox, opened: Tile, design: Design): void {
  const home = currentTile(opened);
  checked(design);
  // Undo reaches only the files that the scene uses.
  box.edit('Add tileset', (tx) => addTileset(tx, home.tileset));
  // Its own tiles stay: placed pieces refer to them, and tell their angle by them.
  define(home, design, furnitureOfTile(box.scene, home)?.tiles ?? []);
}
