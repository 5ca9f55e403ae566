import { WEAPONS } from '@isorama/packs/level';
import { readProperties, type ConfigOverrides } from '@isorama/sim-core/level';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import { floorFaults } from '../floors/faults';
import { flightsOf, toLevelStairs, type Flight } from '../floors/stairs';
import { readFurniture } from '../furniture/definition';
import { objectAnchor } from '../geometry/objects';
import {
  overridesOf,
  placementsOf,
  type InstanceFault,
  type Placement,
} from '../instances/placements';
import { Referents } from '../logic/referents';
import { checkLooks } from '../looks/check';
import { bareGid } from '../model/gid';
import { sameValue } from '../model/same-value';
import { allLayers } from '../model/tree';
import { parseConfig } from '../nodes/config-text';
import { layerProperties, mapProperties, placeProperties } from '../nodes/scene-properties';
import { Doorways } from '../progress/doors';
import type { SurveyOptions } from '../progress/survey';
import { isAutomapTileset } from '../project/automap-tiles';
import type { Problem } from '../scene/problem';
import { describeResize, resizedSheetsOf } from '../scene/resized-sheet';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import type { ClassUse, TiledClass } from '../settings/classes';
import { wallWarnings } from '../walls/doubts';
import { wallFaults } from '../walls/faults';
import { wallsOf } from '../walls/walls';
import { about, aboutLayer, causeOf, error, ORIGIN, type Finding } from './findings';
import { checkHeights, checkStairs } from './floors';
import { checkableConfig, checkGameCode, checkGameNodes, checkPacks, checkView } from './game';
import { checkLinks } from './links';
import { nearMisses } from './near-misses';
import { withFloor } from './places';
import { checkProgress } from './progress';
import { checkReferences, checkScripts, type ScriptCheck } from './references';
import { Regions } from './regions';

export interface CheckOptions extends SurveyOptions {
  /** Throws an `InputError` if the scene's preset or config is not a valid SimConfig. */
  checkConfig?(preset: string | undefined, config: ConfigOverrides): unknown;
  checkScript?: ScriptCheck;
}

/** All that is wrong with a scene as it stands, errors first. */
export async function checkScene(scene: Scene, options: CheckOptions = {}): Promise<Problem[]> {
  await scene.project.settled();
  const broken: InstanceFault[] = [];
  const placements = placementsOf(scene, broken);
  const overload = broken.find(({ isOverload }) => isOverload);
  // To check all that it holds would take long, and much of that is missing.
  if (overload) return [{ ...aboutInstance(overload), file: scene.path }];

  const nodes = nodesOf(placements);
  const byKey = new Map(placements.map((placement) => [placement.key, placement]));
  const referents = new Referents(placements, nodes);
  const flights = flightsOf(referents, nodes);
  const findings = [
    ...checkMap(scene, options),
    ...checkLayers(scene),
    ...checkHeights(placements),
    ...checkReferences(scene),
    ...broken.map(aboutInstance),
    ...placements.flatMap((placement) => orphansOf(placement, byKey)),
    ...nodes.flatMap(({ object, placement, faults }) =>
      scene.settings.mayBeGames(object.class)
        ? []
        : faults.map(({ message }) => about(object, placement, 'bad-property', message)),
    ),
    ...checkLinks(referents, nodes),
    ...nodes.flatMap(checkWeapon),
    ...checkGameNodes(scene, placements, nodes),
    ...checkPacks(scene, nodes),
    ...(isLevel(scene) ? await checkPlay(scene, placements, nodes, flights, options) : []),
    ...(await checkScripts(scene, nodes, options.checkScript)),
  ];
  const problems = [
    ...scene.problems,
    ...floorFaults(placements),
    ...checkSheets(scene),
    ...checkTiles(scene),
    ...checkClasses(scene),
    ...(await checkLooks(scene, nodes)),
    ...(await checkGameCode(scene, options.checkScript)),
    ...(await checkView(scene)),
    ...findings.map(({ severity, code, message, ...place }) => ({
      severity,
      code,
      message,
      file: scene.path,
      ...place,
    })),
    ...nearMisses(scene),
  ];
  // A bad value may be found both where it is written and where it is used.
  const unique = new Map(problems.map((one) => [`${one.file} ${one.node} ${one.message}`, one]));
  return [...unique.values()]
    .map((one) => (one.file === scene.path ? withFloor(one, byKey) : one))
    .sort((a, b) => a.severity.localeCompare(b.severity));
}

const aboutInstance = ({ code, message, instance, parent }: InstanceFault) => ({
  ...about(instance, parent, code, message),
  ...(code === 'missing-file' && { missing: instance.properties.path('scene') }),
});

function checkMap(scene: Scene, { checkConfig }: CheckOptions): Finding[] {
  const { values, faults } = readProperties(mapProperties, scene.propertiesOf());
  const findings = faults.map(({ message }) => error('bad-property', `The map: ${message}`));
  try {
    const { preset, config } = checkableConfig(scene, values.preset, parseConfig(values.config));
    checkConfig?.(preset, config);
  } catch (thrown) {
    findings.push(error('bad-config', `The map: ${causeOf(thrown)}`));
  }
  return findings;
}

