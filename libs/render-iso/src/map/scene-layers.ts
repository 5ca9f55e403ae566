import {
  CHUNK_SIZE,
  unionOf,
  type Chunk,
  type Rect,
  type Scene,
  type TileLayer,
  type Touched,
} from '@isorama/scene';
import type { ImageStore } from '../image-store';
import { PageCache } from '../page-cache';
import type { Pass } from '../pass';
import { Projection } from '../projection';
import { overlaps, viewOf } from '../sprites/views';
import type { Swaps } from './fixtures';
import type { CellSource } from './ghost-cells';
import { nudgeOf, type Nudge } from './odd-sizes';
import { planBands, shownLayers, type Band, type Shown } from './sort-plan';
import { Stamps } from './stamps';
import { regionOf } from './tile-art';
import { TileLayerPainter, type Placing } from './tile-layer';

/** Enough chunks to tell what a layer is made of. */
const SAMPLED_CHUNKS = 64;

interface Cache {
  readonly pages: PageCache;
  readonly layerIds: number[];
  /** By layer, the cells that its pages leave out. */
  swaps: readonly (Swaps | undefined)[];
  /** Whether it has been drawn since the last edit. */
  isInUse?: boolean;
}

/** What is the same wherever a scene is drawn: its layers, their order and their tiles. */
export class SceneLayers {
  readonly projection: Projection;
  readonly stamps: Stamps;
  shown: Shown[];
  /** Holds every cell that has a tile. */
  private area: Rect;
  private opacities?: ReadonlyMap<number, number>;
  private readonly plans = new Map<boolean | number, Band[]>();
  private readonly tallCounts = new Map<Chunk, number>();
  private readonly nudges = new Map<number, Nudge>();
  private readonly caches = new Map<string, Cache>();

  constructor(
    readonly scene: Scene,
    private readonly images: ImageStore,
    private readonly allFloors = false,
  ) {
    this.projection = new Projection(scene.map);
    this.stamps = new Stamps(scene, images);
    this.shown = shownLayers(scene, allFloors);
    this.area = scene.bounds();
  }

  get tileCount(): number {
    return this.shown.reduce((sum, { layer }) => sum + cellCount(layer), 0);
  }

  /** `hasGuests`: figures or furniture that the scene does not hold are to be sorted into it. */
  bands(hasGuests: boolean): Band[] {
    let bands = this.plans.get(hasGuests);
    if (!bands) {
      bands = planBands(this.scene, this.shown, hasGuests, (layer) => this.tallShare(layer));
      this.plans.set(hasGuests, bands);
    }
    return bands;
  }

  /** The bands of one of its floors. */
  bandsOn(floor: number): Band[] {
    let bands = this.plans.get(floor);
    if (!bands) {
      const own = this.shown.filter((shown) => shown.floor === floor);
      bands = planBands(this.scene, own, true, (layer) => this.tallShare(layer));
      this.plans.set(floor, bands);
    }
    return bands;
  }

  /** See `DrawOptions.layerOpacities`. */
  setOpacities(opacities: ReadonlyMap<number, number> | undefined): void {
    if (opacities === this.opacities) return;
    this.opacities = opacities;
    this.shown = shownLayers(this.scene, this.allFloors, opacities);
    this.plans.clear();
    this.caches.clear();
  }

  update(touched: Touched): void {
    this.plans.clear();
    // A door that is dragged along a wall leaves out other cells at each step.
    for (const [key, cache] of this.caches) {
      if (!cache.isInUse && cache.swaps.some(Boolean)) this.caches.delete(key);
      cache.isInUse = false;
    }
    if (touched.layers.size > 0) {
      this.shown = shownLayers(this.scene, this.allFloors, this.opacities);
      this.caches.clear();
    }
    for (const [layerId, cells] of touched.cells) {
      this.area = unionOf(this.area, cells);
      for (const chunk of this.tallCounts.keys()) {
        const square = { x: chunk.x, y: chunk.y, width: CHUNK_SIZE, height: CHUNK_SIZE };
        if (overlaps(viewOf(cells, 1), square)) this.tallCounts.delete(chunk);
      }
      const shown = this.shown.find(({ layer }) => layer.id === layerId);
      for (const { pages, layerIds } of this.caches.values()) {
        if (shown && layerIds.includes(layerId)) pages.invalidate(this.extentOf([shown], cells));
      }
    }
  }

