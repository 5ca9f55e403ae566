import { InputError } from '@isorama/sim-core/error';
import {
  createLevel,
  furnitureProperties,
  type Level,
  type LevelGrid,
} from '@isorama/sim-core/level';
import { basename, extname } from 'pathe';
import { boundsOf, floorPoint } from '../geometry/grid';
import { groundOutline, settle } from '../geometry/objects';
import { placementsOf, type InstanceFault } from '../instances/placements';
import { parseConfig } from '../nodes/config-text';
import { readProperties } from '../nodes/describe';
import type { NodeTypeName } from '../nodes/node-types';
import { mapProperties } from '../nodes/scene-properties';
import { relativePath, resolvePath } from '../project/paths';
import type { Problem } from '../scene/problem';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import { wallWarnings } from '../walls/doubts';
import { wallFaults } from '../walls/faults';
import { wallsOf } from '../walls/walls';
import { nodesOf, type PlacedNode } from './nodes';

const LISTS: Partial<Record<NodeTypeName, keyof Level>> = {
  Unit: 'units',
  Spawner: 'spawners',
  Furniture: 'furniture',
  Pickup: 'pickups',
  Label: 'labels',
  Building: 'buildings',
  Commander: 'commanders',
  Zone: 'zones',
};

export interface CompileOptions {
  /** Hears of each sign that the level's walls are not those that its author meant. */
  warn?(problem: Problem): void;
}

/** The scene as it stands, saved or not, with the text of its scripts. */
export async function compile(scene: Scene, options: CompileOptions = {}): Promise<Level> {
  await scene.project.settled();
  const level = compileLevel(scene, {}, options);
  const scripts = new Map<string, string>();
  for (const { script, key } of level.units) {
    if (!script || scripts.has(script)) continue;
    try {
      const bytes = await scene.project.readBytes(resolvePath(scene.path, script));
      scripts.set(script, new TextDecoder().decode(bytes));
    } catch (error) {
      const cause = (error as Error).message;
      throw new InputError(`${scene.path}: Unit ${key}: its script cannot be read: ${cause}`);
    }
  }
  return { ...level, scripts: Object.fromEntries(scripts) };
}

/**
 * As `compile`, but at once, with the scripts of an earlier level. A bad property, a broken
 * instance or unreadable settings are an `InputError`, since a match without them would not be the
 * designer's.
 */
export function compileLevel(
  scene: Scene,
  scripts: Level['scripts'] = {},
  { warn }: CompileOptions = {},
): Level & { grid: LevelGrid } {
  const refuse = (message: string) => new InputError(`${scene.path}: ${message}`);
  const unread = scene.settings.assets.find(({ error }) => error);
  if (unread) throw new InputError(unread.error);
  const broken: InstanceFault[] = [];
  const placements = placementsOf(scene, broken);
  const fault = broken.find(({ instance, parent }) => instance.visible && parent.visible);
  if (fault) throw refuse(`${labelOf(fault.instance)}: ${fault.message}`);

  const { values, faults } = readProperties(mapProperties, scene.propertiesOf());
  if (faults.length > 0) throw refuse(faults[0].message);
  const walls = wallsOf(placements);
  const [bad] = wallFaults(walls);
  if (bad) throw new InputError(`${bad.file}: ${bad.message}`);
  const level = createLevel({
    name: basename(scene.path, extname(scene.path)),
    tileUnits: values.tileUnits,
    ...(values.preset && { preset: values.preset }),
    scripts,
  });
  try {
    level.config = parseConfig(values.config);
  } catch (error) {
    throw refuse((error as Error).message);
  }

  for (const node of nodesOf(placements)) {
    const list = node.object.type && LISTS[node.object.type];
    if (!list) continue;
    if (node.faults.length > 0) throw refuse(`${labelOf(node.object)}: ${node.faults[0].message}`);
    (level[list] as object[]).push(toLevelNode(scene, node));
  }
  if (warn) wallWarnings(walls).forEach(warn);
  return { ...level, grid: walls.grid };
}

function toLevelNode(scene: Scene, node: PlacedNode): object {
  const { object, position, values } = node;
  const named = { key: object.key, name: object.name, x: position.x, y: position.y };
  if (object.type === 'Furniture') {
    const played = Object.keys(furnitureProperties.shape).filter((name) => name in values);
    return { ...named, ...Object.fromEntries(played.map((name) => [name, values[name]])) };
  }
  if (object.type === 'Zone') {
    const { nav, ...played } = values;
    return { ...named, ...areaOf(node), ...played };
  }
  // From the scene's folder, so that a level is the same wherever its project lies.
  const script = 'script' in values && object.properties.path('script');
  return { ...named, ...values, ...(script && { script: relativePath(scene.path, script) }) };
}

/** A zone's shape, and the box around it; the cell under it, if it is a point or a tile. */
function areaOf({ object, placement, position }: PlacedNode) {
  const corners = object.shape === 'tile' ? [] : groundOutline(object);
  const { x, y, width, height } = boundsOf(corners);
  if (!(width > 0 || height > 0)) return { ...floorPoint(position), width: 1, height: 1 };
  const size = settle({ x: width, y: height });
  const corner = settle({ x: x + placement.offset.x, y: y + placement.offset.y });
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
