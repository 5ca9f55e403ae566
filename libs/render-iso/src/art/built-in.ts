import { Look, memoryFiles, Project, type Picture } from '@isorama/scene';
import { ART_URLS } from '../art-urls';
import { browserImaging, Texture, type Imaging } from '../sprites/texture';
import { filesOfArt } from '.';
import { cutOf, type Cut } from './cut';

/** A look with its frames' pixels. A frame that cannot be had has no cut. */
export interface CutLook {
  look: Look;
  cut(picture: Picture): Cut | undefined;
}

/** They never change, so all who draw share one copy. */
const loaded = new WeakMap<Imaging, Map<string, Promise<CutLook>>>();

/** A built-in look's files, by their names. */
export async function builtInArtFiles(name: string, imaging: Imaging = browserImaging) {
  const read = async (file: string) =>
    [file, await imaging.readAsset(ART_URLS[file] as URL)] as const;
  return new Map(await Promise.all(filesOfArt(name).map(read)));
}

export function loadBuiltIn(name: string, imaging: Imaging): Promise<CutLook> {
  const known = loaded.get(imaging) ?? new Map<string, Promise<CutLook>>();
  const loading = known.get(name) ?? load(name, imaging);
  loaded.set(imaging, known.set(name, loading));
  loading.catch(() => known.delete(name));
  return loading;
}

async function load(name: string, imaging: Imaging): Promise<CutLook> {
  const files = await builtInArtFiles(name, imaging);
  const bytes: Record<string, Uint8Array> = {};
  for (const [file, blob] of files) bytes[file] = new Uint8Array(await blob.arrayBuffer());
  const project = new Project(memoryFiles(bytes), { settings: [], codecsOnDemand: true });
  const look = Look.of((await project.openTileset(`${name}.tsj`)).tileset);
  const [image, mask] = await Promise.all(
    [...files.values()].slice(1).map((blob) => sheetOf(blob, imaging)),
  );
  return keeping(
    look,
    new Map(look.pictures().map((one) => [one, cutOf(one, look.tint, image, mask)])),
  );
}

/** Read at one go, which is far quicker than a canvas for each of its frames. */
async function sheetOf(blob: Blob, imaging: Imaging): Promise<Texture> {
  const image = Texture.fromImage(await imaging.decode(blob), imaging);
  return Texture.fromBitmap(image.copy(0, 0, image.width, image.height));
}

/** A function of its own, so that nothing holds on to the sheets, which are mostly clear. */
const keeping = (look: Look, cuts: Map<Picture, Cut>): CutLook => ({
  look,
  cut: (picture) => cuts.get(picture),
});
