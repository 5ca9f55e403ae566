// What the bot keeps about the ground is held in square chunks, made only where they are needed.

const SHIFT = 5;
export const CHUNK_SIDE = 1 << SHIFT;
const MASK = CHUNK_SIDE - 1;
const KEYS_PER_FLOOR = 1 << 30;

/** Names the chunk that holds a square. Keys repeat only after 2²⁰ squares, a map's longest side. */
export const chunkKey = (x: number, y: number, floor = 0): number =>
  ((((y >> SHIFT) & 0x7fff) << 15) | ((x >> SHIFT) & 0x7fff)) + floor * KEYS_PER_FLOOR;

export const indexInChunk = (x: number, y: number): number => ((y & MASK) << SHIFT) | (x & MASK);
