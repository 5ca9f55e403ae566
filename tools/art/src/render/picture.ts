import { clamp, type Rgb } from './color';

/** Pixels with straight alpha. `left` and `top` place its corner relative to its ground point. */
export class Picture {
  readonly data: Uint8Array<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly left = 0,
    readonly top = 0,
  ) {
    this.data = new Uint8Array(width * height * 4);
  }

  /** Rounds to fewer levels than a byte holds, which the eye misses and which halves a PNG. */
  set(x: number, y: number, color: Rgb, alpha: number): void {
    const at = (y * this.width + x) * 4;
    this.data[at + 3] = Math.round(clamp(alpha) * 51) * 5;
    if (this.data[at + 3] === 0) return;
    for (let channel = 0; channel < 3; channel++) {
      this.data[at + channel] = Math.round(clamp(color[channel]) * 85) * 3;
    }
  }

  /** Copies `source` with its ground point at x, y. */
  paste(source: Picture, x: number, y: number): void {
    const left = x + source.left;
    const top = y + source.top;
    for (let row = 0; row < source.height; row++) {
      const pixels = source.data.subarray(row * source.width * 4, (row + 1) * source.width * 4);
      this.data.set(pixels, ((top + row) * this.width + left) * 4);
    }
  }

  movedDown(pixels: number): Picture {
    const copy = new Picture(this.width, this.height, this.left, this.top + pixels);
    copy.data.set(this.data);
    return copy;
  }

  /** A copy without its clear margins. */
  trimmed(): Picture {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.data[(y * this.width + x) * 4 + 3] === 0) continue;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = y + 1;
      }
    }
    if (bottom === 0) return new Picture(0, 0);
    const copy = new Picture(right - left, bottom - top, this.left + left, this.top + top);
    for (let y = top; y < bottom; y++) {
      const start = (y * this.width + left) * 4;
      copy.data.set(this.data.subarray(start, start + copy.width * 4), (y - top) * copy.width * 4);
    }
    return copy;
  }
}
