/** Red, green, blue and alpha bytes in one number, red lowest, as a pixel lies in memory. */
export type Rgba = number;

export const WHITE: Rgba = 0xffffffff;

export function rgba(red: number, green: number, blue: number, alpha = 255): Rgba {
  return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

/** Reads `#rrggbb` or Tiled's `#aarrggbb`, with or without the `#`. Anything else is white. */
export function parseColor(text: string): Rgba {
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? [];
  if (!rgb) return WHITE;
  const value = parseInt(rgb, 16);
  return rgba(value >> 16, (value >> 8) & 255, value & 255, parseInt(alpha, 16));
}

export function channelsOf(color: Rgba): [red: number, green: number, blue: number, alpha: number] {
  return [color & 255, (color >> 8) & 255, (color >> 16) & 255, color >>> 24];
}

export function fade(color: Rgba, opacity: number): Rgba {
  const alpha = Math.round((color >>> 24) * Math.min(Math.max(opacity, 0), 1));
  return ((color & 0xffffff) | (alpha << 24)) >>> 0;
}

/** The product of each channel. */
export function multiply(a: Rgba, b: Rgba): Rgba {
  return rgba(
    timesByte(a & 255, b & 255),
    timesByte((a >> 8) & 255, (b >> 8) & 255),
    timesByte((a >> 16) & 255, (b >> 16) & 255),
    timesByte(a >>> 24, b >>> 24),
  );
}

function timesByte(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** All four channels times `byte` / 255, two channels to a multiplication. */
export function scale(color: Rgba, byte: number): Rgba {
  const even = (color & 0xff00ff) * byte + 0x800080;
  const odd = ((color >>> 8) & 0xff00ff) * byte + 0x800080;
  return (
    (((even + ((even >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) |
    ((odd + ((odd >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}

/** Goes from `a` to `b` as `share` goes from 0 to 256. */
export function mix(a: Rgba, b: Rgba, share: number): Rgba {
  const rest = 256 - share;
  const even = (a & 0xff00ff) * rest + (b & 0xff00ff) * share + 0x800080;
  const odd = ((a >>> 8) & 0xff00ff) * rest + ((b >>> 8) & 0xff00ff) * share + 0x800080;
  return ((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00);
}

export function premultiply(color: Rgba): Rgba {
  return scale(color | 0xff000000, color >>> 24);
}

/** A premultiplied colour with the same hue and another alpha. */
export function withAlpha(color: Rgba, alpha: number): Rgba {
  const gain = alpha / (color >>> 24 || 1);
  return rgba(
    Math.min(alpha, (color & 255) * gain + 0.5),
    Math.min(alpha, ((color >> 8) & 255) * gain + 0.5),
    Math.min(alpha, ((color >> 16) & 255) * gain + 0.5),
    alpha,
  );
}
