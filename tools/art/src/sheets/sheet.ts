import type { Picture } from '../render/picture';

/** A PNG, and the text of the file beside it that says what is where. */
export interface Sheet {
  image: Picture;
  /** Reduces the PNG to this many colours. */
  paletteSize?: number;
  index?: { extension: 'json' | 'tsj'; text: string };
}

export function range<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
