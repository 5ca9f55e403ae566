import { NAV_KINDS } from '@isorama/sim-core/level';
import { objectAnchor } from '../geometry/objects';
import { allLayers } from '../model/tree';
import type { Layer } from '../model/types';
import { asSentence, type Problem } from '../scene/problem';
import { labelOf } from '../scene/scene-object';
import { flagSense, mayMeanWalls, namesCollision } from './conventions';
import { layerVerdict } from './layer-rules';
import { describeThing } from './thing';
import type { Judged, Walls } from './walls';

const OPEN = NAV_KINDS.indexOf('open');
const MOST_NAMED = 5;
const ADD_A_RULE = 'Add a rule to say so, under Walls in the editor or nav in isorama.json.';

function listOf(names: readonly string[]): string {
  const all = [...new Set(names)].map((name) => `"${name}"`);
  const rest = all.length - MOST_NAMED;
  return all.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function groupBy<Key>(judged: readonly Judged[], keysOf: (one: Judged) => readonly Key[]) {
  const groups = new Map<Key, Judged[]>();
  for (const one of judged) {
    for (const key of keysOf(one)) (groups.get(key) ?? groups.set(key, []).get(key))?.push(one);
  }
  return groups;
}

/** Where a problem with a thing is shown: on its object, or else on its layer. */
function placeOf({ scene }: Walls, { thing, placement }: Judged) {
  const { object, layers } = thing;
  if (!object)
    return { node: placement.key || null, ...(thing.scene === scene && { layer: layers[0].id }) };
  const { x, y } = objectAnchor(object);
  return { node: object.key, position: { x: x + placement.offset.x, y: y + placement.offset.y } };
}

/** The bad values that leave it unknown what blocks. A match on such a level would mean nothing. */
export function wallFaults(walls: Walls): Problem[] {
  const fault = (file: string, message: string) =>
    ({ severity: 'error', code: 'bad-property', file, message: asSentence(message) }) as const;
  const scenes = new Set(walls.judged.map(({ thing }) => thing.scene)).add(walls.scene);
  const ofLayers = [...scenes].flatMap((scene) =>
    allLayers(scene.map).flatMap((layer): Problem[] => {
      const verdict = layerVerdict(scene, [layer]);
      if (!verdict || verdict.says) return [];
      const isRuled = (one: Judged) =>
        !one.thing.layers.includes(layer) || one.ruling.by === 'project';
      if (walls.judged.every(isRuled)) return [];
      const place = { node: null, ...(scene === walls.scene && { layer: layer.id }) };
      return [{ ...fault(scene.path, `Layer "${layer.name}": ${verdict.reason}`), ...place }];
    }),
  );
  const ofThings = walls.judged.flatMap((one): Problem[] => {
    const { thing, ruling } = one;
    if (!ruling.bad) return [];
    const { object, tile } = thing;
    const cause =
      ruling.by === 'flag'
        ? `${ruling.reason}. If that is meant, add a rule for it`
        : ruling.reason;
    if (object)
      return [
        { ...fault(walls.scene.path, `${labelOf(object)}: ${cause}`), ...placeOf(walls, one) },
      ];
    const name = `Tile ${tile?.id} of "${tile?.tileset.data.name}"`;
    return [{ ...fault(tile?.tileset.path ?? walls.scene.path, `${name}: ${cause}`), node: null }];
  });
  return [...ofLayers, ...ofThings];
}

/** What suggests that the bots will not see the walls that the author meant. */
export function wallWarnings(walls: Walls): Problem[] {
  const warning = (code: string, message: string, about?: Judged): Problem => ({
    severity: 'warning',
    code,
    message,
    file: walls.scene.path,
    ...(about ? placeOf(walls, about) : { node: null }),
  });
  return [
    ...wholeLevel(walls).map(([code, message]) => warning(code, message)),
    ...[...layerHints(walls), ...nameHints(walls)].map(([message, about]) =>
      warning('unclear-walls', message, about),
    ),
  ];
}

const blocks = ({ ruling }: Judged) => ruling.verdict === 'solid' || ruling.by === 'shapes';
const counts = ({ thing, ruling }: Judged) => !thing.hidden || !!ruling.evenHidden;
const isUndecided = ({ thing, ruling }: Judged) => ruling.by === 'none' && !thing.object?.type;

function wholeLevel({ scene, grid, judged, empty }: Walls): [code: string, message: string][] {
  const layers = allLayers(scene.map).filter(({ type }) => type !== 'group');
  const seen =
    layers.length > 0
      ? `The layers are ${listOf(layers.map(({ name }) => name))}`
      : 'It has no layers';
  const found: [string, string][] = [];
  if (!grid.cells.includes(OPEN)) {
    const blocking = judged.filter(blocks).map(({ thing }) => thing.layers[0].name);
    const cause = blocking.length > 0 ? `What is in ${listOf(blocking)} blocks` : seen;
    return [['no-floor', `There is nowhere to walk: no cell is open. ${cause}.`]];
  }
  if (empty.by === 'nothing') {
    found.push([
      'no-floor',
      `There is no floor of tiles and no backdrop, so every empty cell is taken for ground. ${seen}.`,
    ]);
  }
  if (
    empty.by !== 'project' &&
    !judged.some((one) => blocks(one) && (counts(one) || !one.thing.object))
  ) {
    const sought =
      'no collision layer, no flag such as collides, no class Wall and no collision shape';
    found.push(['no-walls', `Nothing blocks: there is ${sought}. ${seen}.`]);
  }
  return found;
}

type Hint = [message: string, about: Judged];

function layerHints(walls: Walls): Hint[] {
  const byLayer = groupBy(walls.judged, ({ thing }) => [thing.layers[0]]);
  return [...byLayer].flatMap(([layer, all]): Hint[] => {
    const say = (message: string): Hint[] => [[`The layer "${layer.name}" ${message}`, all[0]]];
    if (all.some((one) => one.ruling.by === 'guess' && counts(one)))
      return say(
        `is taken to block by its name alone, doors and all. Is that right? ${ADD_A_RULE}`,
      );
    const passedOver = all.filter((one) => blocks(one) && !counts(one));
    // A hidden group is another storey or a draft, which its author means to leave out.
    const inShownGroups = all[0].thing.layers.slice(1).every(({ visible }) => visible);
    if (!layer.visible && inShownGroups && isMostlyOpen(walls, layer, passedOver))
      return say(`is hidden, so the walls in it do not block. Should they? ${ADD_A_RULE}`);
    if (
      inShownGroups &&
      mayMeanWalls(layer.name) &&
      isMostlyOpen(walls, layer, all.filter(isUndecided))
    )
      return say(
        `may hold walls, but no rule covers it, so it does not block. Should it? ${ADD_A_RULE}`,
      );
    return [];
  });
}

/** Whether most of a layer is these things, on cells that nothing else blocks. */
function isMostlyOpen({ grid }: Walls, layer: Layer, things: readonly Judged[]): boolean {
  if (things.length === 0 || layer.type !== 'tilelayer') return things.length > 0;
  const gids = new Set(things.map(({ thing }) => thing.gid));
  const { scene, offset } = things[0].placement;
  let balance = 0;
  layer.cells.forEach((x, y, gid) => {
    const cell = scene.ground.cellOfTile({ x, y });
    const place = (cell.y + offset.y - grid.y) * grid.width + cell.x + offset.x - grid.x;
    balance += gids.has(gid) && grid.cells[place] === OPEN ? 1 : -1;
  });
  return balance > 0;
}

/** Classes, properties and tilesets whose names may be about walls, on things that no rule speaks of. */
function nameHints({ judged }: Walls): Hint[] {
  const isPassable = (one: Judged) =>
    isUndecided(one) || (one.ruling.by === 'flag' && !blocks(one));
  const meanings = new Map<string, boolean>();
  const mayMean = (name: string) =>
    meanings.get(name) ?? !!meanings.set(name, mayMeanWalls(name)).get(name);
  const byName = groupBy(
    judged.filter((one) => isPassable(one) && counts(one)),
    (one) => {
      const { className, properties, source } = one.thing;
      const stated = properties.all().filter(({ name, value }) => {
        const isSet = value !== false && value !== 0 && value !== 'false';
        return isSet && name !== 'nav' && flagSense(name) === undefined && mayMean(name);
      });
      const tileset = isUndecided(one) && source?.tileset.data.name;
      return [
        ...stated.map(({ name }) => `The property ${name}`),
        ...(isUndecided(one) && mayMean(className) ? [`The class ${className}`] : []),
        ...(tileset && namesCollision(tileset) ? [`The tileset "${tileset}"`] : []),
      ];
    },
  );
  return [...byName].map(([name, [first]]) => [
    `${name} may be about walls, but no rule covers it. ${describeThing(first.thing)} has it, and does not block. Should it? ${ADD_A_RULE}`,
    first,
  ]);
}
