import { Field, SPRITE_WORDS, Style, type SpriteList } from './sprite-list';

/** The world y of a sprite's highest point. */
export function topOf({ floats, originY }: SpriteList, index: number): number {
  const at = index * SPRITE_WORDS;
  const rise = Math.min(floats[at + Field.acrossY], 0) + Math.min(floats[at + Field.downY], 0);
  return originY + floats[at + Field.y] + rise;
}

/** Leaves a sprite in the list, with nothing to draw. */
export function erase({ floats }: SpriteList, index: number): void {
  floats.fill(0, index * SPRITE_WORDS + Field.acrossX, index * SPRITE_WORDS + Field.sourceX);
}

/**
 * Moves the part of a sprite that is on one side of a level line into a new sprite, and gives that
 * one's index, or −1 if there is no such part. The cut falls between two rows of its picture. A
 * sprite that is turned is not cut, and goes by its middle.
 */
export function splitOff(
  list: SpriteList,
  index: number,
  lineY: number,
  side: 'above' | 'below',
): number {
  const { floats, words } = list;
  const at = index * SPRITE_WORDS;
  const acrossY = floats[at + Field.acrossY];
  const downY = floats[at + Field.downY];
  const rows = words[at + Field.sourceHeight];
  const toLine = lineY - list.originY - floats[at + Field.y];
  const isTurned =
    acrossY !== 0 || floats[at + Field.downX] !== 0 || words[at + Field.style] & Style.triangle;
  const takesFirstRows = downY >= 0 === (side === 'above');
  const cut = Math.min(Math.max(Math.round((toLine / (downY || 1)) * rows), 0), rows);
  let taken = takesFirstRows ? cut : rows - cut;
  if (isTurned) taken = (acrossY + downY) / 2 < toLine === (side === 'above') ? rows : 0;
  if (taken === 0) return -1;

  const part = list.copy(index);
  if (taken === rows) erase(list, index);
  else {
    // Crisp sprites are moved to whole pixels of the screen, which could open a gap between them.
    const overlap = words[at + Field.style] & Style.crisp ? 1 : 0;
    keepRows(list, takesFirstRows ? part : index, 0, cut + overlap);
    keepRows(list, takesFirstRows ? index : part, cut, rows);
  }
  return part;
}

function keepRows({ floats, words }: SpriteList, index: number, from: number, to: number): void {
  const at = index * SPRITE_WORDS;
  const rowHeight = floats[at + Field.downY] / words[at + Field.sourceHeight];
  floats[at + Field.y] += from * rowHeight;
  floats[at + Field.downY] = (to - from) * rowHeight;
  words[at + Field.sourceY] += from;
  words[at + Field.sourceHeight] = to - from;
}
