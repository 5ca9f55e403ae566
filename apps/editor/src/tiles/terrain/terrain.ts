import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, toggleFlags, type WangSet } from '@isorama/scene';

/** The way to each of a tile's eight slots, clockwise from its top edge. Odd slots are corners. */
export const SLOT_STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
] as const;

type WangTile = WangSet['tiles'][number];

export interface TerrainTile {
  gid: number;
  /** By slot, counted from 1. 0 is no terrain. */
  colors: readonly number[];
  weight: number;
}

export interface TerrainOptions {
  firstGid: number;
  probabilityOf(tileId: number): number;
  /** Whether the map's axes run diagonally on screen, so that a mirrored tile has them swapped. */
  diagonal: boolean;
  /** The tileset's "allowed transformations". */
  allowed?: { hflip?: boolean; vflip?: boolean; rotate?: boolean; preferuntransformed?: boolean };
}

const EMPTY: TerrainTile = { gid: 0, colors: Array(8).fill(0), weight: 1 };
const UNREACHABLE = 1000;
const ALL_FLAGS = [0, FLIP_DIAGONAL].flatMap((swap) =>
  [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y].map((flips) => toggleFlags(swap, flips)),
);

/** A Wang set, made ready to answer the solver's questions. */
export class Terrain {
  /** The slots that its tiles use: corners, edges or both. */
  readonly slots: readonly number[];
  /** Whether some tile is partly without terrain, as at the side of a road. */
  readonly fadesOut: boolean;
  readonly colorCount: number;
  #tiles: TerrainTile[] = [];
  readonly #colorsByGid = new Map<number, readonly number[]>();
  readonly #slotsByColor: number[][];
  readonly #distances: number[][];

  constructor(set: WangSet, options: TerrainOptions) {
    this.colorCount = set.colors.length;
    const labelled = labelledTiles(set);
    this.slots = slotsWith(labelled, Boolean);
    this.#slotsByColor = set.colors.map((_, i) => slotsWith(labelled, (color) => color === i + 1));

    const usable = usableFlags(options);
    for (const { tileId, wangId } of labelled) {
      const weight = wangId.reduce(
        (product, color) => product * (set.colors[color - 1]?.probability ?? 1),
        options.probabilityOf(tileId),
      );
      for (const flags of ALL_FLAGS) {
        const gid = toggleFlags(options.firstGid + tileId, flags);
        const colors = flipColors(wangId, flags, options.diagonal);
        this.#colorsByGid.set(gid, colors);
        if (usable.includes(flags)) this.#tiles.push({ gid, colors, weight });
      }
    }
    if (options.allowed?.preferuntransformed) {
      const plain = new Set(labelled.map(({ wangId }) => wangId.join()));
      this.#tiles = this.#tiles.filter(
        ({ gid, colors }) => gid < FLIP_DIAGONAL || !plain.has(colors.join()),
      );
    }
    this.fadesOut = this.#tiles.some(({ colors }) => this.slots.some((slot) => !colors[slot]));
    this.#distances = this.#measureDistances(set.colors.length + 1);
  }

  /** Undefined for a tile of another set, and for an empty cell unless the set fades out. */
  colorsOf(gid: number | undefined): readonly number[] | undefined {
    if (gid === 0 && this.fadesOut) return EMPTY.colors;
    return gid ? this.#colorsByGid.get(gid) : undefined;
  }

  /** The slots that a brush of `color` aims at. In a mixed set, a road may lie on edges alone. */
  slotsFor(color: number): readonly number[] {
    return this.#slotsByColor[color - 1]?.length ? this.#slotsByColor[color - 1] : this.slots;
  }

  /** What may be placed while painting `color`. */
  tilesFor(color: number): readonly TerrainTile[] {
    return color === 0 || this.fadesOut ? [EMPTY, ...this.#tiles] : this.#tiles;
  }

  /** How many transitions lead from one colour to another. */
  distance(from: number, to: number): number {
    return this.#distances[from][to];
  }

  #measureDistances(count: number): number[][] {
    const all = [...Array(count).keys()];
    const table = all.map((from) => all.map((to): number => (from === to ? 0 : UNREACHABLE)));
    for (const { colors } of this.#tiles) {
      const present = this.slots.map((slot) => colors[slot]);
      for (const from of present) for (const to of present) table[from][to] = from === to ? 0 : 1;
    }
    for (const via of all) {
      for (const row of table) {
        for (const to of all) row[to] = Math.min(row[to], row[via] + table[via][to]);
      }
    }
    return table;
  }
}

/** A set keeps the labels of a type that it once had. As in Tiled, only those of its type count. */
function labelledTiles({ type, tiles, colors }: WangSet): WangTile[] {
  const counts = (slot: number) => type !== (slot % 2 ? 'edge' : 'corner');
  return tiles
    .map(({ tileId, wangId }) => ({
      tileId,
      wangId: wangId.map((color, slot) => (counts(slot) ? color : 0)),
    }))
    .filter(({ wangId }) => wangId.some(Boolean) && Math.max(...wangId) <= colors.length);
}

/** All the corners, all the edges, or both: wherever some tile has such a colour. */
function slotsWith(tiles: readonly WangTile[], wanted: (color: number) => boolean): number[] {
  const used = [0, 1].map((parity) =>
    tiles.some(({ wangId }) => wangId.some((color, slot) => slot % 2 === parity && wanted(color))),
  );
  return [...SLOT_STEPS.keys()].filter((slot) => used[slot % 2]);
}

function usableFlags({ allowed = {}, diagonal }: TerrainOptions): number[] {
  const { hflip, vflip } = allowed;
  const rotate = allowed.rotate && !diagonal;
  return ALL_FLAGS.filter((flags) => {
    const [x, y, swap] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((flag) => (flags & flag) !== 0);
    // An even number of mirrorings is a turn.
    if (rotate) return hflip || vflip || (x !== y) === swap;
    return !swap && (hflip || !x) && (vflip || !y);
  });
}

/** Each mirroring takes slot `i` to `axis − i`. */
function flipColors(colors: readonly number[], flags: number, diagonal: boolean) {
  const mirrors = [
    { flag: FLIP_DIAGONAL, axis: 14 },
    { flag: FLIP_X, axis: diagonal ? 14 : 8 },
    { flag: FLIP_Y, axis: diagonal ? 10 : 12 },
  ];
  return mirrors.reduce(
    (before, { flag, axis }) =>
      flags & flag ? before.map((_, slot) => before[(axis - slot) % 8]) : before,
    colors,
  );
}
