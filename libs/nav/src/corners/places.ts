/** A *place* is a map's cell in one small integer. That limits a grid's side to this many cells. */
export const MAX_SIDE = (1 << 15) - 2;

// Lengths here are integers, so that equal ones compare equal. 3363 / 2378 is √2 to seven figures.
export const STRAIGHT = 2378;
const DIAGONAL = 3363;
/** Stands for any length too long to store, and for no way at all. */
export const FAR = 0x3fffffff;

export const placeAt = (x: number, y: number): number => (y << 15) | x;
export const xOf = (place: number): number => place & 0x7fff;
export const yOf = (place: number): number => place >> 15;

/** The length of the shortest walk between two places over open ground. */
export const distanceBetween = (a: number, b: number): number => {
  const across = Math.abs((a & 0x7fff) - (b & 0x7fff));
  const down = Math.abs((a >> 15) - (b >> 15));
  const lead = across - down;
  // This picks the smaller of the two with no branch for the processor to guess wrong.
  const diagonalSteps = down + (lead & (lead >> 31));
  return (STRAIGHT * (across + down) - (2 * STRAIGHT - DIAGONAL) * diagonalSteps) | 0;
};
