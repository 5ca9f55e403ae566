import { NAV_KINDS } from '@isorama/sim-core/level';
import { allLayers } from '../model/tree';
import type { Layer } from '../model/types';
import type { Problem } from '../scene/problem';
import type { NavRule } from '../settings/project-file';
import { flagSense, mayMeanWalls, namesCollision } from './conventions';
import { placeOf } from './faults';
import { describeThing, isPutAway } from './thing';
import type { Judged } from './survey';
import { wallsOn, type Walls } from './walls';

const OPEN = NAV_KINDS.indexOf('open');
const MOST_NAMED = 5;
const ADD_A_RULE = ' Add a rule to say so, under Walls in the editor or nav in isorama.json.';

/** A sign that the bots will not see the walls that the author meant. */
export interface Doubt {
  readonly code: 'no-walls' | 'no-floor' | 'unclear-walls';
  readonly question: string;
  /** What a rule that settles it would be about. */
  readonly like?: Omit<NavRule, 'is'>;
  readonly about?: Judged;
}

export function doubtsAbout(walls: Walls): Doubt[] {
  return [...ofWholeLevel(walls), ...ofLayers(walls), ...ofNames(walls)];
}

export function wallWarnings(walls: Walls): Problem[] {
  return doubtsAbout(walls).map(({ code, question, about }) => ({
    severity: 'warning',
    code,
    message: question + (about ? ADD_A_RULE : ''),
    file: walls.scene.path,
    ...(about ? placeOf(walls, about) : { node: null }),
  }));
}

const blocks = ({ ruling }: Judged) => ruling.verdict === 'solid' || ruling.by === 'shapes';
const counts = ({ thing, ruling }: Judged) => !thing.hidden || !!ruling.evenHidden;
const isUndecided = ({ thing, ruling }: Judged) => ruling.by === 'none' && !thing.object?.type;

function ofWholeLevel({ scene, grid, floors, judged, empty }: Walls): Doubt[] {
  const layers = allLayers(scene.map).flatMap(({ type, name }) => (type === 'group' ? [] : name));
  const seen = layers.length > 0 ? `The layers are ${listOf(layers)}.` : 'It has no layers.';
  if (![{ grid }, ...floors].some((one) => one.grid.cells.includes(OPEN))) {
    const blocking = judged.filter(blocks).map(({ thing }) => thing.layers[0].name);
    const cause = blocking.length > 0 ? `What is in ${listOf(blocking)} blocks.` : seen;
    return [{ code: 'no-floor', question: `There is nowhere to walk: no cell is open. ${cause}` }];
  }
  const doubts: Doubt[] = [];
  if (empty.by === 'nothing') {
    const question = `There is no floor of tiles and no backdrop, so every empty cell is taken for ground. ${seen}`;
    doubts.push({ code: 'no-floor', question, like: { empty: true } });
  }
  if (
    empty.by !== 'project' &&
    !judged.some((one) => blocks(one) && (counts(one) || !one.thing.object))
  ) {
    const question = `Nothing blocks: there is no collision layer, no flag such as collides, no class Wall and no collision shape. ${seen}`;
    doubts.push({ code: 'no-walls', question });
  }
  return doubts;
}

function ofLayers(walls: Walls): Doubt[] {
  return [...groupBy(walls.judged, ({ thing }) => [thing.layers[0]])].flatMap(([layer, all]) => {
    const ask = (text: string): Doubt => ({
      code: 'unclear-walls',
      question: `The layer "${layer.name}" ${text}`,
      like: layer.name ? { layer: layer.name } : undefined,
      about: all[0],
    });
    // A hidden group is another storey or a draft, which its author means to leave out.
    if (isPutAway(all[0].thing)) return [];
    if (all.some((one) => one.ruling.by === 'guess' && counts(one)))
      return ask('is taken to block by its name alone, doors and all. Is that right?');
    const passedOver = all.filter((one) => blocks(one) && !counts(one));
    if (!layer.visible && isMostlyOpen(walls, layer, passedOver))
      return ask('is hidden, so the walls in it do not block. Should they?');
    if (mayMeanWalls(layer.name) && isMostlyOpen(walls, layer, all.filter(isUndecided)))
      return ask('may hold walls, but no rule covers it, so it does not block. Should it?');
    return [];
  });
}

/** Whether most of a layer is these things, on cells that nothing else blocks. */
function isMostlyOpen(walls: Walls, layer: Layer, things: readonly Judged[]): boolean {
  if (things.length === 0 || layer.type !== 'tilelayer') return things.length > 0;
  const gids = new Set(things.map(({ thing }) => thing.gid));
  const { scene, offset } = things[0].placement;
  const { grid } = wallsOn(walls, things[0].floor) ?? walls;
  let balance = 0;
  layer.cells.forEach((x, y, gid) => {
    const cell = scene.ground.cellOfTile({ x, y });
    const place = (cell.y + offset.y - grid.y) * grid.width + cell.x + offset.x - grid.x;
    balance += gids.has(gid) && grid.cells[place] === OPEN ? 1 : -1;
  });
  return balance > 0;
}

/** Classes, properties and tilesets whose names may be about walls, on things that do not block. */
function ofNames({ judged }: Walls): Doubt[] {
  const doubts = new Map<string, Doubt | undefined>();
  const ask = (
    about: Judged,
    kind: 'class' | 'property' | 'tileset',
    name: string,
    fits: (name: string) => unknown,
  ) => {
    const subject = `The ${kind} ${name}`;
    if (doubts.has(subject)) return;
    const question = `${subject} may be about walls, but no rule covers it. ${describeThing(about.thing)} has it, and does not block. Should it?`;
    const like = { [kind]: name };
    doubts.set(subject, fits(name) ? { code: 'unclear-walls', question, like, about } : undefined);
  };
  for (const one of judged) {
    const { className, properties, source } = one.thing;
    const isPassable = isUndecided(one) || (one.ruling.by === 'flag' && !blocks(one));
    if (!isPassable || !counts(one)) continue;
    for (const { name, value } of properties.all()) {
      const isSet = value !== false && value !== 0 && value !== 'false';
      if (isSet && name !== 'nav' && flagSense(name) === undefined)
        ask(one, 'property', name, mayMeanWalls);
    }
    if (!isUndecided(one)) continue;
    ask(one, 'class', className, mayMeanWalls);
    if (source) ask(one, 'tileset', source.tileset.data.name, namesCollision);
  }
  return [...doubts.values()].flatMap((doubt) => doubt ?? []);
}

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
