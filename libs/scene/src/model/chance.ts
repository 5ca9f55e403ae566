/**
 * A number in [0, 1) that depends only on its arguments. Random tiles come from it, so that the
 * preview under the pointer is what a click paints.
 */
export function cellNoise(seed: number, x: number, y: number): number {
  let bits = seed;
  for (const part of [x, y, 0]) {
    bits = Math.imul(bits ^ part ^ (bits >>> 16), 0x2c1b3c6d);
    bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39) + 0x9e3779b9;
  }
  return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000;
}

/** The choice that `roll`, in [0, 1), lands on. When none has any weight, all have the same. */
export function weightedChoice<T extends { weight: number }>(
  choices: readonly T[],
  roll: number,
): T {
  const total = choices.reduce((sum, choice) => sum + choice.weight, 0);
  let left = roll * total;
  const landed = choices.find((choice) => (left -= choice.weight) < 0);
  return landed ?? choices[Math.floor(roll * choices.length)];
}
