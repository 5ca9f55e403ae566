import type { Picture } from '../render/picture';

/** A PNG, and the text of its tileset. */
export interface Sheet {
  image: Picture;
  /** The parts that take a team's colour, in the same places. */
  mask?: Picture;
  /** Reduces the PNG to this many colours. */
  paletteSize?: number;
  index?: string;
}

export function range<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
