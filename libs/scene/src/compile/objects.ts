import type {
  LevelArea,
  LevelObject,
  WrittenProperties,
  WrittenValue,
} from '@isorama/sim-core/level';
import { floorOfObject, onFloor } from '../floors/placed-floors';
import { boundsOf, floorPoint, type TilePoint } from '../geometry/grid';
import { groundAnchor, groundOutline, settle } from '../geometry/objects';
import { isRemoved, type Placement } from '../instances/placements';
import { allObjects } from '../model/tree';
import { isTakeable } from '../nodes/node-types';
import type { SourcedProperty } from '../scene/property-set';
import type { SceneObject } from '../scene/scene-object';

// What a project's game is given of a scene. Which classes it defines is not known until it runs.

/** An object's shape, and the box around it. Undefined for a point or a tile. */
export function areaOf(
  object: SceneObject,
  { offset }: Pick<Placement, 'offset'>,
): LevelArea | undefined {
  const corners = object.shape === 'tile' ? [] : groundOutline(object);
  const { x, y, width, height } = boundsOf(corners);
  if (!(width > 0 || height > 0)) return undefined;
  const size = settle({ x: width, y: height });
  const corner = settle({ x: x + offset.x, y: y + offset.y });
  const box = { ...corner, width: size.x, height: size.y };
  const outline = corners.map((at) => settle({ x: at.x - x, y: at.y - y }));
  const isFlat =
    object.shape === 'polyline' ||
    (object.shape !== 'polygon' && !(object.width > 0 && object.height > 0));
  if (isFlat || outline.length < 3 || !(width > 0 && height > 0))
    return { ...box, outline, line: true };
  const fillsBox =
    object.shape === 'rectangle' &&
    outline.every((at) => at.x % size.x === 0 && at.y % size.y === 0);
  return fillsBox ? box : { ...box, outline };
}

export const cellAround = (position: TilePoint): LevelArea => ({
  ...floorPoint(position),
  width: 1,
  height: 1,
});

/** An id means an object of the scene that it is written in, which for an override is an outer one. */
export function keyOfReference(
  { value, file, origin }: SourcedProperty,
  placement: Placement,
): string {
  let home = placement;
  while (origin === 'instance' && home.parent && home.scene.path !== file) home = home.parent;
  return `${home.key && `${home.key}/`}${value}`;
}

/**
 * The plain values that are written on an object. A game's code has its own defaults, so those that
 * were copied from it into Tiled's classes are left out: they may be out of date.
 */
export function writtenOn(object: SceneObject, placement: Placement): WrittenProperties {
  const isMapped = object.scene.settings.mappingOf(object.class) !== undefined;
  const entries = object.properties.all().flatMap((property): [string, WrittenValue][] => {
    const { name, type, value, origin } = property;
    if ((origin === 'class' && !isMapped) || typeof value === 'object') return [];
    if (type !== 'object') return [[name, value]];
    return value ? [[name, { node: keyOfReference(property, placement) }]] : [];
  });
  return Object.fromEntries(entries);
}

export interface PlacedObject {
  readonly object: SceneObject;
  readonly placement: Placement;
}

/** Every object that is none of Isorama's nodes, or is of a type that it `admits`. A hidden one still plays. */
export function otherObjectsOf(
  placements: readonly Placement[],
  admits: (type: string) => boolean = () => false,
): PlacedObject[] {
  return placements
    .filter(({ visible }) => visible)
    .flatMap((placement) =>
      allObjects(placement.scene.map)
        .map((source) => ({ object: placement.resolve(source), placement }))
        .filter(({ object }) => (!object.type || admits(object.type)) && !isRemoved(object)),
    );
}

/** Those that have a class, or that one of `holders` or of themselves refers to. */
export function levelObjectsOf(
  placements: readonly Placement[],
  holders: readonly { properties?: WrittenProperties }[],
): LevelObject[] {
  const all = otherObjectsOf(placements, isTakeable).map(({ object, placement }) => ({
    object,
    placement,
    properties: writtenOn(object, placement),
  }));
  const referred = new Set(
    [...all, ...holders]
      .flatMap(({ properties = {} }) => Object.values(properties))
      .map((value) => (typeof value === 'object' ? value.node : undefined)),
  );
  return all.flatMap(({ object, placement, properties }) => {
    const { key, name, class: className } = object;
    if (!className && !referred.has(key)) return [];
    const area = areaOf(object, placement);
    // A line is where it starts.
    const own = object.shape === 'polyline' ? groundOutline(object)[0] : undefined;
    const { x, y } = own ?? groundAnchor(object);
    const position = settle({ x: x + placement.offset.x, y: y + placement.offset.y });
    const floor = floorOfObject(placement, object.id);
    return {
      key,
      name,
      class: className.trim(),
      ...onFloor(position, floor),
      properties,
      ...(area && { area: onFloor(area, floor) }),
    };
  });
}
