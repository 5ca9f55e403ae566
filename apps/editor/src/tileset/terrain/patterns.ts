import { wangSlotsOf, type Tileset, type WangSet } from '@isorama/scene';
import { Terrain, type TerrainOptions } from '../../tiles/terrain/terrain';

/** Eight colours, clockwise from a tile's top edge. */
export type Pattern = readonly number[];

/** The patterns that join two terrains of a set, or one to empty ground, which is 0. */
export interface Transition {
  colors: readonly [inside: number, outside: number];
  patterns: { pattern: Pattern; present: boolean }[];
}

const SLOTS = [...Array(8).keys()];

/** Bit `n` of the mask gives slot `n` the inside colour. A type's unused slots stay empty. */
export function patternOf(type: WangSet['type'], mask: number, inside: number, outside: number) {
  const used = wangSlotsOf(type);
  return SLOTS.map((slot) => (!used.includes(slot) ? 0 : (mask >> slot) & 1 ? inside : outside));
}

/** In a blob, a corner is inside only if both of the edges beside it are. 47 masks are so. */
export const isBlob = (mask: number) =>
  [1, 3, 5, 7].every(
    (corner) =>
      !((mask >> corner) & 1) || (mask >> (corner - 1)) & (mask >> ((corner + 1) % 8)) & 1,
  );

/** Every mask over the slots of a type, in ascending order. */
export function masksOf(type: WangSet['type']): number[] {
  const used = wangSlotsOf(type).reduce((bits, slot) => bits | (1 << slot), 0);
  return [...Array(256).keys()].filter((mask) => (mask & ~used) === 0);
}

const keys = new WeakMap<Pattern, string>();

/** A large set has few patterns, and an edit leaves all but one of its tiles the same objects. */
function distinctTiles({ tiles }: WangSet): WangSet['tiles'] {
  const found = new Map<string, WangSet['tiles'][number]>();
  for (const tile of tiles) {
    let key = keys.get(tile.wangId);
    if (key === undefined) keys.set(tile.wangId, (key = tile.wangId.join()));
    found.set(key, tile);
  }
  return [...found.values()];
}

/**
 * What a set has and lacks, for each two terrains that meet on one of its tiles. A pattern that an
 * allowed flip or turn makes is present. Tiled cannot label a tile with no terrain, so that is left out.
 */
export function transitionsOf({ data }: Tileset, set: WangSet, diagonal: boolean): Transition[] {
  const allowed = data.extra?.transformations as TerrainOptions['allowed'];
  const options = { firstGid: 1, probabilityOf: () => 1, diagonal, allowed };
  const terrain = new Terrain({ ...set, tiles: distinctTiles(set) }, options);
  const labelled = terrain.tilesFor(1).flatMap(({ gid, colors }) => (gid ? [colors] : []));
  const present = new Set(labelled.map((colors) => colors.join()));
  const slots = wangSlotsOf(set.type);

  const pairs = new Map<string, [number, number]>();
  const meet = (a: number, b: number) => {
    const pair: [number, number] = a === 0 || (b !== 0 && b < a) ? [b, a] : [a, b];
    pairs.set(pair.join(), pair);
  };
  for (const colors of labelled) {
    const all = [...new Set(slots.map((slot) => colors[slot]))];
    all.forEach((a, index) => all.slice(index + 1).forEach((b) => meet(a, b)));
  }
  // A terrain that meets nothing yet is shown against the first one, or alone.
  const met = new Set([...pairs.values()].flat());
  for (let color = set.colors.length; color >= 1; color--) {
    if (met.has(color)) continue;
    const other = color > 1 && set.type === 'corner' ? 1 : 0;
    meet(color, other);
    met.add(other);
  }

  return [...pairs.values()]
    .sort((a, b) => a[0] - b[0] || a[1] - b[1])
    .map(([first, second]) => {
      const listed = (masks: number[], inside: number, outside: number) =>
        masks
          .map((mask) => patternOf(set.type, mask, inside, outside))
          .filter((pattern) => pattern.some(Boolean))
          .map((pattern) => ({ pattern, present: present.has(pattern.join()) }));
      const all = listed(masksOf(set.type), first, second);
      if (slots.length < 8) return { colors: [first, second], patterns: all };
      // A mixed set that keeps to the blob's rule needs 47 patterns, and not all 256.
      const count = (patterns: typeof all) => patterns.filter((one) => one.present).length;
      const blobs = masksOf(set.type).filter(isBlob);
      const blob = [
        listed(blobs, first, second),
        ...(second ? [listed(blobs, second, first)] : []),
      ];
      const patterns = blob.find((one) => count(one) === count(all)) ?? all;
      return { colors: [first, second], patterns };
    });
}