  /** A world box around whatever tiles these layers have in `cells`. */
  extentOf(layers: readonly Shown[], cells = this.area): Rect {
    const { reach } = this.stamps;
    const { tileHeight } = this.scene.map;
    const box = this.projection.grid.screenBounds(cells);
    const [width, height] = [box.width + reach.width, box.height + reach.height + tileHeight];
    return layers.reduce(
      (all, { offsetX, offsetY }) =>
        unionOf(all, { x: box.x + reach.x + offsetX, y: box.y + reach.y + offsetY, width, height }),
      box,
    );
  }

  drawTiles(
    pass: Pass,
    band: Band,
    layer: TileLayer,
    placing: Placing,
    changed?: { cells: CellSource; area: Rect },
  ): void {
    const { projection, stamps } = this;
    const place = band.layers.findIndex((shown) => shown.layer === layer);
    const under = band.layers
      .slice(0, place)
      .flatMap((one) => ('cells' in one.layer ? one.layer.cells : []));
    // A flat tile that is painted over a tall one is a part of it.
    const sinks = (x: number, y: number) => !under.some((cells) => this.isTall(cells.get(x, y)));
    const nudge = this.nudges.get(layer.id) ?? nudgeOf(this.scene, layer);
    this.nudges.set(layer.id, nudge);
    new TileLayerPainter(pass, this.scene.map, projection, stamps, placing, {
      layerId: layer.id,
      cells: changed?.cells ?? layer.cells,
      area: changed ? unionOf(this.area, changed.area) : this.area,
      nudge,
      sorted: band.sort !== 'none',
      sinks: band.sort === 'inferred' ? sinks : undefined,
    }).draw();
  }

  /** Draws some of a band's tile layers as one cached picture, at the list's depth. */
  drawPages(
    pass: Pass,
    band: Band,
    layers: readonly Shown[],
    dx: number,
    dy: number,
    swaps: readonly (Swaps | undefined)[],
  ): void {
    const layerIds = layers.map(({ layer }) => layer.id);
    const key = `${band.sort} ${layerIds} ${swaps.map((one) => one?.places).join(';')}`;
    let cache = this.caches.get(key);
    if (!cache) {
      const made: Cache = {
        layerIds,
        swaps,
        pages: new PageCache((block) => {
          layers.forEach(({ layer, offsetX, offsetY, color, zBias }, index) => {
            const placing = { dx: offsetX, dy: offsetY, color, depthShift: zBias };
            const own = made.swaps[index];
            const changed = own && { cells: own.without, area: own.area };
            if (layer.type === 'tilelayer') this.drawTiles(block, band, layer, placing, changed);
          });
          if (band.sort !== 'none') block.list.sortFrom(0);
        }),
      };
      this.caches.set(key, (cache = made));
    }
    Object.assign(cache, { swaps, isInUse: true });
    cache.pages.draw(pass, this.extentOf(layers), dx, dy);
  }

  /** Starts loading the image of every tile and image layer, on screen or not. */
  preload(): void {
    for (const { layer } of this.shown) {
      if (layer.type === 'imagelayer') regionOf(this.images, this.scene.imageOf(layer));
      if (layer.type !== 'tilelayer') continue;
      for (const { gids } of layer.cells.chunks()) this.stamps.preload(gids);
    }
  }

  private tallShare(layer: TileLayer): number {
    let [tall, all, sampled] = [0, 0, 0];
    for (const chunk of layer.cells.chunks()) {
      if (++sampled > SAMPLED_CHUNKS) break;
      const count =
        this.tallCounts.get(chunk) ?? chunk.gids.filter((gid) => this.isTall(gid)).length;
      this.tallCounts.set(chunk, count);
      tall += count;
      all += chunk.count;
    }
    return tall / (all || 1);
  }

  private isTall(gid: number): boolean {
    const piece = gid === 0 ? null : this.stamps.get(gid);
    return piece !== null && this.stamps.isTall(piece);
  }
}

export function cellCount(layer: Shown['layer']): number {
  return layer.type === 'tilelayer' ? layer.cells.count : 0;
}
