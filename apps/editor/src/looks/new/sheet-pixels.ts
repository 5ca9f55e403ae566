import type { LookCut, Rect, Size } from '@isorama/scene';

/** Less opaque than this is a shadow, or a soft edge. */
const SOLID = 200;
const LEAST_SIDE = 8;
/** A cut may cross this share of the pixels that an average line has, as weapons often overhang. */
const CROSSING = 0.02;

/** What can be told of a character sheet from where it is clear. */
export class SheetPixels implements Size {
  readonly width: number;
  readonly height: number;
  private readonly bytes: Uint8ClampedArray;

  constructor({ width, height, data }: Size & { data: Uint8ClampedArray }) {
    [this.width, this.height, this.bytes] = [width, height, data];
  }

  /** The most frames along each side such that no cut crosses a picture. */
  guessCut(): LookCut {
    const { width, height } = this;
    const [across, down] = [new Int32Array(width + 1), new Int32Array(height + 1)];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (this.alphaAt(x, y) === 0) continue;
        if (x > 0 && this.alphaAt(x - 1, y) > 0) across[x]++;
        if (y > 0 && this.alphaAt(x, y - 1) > 0) down[y]++;
      }
    }
    return { tileWidth: periodOf(across), tileHeight: periodOf(down), margin: 0, spacing: 0 };
  }

  isClear(rect: Rect): boolean {
    return this.lowestRow(rect, 1) === undefined;
  }

  /** How far below a frame's top its picture ends, shadows aside. */
  footYIn(rect: Rect): number | undefined {
    const row = this.lowestRow(rect, SOLID);
    return row === undefined ? undefined : row + 1 - rect.y;
  }

  private lowestRow({ x, y, width, height }: Rect, leastAlpha: number): number | undefined {
    for (let row = y + height - 1; row >= y; row--) {
      for (let column = x; column < x + width; column++)
        if (this.alphaAt(column, row) >= leastAlpha) return row;
    }
    return undefined;
  }

  private alphaAt(x: number, y: number): number {
    return this.bytes[(y * this.width + x) * 4 + 3];
  }
}

/** `joins` counts, for each line between pixels, the places where a picture goes across it. */
function periodOf(joins: Int32Array): number {
  const length = joins.length - 1;
  const sum = (from: number, to: number) => joins.subarray(from, to).reduce((a, b) => a + b, 0);
  const average = sum(0, length) / length;
  for (let side = LEAST_SIDE; side < length; side++) {
    if (length % side !== 0) continue;
    const starts = Array.from({ length: length / side }, (_, index) => index * side);
    const crossed = starts.reduce((all, start) => all + joins[start], 0) / (starts.length - 1);
    // Small pictures in large frames leave room for finer cuts, but most of those cells are empty.
    const used = starts.filter((start) => sum(start + 1, start + side) > 0).length;
    if (crossed <= CROSSING * average && used > starts.length * 0.7) return side;
  }
  return length;
}

/** @throws Error if it is no image. */
export async function pixelsOfImage(file: Blob): Promise<SheetPixels> {
  const image = await createImageBitmap(file);
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw new Error('it is too large');
  context.drawImage(image, 0, 0);
  return new SheetPixels(context.getImageData(0, 0, image.width, image.height));
}
