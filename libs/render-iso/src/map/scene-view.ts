import {
  unionOf,
  type ObjectLayer,
  type Placement,
  type Point,
  type Rect,
  type Scene,
  type Touched,
} from '@isorama/scene';
import type { ImageStore } from '../image-store';
import type { Pass } from '../pass';
import { fade, multiply, WHITE, type Rgba } from '../sprites/color';
import { FLOOR_DEPTH, ROOF_DEPTH } from '../sprites/depths';
import { Style, type Hit } from '../sprites/sprite-list';
import { rectOf, seenFrom } from '../sprites/views';
import { DrawingFactory } from './drawing';
import type { Swaps } from './fixtures';
import { withGhosts, type CellSource } from './ghost-cells';
import { prepareGhosts, type Ghosts, type Haunting } from './ghosts';
import { drawImageLayer } from './image-layer';
import type { Neighbours } from './neighbours';
import { ObjectLayers, type Entries, type Entry } from './object-layers';
import type { Drawing } from './parts';
import { drawPiece } from './piece';
import type { SceneArt } from './scene-art';
import { cellCount, SceneLayers } from './scene-layers';
import type { Band, Shown } from './sort-plan';
import type { Placing } from './tile-layer';

/** From further out than this, with more tiles than this on screen, tiles come from cached pages. */
const FAR_SCALE = 0.5;
const MOST_TILES = 40_000;
/** Furniture goes first, since it sets the limits that figures keep to. */
const NODE_KINDS = ['furniture', 'markers'] as const;
const ZERO = { x: 0, y: 0 };

export interface SceneSettings {
  /** Whether the scene's own units, pickups and buildings show. */
  markers: boolean;
  /** The world point that parallax goes by; without one, there is none. */
  parallaxCenter?: Point;
  /** False leaves only the ghosts and the guests. */
  layers: boolean;
  hiddenObjects?: ReadonlySet<number>;
  /** The floor of the ghosts that have no layer. */
  floor?: number;
  neighbours: Neighbours;
  /** Adds what is sorted with the scene but is no part of it. */
  drawGuests?: () => void;
}

/** What one drawing of a scene, or of an instance within it, goes by. */
interface Walk extends SceneSettings {
  pass: Pass;
  far: boolean;
  /** Set inside an instance. */
  outer?: Placing;
}

/** Writes a scene's sprites: the one at the top, or an instance of one. */
export class SceneView {
  readonly layers: SceneLayers;
  private readonly drawingFactory: DrawingFactory;
  private readonly objects: ObjectLayers<SceneView>;
  private ghosts?: Ghosts;
  private haunting?: Haunting<SceneView>;

  constructor(
    readonly scene: Scene,
    images: ImageStore,
    readonly art: SceneArt,
    private readonly placement?: Placement,
    shared = new Map<Scene, SceneLayers>(),
  ) {
    this.layers = shared.get(scene) ?? new SceneLayers(scene, images, art.allFloors);
    shared.set(scene, this.layers);
    this.drawingFactory = new DrawingFactory(images, this.layers.projection, art);
    this.objects = new ObjectLayers(
      (object) => (placement ?? scene).resolve(object),
      this.drawingFactory,
      placement ? undefined : (inner) => new SceneView(inner.scene, images, art, inner, shared),
    );
  }

  /** From its own picture to that of the scene at the top, but for the layer that holds its instance. */
  private get shift(): Point {
    let { x, y } = this.placement?.screenOffset ?? ZERO;
    for (let at = this.placement; at?.instance && at.parent?.parent; at = at.parent) {
      const { scene } = at.parent;
      const lift = scene.floors.offsetOf(scene.layerOf(at.instance.id));
      [x, y] = [x + lift.x, y + lift.y];
    }
    return { x, y };
  }

  /** A world box around all of its tiles and objects. */
  get bounds(): Rect {
    let box = this.layers.extentOf(this.layers.shown);
    for (const { layer, offsetX, offsetY } of this.layers.shown) {
      if (layer.type !== 'objectgroup') continue;
      for (const entry of this.objects.of(layer).all) {
        box = unionOf(box, shifted(rectOf(entry), { x: offsetX, y: offsetY }));
      }
    }
    return shifted(box, this.shift);
  }

