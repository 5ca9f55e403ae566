import { builtInArtFiles } from '@isorama/render-iso';
import {
  asepriteLookData,
  Look,
  memoryFiles,
  Project,
  propertiesOf,
  relativePath,
  sheetLookData,
  withFoot,
  type ClipDraft,
  type TilesetData,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { saveDocuments } from '../../files/saving';
import { faultOfNewPath } from '../../files/scene-path';
import { stemOf, type Editor } from '../../model';
import type { GridSheet } from './grid-sheet';
import { pixelsOfImage } from './sheet-pixels';

/** A look that is not in the project yet, with the files that must come with it, by their paths. */
export interface NewLook {
  data: TilesetData;
  files: ReadonlyMap<string, Blob>;
}

/** Gives a file of the project, or one that has been chosen from this computer. */
export type ReadFile = (path: string) => Promise<Blob>;

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** Its foot is under the lowest pixel of its first frame. */
export function lookOfGrid(
  path: string,
  image: string,
  sheet: GridSheet,
  clips: readonly ClipDraft[],
): TilesetData {
  const { pixels, cut } = sheet;
  const data = sheetLookData(
    path,
    { path: image, width: pixels.width, height: pixels.height },
    cut,
    clips,
  );
  if (!data) throw new InputError('There are more animations than the sheet has frames.');
  const y = pixels.footYIn(sheet.rectOf(clips[0].frames[0].tileId)) ?? cut.tileHeight;
  return { ...data, properties: withFoot([], { x: cut.tileWidth / 2, y }) };
}

/** Unless a slice has a pivot, its foot is under the lowest pixel of its frame at rest. */
export async function lookOfAseprite(path: string, source: string, read: ReadFile) {
  const readBytes = async (file: string) => bytesOf(await read(file));
  const { data, image, hasPivot } = await asepriteLookData(path, source, readBytes);
  const project = new Project({ read: readBytes }, { settings: [] });
  const look = Look.of((await project.createTileset(path, structuredClone(data))).tileset);
  const [clip = look.first] = look.actions.get(look.actionFor('idle') ?? '')?.values() ?? [];
  const { picture, footY = 0 } = clip?.frames[0] ?? {};
  const bottom =
    picture && !hasPivot
      ? (await pixelsOfImage(await read(image.path))).footYIn(picture)
      : undefined;
  const foot = { x: data.tileWidth / 2, y: data.tileHeight - footY + (bottom ?? 0) };
  return {
    data: bottom === undefined ? data : { ...data, properties: withFoot(data.properties, foot) },
    image,
    look,
  };
}

/** A copy of a built-in look and its images, to be painted over. */
export async function lookOfBuiltIn(path: string, name: string): Promise<NewLook> {
  const art = await builtInArtFiles(name);
  const text = await (art.get(`${name}.tsj`) as Blob).text();
  const { data } = await new Project(memoryFiles({ 'look.tsj': text }), {
    settings: [],
  }).openTileset('look.tsj');
  const copyOf = (file: string) => path.replace(/\.\w+$/, file.slice(name.length));
  const near = (file: string) => relativePath(path, copyOf(file));
  const mask = propertiesOf(data).get('tintMask');
  const properties = data.properties.map((one) =>
    one.name === mask?.name ? { ...one, value: near(`${one.value}`) } : one,
  );
  const images = [...art].filter(([file]) => file.endsWith('.png'));
  return {
    data: { ...data, name: stemOf(path), image: near(`${name}.png`), properties },
    files: new Map(images.map(([file, blob]) => [copyOf(file), blob])),
  };
}

/** Writes a look and its files, unless any of their paths is taken. */
export async function saveLook(
  editor: Editor,
  path: string,
  { data, files }: NewLook,
): Promise<void> {
  const fault = [path, ...files.keys()].map((one) => faultOfNewPath(editor, one)).find(Boolean);
  if (fault) throw new InputError(fault);
  for (const [file, content] of files) await editor.files.write(file, content, null);
  await saveDocuments(editor, [await editor.project.createTileset(path, data)]);
  await editor.listFiles();
}
