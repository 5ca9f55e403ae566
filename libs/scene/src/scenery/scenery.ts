import { hashData } from '@isorama/sim-core/hash';
import { z } from 'zod';
import { Document } from '../document/document';
import type { Op } from '../document/ops';
import { assetsOfLooks, lookUsesOf } from '../looks/uses';
import { isEmbedded } from '../model/embedded-image';
import type { Asset } from '../project/assets';
import { relativePath } from '../project/paths';
import { Scene } from '../scene/scene';
import { WorldDocument } from '../world/world';

/** A world's other scenes are taken in order, until their text is this long. */
const WORLD_SCENES_LENGTH = 4_000_000;

const editSchema = z.object({
  /** The first tick at which it shows. */
  tick: z.int(),
  path: z.string(),
  /** Null if the file was loaded again, which cannot be wound back. */
  ops: z.custom<readonly Op[]>(Array.isArray).nullable(),
});
export type SceneryEdit = z.infer<typeof editSchema>;

/** Replays hold this, so its layout has been released. */
export const scenerySchema = z.object({
  /** The path of the scene or the world. */
  main: z.string(),
  /** By path, the text of each file, as it was after the last edit. */
  files: z.record(z.string(), z.string()),
  /** Pictures are too large to hold. These find each again, wherever it has moved. */
  images: z.record(z.string(), z.object({ bytes: z.int(), hash: z.string() }).nullable()),
  edits: z.array(editSchema),
});

/** What a match was drawn from, apart from the files on disk. */
export type Scenery = z.infer<typeof scenerySchema>;

/** All that some documents use, however indirectly. */
export function assetsUnder(documents: Iterable<Document>): Set<Asset> {
  const found = new Set([...documents].flatMap((document) => document.assets()));
  for (const { value } of found) {
    if (value instanceof Document) for (const asset of value.assets()) found.add(asset);
  }
  return found;
}

/** The files as they stand, with any `earlier` ones that `edits` have since put out of use. */
export async function sceneryOf(
  main: Scene | WorldDocument,
  edits: readonly SceneryEdit[] = [],
  earlier: Iterable<Asset> = [],
): Promise<Scenery> {
  const documents = main instanceof WorldDocument ? [main, ...(await scenesOf(main))] : [main];
  const looks: Asset[] = [];
  for (const scene of documents.filter((one) => one instanceof Scene)) {
    const names = (await lookUsesOf(scene)).map(({ look }) => look);
    looks.push(...(await assetsOfLooks(scene, names)));
  }
  const assets = [...new Set([...earlier, ...assetsUnder(documents), ...looks])];
  const files = new Map<string, string>();
  for (const one of [...documents, ...assets.map(({ value }) => value)]) {
    if (one instanceof Document) files.set(one.path, one.serialize());
  }
  const images = assets.filter(({ kind, path }) => kind === 'image' && !isEmbedded(path));
  const scenery = { main: main.path, edits: [...edits] };
  for (const { path } of assets.filter(({ kind, value }) => kind === 'classes' && value)) {
    files.set(path, new TextDecoder().decode(await main.project.readBytes(path)));
  }
  return {
    ...scenery,
    files: Object.fromEntries(files),
    images: Object.fromEntries(images.map(({ path }) => [path, null])),
  };
}

/** For a file that may go elsewhere: with paths from the main file's folder, and images hashed. */
export async function portable(scenery: Scenery, { project }: Scene | WorldDocument) {
  const near = (path: string) => relativePath(scenery.main, path);
  const images = new Map<string, Scenery['images'][string]>();
  for (const path of Object.keys(scenery.images)) {
    const bytes = await project.readBytes(path).catch(() => undefined);
    if (bytes) images.set(near(path), { bytes: bytes.length, hash: hashData(bytes) });
  }
  const files = Object.entries(scenery.files).map(([path, text]) => [near(path), text]);
  return {
    main: near(scenery.main),
    files: Object.fromEntries(files),
    images: Object.fromEntries(images),
    edits: scenery.edits.map((edit) => ({ ...edit, path: near(edit.path) })),
  } satisfies Scenery;
}

async function scenesOf({ project, systems }: WorldDocument): Promise<Scene[]> {
  const scenes: Scene[] = [];
  let length = 0;
  for (const path of new Set(systems.map((system) => system.path))) {
    if (length > WORLD_SCENES_LENGTH) break;
    const scene = await project.openScene(path).catch(() => undefined);
    if (scene) length += scenes[scenes.push(scene) - 1].serialize().length;
  }
  return scenes;
}