function checkLayers(scene: Scene): Finding[] {
  const unknown = (gid = 0) =>
    gid !== 0 && !scene.tile(gid) && !scene.tilesetAt(gid)?.tileset.missing;
  return allLayers(scene.map).flatMap((layer) => {
    const say = aboutLayer(layer);
    const { faults } = readProperties(layerProperties, scene.propertiesOf(layer));
    const findings: Finding[] = faults.map(({ message }) => say('bad-property', message));
    for (const object of layer.type === 'objectgroup' ? layer.objects : []) {
      const resolved = scene.resolve(object);
      const { faults } = readProperties(placeProperties, resolved.properties);
      for (const { message } of resolved.type ? [] : faults)
        findings.push(about(resolved, ORIGIN, 'bad-property', message));
      if (!unknown(object.gid)) continue;
      const message = `${labelOf(resolved)}: no tileset has its tile, ${bareGid(resolved.gid)}`;
      const position = objectAnchor(resolved);
      findings.push({ ...error('unknown-tile', message), node: resolved.key, position });
    }
    if (layer.type !== 'tilelayer') return findings;
    let [count, known] = [0, 0];
    let first: { x: number; y: number; gid: number } | undefined;
    layer.cells.forEach((x, y, gid) => {
      if (gid === known) return;
      if (!unknown(gid)) known = gid;
      else if (count++ === 0) first = { x, y, gid };
    });
    if (!first) return findings;
    const { x, y, gid } = first;
    const others = count > 1 ? `, nor those of ${count - 1} other cells` : '';
    const message = `no tileset has the tile at ${x},${y} (${bareGid(gid)})${others}`;
    return [...findings, { ...say('unknown-tile', message), position: { x: x + 0.5, y: y + 0.5 } }];
  });
}

/** Neither a part of other scenes, nor a map of AutoMapping rules. */
function isLevel(scene: Scene): boolean {
  const { instanceOnly } = readProperties(mapProperties, scene.propertiesOf()).values;
  return !instanceOnly && !scene.tilesets.some(({ tileset }) => isAutomapTileset(tileset.path));
}

function checkSheets(scene: Scene): Problem[] {
  return resizedSheetsOf(scene).map((resized) => {
    const [message, file] = [describeResize(resized), resized.tileset.path];
    return { severity: 'warning', code: 'resized-image', message, file, node: null };
  });
}

function checkTiles(scene: Scene): Problem[] {
  return scene.tilesets.flatMap(({ tileset }) =>
    tileset.data.tiles.flatMap(({ id, properties: own, class: className }) => {
      const tile = own.length > 0 && tileset.tile(id);
      if (!tile) return [];
      const { faults } =
        scene.settings.nodeTypeOf(className)?.name === 'Furniture'
          ? readFurniture(scene, tile, tile.properties)
          : readProperties(placeProperties, tile.properties);
      return faults.map(({ message }) => ({
        ...error('bad-property', `Tile ${id} of "${tileset.data.name}": ${message}`),
        file: tileset.path,
      }));
    }),
  );
}

/** Two Tiled projects in one folder both count, so they should agree. */
function checkClasses({ settings: { classes } }: Scene): Problem[] {
  const plain = ({ members }: TiledClass) => members.map(({ name, value }) => [name, value]);
  return classes.classes.flatMap((one) => {
    const used = classes.find(one.name, one.useAs[0] as ClassUse);
    if (!used || used.file === one.file || sameValue(plain(used), plain(one))) return [];
    const message = `The class ${one.name} has other members in ${used.file}, and those count. Name the right file as tiledProject in isorama.json.`;
    return { severity: 'warning', code: 'bad-project', message, file: one.file, node: null };
  });
}

/** Overrides of objects that the instance's scene no longer has. */
function orphansOf({ instance, parent, key }: Placement, byKey: Map<string, Placement>): Finding[] {
  if (!instance || !parent) return [];
  return [...overridesOf(instance)].flatMap(([inner, overrides]) => {
    const path = `${key}/${inner}`.split('/');
    const id = Number(path.pop());
    if (byKey.get(path.join('/'))?.scene.object(id)) return [];
    const names = overrides.map(({ name }) => name).join(', ');
    const message = `it overrides ${names} of object ${inner}, which its scene does not have`;
    return [{ ...about(instance, parent, 'orphan-override', message), severity: 'warning' }];
  });
}

/** The amount of a weapon pickup is a weapon's number. */
function checkWeapon({ object, placement, values: { kind, amount = 1 } }: PlacedNode): Finding[] {
  if (object.type !== 'Pickup' || kind !== 'weapon' || WEAPONS[Number(amount)]) return [];
  const choices = WEAPONS.map((name, index) => `${index} (${name})`).slice(1);
  const message = `no one can take it, as its amount is ${amount}, not ${choices.join(' or ')}`;
  return [{ ...about(object, placement, 'unknown-weapon', message), severity: 'warning' }];
}

async function checkPlay(
  scene: Scene,
  placements: readonly Placement[],
  nodes: readonly PlacedNode[],
  flights: readonly Flight[],
  options: SurveyOptions,
): Promise<Finding[]> {
  try {
    const walls = wallsOf(placements);
    const doubts = [...wallFaults(walls), ...wallWarnings(walls)];
    const open = new Regions(
      new Doorways(nodes).layOnAll(walls, 'open'),
      flights.map(toLevelStairs),
    );
    return [
      ...doubts,
      ...checkStairs(scene, open, nodes, flights),
      ...(await checkProgress(walls, open, nodes, options)),
    ];
  } catch (thrown) {
    const cause = causeOf(thrown).slice(scene.path.length);
    const severity = nodes.length > 0 ? 'error' : 'warning';
    return [{ ...error('unplayable', `The map${cause}`), severity }];
  }
}
