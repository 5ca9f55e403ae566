import { draftObject, floorPoint } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import type { Dropped } from '../../files/use-file-drop';
import { fileNameOf, kindOf, stemOf } from '../../model';
import { titleOfTile } from '../../model/tile-names';
import { instanceScene } from '../../nodes/instances';
import { mayChange } from '../../nodes/layers';
import { collectionNameFor, createCollection, isImage, propTileOf } from '../../tiles/loose-images';
import { attachTileset } from '../../tiles/tilesets';
import type { Pointer } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { addPlaced, standingPlace } from './place';

/** Puts what is dropped into the scene. One picture becomes a prop, and several an image collection. */
export async function dropFiles(box: Toolbox, files: readonly Dropped[], pointer: Pointer) {
  const { editor } = box;
  const [first] = files;
  if (files.length > 1)
    return attachTileset(
      box,
      await createCollection(editor, collectionNameFor(editor, files), files),
    );
  if (isImage(first)) return dropPicture(box, first, pointer);
  if (typeof first === 'string') return dropFile(box, first, pointer);
  throw new InputError(
    `${first.name} is not an image. Copy it into the project’s folder, and drag it from Files.`,
  );
}

async function dropPicture(box: Toolbox, file: Dropped, pointer: Pointer): Promise<void> {
  if (!mayChange(box, 'objectgroup')) return;
  const at = standingPlace(box, pointer);
  const tile = await propTileOf(box, file);
  const name = titleOfTile(tile);
  addPlaced(box, { title: name }, draftObject(box.scene, { name, tile, at }));
  box.choose('select');
}

/** Puts a project file into the scene: a scene as an instance, a template as an object, or a tileset. */
export async function dropFile(box: Toolbox, path: string, pointer: Pointer): Promise<void> {
  const { project } = box.editor;
  const kind = kindOf(path);
  if (kind === 'tileset') return attachTileset(box, (await project.openTileset(path)).tileset);
  if (kind !== 'scene' && kind !== 'template') {
    throw new InputError(`${fileNameOf(path)} is not a scene, a template, a tileset or an image.`);
  }
  if (!mayChange(box, 'objectgroup')) return;
  const at = standingPlace(box, pointer);
  if (kind === 'template') {
    const template = await project.openTemplate(path);
    addPlaced(
      box,
      { title: stemOf(path) },
      draftObject(box.scene, { template: template.path, at }),
    );
  } else {
    await instanceScene(box.editor, box.tab, path, floorPoint(at));
  }
  box.choose('select');
}
