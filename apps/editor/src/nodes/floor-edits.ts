import {
  addLayer,
  allLayers,
  layerRef,
  objectRef,
  ROOT,
  setProperty,
  type Layer,
  type LayerRef,
  type Scene,
  type SceneTransaction,
  type ScreenPoint,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { FLOORS } from '@isorama/sim-core/level';
import { minus, plus, times } from '../geometry/plane';
import { stackOf } from '../model';
import { freeName } from '../model/names';

/** In cells' heights: that of the starter art's storeys. Seen from straight above, none shows. */
const usualRise = ({ map }: Scene) => (map.orientation === 'orthogonal' ? 0 : 1.5);

/** From one floor to the next: as between the scene's nearest two, or else `rise` cells' heights. */
function stepOf(scene: Scene, near: number, rise = usualRise(scene)): ScreenPoint {
  const { floors } = stackOf(scene);
  const pairs = floors.slice(1).map((upper, index) => ({ lower: floors[index], upper }));
  const [pair] = pairs
    .filter(({ lower, upper }) => upper.offset.y < lower.offset.y)
    .sort((a, b) => Math.abs(a.upper.number - near) - Math.abs(b.upper.number - near));
  if (!pair) return { x: 0, y: -Math.round(rise * scene.map.tileHeight) };
  const { lower, upper } = pair;
  return times(minus(upper.offset, lower.offset), 1 / (upper.number - lower.number));
}

/** Where a floor lies on screen, or would if it were added. */
export function offsetFor(scene: Scene, floor: number, rise?: number): ScreenPoint {
  const stack = stackOf(scene);
  const near = stack.get(floor) ?? stack.beside(floor, -1) ?? stack.floors[0];
  const { x, y } = plus(near.offset, times(stepOf(scene, floor, rise), floor - near.number));
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** Among the map's own layers, the place over all of a floor and under the floors above it. */
function placeOver(scene: Scene, floor: number): number {
  const { floors, map } = scene;
  const index = map.layers.findIndex((layer) => floors.ofLayer(layer) > floor);
  return index < 0 ? map.layers.length : index;
}

/** Adds an empty group that is a floor, in the project's own way if it has a rule for them. */
function addFloorGroup(tx: SceneTransaction, floor: number, rise?: number): number {
  const scene = tx.document;
  if (floor < FLOORS.least || floor > FLOORS.most)
    throw new InputError(`Floors go from ${FLOORS.least} to ${FLOORS.most}.`);
  const { x: offsetX, y: offsetY } = offsetFor(scene, floor, rise);
  const { floorRule: rule } = scene.settings;
  const name = freeName(`Floor ${floor}`, allLayers(scene.map));
  // Where a rule goes by order, one more of its class would renumber those after it.
  const fields = { name, offsetX, offsetY, ...(rule?.property && { class: rule.class }) };
  const id = addLayer(tx, 'group', fields, ROOT, placeOver(scene, floor));
  setProperty(tx, layerRef(id), rule?.property ?? 'floor', floor, 'int');
  return id;
}

/** Where a new layer of a floor goes. A floor that has no group yet gets one. */
export function homeOnFloor(
  tx: SceneTransaction,
  floor: number,
): [parent: LayerRef | typeof ROOT, index?: number] {
  const scene = tx.document;
  const [group] = scene.floors.get(floor)?.groups ?? [];
  if (group && scene.layerState(group).locked)
    throw new InputError(`The floor "${group.name}" is locked. Unlock it in the scene tree first.`);
  if (group) return [layerRef(group.id)];
  return floor === 0 ? [ROOT, placeOver(scene, 0)] : [layerRef(addFloorGroup(tx, floor))];
}

export const addLayerOnFloor = (
  tx: SceneTransaction,
  type: Layer['type'],
  name: string,
  floor: number,
) => addLayer(tx, type, { name }, ...homeOnFloor(tx, floor));

/** Layers to paint and furnish, as a new scene or a new floor has. */
export function addUsualLayers(tx: SceneTransaction, parent: LayerRef | typeof ROOT = ROOT): void {
  addLayer(tx, 'tilelayer', { name: 'Ground' }, parent);
  const walls = addLayer(tx, 'tilelayer', { name: 'Walls' }, parent);
  const objects = addLayer(tx, 'objectgroup', { name: 'Objects' }, parent);
  for (const id of [walls, objects]) setProperty(tx, layerRef(id), 'ySort', true);
}

/** `rise` is its height over the floor below in cells' heights, if it is the scene's first. */
export function addFloor(tx: SceneTransaction, floor: number, rise?: number): void {
  addUsualLayers(tx, layerRef(addFloorGroup(tx, floor, rise)));
}

/** A floor's layers that can be edited, bottom first. */
export const layersOnFloor = (scene: Scene, floor: number): Layer[] =>
  allLayers(scene.map).filter((layer) => {
    const { plays, locked } = scene.layerState(layer);
    return scene.floors.ofLayer(layer) === floor && plays && !locked;
  });

/** The layer that takes objects on a floor: one of that name, or the top one, or a new one. */
export function objectLayerOn(tx: SceneTransaction, floor: number, name?: string): number {
  const layers = layersOnFloor(tx.document, floor).filter(({ type }) => type === 'objectgroup');
  const layer = layers.find((one) => one.name === name) ?? layers.at(-1);
  return layer?.id ?? addLayerOnFloor(tx, 'objectgroup', 'Objects', floor);
}

/** Each keeps its cell. */
export function moveToFloor(tx: SceneTransaction, ids: readonly number[], floor: number): void {
  for (const id of ids)
    tx.move(objectRef(id), layerRef(objectLayerOn(tx, floor, tx.document.layerOf(id)?.name)));
}
