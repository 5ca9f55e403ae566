import { objectRef } from '../document/ops';
import { resolveFurniture, type Pose } from '../furniture/layout';
import type { TilePoint } from '../geometry/grid';
import { objectAnchor, positionFor, screenAnchor, settle } from '../geometry/objects';
import { bareGid, FLIP_X, FLIP_Y, gidFlags, toggleFlags } from '../model/gid';
import type { Json, Property } from '../model/types';
import { nodeTypeOf } from '../nodes/node-types';
import { relativePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import type { Draft, SceneObject } from '../scene/scene-object';
import type { Tile } from '../scene/tileset';
import { describedType, withValue } from './property-values';
import { useTile, type SceneTransaction } from './tilesets';

export interface DraftOptions extends Partial<Pose> {
  /** Where its anchor goes. */
  readonly at: TilePoint;
  readonly class?: string;
  readonly name?: string;
  readonly tile?: Tile;
  /** The project path of a template that is open. */
  readonly template?: string;
  /** In object pixels. */
  readonly width?: number;
  readonly height?: number;
  readonly properties?: Readonly<Record<string, Json>> | readonly Property[];
}

/** An object ready to place. `scene.resolve` of it is an exact preview, and `addObject` adds it. */
export function draftObject(scene: Scene, options: DraftOptions): Draft {
  const { at, name, tile, template, angle, flipX, flipY, properties: given = {} } = options;
  const type = scene.settings.nodeTypeOf(options.class ?? tile?.class);
  const { shape } = type ?? scene.settings.game?.nodeOf(options.class ?? '') ?? {};
  const isPoint = shape === 'point' && !tile && !template && !options.width;
  // A tile, a template or a mapped class may give the role.
  const isBare = type && type.name === options.class && !tile && !template;
  const needed = isBare ? scene.settings.game?.firstValuesOf(type.name) : {};
  const cell = scene.grid.linear ? scene.grid.tileToObject({ x: 1, y: 1 }) : undefined;
  const { width = cell?.x ?? scene.map.tileWidth, height = scene.map.tileHeight } = tile ?? {};
  const sized = !isPoint && (tile || !template);
  const draft: Draft = {
    id: 0,
    x: 0,
    y: 0,
    name,
    class: options.class ?? (type && nodeTypeOf(tile?.class)?.name),
    template: template && relativePath(scene.path, template),
    tile,
    shape: isPoint ? 'point' : undefined,
    width: options.width ?? (sized ? width : undefined),
    height: options.height ?? (sized ? height : undefined),
    properties: Array.isArray(given)
      ? given
      : Object.entries<Json>({ ...needed, ...(given as Record<string, Json>) }).reduce<
          readonly Property[]
        >(
          (list, [name, value]) => withValue(list, name, value, describedType(type?.schema, name)),
          [],
        ),
  };
  return posed(scene, draft, { angle, flipX, flipY }, at);
}

/** Turns furniture by quarters about its anchor. Its tile follows, so that Tiled shows the same. */
export function rotateFurniture(tx: SceneTransaction, id: number, turns = 1): void {
  const { angle } = resolveFurniture(tx.document.resolve(tx.get(objectRef(id))));
  poseObject(tx, id, { angle: (angle + turns) & 3 });
}

/** Mirrors an object where it stands: `x` is left to right on the screen, and `y` top to bottom. */
export function flipObject(tx: SceneTransaction, id: number, axis: 'x' | 'y'): void {
  const object = tx.document.resolve(tx.get(objectRef(id)));
  if (object.points.length > 0) mirrorPoints(tx, object, axis);
  const { flipX, flipY } = flipsOf(object);
  poseObject(tx, id, axis === 'x' ? { flipX: !flipX } : { flipY: !flipY });
  if (object.rotation === 0) return;
  // In a mirror, a turn goes the other way.
  const rotation = -object.rotation;
  const flipped = { ...tx.document.resolve(tx.get(objectRef(id))), rotation };
  tx.set(objectRef(id), { ...positionFor(flipped, objectAnchor(object)), rotation });
}

export function poseObject(tx: SceneTransaction, id: number, pose: Partial<Pose>): void {
  const ref = objectRef(id);
  const { tile, x, y, width, height, properties, ...rest } = posed(tx.document, tx.get(ref), pose);
  const gid = tile ? toggleFlags(useTile(tx, tile), gidFlags(rest.gid ?? 0)) : rest.gid;
  tx.set(ref, { x, y, width, height, properties, gid });
}

function flipsOf(object: SceneObject) {
  if (object.type === 'Furniture') return resolveFurniture(object);
  return { flipX: (object.flags & FLIP_X) !== 0, flipY: (object.flags & FLIP_Y) !== 0 };
}

function posed(scene: Scene, before: Draft, pose: Partial<Pose>, at?: TilePoint): Draft {
  const object = scene.resolve(before);
  const furniture = object.type === 'Furniture' ? resolveFurniture(object) : undefined;
  const now = flipsOf(object);
  const { angle = furniture?.angle ?? 0, flipX = now.flipX, flipY = now.flipY } = pose;
  let draft = { ...before };
  /** States a property only if the object would not have that value anyway. */
  const settleOn = (name: 'angle' | 'flipX' | 'flipY', value: number | boolean) => {
    draft = { ...draft, properties: withValue(draft.properties, name, undefined) };
    const plain = resolveFurniture(scene.resolve(draft));
    if (plain[name] === value && plain.values[name] === value) return;
    draft = { ...draft, properties: withValue(draft.properties, name, value) };
  };

  if (object.shape === 'tile') {
    const { tile = object.tile, mirrored = false } = furniture?.definition.tiles[angle] ?? {};
    const x = (flipX !== mirrored) !== (furniture?.values.flipX ?? false);
    const y = flipY !== (furniture?.values.flipY ?? false);
    const flags = toggleFlags(
      object.flags & ~(FLIP_X | FLIP_Y),
      (x ? FLIP_X : 0) | (y ? FLIP_Y : 0),
    );
    const bare = bareGid(object.gid);
    if ((tile !== object.tile || flags !== object.flags) && (tile || bare)) {
      draft = { ...draft, tile, gid: toggleFlags(bare, flags) };
    }
    if (
      tile &&
      object.tile &&
      (tile.width !== object.tile.width || tile.height !== object.tile.height)
    ) {
      const width = (object.width * tile.width) / object.tile.width;
      draft = { ...draft, width, height: (object.height * tile.height) / object.tile.height };
    }
  } else {
    const flips = Number(flipX !== now.flipX) + Number(flipY !== now.flipY);
    const turns = angle - (furniture?.angle ?? angle);
    const swaps = (turns + (scene.map.orientation === 'isometric' ? flips : 0)) % 2 !== 0;
    if (swaps && object.shape !== 'text' && object.width !== object.height) {
      const aspect = scene.grid.tileToObject({ x: 1, y: 1 });
      const ratio = scene.grid.linear ? aspect.x / aspect.y : 1;
      draft = { ...draft, width: object.height * ratio, height: object.width / ratio };
    }
    if (furniture) settleOn('flipX', flipX);
    if (furniture) settleOn('flipY', flipY);
  }
  if (furniture) settleOn('angle', angle);
  if (!at && draft.width === before.width && draft.height === before.height) return draft;
  return { ...draft, ...positionFor(scene.resolve(draft), at ?? objectAnchor(object)) };
}

function mirrorPoints(tx: SceneTransaction, object: SceneObject, axis: 'x' | 'y') {
  const { grid } = object.scene;
  const middle = screenAnchor({ ...object, rotation: 0 });
  const points = object.points.map((point) => {
    const seen = grid.objectToScreen({ x: object.x + point.x, y: object.y + point.y });
    const { x, y } = grid.screenToObject({ ...seen, [axis]: 2 * middle[axis] - seen[axis] });
    return settle({ x: x - object.x, y: y - object.y });
  });
  if (object.shape !== 'tile') tx.set(objectRef(object.id), { points, shape: object.shape });
}
