import seedrandom from 'seedrandom';
import { hashData } from './hash';

/** Spelt out, so that the package's types need none of seedrandom's. */
type XorwowState = Record<'x' | 'y' | 'z' | 'w' | 'v' | 'd', number>;
export type RandomStates = Record<string, XorwowState>;

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * A generator whose numbers depend on `seed` alone. That is hashed first: given seeds that differ in
 * one digit, xorwow begins with related numbers, and one unit would draw ahead of another too often.
 */
export const createRandom = (seed: string): Random => seedrandom.xorwow(hashData(seed));

export const between = (random: Random, least: number, most: number): number =>
  least + random() * (most - least);

/** A whole number from `least` to `most`, both included. */
export const wholeBetween = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

/** Named streams, so that drawing more from one leaves the others as they were. */
export class RandomStreams {
  private readonly streams = new Map<string, seedrandom.StatefulPRNG<XorwowState>>();

  constructor(
    private readonly seed: string,
    saved: RandomStates,
  ) {
    for (const [name, state] of Object.entries(saved)) {
      this.streams.set(name, seedrandom.xorwow('', { state }));
    }
  }

  stream(name: string): Random {
    let stream = this.streams.get(name);
    if (!stream) {
      stream = seedrandom.xorwow(hashData(`${name}/${this.seed}`), { state: true });
      this.streams.set(name, stream);
    }
    return stream;
  }

  save(): RandomStates {
    return Object.fromEntries([...this.streams].map(([name, stream]) => [name, stream.state()]));
  }
}
