import { typedFlag } from '@isorama/sim-core/text';
import type { PropertySet, SourcedProperty } from '../scene/property-set';

// The names that people give to their walls, as found in the maps of public games.

/** `ObjectsOnCollide`, `manual_collision` and `Colisões 2` as lower-case words with no accents. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
  const spaced = plain.replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

const FILLER = /^(layers?|tiles?|map|objects?|main|the|level|[a-z])$/;
const NEGATION = /^(no|non|not|without|sans|sin|sem|ohne|ignored?|disabled|fake|false|secret)$/;
/** Collision, collide and collider, in several languages and misspellings, even inside a word. */
const COLLISION = /[ck]oll?i[sdz](?!s?e)|[ck]oll?ide|коллиз|碰撞|衝突|当たり判定/;
const BLOCKING =
  /^(block(ed|ing|ers?|ages?)|solids?|obstacles?|barriers?|impass[ai]ble|unwalkable|unpassable)$/;
const WALKING = /^(walk(able)?|passable|pass|go|move)$/;
const ON_A_WALL = /^(deco\w*|shadows?|above|over|on|behind)$/;
const JOINED_NEGATION = /^(non?|un)(?=[ck]oll?i|block|solid|walk)/;

/** The words that say something, with a joined negation set apart: `nocollide` is `no collide`. */
const phraseOf = (name: string) =>
  wordsOf(name)
    .flatMap((word) =>
      JOINED_NEGATION.test(word) ? ['no', word.replace(JOINED_NEGATION, '')] : word,
    )
    .filter((word) => !FILLER.test(word));

/** True for a name like `Collisions`, false for one like `no collision`, and else undefined. */
export function namesCollision(name: string): boolean | undefined {
  const words = phraseOf(name);
  const isNegated = (index: number) => NEGATION.test(words[index - 1] ?? '');
  if (words.some((word, index) => WALKING.test(word) && isNegated(index))) return true;
  // "Spawning Blocks" and "Ice Blocks" are other things.
  const isAlone = words.filter((word) => !NEGATION.test(word)).length === 1;
  const index = words.findIndex(
    (word) => COLLISION.test(word) || BLOCKING.test(word) || (isAlone && /^blocks?$/.test(word)),
  );
  return index < 0 ? undefined : !isNegated(index);
}

/** `Wall`, `LowWall` and `stone_walls 2`, but not `WallLamp`, `FakeWall` or `Decor-Wall`. */
export function namesWall(name: string): boolean {
  const words = phraseOf(name);
  return (
    /^walls?$/.test(words.at(-1) ?? '') &&
    !words.some((word) => NEGATION.test(word) || ON_A_WALL.test(word))
  );
}

/** A wall that is not meant to be seen, so hiding it says nothing. */
export const namesUnseen = (name: string) =>
  wordsOf(name).includes('invisible') || namesCollision(name) === true;

export const namesFloor = (name: string) =>
  wordsOf(name).some((word) => /^(floors?|flooring|grounds?|terrain)$/.test(word));

/** Whether a name may be about walls, though it does not say enough to act on. */
export function mayMeanWalls(name: string): boolean {
  const hint =
    /^(walk(able)?|(un)?passable|passability|bound(s|ary|aries)|fences?|hitbox(es)?|physics|nav|navmesh|navigation)$/;
  const says = namesCollision(name);
  return says ?? (namesWall(name) || wordsOf(name).some((word) => hint.test(word)));
}

/** By its name without spaces or marks, whether a flag blocks when it is true. */
const FLAGS = new Map<string, boolean>([
  ...'solid collides collide collision collisions collider collidable collideable colliding ge_collide blocked block blocks blocking blocker obstacle wall impassable unwalkable'
    .split(' ')
    .map((name) => [name.replace('_', ''), true] as const),
  ...'walkable walk passable traversable'.split(' ').map((name) => [name, false] as const),
]);

/** Those that a slip of the keys is looked for against. */
export const MAIN_FLAGS = ['solid', 'collides', 'collision', 'collidable', 'blocked', 'walkable'];

/** Whether a property of this name blocks when it is true, or undefined if it is no such flag. */
export function flagSense(name: string): boolean | undefined {
  const key = name.toLowerCase().replace(/[\s_-]/g, '');
  return FLAGS.get(key) ?? FLAGS.get(key.replace(/^(is|has|can)/, ''));
}

export interface Flag {
  readonly property: SourcedProperty;
  /** Undefined if its value is neither true nor false. */
  readonly blocks: boolean | undefined;
}

/**
 * The flag that decides among some properties: a bad one, or else one that blocks, or else any.
 * `bare` is whether a flag with no value is true, as in games that only ask if a tile has it.
 */
export function flagIn(properties: PropertySet, bare: boolean): Flag | undefined {
  const flags = properties.all().flatMap((property): Flag[] => {
    const { name, type, value, origin } = property;
    const sense = flagSense(name);
    if (sense === undefined || !/^(bool|string|int|float)$/.test(type)) return [];
    const text = `${value}`.trim();
    if (text === '' && (!bare || origin === 'class')) return [];
    const number = Number(text || 1);
    const said = Number.isFinite(number)
      ? number !== 0
      : /^none$/i.test(text)
        ? false
        : typedFlag(text);
    return [{ property, blocks: typeof said === 'boolean' ? said === sense : undefined }];
  });
  // What is set on an object beats what it inherits, even under another flag's name.
  const ORIGINS = ['class', 'tile', 'template', 'own', 'instance'];
  const rank = ({ property, blocks }: Flag) =>
    3 * ORIGINS.indexOf(property.origin) + (blocks === undefined ? 2 : Number(blocks));
  return flags.reduce<Flag | undefined>(
    (best, one) => (best && rank(best) >= rank(one) ? best : one),
    undefined,
  );
}
