import { Bitmap } from '../sprites/bitmap';
import { Texture, wholeOf, type Region } from '../sprites/texture';

const PAGE_WIDTH = 4096;
const PAGE_HEIGHT = 2048;
/** A page is only as high as it needs to be, in steps of this. */
const PAGE_STEP = 256;
const GUTTER = 2;
/** A picture with a longer side than this has a texture to itself. */
const LONGEST_SIDE = 1024;

/** Shelves of pictures, filled from the top. */
class Page {
  private bitmap = new Bitmap(PAGE_WIDTH, 0);
  private texture = Texture.fromBitmap(this.bitmap, true);
  private readonly regions: Region[] = [];
  private shelf = { x: GUTTER, y: GUTTER, bottom: GUTTER };
  private waiting: [Bitmap, Region][] = [];

  /** Undefined if it is full. The pixels come with the next `paint`. */
  reserve(picture: Bitmap): Region | undefined {
    const { width, height } = picture;
    const { shelf } = this;
    const [x, y] =
      shelf.x + width + GUTTER > PAGE_WIDTH ? [GUTTER, shelf.bottom] : [shelf.x, shelf.y];
    if (y + height + GUTTER > PAGE_HEIGHT) return undefined;
    this.shelf = { x: x + width + GUTTER, y, bottom: Math.max(shelf.bottom, y + height + GUTTER) };
    const region = { texture: this.texture, x, y, width, height };
    this.regions.push(region);
    this.waiting.push([picture, region]);
    return region;
  }

  paint(): void {
    if (this.waiting.length === 0) return;
    if (this.shelf.bottom > this.bitmap.height) {
      const higher = new Bitmap(PAGE_WIDTH, Math.ceil(this.shelf.bottom / PAGE_STEP) * PAGE_STEP);
      higher.pixels.set(this.bitmap.pixels);
      this.bitmap = higher;
      this.texture = Texture.fromBitmap(higher, true);
      for (const region of this.regions) region.texture = this.texture;
    }
    for (const [{ width, height, pixels }, { x, y }] of this.waiting) {
      for (let row = 0; row < height; row++) {
        const line = pixels.subarray(row * width, (row + 1) * width);
        this.bitmap.pixels.set(line, (y + row) * PAGE_WIDTH + x);
      }
    }
    this.waiting = [];
    this.texture.version++;
  }
}

/**
 * The frames of all the looks in use, packed into a few textures. A crowd is drawn in order of
 * depth, so with a texture for each look it would take a draw call for every few units.
 */
export class Atlas {
  private readonly pages: Page[] = [];
  private readonly regions = new WeakMap<Bitmap, Region>();

  /** Takes in those of some pictures that it lacks. */
  add(pictures: Iterable<Bitmap>): void {
    const { pages, regions } = this;
    const lacking = [...new Set(pictures)].filter((picture) => !regions.has(picture));
    // Shelves of like height waste little.
    for (const picture of lacking.sort((a, b) => b.height - a.height)) {
      const isLarge = Math.max(picture.width, picture.height) > LONGEST_SIDE;
      let region = isLarge
        ? wholeOf(Texture.fromBitmap(picture, true))
        : pages.at(-1)?.reserve(picture);
      region ??= pages[pages.push(new Page()) - 1].reserve(picture);
      if (region) regions.set(picture, region);
    }
    for (const page of pages) page.paint();
  }

  /** Its texture changes as its page grows, so hold on to the region. */
  regionOf(picture: Bitmap): Region | undefined {
    return this.regions.get(picture);
  }
}
