import { createLevel, furnitureProperties, LOGIC_LISTS, type Level } from '@isorama/packs/level';
import { InputError } from '@isorama/sim-core/error';
import { MAX_STAIRS, pointOn, readProperties, type LevelGrid } from '@isorama/sim-core/level';
import { basename, extname } from 'pathe';
import { checkLinks } from '../check/links';
import { floorFaults } from '../floors/faults';
import { flightsOf, stairsFaults, toLevelStairs } from '../floors/stairs';
import { placementsOf, type InstanceFault, type Placement } from '../instances/placements';
import { addLinks, isLogicClass, logicFieldsOf, referencesOfNode } from '../logic/compile';
import { Referents } from '../logic/referents';
import { lookOfNode } from '../looks/names';
import { parseConfig } from '../nodes/config-text';
import { hasRole } from '../nodes/game-types';
import type { NodeTypeName } from '../nodes/node-types';
import { mapProperties } from '../nodes/scene-properties';
import { relativePath } from '../project/paths';
import type { Problem } from '../scene/problem';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import { wallWarnings } from '../walls/doubts';
import { wallFaults } from '../walls/faults';
import { groundOf, wallsOf } from '../walls/walls';
import { readCode } from './code';
import { nodesOf, type PlacedNode } from './nodes';
import { areaOf, cellAround, levelObjectsOf, writtenOn } from './objects';

/** The list of a level that each of Isorama's nodes goes in. */
export const LEVEL_LISTS: Partial<Record<NodeTypeName, keyof Level>> = {
  Unit: 'units',
  Spawner: 'spawners',
  Furniture: 'furniture',
  Pickup: 'pickups',
  Label: 'labels',
  Building: 'buildings',
  Commander: 'commanders',
  Zone: 'zones',
  ...LOGIC_LISTS,
};

export interface CompileOptions {
  /** Hears of each sign that the level's walls are not those that its author meant. */
  warn?(problem: Problem): void;
}

/** The scene as it stands, saved or not, with the text of its scripts and of its project's game. */
export async function compile(scene: Scene, options: CompileOptions = {}): Promise<Level> {
  await scene.project.settled();
  const level = compileLevel(scene, options);
  return { ...level, ...(await readCode(scene, level)) };
}

/**
 * As `compile`, but at once, and with no code. A bad property, a broken
 * instance or unreadable settings are an `InputError`, since a match without them would not be the
 * designer's.
 */
export function compileLevel(
  scene: Scene,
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
  const [misplaced] = floorFaults(placements);
  if (misplaced) throw new InputError(`${misplaced.file}: ${misplaced.message}`);
  const walls = wallsOf(placements);
  const [bad] = wallFaults(walls);
  if (bad) throw new InputError(`${bad.file}: ${bad.message}`);
  const level = createLevel({
    name: basename(scene.path, extname(scene.path)),
    tileUnits: values.tileUnits,
    ...(values.preset && { preset: values.preset }),
  });
  try {
    level.config = parseConfig(values.config);
  } catch (error) {
    throw refuse((error as Error).message);
  }

  const nodes = nodesOf(placements);
  // Only a match can tell whether a game has taken a logic node's class for its own.
  const isOurs = ({ object }: PlacedNode) => !scene.settings.game || !isLogicClass(object.type);
  const faulty = nodes.find((node) => listOf(node) && node.faults.length > 0 && isOurs(node));
  if (faulty) throw refuse(`${labelOf(faulty.object)}: ${faulty.faults[0].message}`);
  const referents = addNodes(level, scene, placements, nodes);
  const [unusable] = stairsFaults(flightsOf(referents, nodes));
  if (unusable) throw refuse(unusable.message);
  if (scene.settings.game)
    level.objects = levelObjectsOf(placements, [...level.units, ...level.spawners]);
  if (warn) wallWarnings(walls).forEach(warn);
  for (const finding of warn ? checkLinks(referents, nodes) : [])
    warn?.({ ...finding, file: scene.path });
  return { ...level, ...groundOf(walls) };
}

/** A level of a scene's nodes alone. It is quick, and takes the default in place of a bad value. */
export function compileNodes(scene: Scene): Level {
  const level = createLevel();
  const placements = placementsOf(scene, []);
  addNodes(level, scene, placements, nodesOf(placements));
  return level;
}

const listOf = ({ object }: PlacedNode) => object.type && LEVEL_LISTS[object.type];

function addNodes(
  level: Level,
  scene: Scene,
  placements: readonly Placement[],
  nodes: readonly PlacedNode[],
): Referents {
  const referents = new Referents(placements, nodes);
  const lists = level as unknown as Record<string, object[] | undefined>;
  for (const node of nodes) {
    const list = listOf(node);
    if (list) (lists[list] ??= []).push(toLevelNode(scene, node, referents));
  }
  addLinks(level, referents);
  const flights = flightsOf(referents, nodes).slice(0, MAX_STAIRS);
  if (flights.length > 0) level.stairs = flights.map(toLevelStairs);
  return referents;
}

function toLevelNode(scene: Scene, node: PlacedNode, referents: Referents): object {
  const { object, placement, position, values } = node;
  const named = {
    key: object.key,
    name: object.name,
    ...pointOn(position.x, position.y, position.floor),
  };
  if (isLogicClass(object.type)) return { ...named, ...logicFieldsOf(scene, node) };
  if (object.type === 'Furniture') {
    const played = Object.keys(furnitureProperties.shape).filter((name) => name in values);
    return { ...named, ...Object.fromEntries(played.map((name) => [name, values[name]])) };
  }
  if (object.type === 'Zone') {
    const { nav, ...played } = values;
    return { ...named, ...(areaOf(object, placement) ?? cellAround(position)), ...played };
  }
  // From the scene's folder, so that a level is the same wherever its project lies.
  const script = 'script' in values && object.properties.path('script');
  const isOfGame = scene.settings.game && hasRole(object.type);
  const { look: _, route, variant, ...plain } = values;
  const referred = new Map(
    referencesOfNode(referents, node).map(({ name, to }) => [name, to?.object]),
  );
  const [ownLook, variantsLook] = [object, referred.get('variant')].map(
    (one) => one && lookOfNode(one, scene),
  );
  const look = ownLook || variantsLook;
  return {
    ...named,
    ...plain,
    ...Object.fromEntries([...referred].flatMap(([name, to]) => (to ? [[name, to.key]] : []))),
    ...(look && { look }),
    ...(script && { script: relativePath(scene.path, script) }),
    ...(isOfGame && { properties: writtenOn(object, placement) }),
  };
}
