import type { Rect } from '@isorama/scene';
import type { Pass } from './pass';
import { Bitmap } from './sprites/bitmap';
import { WHITE } from './sprites/color';
import { rasterize } from './sprites/rasterize';
import { SpriteList, Style, type View } from './sprites/sprite-list';
import { Texture, wholeOf, type Region } from './sprites/texture';
import { overlaps, seenFrom, viewOf } from './sprites/views';

const PAGE = 256;
/** A page is painted a block at a time, so an edit repaints little and a frame is never held up. */
const BLOCK = 64;
const BLOCKS_ACROSS = PAGE / BLOCK;
const ALL_BLOCKS = 2 ** (BLOCKS_ACROSS * BLOCKS_ACROSS) - 1;
const KEPT_PAGES = 160;
const PAINT_MS = 6;
/** With nothing to show in the meantime, one longer wait is better than a picture full of holes. */
const FIRST_PAINT_MS = 150;

interface Page extends Rect {
  level: number;
  /** A bit for each block that must be painted. */
  stale: number;
  /** Absent while nothing has been drawn on it. */
  region?: Region;
  bitmap?: Bitmap;
}

const blockList = new SpriteList();
const blockBitmap = new Bitmap(BLOCK, BLOCK);

/**
 * Keeps a picture as square pages at power-of-two scales. From far out, where the screen holds
 * more tiles than are worth a sprite each, a frame draws only these.
 */
export class PageCache {
  /** Least recently used first. */
  private readonly pages = new Map<string, Page>();
  /** The level that was last complete on screen. It fills in while another is painted. */
  private shownLevel?: number;

  constructor(private readonly paint: (pass: Pass) => void) {}

  /** Marks an area of the world for repainting, or all of it. */
  invalidate(area?: Rect): void {
    for (const page of this.pages.values()) page.stale |= area ? blocksIn(page, area) : ALL_BLOCKS;
  }

  /** Draws the part of `extent` that is in view, shifted by `dx`, `dy`. */
  draw(pass: Pass, extent: Rect, dx = 0, dy = 0): void {
    const view = seenFrom(pass.view, dx, dy);
    const level = Math.ceil(Math.log2(view.scale) - 0.4);
    const wanted = this.pagesIn(view, extent, level);
    const deadline =
      performance.now() + (this.shownLevel === undefined ? FIRST_PAINT_MS : PAINT_MS);
    for (const page of wanted) {
      while (page.stale !== 0 && performance.now() < deadline) this.paintBlock(pass, page);
    }

    const complete = wanted.every((page) => page.stale === 0);
    if (!complete) pass.painting = true;
    if (complete || this.shownLevel === undefined) this.shownLevel = level;
    const under =
      this.shownLevel === level
        ? []
        : [...this.pages.values()].filter((page) => page.level === this.shownLevel);
    pass.list.pen(WHITE, Style.smooth);
    for (const { region, x, y, width, height } of [...under, ...wanted]) {
      if (region) pass.list.add(region, x + dx, y + dy, width, 0, 0, height);
    }

    for (const key of this.pages.keys()) {
      if (this.pages.size <= KEPT_PAGES + wanted.length) break;
      this.pages.delete(key);
    }
  }

  private pagesIn(view: View, extent: Rect, level: number): Page[] {
    const side = PAGE / 2 ** level;
    const right = Math.min(view.right, extent.x + extent.width);
    const bottom = Math.min(view.bottom, extent.y + extent.height);
    const found: Page[] = [];
    for (let row = Math.floor(Math.max(view.top, extent.y) / side); row * side < bottom; row++) {
      const first = Math.floor(Math.max(view.left, extent.x) / side);
      for (let column = first; column * side < right; column++) {
        const key = `${level} ${column} ${row}`;
        const area = { x: column * side, y: row * side, width: side, height: side };
        const page = this.pages.get(key) ?? { ...area, level, stale: ALL_BLOCKS };
        this.pages.delete(key);
        this.pages.set(key, page);
        found.push(page);
      }
    }
    return found;
  }

  private paintBlock(pass: Pass, page: Page): void {
    const block = 31 - Math.clz32(page.stale);
    page.stale &= ~(1 << block);
    const view = viewOf(areaOf(page, block), 2 ** page.level);
    blockList.begin(view);
    this.paint({ ...pass, list: blockList, view, timeMs: 0, cached: false, stack: undefined });
    if (blockList.count === 0 && !page.bitmap) return;

    blockBitmap.pixels.fill(0);
    rasterize(blockList, view, blockBitmap, true);
    page.bitmap ??= new Bitmap(PAGE, PAGE);
    page.region ??= wholeOf(Texture.fromBitmap(page.bitmap));
    const corner = (Math.floor(block / BLOCKS_ACROSS) * PAGE + (block % BLOCKS_ACROSS)) * BLOCK;
    for (let row = 0; row < BLOCK; row++) {
      const pixels = blockBitmap.pixels.subarray(row * BLOCK, (row + 1) * BLOCK);
      page.bitmap.pixels.set(pixels, corner + row * PAGE);
    }
    page.region.texture.version++;
  }
}

function areaOf(page: Page, block: number): Rect {
  const side = page.width / BLOCKS_ACROSS;
  const x = page.x + (block % BLOCKS_ACROSS) * side;
  return { x, y: page.y + Math.floor(block / BLOCKS_ACROSS) * side, width: side, height: side };
}

function blocksIn(page: Page, area: Rect): number {
  const view = viewOf(area, 1);
  if (!overlaps(view, page)) return 0;
  let blocks = 0;
  for (let block = 0; block < BLOCKS_ACROSS * BLOCKS_ACROSS; block++) {
    if (overlaps(view, areaOf(page, block))) blocks |= 1 << block;
  }
  return blocks;
}
