import { toFlag } from '@isorama/sim-core/text';
import { LIMITS } from '../format/limits';
import type { ScreenPoint, TilePoint } from '../geometry/grid';
import { allLayers, allObjects } from '../model/tree';
import type { MapObject } from '../model/types';
import type { SourcedProperty } from '../scene/property-set';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import { foldName } from '../settings/classes';
import { presentKey } from './moved-nodes';

/** By the key of an object within the instance, such as `12` or `7/3`. */
export type Overrides = ReadonlyMap<string, readonly SourcedProperty[]>;

/** A scene in its place: the open one itself, or one that an instance brings in. */
export interface Placement {
  /** The key of its instance, or empty for the open scene. */
  readonly key: string;
  readonly scene: Scene;
  /** Where its tile 0,0 lies, in whole tiles of the open scene. */
  readonly offset: TilePoint;
  /** Added to a point of its own picture, this gives the point in the open scene's. */
  readonly screenOffset: ScreenPoint;
  /** The floor of the open scene on which its own floor 0 lies. */
  readonly floor: number;
  readonly instance?: SceneObject;
  readonly parent?: Placement;
  /** Whether its instance shows, and all that lies around that. */
  readonly visible: boolean;
  readonly overrides: Overrides;
  /** With overrides applied. The position is still in its own scene's pixels. */
  resolve(object: MapObject): SceneObject;
}

export interface InstanceFault {
  readonly code: 'missing-file' | 'instance-cycle' | 'instance-limit' | 'instance-grid';
  readonly message: string;
  readonly instance: SceneObject;
  readonly parent: Placement;
  /** Whether the scene's instances hold too much in all, so that those after it were left out. */
  readonly isOverload: boolean;
}

interface Walk {
  readonly found: Placement[];
  readonly faults: InstanceFault[];
  /** One scene is often placed many times. */
  readonly instancesIn: Map<Scene, MapObject[]>;
  /** What the instances have brought in so far. Scenes within scenes can multiply without end. */
  readonly load: { instances: number; objects: number; tiles: number };
}

const startWalk = (found: Placement[], faults: InstanceFault[]): Walk => ({
  found,
  faults,
  instancesIn: new Map(),
  load: { instances: 0, objects: 0, tiles: 0 },
});

const isOverloaded = ({ load: { instances, objects, tiles } }: Walk) =>
  instances > LIMITS.instances || objects > LIMITS.instancedObjects || tiles > LIMITS.mapCells;

/** The scene itself, then every instance in it, each before those inside it. */
export function placementsOf(scene: Scene, faults: InstanceFault[] = []): Placement[] {
  const root = rootOf(scene);
  const walk = startWalk([root], faults);
  expandInside(root, walk);
  return walk.found;
}

/** One instance and those inside it. Empty if its scene is missing or would hold itself. */
export function expandInstance(instance: SceneObject): Placement[] {
  const walk = startWalk([], []);
  expand(instance, rootOf(instance.scene), walk);
  return walk.found;
}

/** An override is a property of the instance, named by the inner object's key and its own name. */
export function overridesOf(instance: SceneObject): Map<string, SourcedProperty[]> {
  const overrides = new Map<string, SourcedProperty[]>();
  for (const { key, name, property } of overridesIn(instance))
    append(overrides, key, [{ ...property, name, origin: 'instance' }]);
  return overrides;
}

/** The name of the instance's property that overrides this, or that would. */
export function overrideName(instance: SceneObject, key: string, name: string): string {
  const found = overridesIn(instance).findLast(
    (one) => one.key === key && foldName(one.name) === foldName(name),
  );
  return found?.property.name ?? `${key}.${name}`;
}

function overridesIn(instance: SceneObject) {
  return instance.properties.all().flatMap((property) => {
    const [, key, name] = /^(\d[\d/]*)\.(.+)$/.exec(property.name) ?? [];
    return key ? { key: presentKey(instance, key), name, property } : [];
  });
}

/** Whether an instance has taken this object of its scene out, with the override `@removed`. */
export const isRemoved = ({ properties }: SceneObject) =>
  toFlag(`${properties.value('@removed')}`) === true;

/** The cell of its own scene on which an instance puts its source's tile 0,0. */
function instanceCell(instance: SceneObject): TilePoint {
  const { x, y } = instance.scene.grid.objectToTile(instance);
  // A point marks the middle of its cell, and a rectangle's corner marks the cell's corner.
  const snap = instance.shape === 'point' || !instance.scene.grid.linear ? Math.floor : Math.round;
  return { x: snap(x + 1e-6) + 0, y: snap(y + 1e-6) + 0 };
}

function rootOf(scene: Scene): Placement {
  const origin = { x: 0, y: 0 };
  const resolve = (object: MapObject) => scene.resolve(object);
  const overrides = new Map();
  return {
    key: '',
    scene,
    offset: origin,
    screenOffset: origin,
    floor: 0,
    visible: true,
    overrides,
    resolve,
  };
}

