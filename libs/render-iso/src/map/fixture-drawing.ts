import { doorProperties } from '@isorama/packs/level';
import {
  groundAnchor,
  lookOfFixture,
  readProperties,
  unionOf,
  whenOn,
  type FixturePlan,
  type Point,
  type SceneObject,
} from '@isorama/scene';
import { SOUTH, type ArtClip, type ArtLook } from '../art/art-look';
import { directionOf } from '../match/figures';
import { tintOfItem } from '../match/item-colors';
import type { Projection } from '../projection';
import { fade, WHITE, type Rgba } from '../sprites/color';
import { Style } from '../sprites/sprite-list';
import type { Drawing, Part } from './parts';
import type { SceneArt } from './scene-art';

/** What lies on the floor goes behind anyone in its cell. */
const FLAT_DEPTH = -1;
/** In cells, from the middle of a door's last cell to its post, and from that of a wall to its switch. */
const POST_REACH = 0.43;
const WALL_REACH = 0.62;
const FAINT = 0.35;

/** What draws the parts. */
export interface FixturePen {
  readonly projection: Projection;
  readonly art: SceneArt;
  picture(object: SceneObject): Drawing;
  stand(look: ArtLook, clip: ArtClip, at: Point, depthShift: number, tint?: Rgba): Part[];
}

type State = 'off' | 'on' | 'on at rest';

/** A door, a switch or an exit. What it shows is settled as it is drawn, by its state and the walls around it. */
export function drawFixture(pen: FixturePen, object: SceneObject): Drawing {
  const { fixtures, looks } = pen.art;
  const name = lookOfFixture(object);
  const look = name ? looks.get(name, name) : undefined;
  const { starts } = whenOn(object);
  let known: { plan: FixturePlan; parts: Partial<Record<State, readonly Part[]>> } | undefined;

  function partsWhen(state: State): readonly Part[] {
    const { plan } = fixtures;
    if (known?.plan !== plan) known = { plan, parts: {} };
    if (!name) return (known.parts[state] ??= ownTile(pen, object, state));
    const draw = object.type === 'Door' ? builtInDoor : builtInThing;
    return (known.parts[state] ??= look ? draw(pen, object, look, state !== 'off') : []);
  }

  const bounds = [...partsWhen('off'), ...partsWhen('on')]
    .map(({ piece }) => piece.bounds)
    .reduce(unionOf, undefined);
  const partsNow = (isAtRest: boolean) =>
    partsWhen(fixtures.isOn(object.key, starts) ? (isAtRest ? 'on at rest' : 'on') : 'off');
  return { parts: [], bounds, partsNow };
}

function ownTile(pen: FixturePen, object: SceneObject, state: State): readonly Part[] {
  const { tile } = whenOn(object);
  if (state === 'off' || !object.tile) return pen.picture(object).parts;
  if (tile) {
    const width = (object.width * tile.width) / object.tile.width;
    const height = (object.height * tile.height) / object.tile.height;
    return pen.picture({ ...object, tile, width, height }).parts;
  }
  // Outside a match, an open door that shows nothing could not be found.
  const parts = state === 'on at rest' ? pen.picture(object).parts : [];
  const faint = { tint: fade(WHITE, FAINT) };
  return parts.map((part) => ({ ...part, ...faint, style: part.style & ~Style.layerTint }));
}

function builtInDoor(pen: FixturePen, object: SceneObject, look: ArtLook, isOpen: boolean): Part[] {
  const { cells, along } = pen.art.fixtures.plan.layOutDoor(object);
  const { key, unlocked } = readProperties(doorProperties, object.properties).values;
  const direction = directionOf(pen.projection, along === 'x' ? 2 : 0);
  const shut = (key && !unlocked && look.action('locked')) || (look.action('shut') ?? look.rest);
  const leaf = (isOpen ? look.action('open') : shut)?.[direction];
  const post = look.action('post')?.[direction];
  const filled = new Set(cells.map(({ x, y }) => `${x},${y}`));
  return cells.flatMap((cell) => {
    const middle = { x: cell.x + 0.5, y: cell.y + 0.5 };
    const posts = [-1, 1].flatMap((way) => {
      const next = { ...cell, [along]: cell[along] + way };
      const at = { ...middle, [along]: middle[along] + way * POST_REACH };
      return post && !filled.has(`${next.x},${next.y}`) ? pen.stand(look, post, at, 0) : [];
    });
    const depthShift = isOpen ? FLAT_DEPTH : 0;
    return [...(leaf ? pen.stand(look, leaf, middle, depthShift, tintOfItem(key)) : []), ...posts];
  });
}

function builtInThing(pen: FixturePen, object: SceneObject, look: ArtLook, isOn: boolean): Part[] {
  const { x, y } = groundAnchor(object);
  if (object.type === 'Exit') return pen.stand(look, look.rest[SOUTH], { x, y }, FLAT_DEPTH);
  const side = pen.art.fixtures.plan.openSideOf(object);
  const at = { x: x + side.x * WALL_REACH, y: y + side.y * WALL_REACH };
  return pen.stand(look, (look.action(isOn ? 'on' : 'off') ?? look.rest)[SOUTH], at, 0);
}
