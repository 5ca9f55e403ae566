import { InputError } from '@isorama/sim-core/error';
import { readProperties } from '@isorama/sim-core/level';
import { basename, extname } from 'pathe';
import { layerRef, objectRef, ROOT } from '../document/ops';
import { withFloorsStated } from '../floors/renumber';
import { properties as propertyList } from '../format/records/properties';
import { boundsOf, floorPoint, type TilePoint } from '../geometry/grid';
import { objectAnchor } from '../geometry/objects';
import { formatMoves, MOVED_NODES, movesOf, type NodeMove } from '../instances/moved-nodes';
import { joinKey, splitKey } from '../instances/object-at';
import {
  gridMismatch,
  isRemoved,
  overrideName,
  placementsOf,
  type InstanceFault,
  type Placement,
} from '../instances/placements';
import { writtenReferences } from '../logic/written';
import { CellStore } from '../model/cells';
import { createMapLike } from '../model/create';
import type { Rect } from '../model/plane';
import { findProperty, withProperty } from '../model/property-list';
import { Region } from '../model/region';
import { sameValue } from '../model/same-value';
import { allLayers, allObjects, unionOf } from '../model/tree';
import type { GroupLayer, Layer, MapObject } from '../model/types';
import { layerProperties } from '../nodes/scene-properties';
import { textPathsAmong } from '../nodes/text-paths';
import { relativePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import { clipboardOf, Copier } from './copy';
import { redirect, relinkAround } from './links';
import { setProperty } from './properties';
import { addLayer, addObject } from './structure';
import { rebased, type SceneTransaction } from './tilesets';

export interface MoveOptions {
  /** Other scenes hold this one. It then notes where its nodes go, so that their overrides follow. */
  readonly isInstanced?: boolean;
}

/** Places `source` with its tile 0,0 on `cell`, as a rectangle that shows its size in Tiled. */
export function addInstance(
  tx: SceneTransaction,
  layerId: number,
  source: Scene,
  cell: TilePoint,
): number {
  const scene = tx.document;
  if (source === scene || source.dependencies().includes(scene)) {
    throw new InputError(
      `${source.path} cannot go in ${scene.path}, which would then hold itself.`,
    );
  }
  const mismatch = gridMismatch(scene, source);
  if (mismatch) throw new InputError(`${scene.path}: ${mismatch}`);
  const size = scene.grid.tileToObject({ x: source.map.width, y: source.map.height });
  return addObject(tx, layerId, {
    name: basename(source.path, extname(source.path)),
    class: 'Instance',
    ...scene.grid.tileToObject(floorPoint(cell)),
    width: size.x,
    height: size.y,
    properties: [{ name: 'scene', type: 'file', value: relativePath(scene.path, source.path) }],
  });
}

/**
 * Moves objects, and the tiles of the unlocked layers in `area`, to a new scene that is not yet
 * saved, and puts an instance of that in their place.
 */
export async function selectionToScene(
  scene: Scene,
  selection: { readonly objects: Iterable<number>; readonly area?: Rect | Region },
  path: string,
  options: MoveOptions = {},
): Promise<{ scene: Scene; instanceId: number }> {
  const given = selection.area;
  const area = !given || given instanceof Region ? given : Region.ofRect(given);
  const ids = new Set(selection.objects);
  const objects = allObjects(scene.map).filter(({ id }) => ids.has(id));
  const cells = objects.map((object) => floorPoint(objectAnchor(scene.resolve(object))));
  const around = boundsOf(cells);
  const used = cells.length > 0 && {
    ...around,
    width: around.width + 1,
    height: around.height + 1,
  };
  const bounds = used ? unionOf(area?.bounds, used) : area?.bounds;
  if (!bounds) throw new InputError('Select some objects or tiles to make a scene of.');
  const mismatch = gridMismatch(scene, scene);
  if (mismatch) throw new InputError(`${scene.path}: ${mismatch}`);

  const inner = await scene.project.createScene(path, createMapLike(scene.map, bounds));
  // What lies in one floor's group makes a scene of one floor, whose instance goes in that group.
  const storey = storeyAround(scene, selectedPart(scene, scene.map.layers, ids, area));
  const layers = withFloorsStated(
    scene,
    selectedPart(scene, (storey ?? scene.map).layers, ids, area),
  );
  const newIds = inner.edit('Fill from selection', (tx) => {
    const copier = new Copier(tx, clipboardOf(scene, objects), { x: -bounds.x, y: -bounds.y });
    for (const layer of layers) copier.layer(layer, ROOT);
    // Nodes that come without the tiles under them would seem to be off the ground.
    if (!sameValue(bounds, area?.bounds)) setProperty(tx, ROOT, 'instanceOnly', true);
    return copier.ids;
  });

  const instanceId = scene.edit('Save selection as scene', (tx) => {
    const shown = allLayers(scene.map).filter(
      (one) => one.type === 'objectgroup' && scene.layerState(one).plays,
    );
    const home = [...shown, scene.layerOf(objects[0]?.id)].findLast(
      (one) => one && scene.floors.groupOf(one) === storey,
    );
    const references = writtenReferences(scene);
    for (const { id } of objects.toReversed()) tx.remove(objectRef(id));
    for (const layer of allLayers({ layers })) {
      if (layer.type === 'tilelayer') layer.cells.forEach((x, y) => tx.setCell(layer.id, x, y, 0));
    }
    const id = addInstance(
      tx,
      home?.id ?? addLayer(tx, 'objectgroup', {}, parentRef(storey)),
      inner,
      bounds,
    );
    const moves = newIds.map(([from, to]) => [from, `${id}/${to}`] as const);
    relinkAround(tx, references, new Map(moves));
    if (options.isInstanced)
      noteMoves(
        tx,
        moves.map(([from, to]) => [`${from}`, to]),
      );
    return id;
  });
  await scene.project.settled();
  return { scene: inner, instanceId };
}

const parentRef = (group: GroupLayer | undefined) => (group ? layerRef(group.id) : ROOT);

/** The floor's group that all of these layers are in, if there is one. */
function storeyAround({ floors }: Scene, layers: readonly Layer[]): GroupLayer | undefined {
  const leaves = allLayers({ layers }).filter(({ type }) => type !== 'group');
  const groups = new Set(leaves.map((layer) => floors.groupOf(layer)));
  return groups.size === 1 ? [...groups][0] : undefined;
}

/** The layers that hold some of a selection, each with no other cells. */
function selectedPart(
  scene: Scene,
  layers: readonly Layer[],
  ids: Set<number>,
  area?: Region,
): Layer[] {
  return layers.flatMap((layer): Layer[] => {
    if (layer.type === 'objectgroup') {
      return layer.objects.some(({ id }) => ids.has(id)) ? [layer] : [];
    }
    if (layer.type === 'group') {
      const inside = selectedPart(scene, layer.layers, ids, area);
      return inside.length > 0 ? [{ ...layer, layers: inside }] : [];
    }
    if (layer.type !== 'tilelayer' || !area || scene.layerState(layer).locked) return [];
    const cells = new CellStore();
    area.forEach((x, y) => cells.set(x, y, layer.cells.get(x, y)));
    return cells.count > 0 ? [{ ...layer, cells }] : [];
  });
}

/**
 * Replaces an instance with copies of its layers, overrides applied, and gives their group's id.
 * Its ground goes in a second group, under this scene's walls, so that the picture stays the same.
 * Both go on the instance's floor.
 */
export function makeLocal(
  tx: SceneTransaction,
  instanceId: number,
  options: MoveOptions = {},
): number {
  const scene = tx.document;
  const instance = scene.resolve(tx.get(objectRef(instanceId)));
  const faults: InstanceFault[] = [];
  const placement = placementsOf(scene, faults).find(({ key }) => key === instance.key);
  const refuse = (cause: string) =>
    new InputError(`${labelOf(instance)} cannot be local: ${cause}.`);
  if (!placement) {
    const fault = faults.find((one) => one.instance.key === instance.key);
    throw refuse(fault?.message ?? 'it is not an instance');
  }
  if (sticksOut(scene, placement))
    throw refuse('its tiles reach past the map, so enlarge that first');

  const { scene: source, offset, visible } = placement;
  const objects = allObjects(source.map).flatMap((object) => withFieldOverrides(placement, object));
  const copier = new Copier(tx, clipboardOf(source, objects), offset);
  const name = instance.name || basename(source.path, extname(source.path));
  const storey = scene.floors.groupOf(scene.layerOf(instanceId));
  const group = (name: string, layers: readonly Layer[], index: number) => {
    const id = addLayer(tx, 'group', { name, visible }, parentRef(storey), index);
    for (const layer of layers) copier.layer(layer, layerRef(id));
    return id;
  };
  const inner = withFloorsStated(source, source.map.layers, placement.floor);
  const outer = (storey ?? scene.map).layers;
  const [floors, sorted] = [sortedSpan(scene, inner).start, sortedSpan(scene, outer)];
  const id = group(name, inner.slice(floors), sorted.end);
  if (floors > 0) group(`${name} floor`, inner.slice(0, floors), sorted.start);
  for (const [from, to] of copier.ids) overrideProperties(tx, placement, from, to);
  relinkInto(tx, placement, new Map(copier.ids));
  tx.remove(objectRef(instanceId));
  if (options.isInstanced) {
    const inside = (key: string | number) => `${instanceId}/${key}`;
    noteMoves(tx, [
      ...movesOf(source).map(([from, to]): NodeMove => [inside(from), inside(to)]),
      ...copier.ids.map(([from, to]): NodeMove => [inside(from), `${to}`]),
    ]);
  }
  return id;
}

/** Turns the links and references that lead into an instance to the copies of its nodes. */
function relinkInto(tx: SceneTransaction, { key }: Placement, copies: ReadonlyMap<number, number>) {
  const scene = tx.document;
  // In a reference that needs a class, an instance stands for its only node of that class.
  const onlyOf = (className?: string) => {
    const inside = placementsOf(scene).filter((one) => `${one.key}/`.startsWith(`${key}/`));
    const all = inside.flatMap((one) => allObjects(one.scene.map).map(one.resolve));
    const fitting = all.filter((one) => one.type === className && !isRemoved(one));
    return className && fitting.length === 1 ? splitKey(fitting[0].key).inner : undefined;
  };
  for (const reference of writtenReferences(scene)) {
    const target = splitKey(reference.target);
    if (`${target.id}` !== key || `${reference.owner}` === key) continue;
    const within = target.inner ?? onlyOf(reference.classes?.[0]);
    const { id, inner } = splitKey(within ?? '');
    const copy = copies.get(id);
    if (copy) redirect(tx, reference, joinKey(copy, inner));
  }
}

function noteMoves(tx: SceneTransaction, moves: readonly NodeMove[]): void {
  if (moves.length > 0)
    setProperty(tx, ROOT, MOVED_NODES, formatMoves([...movesOf(tx.document), ...moves]));
}

/** The run of top layers that sort by depth; with no `ySort`, all above the first of tiles. */
function sortedSpan(scene: Scene, layers: readonly Layer[]) {
  const holds = (test: (layer: Layer) => unknown) =>
    layers.map((layer) => allLayers({ layers: [layer] }).some(test));
  const sorts = holds(
    (layer) => readProperties(layerProperties, scene.propertiesOf(layer)).values.ySort,
  );
  const start = sorts.indexOf(true);
  if (start >= 0) return { start, end: [...sorts, false].indexOf(false, start) };
  return { start: holds(({ type }) => type === 'tilelayer').indexOf(true) + 1, end: layers.length };
}

function sticksOut({ map }: Scene, { scene: source, offset }: Placement): boolean {
  return allLayers(source.map).some((layer) => {
    const used = !map.infinite && layer.type === 'tilelayer' && layer.cells.bounds();
    if (!used) return false;
    const [x, y] = [used.x + offset.x, used.y + offset.y];
    return x < 0 || y < 0 || x + used.width > map.width || y + used.height > map.height;
  });
}

/** None, if the instance has removed it. */
function withFieldOverrides(placement: Placement, object: MapObject): MapObject[] {
  const resolved = placement.resolve(object);
  if (isRemoved(resolved)) return [];
  const changed = (['name', 'x', 'y', 'visible'] as const)
    .filter((field) => resolved.properties.get(`@${field}`))
    .map((field) => [field, resolved[field]]);
  return [{ ...object, ...Object.fromEntries(changed) }];
}

/**
 * Gives a copy the overrides of its original, whose paths and object ids are already this scene's.
 * Those that reach through a nested instance become that instance's own.
 */
function overrideProperties(tx: SceneTransaction, placement: Placement, from: number, to: number) {
  const scene = tx.document;
  const { path, settings } = scene;
  for (const [key, overrides] of placement.overrides) {
    const [id, ...rest] = key.split('/');
    for (const { file, origin, ...override } of Number(id) === from ? overrides : []) {
      const copy = tx.get(objectRef(to));
      const name =
        rest.length > 0
          ? overrideName(scene.resolve(copy), rest.join('/'), override.name)
          : override.name;
      if (name.startsWith('@')) continue;
      const texts = textPathsAmong([override], undefined, settings);
      const [moved] = rebased(propertyList, [override], file, path, settings, texts);
      const spelled = findProperty(copy.properties, name)?.name ?? name;
      tx.set(objectRef(to), {
        properties: withProperty(copy.properties, { ...moved, name: spelled }),
      });
    }
  }
}