function expandInside(placement: Placement, walk: Walk) {
  const { scene } = placement;
  const instances =
    walk.instancesIn.get(scene) ??
    allObjects(scene.map).filter((object) => scene.resolve(object).type === 'Instance');
  walk.instancesIn.set(scene, instances);
  for (const object of instances) {
    const instance = placement.resolve(object);
    if (!isRemoved(instance)) expand(instance, placement, walk);
    if (isOverloaded(walk)) return;
  }
}

function expand(instance: SceneObject, parent: Placement, walk: Walk) {
  const refuse = (code: InstanceFault['code'], message: string) =>
    void walk.faults.push({ code, message, instance, parent, isOverload: isOverloaded(walk) });
  const chain = [parent];
  for (let at = parent.parent; at; at = at.parent) chain.unshift(at);
  const root = chain[0].scene;

  const path = instance.properties.path('scene');
  if (!path) return refuse('missing-file', 'it names no scene');
  const { value: scene, error } = root.project.use(root, 'map', path);
  if (!scene) return refuse('missing-file', error ?? `${path} is still loading`);
  if (chain.some((outer) => outer.scene === scene)) {
    const paths = [...chain.map((outer) => outer.scene.path), path];
    return refuse('instance-cycle', `a scene cannot hold itself: ${paths.join(' → ')}`);
  }
  const mismatch = gridMismatch(root, scene);
  if (mismatch) return refuse('instance-grid', mismatch);
  if (chain.length > LIMITS.instanceDepth) {
    return refuse('instance-limit', `instances nest more than ${LIMITS.instanceDepth} deep`);
  }

  addLoad(walk, scene);
  if (isOverloaded(walk)) {
    const { instances, instancedObjects, mapCells } = LIMITS;
    const limits = `${instances} instances, ${instancedObjects} objects or ${mapCells} tiles`;
    return refuse('instance-limit', `the scene's instances come to more than ${limits}`);
  }
  const placement = place(instance, parent, scene, root);
  walk.found.push(placement);
  expandInside(placement, walk);
}

function addLoad({ load }: Walk, { map }: Scene): void {
  load.instances++;
  for (const layer of allLayers(map)) {
    load.tiles += layer.type === 'tilelayer' ? layer.cells.count : 0;
    load.objects += layer.type === 'objectgroup' ? layer.objects.length : 1;
  }
}

/** Why `inner` cannot be placed in `outer`, if it cannot. */
export function gridMismatch(outer: Scene, inner: Scene): string | undefined {
  const gridOf = ({ map }: Scene) => `${map.orientation} ${map.tileWidth}×${map.tileHeight}`;
  if (!outer.grid.linear) return `a ${outer.map.orientation} map cannot hold instances`;
  if (gridOf(outer) === gridOf(inner)) return undefined;
  return `${inner.path} has another grid: ${gridOf(inner)}, not ${gridOf(outer)}`;
}

function place(instance: SceneObject, parent: Placement, scene: Scene, root: Scene): Placement {
  const overrides = overridesOf(instance);
  const prefix = `${instance.id}/`;
  for (const [key, properties] of parent.overrides) {
    if (key.startsWith(prefix)) append(overrides, key.slice(prefix.length), properties);
  }
  const cell = instanceCell(instance);
  const offset = { x: parent.offset.x + cell.x, y: parent.offset.y + cell.y };
  const [there, here] = [root.grid.tileToScreen(offset), scene.grid.tileToScreen({ x: 0, y: 0 })];
  const layer = parent.scene.layerOf(instance.id);
  const shown = instance.visible && (!layer || parent.scene.layerState(layer).plays);
  return {
    key: instance.key,
    scene,
    offset,
    screenOffset: { x: there.x - here.x, y: there.y - here.y },
    floor: parent.floor + parent.scene.floors.ofLayer(layer),
    instance,
    parent,
    visible: parent.visible && shown,
    overrides,
    resolve: (object) =>
      override(scene.resolve(object), instance.key, overrides.get(`${object.id}`) ?? []),
  };
}

function override(object: SceneObject, outerKey: string, changes: readonly SourcedProperty[]) {
  const key = `${outerKey}/${object.id}`;
  if (changes.length === 0) return { ...object, key };
  const properties = object.properties.under(changes);
  const number = (name: string, usual: number) => {
    const value = Number(properties.value(name));
    return Number.isFinite(value) ? value : usual;
  };
  const result = {
    ...object,
    key,
    properties,
    name: `${properties.value('@name') ?? object.name}`,
    x: number('@x', object.x),
    y: number('@y', object.y),
  };
  const visible = toFlag(`${properties.value('@visible') ?? object.visible}`) !== false;
  return { ...result, visible: visible && !isRemoved(result) };
}

function append<T>(lists: Map<string, T[]>, key: string, items: readonly T[]) {
  lists.set(key, [...(lists.get(key) ?? []), ...items]);
}
