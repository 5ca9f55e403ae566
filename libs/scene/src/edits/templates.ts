import { InputError } from '@isorama/sim-core/error';
import { objectRef } from '../document/ops';
import { mapObject } from '../format/records/objects';
import { isLinkName } from '../logic/link-names';
import { writtenReferences } from '../logic/written';
import { toggleFlags } from '../model/gid';
import type { MapObject, TemplateData } from '../model/types';
import { textPathsAmong } from '../nodes/text-paths';
import { rebasePath, relativePath } from '../project/paths';
import type { TemplateDocument } from '../scene/asset-documents';
import { unsourced } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import { labelOf, type SceneObject } from '../scene/scene-object';
import type { Tile } from '../scene/tileset';
import { rebased } from './tilesets';

/** How a template at `path` names a tile: its `tileset`, and the bare gid. */
export function tileInTemplate(path: string, { tileset, id }: Tile) {
  if (tileset.document.kind.name !== 'tileset') {
    throw new InputError(
      `${tileset.data.name} is embedded in ${tileset.path}, and a template needs a tileset in a file of its own.`,
    );
  }
  return { tileset: { firstGid: 1, source: relativePath(path, tileset.path) }, gid: 1 + id };
}

/**
 * Makes a template of an object, not yet saved, and has the object follow it. What refers to other
 * objects of the scene would mean nothing elsewhere, so it stays on the object.
 */
export async function objectToTemplate(
  scene: Scene,
  id: number,
  path: string,
): Promise<TemplateDocument> {
  const source = scene.object(id);
  if (!source) throw new InputError(`${scene.path} has no object ${id}.`);
  const object = scene.resolve(source);
  if (object.shape === 'tile' && !object.tile)
    throw new InputError(`${labelOf(object)} cannot be a template while its tile is missing.`);
  const references = writtenReferences(scene).filter(({ owner }) => owner === id);
  const local = source.properties.filter(
    (one) => isLinkName(one.name) || references.some(({ property }) => property === one),
  );
  const template = await scene.project.createTemplate(
    path,
    templateDataOf(object, new Set(local.map(({ name }) => name)), path),
  );
  const inherited = 'name class width height rotation opacity visible gid shape points text';
  scene.edit('Save as template', (tx) =>
    tx.set(objectRef(id), {
      ...Object.fromEntries(inherited.split(' ').map((field) => [field, undefined])),
      template: relativePath(scene.path, path),
      properties: local,
    }),
  );
  await scene.project.settled();
  return template;
}

function templateDataOf(object: SceneObject, local: ReadonlySet<string>, path: string) {
  const { scene, source, tile, shape, name, rotation, opacity, visible, text } = object;
  // An object that follows another template takes what that one gives into the new one.
  const properties = [...object.properties.all(), ...object.properties.shadowed]
    .filter((one) => /^(own|template)$/.test(one.origin) && !local.has(one.name))
    .map((one) => {
      const isPath = one.type === 'file' && one.file !== scene.path;
      const value = isPath ? rebasePath(`${one.value}`, one.file, scene.path) : one.value;
      return { ...unsourced(one), value };
    });
  const named = tile && tileInTemplate(path, tile);
  const whole: MapObject = {
    ...{ id: 0, x: 0, y: 0, from19: source.from19, properties, text },
    name: name || undefined,
    class: (object.class !== tile?.class && object.class) || undefined,
    width: object.width || undefined,
    height: object.height || undefined,
    rotation: rotation || undefined,
    opacity: opacity === 1 ? undefined : opacity,
    visible: visible ? undefined : false,
    gid: named && toggleFlags(named.gid, object.flags),
    shape: shape === 'tile' || shape === 'rectangle' ? undefined : shape,
    points: object.points.length > 0 ? object.points : undefined,
  };
  const texts = textPathsAmong(properties, object.class, scene.settings);
  const moved = rebased(mapObject, whole, scene.path, path, scene.settings, texts);
  return { tileset: named?.tileset, object: moved } satisfies TemplateData;
}
