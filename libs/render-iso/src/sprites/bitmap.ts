import { mix, premultiply, withAlpha } from './color';

/** Pixels in memory, row by row, with premultiplied alpha. */
export class Bitmap {
  private halved?: Bitmap;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly pixels = new Int32Array(width * height),
  ) {}

  /** Takes over the bytes of a canvas's `ImageData`. */
  static fromImageData({ width, height, data }: ImageData): Bitmap {
    const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== 0 && pixels[i] >>> 24 !== 255) pixels[i] = premultiply(pixels[i]);
    }
    return new Bitmap(width, height, pixels);
  }

  /** RGBA bytes with straight alpha, as a canvas and a PNG file hold them. */
  toBytes(): Uint8ClampedArray<ArrayBuffer> {
    const straight = this.pixels.map((pixel) => {
      const alpha = pixel >>> 24;
      if (alpha === 255 || alpha === 0) return pixel;
      return (withAlpha(pixel, 255) & 0xffffff) | (alpha << 24);
    });
    return new Uint8ClampedArray(straight.buffer);
  }

  toImageData(): ImageData {
    return new ImageData(this.toBytes(), this.width, this.height);
  }

  /** What lies outside this bitmap comes out transparent. */
  crop(x: number, y: number, width: number, height: number): Bitmap {
    const part = new Bitmap(width, height);
    const span = Math.min(width, this.width - x);
    for (let row = 0; row < Math.min(height, this.height - y) && span > 0; row++) {
      const from = (y + row) * this.width + x;
      part.pixels.set(this.pixels.subarray(from, from + span), row * width);
    }
    return part;
  }

  /** This picture halved `times` times. */
  reduced(times: number): Bitmap {
    if (times <= 0 || this.pixels.length === 1) return this;
    this.halved ??= this.halve();
    return this.halved.reduced(times - 1);
  }

  /** The first row with a pixel that is at least half opaque, or the height if there is none. */
  firstOpaqueRow(): number {
    const index = this.pixels.findIndex((pixel) => pixel >>> 24 >= 128);
    return index < 0 ? this.height : Math.floor(index / this.width);
  }

  /** The row after the last that has a pixel at least half opaque. */
  endOfOpaqueRows(): number {
    return Math.floor(this.pixels.findLastIndex((pixel) => pixel >>> 24 >= 128) / this.width) + 1;
  }

  private halve(): Bitmap {
    const { width, height, pixels } = this;
    const half = new Bitmap((width + 1) >> 1, (height + 1) >> 1);
    for (let y = 0, out = 0; y < height; y += 2) {
      const upper = y * width;
      const lower = Math.min(y + 1, height - 1) * width;
      for (let x = 0; x < width; x += 2) {
        const right = Math.min(x + 1, width - 1);
        half.pixels[out++] = mix(
          mix(pixels[upper + x], pixels[upper + right], 128),
          mix(pixels[lower + x], pixels[lower + right], 128),
          128,
        );
      }
    }
    return half;
  }
}
