import type { Bounds } from '@isorama/nav';
import type { Observation } from '@isorama/packs';
import { pointOn, type Point, type WorldPoint } from '@isorama/sim-core';
import { CHUNK_SIDE, chunkKey, indexInChunk } from './chunks';

/** How well it knows a square: not at all, from afar, from close by, or underfoot. */
export const Known = { Unseen: 0, Seen: 1, Passed: 2, Trodden: 3 } as const;

type GroundView = Pick<Observation, 'config' | 'terrain' | 'endless'>;

/** What the bot knows of the ground, by squares. On a map a square is a cell. */
export interface Explored {
  /** Of a square, in world units. */
  side: number;
  /** Those of the map's floor 0; null on endless ground. */
  bounds: Bounds | null;
  /** Only where it has looked, each with its first square. A square takes two bits, since snapshots copy all of this. */
  chunks: Map<number, Point & { bits: Uint8Array }>;
  /** How many squares it has seen. */
  total: number;
}

export const createExplored = (): Explored => ({
  side: 0,
  bounds: null,
  chunks: new Map(),
  total: 0,
});

/** The same memory, or an empty one if the map has been resized, which may have moved all on it. */
export function fitted(explored: Explored, { config, terrain, endless }: GroundView): Explored {
  const side = endless
    ? Math.max(terrain.cellUnits, config.survivor.exploreUnits)
    : terrain.cellUnits;
  const bounds = endless ? null : terrain.bounds;
  const fits =
    side === explored.side &&
    (['x', 'y', 'width', 'height'] as const).every(
      (key) => bounds?.[key] === explored.bounds?.[key],
    );
  return fits ? explored : { ...createExplored(), side, bounds };
}

export const squareOf = ({ side }: Explored, { x, y, floor }: WorldPoint): Point =>
  pointOn(Math.floor(x / side), Math.floor(y / side), floor);

export function knownIn(bits: Uint8Array, x: number, y: number): number {
  const index = indexInChunk(x, y);
  return (bits[index >> 2] >> (2 * (index & 3))) & 3;
}

export function knownAt(
  { chunks }: Explored,
  x: number,
  y: number,
  floor: number | undefined,
): number {
  const chunk = chunks.get(chunkKey(x, y, floor));
  return chunk ? knownIn(chunk.bits, x, y) : Known.Unseen;
}

/** Raises what it knows of a square to `level`. */
export function mark(explored: Explored, { x, y, floor }: Point, level: number): void {
  const before = knownAt(explored, x, y, floor);
  if (before >= level) return;
  if (before === Known.Unseen) explored.total++;
  const key = chunkKey(x, y, floor);
  let chunk = explored.chunks.get(key);
  if (!chunk) {
    if (!explored.bounds) forgetFarFrom(explored, x, y);
    chunk = {
      ...pointOn(x & -CHUNK_SIDE, y & -CHUNK_SIDE, floor),
      bits: new Uint8Array((CHUNK_SIDE * CHUNK_SIDE) / 4),
    };
    explored.chunks.set(key, chunk);
  }
  const index = indexInChunk(x, y);
  chunk.bits[index >> 2] += (level - before) << (2 * (index & 3));
}

/** So that an endless walk needs no more memory. */
function forgetFarFrom({ chunks }: Explored, x: number, y: number): void {
  for (const [key, chunk] of chunks) {
    if (Math.max(Math.abs(chunk.x - x), Math.abs(chunk.y - y)) > 3 * CHUNK_SIDE) chunks.delete(key);
  }
}

/** Lowers all that it has passed or trodden to merely seen, so that it goes round again. */
export function forgetVisits({ chunks }: Explored): void {
  for (const chunk of chunks.values())
    chunk.bits = chunk.bits.map((byte) => (byte | (byte >> 1)) & 0b01010101);
}
