import { WHITE, type Rgba } from './color';
import { depthKey, sortByKey } from './depth-sort';
import type { Region, Texture } from './texture';

/** A sprite is a parallelogram: a corner, the edge along its picture's top, and the one down its side. */
export const Field = {
  x: 0,
  y: 1,
  acrossX: 2,
  acrossY: 3,
  downX: 4,
  downY: 5,
  sourceX: 6,
  sourceY: 7,
  sourceWidth: 8,
  sourceHeight: 9,
  color: 10,
  style: 11,
} as const;
export const SPRITE_WORDS = 12;

/** Flags that say how a sprite is filled. */
export const Style = {
  plain: 0,
  /** Only the half that holds the first corner. */
  triangle: 1,
  /** Blurs when it is enlarged, where others keep their pixels square. */
  smooth: 2,
  /** Filtering never thins its edge, so tiles that meet show no seam at any zoom. */
  seamless: 4,
  /** Its colour is a layer's tint, which works as it does in Tiled. */
  layerTint: 8,
  /** Keeps its pixels square at any size, and lies on whole pixels of the screen. */
  crisp: 16,
} as const;

/** Something that was drawn, as picking reports it. */
export type Hit =
  | { kind: 'object' | 'unit' | 'pickup' | 'building'; id: number }
  | { kind: 'tile'; layerId: number; x: number; y: number; gid: number };

/** What part of the world is wanted, and how finely. */
export interface View {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Device pixels to a world pixel. */
  scale: number;
}

/**
 * One picture as a flat list of textured quads. The map and the match write it; WebGL, the
 * software rasteriser and picking read it, so all three agree.
 */
export class SpriteList {
  count = 0;
  /** Positions are kept relative to this point, so 32 bits stay exact far from the origin. */
  originX = 0;
  originY = 0;
  floats = new Float32Array(256 * SPRITE_WORDS);
  words = new Int32Array(this.floats.buffer);
  keys = new Int32Array(256);
  /** Sprite indexes, back to front. */
  order = new Uint32Array(256);
  readonly textures: Texture[] = [];
  /** Counts the times that the list was begun, so that a reader knows when it is new. */
  edition = 0;
  /** The stretches of `order` that were sorted, each as its start and its end. */
  sorted: [number, number][] = [];

  // These apply to each sprite that is added.
  color: Rgba = WHITE;
  style: number = Style.plain;
  key = 0;
  hit: Hit | undefined;
  private washes = false;

  /** Only a list made with `hits` records what each sprite belongs to. */
  constructor(readonly hits?: (Hit | undefined)[]) {}

  begin(view: View): void {
    this.count = 0;
    this.edition++;
    this.sorted = [];
    this.originX = Math.floor(view.left);
    this.originY = Math.floor(view.top);
    this.pen(WHITE);
  }

  /** Sets how the next sprites are filled. They belong to nothing until `hit` is set. */
  pen(color: Rgba, style: number = Style.plain): void {
    this.color = color;
    this.style = style;
    this.washes = (style & Style.layerTint) !== 0 && (color & 0xffffff) !== 0xffffff;
    this.hit = undefined;
  }

  /** Sets the depth of the next sprites, in tiles. */
  atDepth(depth: number): void {
    this.key = depthKey(depth);
  }

  add(
    region: Region,
    x: number,
    y: number,
    acrossX: number,
    acrossY: number,
    downX: number,
    downY: number,
  ): void {
    if (this.count === this.order.length) this.grow();
    const index = this.count++;
    const at = index * SPRITE_WORDS;
    const { floats, words } = this;
    floats[at] = x - this.originX;
    floats[at + 1] = y - this.originY;
    floats[at + 2] = acrossX;
    floats[at + 3] = acrossY;
    floats[at + 4] = downX;
    floats[at + 5] = downY;
    words[at + 6] = region.x;
    words[at + 7] = region.y;
    words[at + 8] = region.width;
    words[at + 9] = region.height;
    words[at + 10] = this.color;
    words[at + 11] = this.style;
    this.textures[index] = this.washes ? region.texture.washed() : region.texture;
    this.keys[index] = this.key;
    this.order[index] = index;
    if (this.hits) this.hits[index] = this.hit;
  }

  /** Adds a sprite that is the same as another, and gives its index. */
  copy(from: number): number {
    if (this.count === this.order.length) this.grow();
    const index = this.count++;
    this.words.copyWithin(index * SPRITE_WORDS, from * SPRITE_WORDS, (from + 1) * SPRITE_WORDS);
    this.textures[index] = this.textures[from];
    this.keys[index] = this.keys[from];
    this.order[index] = index;
    if (this.hits) this.hits[index] = this.hits[from];
    return index;
  }

  /** Puts the sprites from `start` on in order of depth. Of two that tie, the later is in front. */
  sortFrom(start: number): void {
    sortByKey(this.order, this.keys, start, this.count);
    this.sorted.push([start, this.count]);
  }

  private grow(): void {
    const capacity = this.count * 2;
    const words = new Int32Array(capacity * SPRITE_WORDS);
    const keys = new Int32Array(capacity);
    const order = new Uint32Array(capacity);
    words.set(this.words);
    keys.set(this.keys);
    order.set(this.order);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
    this.keys = keys;
    this.order = order;
  }
}