  update(touched: Touched): void {
    this.layers.update(touched);
    this.objects.update(touched);
    this.art.fixtures.update(touched);
    this.haunting = undefined;
  }

  setGhosts(ghosts: Ghosts | undefined): void {
    if (ghosts !== this.ghosts) this.haunting = undefined;
    this.ghosts = ghosts;
  }

  boundsOf(objectId: number): Rect | undefined {
    const [object, layer] = [this.scene.object(objectId), this.scene.layerOf(objectId)];
    const entry = object && this.objects.entryOf(object);
    if (!entry || !layer) return undefined;
    const { offsetX, offsetY } = this.scene.layerState(layer);
    return shifted(rectOf(entry), { x: offsetX, y: offsetY });
  }

  /** Starts loading every image that it uses, on screen or not. */
  preload(): void {
    const views = [this, ...this.innerViews()];
    for (const layers of new Set(views.map((view) => view.layers))) layers.preload();
  }

  draw(pass: Pass, settings: SceneSettings): void {
    const { list } = pass;
    const { ghosts } = this;
    this.haunting ??=
      ghosts && prepareGhosts(ghosts, this.scene, this.objects, this.drawingFactory);
    const walk = { ...settings, pass, far: this.isFar(pass) };
    if (pass.stack) {
      pass.stack.isPaged = walk.far;
      if (settings.layers) this.drawInside(walk);
      return this.drawVisitors(walk);
    }
    const haunted = Boolean(ghosts?.objects?.length || ghosts?.furniture?.length);
    for (const band of this.layers.bands(haunted || Boolean(settings.drawGuests))) {
      const start = list.count;
      if (settings.layers) this.drawBand(walk, band);
      if (band.hostsFigures) {
        if (settings.layers) this.drawNodes(walk);
        this.drawVisitors(walk);
      }
      if (band.sort !== 'none') list.sortFrom(start);
    }
  }

  /** Its instances and nothing else. The caller sorts what this adds. */
  drawInstances(pass: Pass, neighbours: Neighbours): void {
    const walk = { pass, neighbours, markers: false, layers: true, far: false };
    for (const shown of this.layers.shown) {
      if (shown.layer.type !== 'objectgroup') continue;
      const instances = this.objects.of(shown.layer).furniture.filter(({ inner }) => inner.length);
      this.drawEntries(walk, instances, this.placingOf(walk, shown));
    }
  }

  /** What is sorted with the scene but is no part of it. */
  private drawVisitors(walk: Walk): void {
    const { floor = 0, pass } = walk;
    const { x: dx, y: dy } = pass.stack?.heights.offsetAt(floor) ?? ZERO;
    const placing = { dx, dy, color: WHITE, depthShift: 0, floor };
    pass.stack?.mark(floor, 0, 0, 'whole');
    for (const drawing of this.haunting?.furniture ?? []) this.drawParts(walk, drawing, placing);
    this.drawEntries(walk, this.haunting?.loose ?? [], placing);
    walk.drawGuests?.();
  }

  /**
   * All of an instance, or of a scene with floors, goes into one sort, with its ground and its roofs
   * at the two ends.
   */
  private drawInside(walk: Walk): void {
    for (const { number } of this.scene.floors.all) {
      if (walk.pass.stack?.shows(number + (this.placement?.floor ?? 0)) === false) return;
      let fixedDepth = FLOOR_DEPTH;
      for (const band of this.layers.bandsOn(number)) {
        this.drawBand(walk, band, band.hostsFigures ? undefined : fixedDepth);
        if (!band.hostsFigures) continue;
        this.drawNodes(walk, number);
        fixedDepth = ROOF_DEPTH;
      }
    }
  }

  /** A layer that is in no floor's group may lie under or over them all, as a sky or a mist does. */
  private beyond(shown: Shown, fixedDepth?: number): Placing['beyond'] {
    const { floors } = this.scene;
    if (this.placement || fixedDepth === undefined || floors.groupOf(shown.layer)) return undefined;
    const all = this.layers.shown;
    const isInFloor = ({ layer }: Shown) => floors.groupOf(layer) !== undefined;
    const [place, first] = [all.indexOf(shown), all.findIndex(isInFloor)];
    if (shown.layer.type === 'imagelayer' && place < first && fixedDepth < 0) return 'backdrop';
    const isLast = first >= 0 && place > all.findLastIndex(isInFloor);
    return isLast && fixedDepth > 0 ? 'overlay' : undefined;
  }

