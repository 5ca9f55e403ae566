import type { Rect, Size } from '@isorama/scene';

const overlap = (a: Rect, b: Rect, gap: number) =>
  a.x < b.x + b.width + gap &&
  b.x < a.x + a.width + gap &&
  a.y < b.y + b.height + gap &&
  b.y < a.y + a.height + gap;

/** Hands out room on a screen, first come first served. A screen holds too few to need an index. */
export class Spacer {
  private readonly taken: Rect[] = [];

  constructor(private readonly screen: Size) {}

  reserve(box: Rect): void {
    this.taken.push(box);
  }

  /** Takes a box if it is wholly on the screen, and `gapPx` clear of all that were taken before. */
  take(box: Rect, gapPx: number): boolean {
    const { width, height } = this.screen;
    if (box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height) {
      return false;
    }
    if (this.taken.some((other) => overlap(box, other, gapPx))) return false;
    this.taken.push(box);
    return true;
  }
}
