import { intendedName } from '@isorama/sim-core/text';
import { objectAnchor } from '../geometry/objects';
import { allLayers, allObjects } from '../model/tree';
import type { Layer, Property } from '../model/types';
import { NODE_TYPES, nodeTypeOf, type NodeTypeName } from '../nodes/node-types';
import {
  groupProperties,
  layerProperties,
  mapProperties,
  placeProperties,
} from '../nodes/scene-properties';
import type { Problem } from '../scene/problem';
import type { Scene } from '../scene/scene';
import { labelOf, type SceneObject } from '../scene/scene-object';
import { foldName } from '../settings/classes';
import { PROJECT_KEYS } from '../settings/project-file';
import { flagSense, MAIN_FLAGS } from '../walls/conventions';

// A name that Isorama does not know is usually the game's own. These are the ones that look meant
// for Isorama, and that would otherwise do nothing, in silence.

const NODE_NAMES = Object.keys(NODE_TYPES) as NodeTypeName[];
const namesIn = ({ shape }: { shape: object }) => Object.keys(shape);
const MAP_NAMES = namesIn(mapProperties);
const LAYER_NAMES = [...namesIn(layerProperties), ...MAIN_FLAGS];
const GROUP_NAMES = [...namesIn(groupProperties), ...MAIN_FLAGS];
const PLACE_NAMES = [...namesIn(placeProperties), ...MAIN_FLAGS];

/** Names that mean little to any other game, with where each belongs. */
const HOMES = new Map([
  ['tileunits', 'the map'],
  ['ysort', 'a layer'],
  ['zbias', 'a layer, a tile or a tile object'],
  ['nav', 'a layer, a tile, a shape, furniture or a Zone'],
  ['solid', 'a layer, a tile or a shape'],
]);

/** Each slip is told once, with how often it is made. */
export function nearMisses(scene: Scene): Problem[] {
  const found = new Map<string, { problem: Problem; count: number }>();
  const tell = (subject: string, hints: readonly string[], place: Partial<Problem>) => {
    for (const hint of hints) {
      const message = `${subject}: ${hint}`;
      const problem: Problem = {
        severity: 'warning',
        code: 'near-miss',
        message,
        file: scene.path,
        node: null,
        ...place,
      };
      const { count = 0, problem: first = problem } = found.get(hint) ?? {};
      found.set(hint, { problem: first, count: count + 1 });
    }
  };

  const { map, settings } = scene;
  const { document } = settings;
  const keys = (document?.keys ?? []).filter((key) => !(PROJECT_KEYS as string[]).includes(key));
  tell(
    'The project',
    keys.flatMap((key) => misspelt(key, PROJECT_KEYS)),
    { file: document?.path },
  );
  tell('The map', propertyHints(scene, map.class, map.properties, MAP_NAMES), {});
  for (const layer of allLayers(map)) {
    const type = layer.type === 'objectgroup' && nodeTypeOf(layer.class);
    const isGroup = layer.type === 'group';
    const hints = propertyHints(
      scene,
      layer.class,
      layer.properties,
      isGroup ? GROUP_NAMES : LAYER_NAMES,
    );
    hints.push(...floorHints(scene, layer));
    if (type)
      hints.push(
        `the class ${type.name} does nothing on a layer. Did you mean it for its objects?`,
      );
    tell(`Layer "${layer.name}"`, hints, { layer: layer.id });
  }
  for (const { tileset } of scene.tilesets) {
    const { name, class: className, properties, tiles } = tileset.data;
    tell(`Tileset "${name}"`, propertyHints(scene, className, properties, []), {
      file: tileset.path,
    });
    for (const tile of tiles) {
      const type = settings.nodeTypeOf(tileset.tile(tile.id)?.class)?.name;
      const hints = propertyHints(scene, tile.class, tile.properties, [
        ...PLACE_NAMES,
        ...namesOf(type),
      ]);
      tell(`Tile ${tile.id} of "${name}"`, hints, { file: tileset.path });
    }
  }
  for (const source of allObjects(map)) {
    const object = scene.resolve(source);
    const hints = objectHints(object);
    if (hints.length > 0)
      tell(labelOf(object), hints, { node: object.key, position: objectAnchor(object) });
  }
  return [...found.values()].map(({ problem, count }) =>
    count === 1
      ? problem
      : { ...problem, message: `${problem.message} The same goes for ${count - 1} more.` },
  );
}

