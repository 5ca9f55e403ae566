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
  readonly #distances: number[][];

  constructor(set: WangSet, options: TerrainOptions) {
    this.colorCount = set.colors.length;
    const used = (parity: number) =>
      set.tiles.some(({ wangId }) => wangId.some((color, slot) => color && slot % 2 === parity));
    this.slots = [...SLOT_STEPS.keys()].filter((slot) => used(slot % 2));

    const usable = usableFlags(options);
    for (const { tileId, wangId } of set.tiles) {
      if (!wangId.some(Boolean) || wangId.some((color) => color > set.colors.length)) continue;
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
      const plain = new Set(set.tiles.map(({ wangId }) => wangId.join()));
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
