import {
  addingImages,
  collectionData,
  measureImage,
  type LooseImage,
  type Tile,
  type Tileset,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { faultOfNewPath, freeScenePath } from '../files/scene-path';
import type { Dropped } from '../files/use-file-drop';
import { extensionOf, fileNameOf, folderOf, foldPath, kindOf, stemOf, type Editor } from '../model';
import { countOf } from '../model/names';
import type { Toolbox } from '../toolbox/toolbox';
import { editEverywhere } from './holders';
import { checkNewPath, freeTilesetPath, gridFor, saveNewTileset } from './new-tileset';

export const nameOfDropped = (file: Dropped) => (typeof file === 'string' ? file : file.name);
export const isImage = (file: Dropped) => kindOf(nameOfDropped(file)) === 'image';

/** Where single pictures that are dropped in a scene are collected. */
const PROPS = 'props';

/**
 * Measures images, in the order of their names. Those from outside the project are copied into
 * `folder`, but only once all are known to be good.
 */
async function gather(editor: Editor, files: readonly Dropped[], folder: string) {
  const byName = new Intl.Collator('en', { numeric: true });
  const measured = [];
  for (const file of files.toSorted((a, b) => byName.compare(nameOfDropped(a), nameOfDropped(b)))) {
    const name = nameOfDropped(file);
    if (!isImage(file)) throw new InputError(`${name} is not an image.`);
    const isInside = typeof file === 'string';
    const bytes = isInside
      ? await editor.project.readBytes(file)
      : new Uint8Array(await file.arrayBuffer());
    const fault = !isInside && faultOfNewPath(editor, copyPath(editor, folder, name));
    if (fault) throw new InputError(`${name}: ${fault}`);
    measured.push({ name, size: measureImage(name, bytes), bytes: isInside ? undefined : bytes });
  }
  const images: LooseImage[] = [];
  for (const { name, size, bytes } of measured)
    images.push({ ...size, path: bytes ? await bringIn(editor, folder, name, bytes) : name });
  return [...new Map(images.map((image) => [image.path, image])).values()];
}

const copyPath = (editor: Editor, folder: string, name: string) =>
  freeScenePath(editor, folder + stemOf(name), extensionOf(name));

/** A picture that was brought in before is not copied again. */
async function bringIn(editor: Editor, folder: string, name: string, bytes: Uint8Array) {
  const twin = editor.listed(folder + name);
  if (editor.state.getState().entries.some(({ path }) => path === twin)) {
    const old = await editor.project.readBytes(twin);
    if (old.length === bytes.length && old.every((byte, i) => byte === bytes[i])) return twin;
  }
  const path = copyPath(editor, folder, name);
  await editor.files.write(path, bytes, null);
  await editor.listFiles();
  return path;
}

/** Beside the first of them that is in the project, or else beside the file in front. */
export function folderFor(editor: Editor, files: readonly Dropped[]): string {
  return folderOf(files.find((file) => typeof file === 'string') ?? editor.document?.path ?? '');
}

/** A free name for a collection of these: that of their folder, if they have one. */
export function collectionNameFor(editor: Editor, files: readonly Dropped[]): string {
  const folder = folderFor(editor, files);
  const own = files.some((file) => typeof file === 'string') && fileNameOf(folder.slice(0, -1));
  return stemOf(freeTilesetPath(editor, folder, own || PROPS));
}

/** Saves an image collection of these pictures beside them. */
export async function createCollection(editor: Editor, name: string, files: readonly Dropped[]) {
  if (files.length === 0) throw new InputError('Choose at least one image.');
  const folder = folderFor(editor, files);
  const path = checkNewPath(editor, `${folder}${name.trim()}.tsj`);
  const data = collectionData(path, name.trim(), await gather(editor, files, folder));
  return saveNewTileset(editor, path, { ...data, grid: gridFor(editor.tab?.scene.map) });
}

function tileShowing({ tiles }: Tileset, path: string): Tile | undefined {
  return tiles.find(({ image }) => image && foldPath(image.path) === foldPath(path));
}

/** Adds the pictures that a collection lacks, and gives the tiles of all. `latest` gives it as it is now. */
export async function addImages(editor: Editor, latest: () => Tileset, files: readonly Dropped[]) {
  const images = await gather(editor, files, folderOf(latest().path));
  const lacking = () => images.filter(({ path }) => !tileShowing(latest(), path));
  if (lacking().length > 0) {
    const title = `Add ${countOf(lacking().length, 'image')}`;
    await editEverywhere(editor, latest(), title, () => addingImages(latest(), lacking()));
    await editor.project.settled();
  }
  return images.flatMap(({ path }) => tileShowing(latest(), path) ?? []);
}

/** The tile that is a whole picture: one that already is, or a new one among the project's props. */
export async function propTileOf({ editor, scene }: Toolbox, file: Dropped): Promise<Tile> {
  const [{ path, width, height }] = await gather(editor, [file], folderOf(scene.path));
  const isProps = (own: string) =>
    stemOf(own).replace(/-\d+$/, '') === PROPS && !own.startsWith('../');
  const others = editor.state
    .getState()
    .entries.filter((entry) => kindOf(entry.path) === 'tileset' && isProps(entry.path))
    .map((entry) => editor.project.openTileset(entry.path).catch(() => []));
  const collections = [...scene.tilesets, ...(await Promise.all(others)).flat()]
    .map(({ tileset }) => tileset)
    .filter(({ sheet, missing }) => !sheet && !missing);
  const known = collections
    .map((tileset) => tileShowing(tileset, path))
    .find((tile) => tile?.width === width && tile.height === height);
  if (known) return known;
  const props = collections.find(
    ({ ref, path: own, data }) => ref.type === 'root' && isProps(own) && !data.tileOffset,
  );
  if (!props) {
    const name = stemOf(freeTilesetPath(editor, folderOf(path), PROPS));
    return (await createCollection(editor, name, [path])).tiles[0];
  }
  const document = await editor.project.openTileset(props.path);
  return (await addImages(editor, () => document.tileset, [path]))[0];
}