/** A layer that was meant to be on a floor of its own, and would be flattened with no word. */
function floorHints(scene: Scene, layer: Layer): string[] {
  const { floors, settings } = scene;
  const properties = scene.propertiesOf(layer);
  const floor = properties.value('floor');
  if (layer.type !== 'group') {
    const isIdle = typeof floor === 'number' && floor !== floors.ofLayer(layer);
    return isIdle ? ['"floor" does nothing here. Did you mean it for a group around it?'] : [];
  }
  const rule = settings.floorRule;
  if (!rule || floor !== undefined) return [];
  if (!floors.isFloorGroup(layer)) {
    const isLike = !has([rule.class], layer.class) && intendedName(layer.class, [rule.class]);
    return isLike
      ? [`it is no floor, as the project’s rule is for the class "${rule.class}".`]
      : [];
  }
  const lacks = rule.property && !properties.get(rule.property);
  return lacks && floors.get(0)?.groups[0] !== layer
    ? [`it has no "${rule.property}", which numbers the project’s floors, so it is on floor 0.`]
    : [];
}

const namesOf = (type?: NodeTypeName) => (type ? namesIn(NODE_TYPES[type].schema) : []);
const has = (names: readonly string[], name: string) =>
  names.some((one) => foldName(one) === foldName(name));

function misspelt(name: string, names: readonly string[]): string[] {
  const guess = intendedName(name, names);
  return guess ? [`nothing reads "${name}". Did you mean "${guess}"?`] : [];
}

/** `known` are the names that count where these properties are. */
function propertyHints(
  { settings }: Scene,
  className: string,
  properties: readonly Property[],
  known: readonly string[],
  homeOf = (name: string) => HOMES.get(foldName(name)),
): string[] {
  if (properties.length === 0) return [];
  const theirs = [
    ...(settings.classes.find(className)?.members.map(({ name }) => name) ?? []),
    ...Object.values(settings.mappingOf(className)?.properties ?? {}),
    settings.floorRule?.property ?? '',
    ...settings.rules.flatMap(({ property }) => property ?? []),
  ];
  const takesFlags = known.includes('solid');
  return properties.flatMap(({ name }) => {
    if (has(known, name) || has(theirs, name) || (takesFlags && flagSense(name) !== undefined))
      return [];
    const home = homeOf(name);
    if (home) return [`"${name}" does nothing here. Did you mean it for ${home}?`];
    // Beside the right name, a like one is something else.
    const unused = known.filter(
      (one) => !properties.some((other) => foldName(other.name) === foldName(one)),
    );
    return misspelt(name, unused);
  });
}

function objectHints(object: SceneObject): string[] {
  const { scene, type, class: className, name } = object;
  const { settings } = scene;
  const properties = object.properties
    .all()
    .filter(({ origin }) => origin === 'own' || origin === 'template');
  if (type) {
    const shapesGround = type === 'Zone' || type === 'Furniture' || type === 'Building';
    const known = [
      ...namesIn(settings.schemaOf(object)),
      ...(shapesGround ? PLACE_NAMES : ['zBias']),
    ];
    // A class of the project's own has properties of its own, and many a game has a `cost` or a `to`.
    const ownerOf = (name: string) => {
      const owner =
        !settings.mappingOf(className) &&
        NODE_NAMES.find((one) => one !== 'Stairs' && has(namesOf(one), name));
      return HOMES.get(foldName(name)) ?? (owner ? `a ${owner}` : undefined);
    };
    return propertyHints(scene, className, properties, known, ownerOf);
  }
  const defined = settings.game?.nodeOf(className);
  const hints = propertyHints(scene, className, properties, [
    ...PLACE_NAMES,
    ...(defined ? namesIn(defined.schema) : []),
  ]);
  if (defined || settings.classes.find(className) || settings.mappingOf(className)) return hints;
  // A game that has not been run is known only by the classes that were written for Tiled.
  const ofGame = settings.game ? [...settings.game.nodes, ...settings.classes.classes] : [];
  const guess =
    className && intendedName(className, [...NODE_NAMES, ...ofGame.map((one) => one.name)]);
  if (guess)
    return [`a match ignores the class "${className}". Did you mean "${guess}"?`, ...hints];
  const named = !className && nodeTypeOf(name);
  if (named)
    return [
      `a match goes by class, not by name. Did you mean to give it the class "${named.name}"?`,
      ...hints,
    ];
  const role =
    !className &&
    NODE_TYPES.Unit.schema.shape.role.safeParse(foldName(`${object.properties.value('role')}`));
  if (role && role.success)
    return ['it has a role but no class. Did you mean to give it the class "Unit"?', ...hints];
  return hints;
}
