import {
  gidFlags,
  type Look,
  type Picture,
  type Point,
  type Rect,
  type Scene,
} from '@isorama/scene';
import { artOfLook } from '../art/looks';
import { Composition, type DrawOptions } from '../composition';
import { ImageStore, type LoadImage } from '../image-store';
import type { Ghosts } from '../map/ghosts';
import { pieceOf, quadIn, stillReel } from '../map/piece';
import { regionOf } from '../map/tile-art';
import { Bitmap } from '../sprites/bitmap';
import { INKS } from '../sprites/inks';
import { rasterize } from '../sprites/rasterize';
import { SpriteList, type View } from '../sprites/sprite-list';
import { contextOf, pixelsOf, type Region } from '../sprites/texture';
import { rectOf, viewOf } from '../sprites/views';
import { LookPictures } from './look-pictures';
import { drawStill } from './still';

export interface SnapshotView {
  /** A world point. */
  center: Point;
  /** Canvas pixels to a world pixel. */
  zoom: number;
  ghosts?: Ghosts;
  /** False draws only the ghosts. */
  layers?: boolean;
}

/** Still pictures for palettes and thumbnails. They use no WebGL, so a page can hold any number. */
export class Snapshots {
  private readonly images: ImageStore;
  /** Only a canvas's latest request may fill it. */
  private readonly latest = new WeakMap<HTMLCanvasElement, Promise<Bitmap>>();

  constructor(loadImage: LoadImage) {
    this.images = new ImageStore(loadImage);
  }

  /** Call this when an image's file has changed. Later pictures wait for it. */
  reloadImage(path: string): void {
    this.images.reload(path);
  }

  /** A tile's picture with its colour key applied, or a placeholder. */
  async image(picture: Picture | undefined): Promise<OffscreenCanvas> {
    const bitmap = pixelsOf(await this.region(picture));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    contextOf(canvas).putImageData(bitmap.toImageData(), 0, 0);
    return canvas;
  }

  /** A look's frames, or undefined if it has none to show. */
  async look(look: Look): Promise<LookPictures | undefined> {
    artOfLook(this.images, look);
    await this.images.settled();
    const art = artOfLook(this.images, look);
    return typeof art === 'string' ? undefined : new LookPictures(look, art);
  }

  /** Fits a tile into the canvas, with the gid's flips. */
  tile(canvas: HTMLCanvasElement, scene: Scene, gid: number): Promise<void> {
    const picture = this.region(scene.tile(gid)?.image).then((region) => {
      const quad = quadIn(region, gidFlags(gid), scene.map.orientation === 'hexagonal');
      const view = fittedView(canvas, pieceOf(stillReel(region), quad, 0).bounds);
      const list = new SpriteList();
      list.begin(view);
      list.add(region, quad.x, quad.y, quad.acrossX, quad.acrossY, quad.downX, quad.downY);
      const bitmap = new Bitmap(canvas.width, canvas.height);
      rasterize(list, view, bitmap);
      return bitmap;
    });
    return this.fill(canvas, picture);
  }

  /** Fits a whole scene into the canvas. */
  map(canvas: HTMLCanvasElement, scene: Scene): Promise<void> {
    const composition = new Composition(this.images, scene);
    const view = fittedView(canvas, composition.bounds());
    return this.fill(canvas, drawStill(composition, view, true));
  }

  /**
   * Keeps a picture of a whole scene. After an edit, drawing it again costs only what has changed.
   * `draw` fits it into a canvas, and gives the world rectangle that the canvas then shows.
   */
  overview(scene: Scene) {
    const composition = new Composition(this.images, scene);
    const draw = async (
      canvas: HTMLCanvasElement,
      shown?: Pick<DrawOptions, 'layerOpacities' | 'floor' | 'allFloors'>,
    ) => {
      Object.assign(composition.options, shown);
      const view = fittedView(canvas, composition.bounds());
      await this.fill(canvas, drawStill(composition, view, true));
      return rectOf(view);
    };
    return { draw, dispose: scene.subscribe((change) => composition.apply(change)) };
  }

  view(canvas: HTMLCanvasElement, scene: Scene, options: SnapshotView): Promise<void> {
    const composition = new Composition(this.images, scene);
    composition.ghosts = options.ghosts;
    composition.options.layers = options.layers ?? true;
    const view = viewAround(canvas, options.center, options.zoom);
    return this.fill(canvas, drawStill(composition, view, true));
  }

  private async region(picture: Picture | undefined): Promise<Region> {
    regionOf(this.images, picture);
    await this.images.settled();
    return regionOf(this.images, picture) ?? INKS.missing;
  }

  private async fill(canvas: HTMLCanvasElement, picture: Promise<Bitmap>): Promise<void> {
    this.latest.set(canvas, picture);
    const bitmap = await picture;
    if (this.latest.get(canvas) !== picture || bitmap.pixels.length === 0) return;
    // Off the GPU, or a reset of that would wipe it.
    canvas.getContext('2d', { willReadFrequently: true })?.putImageData(bitmap.toImageData(), 0, 0);
  }
}

function fittedView(canvas: HTMLCanvasElement, { x, y, width, height }: Rect): View {
  const zoom = Math.min(canvas.width / (width || 1), canvas.height / (height || 1));
  return viewAround(canvas, { x: x + width / 2, y: y + height / 2 }, zoom || 1);
}

function viewAround(canvas: HTMLCanvasElement, center: Point, zoom: number): View {
  const [width, height] = [canvas.width / zoom, canvas.height / zoom];
  return viewOf({ x: center.x - width / 2, y: center.y - height / 2, width, height }, zoom);
}
