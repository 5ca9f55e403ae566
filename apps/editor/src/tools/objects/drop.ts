import { draftObject, floorPoint } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { fileNameOf, kindOf, stemOf } from '../../model';
import { instanceScene } from '../../nodes/instances';
import { attachTileset } from '../../tiles/tilesets';
import { mayChange } from '../layers';
import type { Pointer } from '../tool';
import type { Toolbox } from '../toolbox';
import { addPlaced, standingPlace } from './place';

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
    addPlaced(box, stemOf(path), draftObject(box.scene, { template: template.path, at }));
  } else {
    await instanceScene(box.editor, box.tab, path, floorPoint(at));
  }
  box.choose('select');
}
