import { Bitmap } from './bitmap';
import { scale } from './color';

export type DecodedImage = ImageBitmap | HTMLImageElement | OffscreenCanvas;

/** What the renderer needs from its host, so that it runs in a page and in Node alike. */
export interface Imaging {
  decode(file: Blob): Promise<DecodedImage>;
  createCanvas(width: number, height: number): OffscreenCanvas;
  /** Reads a file that ships with this library. */
  readAsset(url: URL): Promise<Blob>;
}

export const browserImaging: Imaging = {
  decode: (file) =>
    createImageBitmap(file, { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' }),
  createCanvas: (width, height) => new OffscreenCanvas(width, height),
  readAsset: async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.blob();
  },
};

export function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`No canvas of ${canvas.width}×${canvas.height} can be made.`);
  return context;
}

/** A picture that sprites take rectangles from. */
export class Texture {
  /** Raise it after changing a bitmap's pixels, so that the GPU's copy is renewed. */
  version = 0;
  private onWhite?: Texture;
  private readonly regions = new Map<number, Bitmap[]>();

  private constructor(
    readonly source: Bitmap | DecodedImage,
    readonly width: number,
    readonly height: number,
    /** Whether smaller copies stand in for it when it is drawn small. */
    readonly mipmapped: boolean,
    private readonly read: (x: number, y: number, width: number, height: number) => Bitmap,
  ) {}

  static fromBitmap(bitmap: Bitmap, mipmapped = false): Texture {
    const { width, height } = bitmap;
    return new Texture(bitmap, width, height, mipmapped, (x, y, w, h) =>
      x === 0 && y === 0 && w === width && h === height ? bitmap : bitmap.crop(x, y, w, h),
    );
  }

  static fromImage(image: DecodedImage, imaging: Imaging): Texture {
    return new Texture(image, image.width, image.height, true, (x, y, width, height) => {
      const context = contextOf(imaging.createCanvas(width, height));
      context.drawImage(image, -x, -y);
      return Bitmap.fromImageData(context.getImageData(0, 0, width, height));
    });
  }

  /** Tiled tints a picture as if it lay on white, so a tint also shows in shadows. This does that. */
  washed(): Texture {
    if (!this.onWhite) {
      const { width, height, pixels } = this.read(0, 0, this.width, this.height);
      const wash = (pixel: number) =>
        scale(pixel + (255 - (pixel >>> 24)) * 0x1010101, pixel >>> 24);
      this.onWhite = Texture.fromBitmap(
        new Bitmap(width, height, pixels.map(wash)),
        this.mipmapped,
      );
    }
    return this.onWhite;
  }

  /** A rectangle's pixels, for the caller to keep and to change. */
  copy(x: number, y: number, width: number, height: number): Bitmap {
    return this.source instanceof Bitmap
      ? this.source.crop(x, y, width, height)
      : this.read(x, y, width, height);
  }

  /** A rectangle's pixels. Only rectangles that are asked for are ever copied out of an image. */
  region(x: number, y: number, width: number, height: number): Bitmap {
    const corner = y * this.width + x;
    let sizes = this.regions.get(corner);
    if (!sizes) this.regions.set(corner, (sizes = []));
    for (const bitmap of sizes) {
      if (bitmap.width === width && bitmap.height === height) return bitmap;
    }
    const bitmap = this.read(x, y, width, height);
    sizes.push(bitmap);
    return bitmap;
  }
}

/** A rectangle of a texture, in whole pixels. */
export interface Region {
  texture: Texture;
  x: number;
  y: number;
  width: number;
  height: number;
}

export function wholeOf(texture: Texture): Region {
  return { texture, x: 0, y: 0, width: texture.width, height: texture.height };
}

export function pixelsOf({ texture, x, y, width, height }: Region): Bitmap {
  return texture.region(x, y, width, height);
}