  private innerViews(): SceneView[] {
    return this.layers.shown.flatMap(({ layer }) =>
      layer.type === 'objectgroup' ? this.objects.of(layer).inner : [],
    );
  }

  private isFar({ cached, view }: Pass): boolean {
    if (!cached || view.scale > FAR_SCALE) return false;
    const { width, height } = rectOf(view);
    const cells =
      (width * height) / (this.scene.map.tileWidth * this.layers.projection.depthPixels);
    const placed = this.innerViews().reduce((sum, { layers }) => sum + layers.tileCount, 0);
    const own = this.layers.shown.map(({ layer }) => Math.min(cells, cellCount(layer)));
    return own.reduce((a, b) => a + b, Math.min(placed, 2 * cells)) > MOST_TILES;
  }

  private drawBand(walk: Walk, band: Band, fixedDepth?: number): void {
    const { pass, outer } = walk;
    const paged = (shown: Shown) =>
      walk.far && shown.layer.type === 'tilelayer' && !(walk.parallaxCenter && hasParallax(shown));
    // In a sort the order of layers does not count, so all the tiles can share their pages.
    const layers =
      walk.far && band.sort !== 'none'
        ? [...band.layers.filter(paged), ...band.layers.filter((shown) => !paged(shown))]
        : band.layers;

    for (let index = 0, run = 0; index < layers.length; index++) {
      const shown = layers[index];
      const { layer } = shown;
      const placing = this.placingOf(walk, shown, fixedDepth);
      pass.stack?.mark(placing.floor ?? 0, 0, 0, placing.beyond ?? 'whole');
      if (!paged(shown)) run = index + 1;
      else if (index + 1 === layers.length || !paged(layers[index + 1])) {
        pass.list.atDepth(fixedDepth ?? FLOOR_DEPTH);
        const together = layers.slice(run, index + 1);
        const swaps = together.map((one) => this.swapsIn(one));
        this.layers.drawPages(pass, band, together, outer?.dx ?? 0, outer?.dy ?? 0, swaps);
        for (const one of together) this.drawOverPages(walk, band, one, fixedDepth);
      }

      if (layer.type === 'imagelayer') drawImageLayer(pass, this.scene, layer, placing);
      else if (layer.type === 'objectgroup') {
        this.drawEntries(walk, this.entriesOf(layer).pictures, placing);
      } else if (!paged(shown)) {
        this.layers.drawTiles(pass, band, layer, placing, this.changedIn(shown));
      }
    }
  }

  private swapsIn({ layer }: Shown): Swaps | undefined {
    if (layer.type !== 'tilelayer') return undefined;
    return this.art.fixtures.swapsIn(this.placement?.key ?? '', layer);
  }

  /** A tile layer's cells, if ghosts, doors or switches make them other than its own. */
  private changedIn(shown: Shown): { cells: CellSource; area: Rect } | undefined {
    const [ghosts, swaps] = [this.haunting?.tiles.get(shown.layer.id), this.swapsIn(shown)];
    if (!ghosts || !swaps) return ghosts ?? swaps;
    return { ...ghosts, cells: withGhosts(ghosts.cells, swaps.swapped) };
  }

  /** Pages leave out the cells that doors and switches change, and know nothing of ghosts. */
  private drawOverPages(walk: Walk, band: Band, shown: Shown, fixedDepth?: number): void {
    const { layer } = shown;
    for (const extra of [this.swapsIn(shown), this.haunting?.tiles.get(layer.id)]) {
      if (!extra || layer.type !== 'tilelayer') continue;
      const changed = { cells: extra.alone, area: extra.area };
      this.layers.drawTiles(
        walk.pass,
        band,
        layer,
        this.placingOf(walk, shown, fixedDepth),
        changed,
      );
    }
  }

  private drawNodes(walk: Walk, floor?: number): void {
    for (const kind of walk.markers ? NODE_KINDS : NODE_KINDS.slice(0, 1)) {
      for (const shown of this.layers.shown) {
        if (shown.layer.type !== 'objectgroup' || (floor ?? shown.floor) !== shown.floor) continue;
        this.drawEntries(walk, this.entriesOf(shown.layer)[kind], this.placingOf(walk, shown));
      }
    }
  }

