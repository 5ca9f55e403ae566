import { BUILT_IN_LOOKS, isLookPath } from '@isorama/packs/frame';
import { findName } from '@isorama/sim-core/text';
import { objectBox, rotate, screenAnchor } from '../geometry/objects';
import { FLIP_X, FLIP_Y } from '../model/gid';
import { relativePath, resolvePath } from '../project/paths';
import type { SourcedProperty } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';

// A match knows a look only by its name, which is one of these:
//   soldier                        a built-in look
//   art/orc.tsj                    a tileset, from the project's folder
//   ./../art/orc.tsj               a tileset, from the scene's folder
//   ./../art/props.tsj#7,8,9,1,1,0 a tile object's picture. See `PlacedTile`
//   ./keep.tmj@7,8,9,1,1,0         the same, from a tileset that a scene embeds

/** A tile as an object shows it. The name of its look ends with these numbers. */
export interface PlacedTile {
  /** Its id, or if its tileset is embedded, its gid. */
  id: number;
  /** Where the object stands, in the tile's own pixels. */
  footX: number;
  footY: number;
  /** Negative where it is flipped. */
  scaleX: number;
  scaleY: number;
  degrees: number;
}

/** The file that a look comes from. */
export interface LookFile {
  /** A project path. */
  path: string;
  tile?: PlacedTile;
  /** Whether the file is a scene. */
  isEmbedded: boolean;
}

const fromScene = (scene: Scene, path: string) => {
  const relative = relativePath(scene.path, path);
  return /^(\/|\w+:)/.test(relative) ? relative : `./${relative}`;
};

/** Undefined for a name that is no file's. */
export function fileOfLook(scene: Scene, name: string): LookFile | undefined {
  if (!isLookPath(name)) return undefined;
  const [, file = name, sign, numbers] = /^(.+)([#@])(\d+(?:,-?[\d.]+){5})$/.exec(name) ?? [];
  const owner = file.startsWith('./') ? scene : (scene.settings.document ?? scene);
  const path = resolvePath(owner.path, file);
  if (!numbers) return { path, isEmbedded: false };
  const [id, footX, footY, scaleX, scaleY, degrees] = numbers.split(',').map(Number);
  return { path, tile: { id, footX, footY, scaleX, scaleY, degrees }, isEmbedded: sign === '@' };
}

/** The look that a property names, for a match of `scene`. */
export function lookNamedBy(scene: Scene, property?: Pick<SourcedProperty, 'value' | 'file'>) {
  const written = typeof property?.value === 'string' ? property.value.trim() : '';
  if (!property || written === '') return undefined;
  if (isLookPath(written)) return fromScene(scene, resolvePath(property.file, written));
  // Tiled takes a built-in look's name for a path, and puts folders before it when a map moves.
  return findName(written.replace(/^.*\//, ''), BUILT_IN_LOOKS) ?? written;
}

/** A match has its own figures for these. */
export const isFigure = ({ type }: SceneObject) =>
  type === 'Unit' || type === 'Pickup' || type === 'Building';

/** An object's `look`, unless that is a property of its role's own. */
export function statedLookOf(object: SceneObject, scene = object.scene): string | undefined {
  const schema = object.type && object.scene.settings.schemaOf(object);
  const isLook = schema && schema.shape.look?.meta()?.file !== undefined;
  return isLook ? lookNamedBy(scene, object.properties.get('look')) : undefined;
}

/** The look that a node has of its own in a match of `scene`, which may hold it in an instance. */
export function lookOfNode(object: SceneObject, scene = object.scene): string | undefined {
  // A node that is painted on a tile layer has no id, and its tile stays where it is.
  const keepsTile = isFigure(object) && object.id !== 0;
  return statedLookOf(object, scene) ?? (keepsTile ? lookOfTile(object, scene) : undefined);
}

function lookOfTile(object: SceneObject, scene: Scene): string | undefined {
  const { tile, flags, rotation } = object;
  const box = objectBox(object);
  if (!tile?.image || !(box.width > 0 && box.height > 0)) return undefined;
  const foot = rotate(screenAnchor(object), object.scene.grid.objectToScreen(object), -rotation);
  const { ref, path } = tile.tileset;
  const scaleX = (box.width / tile.width) * (flags & FLIP_X ? -1 : 1);
  const scaleY = (box.height / tile.height) * (flags & FLIP_Y ? -1 : 1);
  const numbers = [
    tile.id + ('id' in ref ? ref.id : 0),
    (foot.x - box.x - (scaleX < 0 ? box.width : 0)) / scaleX,
    (foot.y - box.y - (scaleY < 0 ? box.height : 0)) / scaleY,
    ...[scaleX, scaleY, rotation],
  ];
  const rounded = numbers.map((number) => Math.round(number * 1000) / 1000);
  return `${fromScene(scene, path)}${'id' in ref ? '@' : '#'}${rounded.join()}`;
}
