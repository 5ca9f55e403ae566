import {
  addLayer,
  addObject,
  allLayers,
  allObjects,
  draftObject,
  duplicateLayer,
  floorPoint,
  layerRef,
  objectRef,
  ROOT,
  type Layer,
  type LayerRef,
  type ObjectRef,
  type Ref,
  type Scene,
  type TilePoint,
  type Transaction,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { stackOf, type SceneTab } from '../model';
import { hasLock } from '../model/locks';
import { countOf, freeName, titleOf } from '../model/names';
import type { Placing } from '../toolbox/settings';
import { detach } from './flights';
import { addLayerOnFloor } from './floor-edits';

/** A layer or an object: what the scene tree can move and delete. */
export type NodeRef = LayerRef | ObjectRef;

export const LAYER_TITLES: Record<Layer['type'], string> = {
  tilelayer: 'Tile Layer',
  objectgroup: 'Object Layer',
  imagelayer: 'Image Layer',
  group: 'Group',
};

const NEW_AREA_TILES = 3;

export function parentRefOf(scene: Scene, { type, id }: NodeRef): LayerRef | typeof ROOT {
  const parent = type === 'object' ? scene.layerOf(id) : scene.parentOf(id);
  return parent ? layerRef(parent.id) : ROOT;
}

/** What a map, a group or an object layer holds, in drawing order. */
export function childRefsOf(scene: Scene, parent: Ref): NodeRef[] {
  const holder = parent.type === 'layer' ? scene.layer(parent.id) : scene.map;
  if (holder && 'layers' in holder) return holder.layers.map(({ id }) => layerRef(id));
  return holder && 'objects' in holder ? holder.objects.map(({ id }) => objectRef(id)) : [];
}

/** The selected nodes in tree order, without those inside a selected layer. */
export function selectedNodes({ scene, selection }: SceneTab): NodeRef[] {
  const under = (parent: Ref): NodeRef[] =>
    childRefsOf(scene, parent).flatMap((ref) => {
      if (ref.type === 'object') return selection.objects.has(ref.id) ? ref : [];
      return selection.layers.has(ref.id) ? ref : under(ref);
    });
  return under(ROOT);
}

export function canHold(scene: Scene, parent: Ref, { type }: NodeRef): boolean {
  const holder = parent.type === 'layer' ? scene.layer(parent.id)?.type : 'group';
  if (parent.type !== 'layer' && parent.type !== 'root') return false;
  return holder === (type === 'layer' ? 'group' : 'objectgroup');
}

/** Moves nodes into `parent`, before what is now its child number `index`, or else to its end. */
export function moveNodes(scene: Scene, nodes: readonly NodeRef[], parent: Ref, index = Infinity) {
  const moving = new Set(nodes.map(({ id }) => id));
  const order = childRefsOf(scene, parent).map(({ id }) => id);
  // Each goes just before the first child from `index` on that stays, which those from behind push on.
  const stays = order.findIndex((id, at) => at >= index && !moving.has(id));
  let next = stays < 0 ? order.length : stays;
  const ahead = new Set(order.slice(0, next));
  scene.edit(`Move ${countOf(nodes.length, 'node')}`, (tx) => {
    for (const node of nodes) tx.move(node, parent, ahead.has(node.id) ? next - 1 : next++);
  });
}

/** Moves each selected node one place among its siblings, where there is room. */
export function shiftSelection(tab: SceneTab, step: 1 | -1): void {
  const { scene, selection } = tab;
  const parents = new Map(
    selectedNodes(tab)
      .map((node) => parentRefOf(scene, node))
      .map((ref) => [JSON.stringify(ref), ref]),
  );
  const chosen = ({ type, id }: NodeRef) => selection[`${type}s`].has(id);
  scene.edit(step < 0 ? 'Move up' : 'Move down', (tx) => {
    for (const parent of parents.values()) {
      const order = childRefsOf(scene, parent);
      const places = [...order.keys()];
      for (const from of step < 0 ? places : places.reverse()) {
        const to = from + step;
        if (!chosen(order[from]) || !order[to] || chosen(order[to])) continue;
        tx.move(order[from], parent, to);
        [order[from], order[to]] = [order[to], order[from]];
      }
    }
  });
}

/** The links that lead to what is deleted go with it, and so does the rest of a flight of stairs. */
export function deleteSelection(tab: SceneTab): void {
  const nodes = selectedNodes(tab);
  for (const node of nodes) refuseIfLocked(tab.scene, node);
  tab.scene.edit(`Delete ${countOf(nodes.length, 'node')}`, (tx) => {
    const objects = nodes.flatMap((node) =>
      node.type === 'object' ? tx.get(node) : allObjects({ layers: [tx.get(node)] }),
    );
    detach(
      tx,
      objects.map(({ id }) => id),
    );
    nodes.toReversed().forEach((node) => tx.remove(node));
  });
}

export function duplicateLayers(tab: SceneTab): void {
  const layers = selectedNodes(tab).filter(({ type }) => type === 'layer');
  const name = `Duplicate ${countOf(layers.length, 'layer')}`;
  tab.select({
    layers: tab.scene.edit(name, (tx) => layers.map(({ id }) => duplicateLayer(tx, id))),
  });
}

/** Adds a layer inside the current group, or else just above the current layer. */
export function addLayerNode(tab: SceneTab, type: Layer['type']): void {
  const { scene } = tab;
  const { layerId, selection } = tab.state.getState();
  const current = layerId !== undefined && selection.layers.size + selection.objects.size > 0;
  const sibling = current && scene.layer(layerId)?.type !== 'group' ? layerRef(layerId) : undefined;
  const parent = sibling ? parentRefOf(scene, sibling) : layerRef(layerId ?? -1);
  const index = sibling && childRefsOf(scene, parent).findIndex(({ id }) => id === sibling.id) + 1;
  const name = freeName(LAYER_TITLES[type], allLayers(scene.map));
  const id = scene.edit(`Add ${LAYER_TITLES[type]}`, (tx) =>
    current
      ? addLayer(tx, type, { name }, parent, index)
      : addLayerOnFloor(tx, type, name, tab.floor),
  );
  tab.select({ layers: [id] });
}

/** Adds an object of a node type, or of one of the project's classes, in the middle of the view. */
export function addObjectNode(
  tab: SceneTab,
  type: string,
  { title = type, properties }: Partial<Pick<Placing, 'title' | 'properties'>> = {},
): void {
  const { scene } = tab;
  const cell = centreCellOf(tab);
  const at = { x: cell.x + 0.5, y: cell.y + 0.5 };
  const { shape } = scene.settings.nodeTypeOf(type) ?? scene.settings.game?.nodeOf(type) ?? {};
  const size = scene.grid.tileToObject({ x: NEW_AREA_TILES, y: NEW_AREA_TILES });
  const named = { class: type, name: freeName(title, allObjects(scene.map)) };
  const area = shape === 'rectangle' && { width: size.x, height: size.y };
  const points = [0, size.x].map((x) => ({ x, y: 0 }));
  const draft =
    shape === 'polyline'
      ? { ...named, ...scene.grid.tileToObject(at), shape, points }
      : draftObject(scene, { ...named, at, properties, ...area });
  const id = scene.edit(`Add ${title}`, (tx) => addObject(tx, layerForObjects(tx, tab), draft));
  tab.select({ objects: [id] });
}

/** The cell in the middle of the view, kept within the map. */
export function centreCellOf({ scene, viewCentre, floor }: SceneTab): TilePoint {
  const { x, y, width, height } = scene.bounds();
  const cell = floorPoint(
    viewCentre ? stackOf(scene).cellAt(viewCentre, floor) : { x: x + width / 2, y: y + height / 2 },
  );
  if (scene.map.infinite) return cell;
  const within = (value: number, size: number) => Math.max(0, Math.min(value, size - 1));
  return { x: within(cell.x, width), y: within(cell.y, height) };
}

/** The current object layer, or a new one if there is none that can be edited. */
export function layerForObjects(tx: Transaction<Scene>, { scene, state }: SceneTab): number {
  const { objectLayerId, floor } = state.getState();
  const layer = objectLayerId === undefined ? undefined : scene.layer(objectLayerId);
  if (layer && !scene.layerState(layer).locked) return layer.id;
  return addLayerOnFloor(tx, 'objectgroup', freeName('Objects', allLayers(scene.map)), floor);
}

function refuseIfLocked(scene: Scene, { type, id }: NodeRef): void {
  const layer = type === 'object' ? scene.layerOf(id) : scene.layer(id);
  if (layer && scene.layerState(layer).locked) {
    throw new InputError(`The layer "${layer.name}" is locked. Unlock it in the scene tree first.`);
  }
  const source = type === 'object' && scene.object(id);
  const object = source && scene.resolve(source);
  if (object && hasLock(object)) {
    throw new InputError(`"${titleOf(object)}" is locked. Unlock it in the scene tree first.`);
  }
}
