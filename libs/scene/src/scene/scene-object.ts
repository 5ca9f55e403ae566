import { bareGid, gidFlags, toggleFlags } from '../model/gid';
import type { Point, Rect } from '../model/plane';
import type { MapObject, Shape, TextData } from '../model/types';
import type { NodeTypeName } from '../nodes/node-types';
import { resolvePath } from '../project/paths';
import { sourced, type PropertySet } from './property-set';
import type { Scene } from './scene';
import type { Tile } from './tileset';

/** An object with its template, its tile and its class applied. An edit replaces it with a new one. */
export interface SceneObject extends Rect {
  readonly id: number;
  /** Its id, after those of the instances around it: `12`, or `7/12`. */
  readonly key: string;
  readonly name: string;
  readonly class: string;
  /** The node type that its class names, in any letter case, or that the project maps it to. */
  readonly type?: NodeTypeName;
  readonly rotation: number;
  readonly opacity: number;
  readonly visible: boolean;
  readonly shape: Shape | 'tile';
  readonly points: readonly Point[];
  readonly text?: TextData;
  /** With its flags, in its scene's numbering; 0 if the scene has no gid for its tile. */
  readonly gid: number;
  /** Undefined on a tile object whose tileset is missing. */
  readonly tile?: Tile;
  readonly flags: number;
  readonly properties: PropertySet;
  readonly scene: Scene;
  readonly source: MapObject;
}

/** An object that is not in a map yet. With a `tile`, only the flags of its gid count. */
export interface Draft extends MapObject {
  readonly tile?: Tile;
}

export function templateOf(scene: Scene, { template }: MapObject) {
  if (!template) return undefined;
  return scene.project.use(scene, 'template', resolvePath(scene.path, template));
}

export function resolveObject(scene: Scene, own: Draft): SceneObject {
  const template = templateOf(scene, own)?.value;
  const base: Partial<MapObject> = template?.data.object ?? {};
  const ownTile = own.tile !== undefined || bareGid(own.gid ?? 0) !== 0;
  const tile = ownTile ? (own.tile ?? scene.tile(own.gid ?? 0)) : template?.tile;
  const flags = gidFlags((ownTile ? own.gid : base.gid) ?? 0);
  const bare = ownTile && !own.tile ? bareGid(own.gid ?? 0) : tile && scene.gidOf(tile);
  const className = own.class || base.class || tile?.class || '';
  const shaped = own.shape ? own : base;
  const { settings } = scene;
  // A tile's class gives its defaults only to an object that is of that class too.
  const fromTile = tile?.properties
    .all()
    .filter(({ origin }) => origin !== 'class' || className === tile.class);
  return {
    id: own.id,
    key: `${own.id}`,
    name: own.name || base.name || '',
    class: className,
    type: settings.nodeTypeOf(className)?.name,
    x: own.x,
    y: own.y,
    width: own.width || base.width || tile?.width || 0,
    height: own.height || base.height || tile?.height || 0,
    rotation: own.rotation ?? base.rotation ?? 0,
    opacity: own.opacity ?? base.opacity ?? 1,
    visible: own.visible ?? base.visible ?? true,
    shape: ownTile || base.gid ? 'tile' : (shaped.shape ?? 'rectangle'),
    points: own.points ?? base.points ?? [],
    text: shaped.text,
    gid: bare ? toggleFlags(bare, flags) : 0,
    tile,
    flags,
    properties: settings.propertiesOf(
      className,
      'object',
      fromTile ?? [],
      template ? sourced(template.data.object, template.path, 'template') : [],
      sourced(own, scene.path, 'own'),
    ),
    scene,
    source: own,
  };
}

/** How a message names an object. */
export function labelOf({ type, name, key }: SceneObject): string {
  return `${type ?? 'Object'} ${name ? `"${name}" (${key})` : key}`;
}