  private entriesOf(layer: ObjectLayer): Entries<SceneView> {
    return this.objects.of(layer, this.haunting?.objects.get(layer.id));
  }

  private placingOf(
    { pass, outer, parallaxCenter: eye }: Walk,
    shown: Shown,
    fixedDepth?: number,
  ): Placing {
    const { parallaxOriginX, parallaxOriginY } = this.scene.map;
    const lagX = eye ? (eye.x - parallaxOriginX) * (1 - shown.parallaxX) : 0;
    const lagY = eye ? (eye.y - parallaxOriginY) * (1 - shown.parallaxY) : 0;
    return {
      dx: shown.offsetX + lagX + (outer?.dx ?? 0),
      dy: shown.offsetY + lagY + (outer?.dy ?? 0),
      color: multiply(shown.color, outer?.color ?? WHITE),
      depthShift: shown.zBias + (outer?.depthShift ?? 0),
      fixedDepth,
      hit: outer?.hit,
      floor: shown.floor + (this.placement?.floor ?? 0),
      origin: this.placement?.offset,
      beyond: pass.stack && this.beyond(shown, fixedDepth),
    };
  }

  private drawEntries(walk: Walk, entries: readonly Entry<SceneView>[], placing: Placing): void {
    const view = seenFrom(walk.pass.view, placing.dx, placing.dy);
    const hidden = walk.outer ? undefined : walk.hiddenObjects;
    for (const entry of entries) {
      if (entry.left >= view.right || entry.right <= view.left) continue;
      if (entry.top >= view.bottom || entry.bottom <= view.top || hidden?.has(entry.id)) continue;
      const { id, at, kind, opacity, drawing, inner } = entry;
      if (walk.pass.hiddenFigures?.has(this.keyOf(id))) continue;
      const color = opacity === 1 ? placing.color : fade(placing.color, opacity);
      const hit = placing.hit ?? (walk.pass.list.hits && { kind: 'object', id });
      const { floor = 0, origin = ZERO, beyond } = placing;
      const sort = beyond ?? (kind === 'pictures' ? 'scenery' : 'thing');
      walk.pass.stack?.mark(floor, at.x + origin.x, at.y + origin.y, sort);
      this.drawParts(walk, drawing, placing, color, hit);
      for (const instance of inner) {
        const { x, y } = instance.shift;
        const down = instance.placement?.screenOffset.y ?? 0;
        const depthShift = placing.depthShift + down / this.layers.projection.depthPixels;
        const outer = { dx: placing.dx + x, dy: placing.dy + y, color, depthShift, hit };
        instance.drawInside({ ...walk, outer });
      }
    }
  }

  private keyOf(objectId: number): string {
    return this.placement ? `${this.placement.key}/${objectId}` : `${objectId}`;
  }

  private drawParts(
    { pass, neighbours, markers }: Walk,
    { parts, limits, standsAt, partsNow }: Drawing,
    { dx, dy, depthShift, fixedDepth, floor }: Placing,
    color: Rgba = WHITE,
    hit?: Hit,
  ): void {
    const { list } = pass;
    const offset = this.placement?.offset ?? ZERO;
    if (limits) neighbours.add(limits, offset, depthShift, floor);
    for (const { piece, tint, style } of partsNow?.(markers) ?? parts) {
      let depth = piece.depth + depthShift;
      if (standsAt)
        depth = neighbours.settle(standsAt.x + offset.x, standsAt.y + offset.y, depth, floor);
      // As in Tiled, a layer's tint colours its tiles, and only fades anything else.
      list.pen(style & Style.layerTint ? color : multiply(color | 0xffffff, tint), style);
      list.atDepth(fixedDepth ?? depth);
      list.hit = hit;
      drawPiece(pass, piece, dx, dy);
    }
  }
}

function hasParallax({ parallaxX, parallaxY }: Shown): boolean {
  return parallaxX !== 1 || parallaxY !== 1;
}

function shifted(box: Rect, by: Point): Rect {
  return { x: box.x + by.x, y: box.y + by.y, width: box.width, height: box.height };
}
