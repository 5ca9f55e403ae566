import type { Frame } from '@isorama/packs/frame';
import {
  summarize,
  unionOf,
  type Change,
  type Grid,
  type Ground,
  type Point,
  type Rect,
  type Scene,
} from '@isorama/scene';
import type { DebugShape } from '@isorama/sim-core/frame';
import { DEFAULT_TILE_UNITS, pointOn, type TilePoint } from '@isorama/sim-core/level';
import { Looks } from './art/looks';
import { Cutaway } from './floors/cutaway';
import { Heights } from './floors/heights';
import { Sightlines, type Stander } from './floors/sightlines';
import { Stack } from './floors/stack';
import { Storeys } from './floors/storeys';
import { surfaceAt } from './floors/surface-at';
import type { ImageStore } from './image-store';
import type { Ghosts } from './map/ghosts';
import { Neighbours } from './map/neighbours';
import { sceneArtOf } from './map/scene-art';
import { SceneView } from './map/scene-view';
import { tintOf } from './match/colors';
import { drawGroundShapes } from './match/debug-shapes';
import { ExploredShade } from './match/explored';
import { ArtPen, directionOf, FIGURE_LEAD, stillOf } from './match/figures';
import { GroundPen } from './match/ground-pen';
import { Labels } from './match/labels';
import { MatchView } from './match/match-view';
import type { Terrain } from './match/terrain';
import { Crowd, type Bars } from './match/units';
import type { Pass } from './pass';
import { Projection } from './projection';
import { GROUND_MARK_DEPTH } from './sprites/depths';
import { hitsAt } from './sprites/rasterize';
import { SpriteList, type Hit, type View } from './sprites/sprite-list';
import { viewOf } from './sprites/views';

/** How floors are shown. */
export interface FloorOptions {
  /**
   * The highest floor to show, even if its group is hidden. Without it, a match shows every floor,
   * and a scene those that its file shows.
   */
  floor?: number;
  /** Whether the floors under `floor` are dimmed. */
  dimBelow?: boolean;
  /** Whether a floor is cut away where it is over the followed unit or hides it. Default: true. */
  cutAway?: boolean;
  /** Whether walls fade while they hide the followed unit. By default they do in a scene with floors. */
  fadeWalls?: boolean;
}

export interface DrawOptions extends FloorOptions {
  bars: Bars;
  /** It gets a ring and its bars. */
  selectedUnit: number | null;
  /** Whether animated tiles play. */
  animate: boolean;
  /** Whether layers scroll by their parallax factors. */
  parallax: boolean;
  /** False draws a scene's ghosts without the scene. */
  layers: boolean;
  /** Whether a scene's units, pickups and buildings show while there is no match. */
  markers: boolean;
  /** Whether floors show even if their groups are hidden, as they do in a match. */
  allFloors?: boolean;
  hiddenObjects?: ReadonlySet<number>;
  /**
   * By layer id, what its opacity is multiplied by. A layer listed here shows if that is over 0,
   * even a hidden one. List a group's layers, and not the group.
   */
  layerOpacities?: ReadonlyMap<number, number>;
  /** What something else draws, by its id in the match or its object's key. Its bars still show. */
  hiddenFigures?: ReadonlySet<number | string>;
}

export interface Shot {
  view: View;
  timeMs?: number;
  /** Device pixels to a screen pixel. Bars and lines are measured in screen pixels. */
  pixelRatio?: number;
  /** Whether a far view may use cached pages. */
  cached?: boolean;
  /** The view that parallax goes by, when `view` is only a part of it. */
  whole?: View;
}

/** Everything that is on show, and how it becomes sprites. It needs no browser. */
export class Composition {
  terrain?: Terrain;
  frame?: Frame;
  fraction = 1;
  shapes: readonly DebugShape[] = [];
  ghosts?: Ghosts;
  /** Who is kept in sight: a unit by its id, or something else. With null, the selected unit or the player. */
  followed: number | (() => Stander | undefined) | null = null;
  /** What a game has asked for, which comes before `options`. */
  guestFloors?: FloorOptions;
  /** That of the last picture, if it had floors. */
  stack?: Stack;
  /** Adds sprites of the caller's own to the figures' sort. */
  drawExtras?: (pass: Pass, neighbours: Neighbours) => void;
  readonly explored = new ExploredShade();
  options: DrawOptions = {
    bars: 'hurt',
    selectedUnit: null,
    animate: true,
    parallax: false,
    layers: true,
    markers: true,
    dimBelow: true,
  };
  private readonly labels = new Labels();
  private built?: { view: SceneView; imagesVersion: number };
  private knownCutaway?: Cutaway;

  constructor(
    public images: ImageStore,
    private shown?: Scene,
  ) {}

  get scene(): Scene | undefined {
    return this.shown;
  }

  get projection(): Projection {
    return (
      this.sceneView?.layers.projection ??
      this.terrain?.projection ??
      Projection.ofTerrain(this.frame?.tileUnits ?? DEFAULT_TILE_UNITS)
    );
  }

  get grid(): Grid {
    return this.shown?.grid ?? this.projection.grid;
  }

  get ground(): Ground {
    return this.projection.ground;
  }

  /** Built anew when an image has come, as drawings hold their textures. */
  get sceneView(): SceneView | undefined {
    const { shown, images } = this;
    const { markers, floor, allFloors: asked } = this.options;
    const allFloors = Boolean(asked || this.frame || floor !== undefined) && this.hasFloors;
    const art = this.built?.imagesVersion === images.version ? this.built.view.art : undefined;
    if (shown && (art?.markers !== markers || art.allFloors !== allFloors)) {
      const view = new SceneView(shown, images, sceneArtOf(shown, images, markers, allFloors));
      this.built = { view, imagesVersion: images.version };
    }
    return this.built?.view;
  }

  get hasFloors(): boolean {
    return this.cutaway?.sightlines.storeys.hasFloors ?? false;
  }

  get heights(): Heights {
    return this.cutaway?.sightlines.storeys.heights ?? Heights.FLAT;
  }

  get cutaway(): Cutaway | undefined {
    const { shown } = this;
    if (this.knownCutaway || !shown) return this.knownCutaway;
    const sightlines = new Sightlines(new Storeys(shown), new Projection(shown.map));
    return (this.knownCutaway = new Cutaway(sightlines));
  }

  /** Good until the scene or an image changes. */
  get looks(): Looks {
    return this.sceneView?.art.looks ?? new Looks(this.images);
  }

  setScene(scene: Scene | undefined, images: ImageStore): void {
    this.shown = scene;
    this.images = images;
    this.built = this.knownCutaway = undefined;
  }

  /** Forgets what a change to the scene has made stale. */
  apply({ ops }: Change): void {
    const touched = summarize(ops);
    if (ops.length === 0 || touched.root || touched.tilesets)
      this.built = this.knownCutaway = undefined;
    this.built?.view.update(touched);
    this.knownCutaway?.sightlines.storeys.update(touched);
  }

  /** The ground's rectangle in the world, at the height of every floor. */
  bounds(): Rect {
    const { shown, heights } = this;
    if (!shown) return this.terrain?.bounds() ?? { x: 0, y: 0, width: 0, height: 0 };
    const ground = this.grid.screenBounds(shown.bounds());
    const boxOn = (floor: number) => ({ ...ground, ...heights.raise(ground, floor) });
    return heights.numbers.map(boxOn).reduce(unionOf);
  }

  /** Fills `list`, and returns the time at which the picture will change by itself: −∞ while it is incomplete. */
  compose(list: SpriteList, shot: Shot): number {
    const { view, timeMs = 0, pixelRatio = 1, cached = false, whole = view } = shot;
    const { frame, options, projection, sceneView, shapes, images } = this;
    const center = { x: (whole.left + whole.right) / 2, y: (whole.top + whole.bottom) / 2 };
    list.begin(view);
    const stack = (this.stack = this.stackFor(list));
    const pass: Pass = {
      list,
      stack,
      view,
      images,
      timeMs,
      cached,
      hiddenFigures: options.hiddenFigures,
      changesAtMs: Infinity,
      painting: false,
    };
    const pixel = pixelRatio / view.scale;
    const match = frame && new MatchView(pass, projection, this.looks, frame, this.fraction, pixel);
    const pen = new GroundPen(pass, projection, pixel);
    const neighbours = new Neighbours();
    const drawGuests = () => {
      list.atDepth(GROUND_MARK_DEPTH);
      drawGroundShapes(pen, shapes);
      match?.drawSorted(neighbours, options.selectedUnit);
      this.drawFigures(pass, neighbours);
      this.drawExtras?.(pass, neighbours);
    };

    if (sceneView) {
      const hasGuests = match || this.ghosts?.figures?.length || shapes.length || this.drawExtras;
      sceneView.layers.setOpacities(options.layerOpacities);
      sceneView.setGhosts(this.ghosts);
      sceneView.art.fixtures.show(frame?.fixtures);
      sceneView.draw(pass, {
        ...options,
        parallaxCenter: options.parallax ? center : undefined,
        markers: options.markers && !match,
        neighbours,
        drawGuests: hasGuests ? drawGuests : undefined,
      });
    } else {
      this.terrain?.draw(pass);
      drawGuests();
      list.sortFrom(0);
    }
    if (stack) this.arrange(pass, stack, match);
    this.explored.draw(pass, projection);
    match?.drawAbove(options.bars, options.selectedUnit);
    this.labels.draw(pass, pen, shapes);
    return pass.painting ? -Infinity : options.animate ? pass.changesAtMs : Infinity;
  }

  /** How many cells' heights a tile's picture rises above its cell. Undefined while that loads. */
  riseOf(gid: number): number | undefined {
    const stamps = this.sceneView?.layers.stamps;
    const piece = stamps?.get(gid);
    return piece ? stamps?.riseOf(piece) : undefined;
  }

  /** What shows at a world point, front to back. */
  pick({ x, y }: Point, shot: Shot): Hit[] {
    const list = new SpriteList([]);
    const view = viewOf({ x: x - 1, y: y - 1, width: 2, height: 2 }, shot.view.scale);
    this.compose(list, { ...shot, view, whole: shot.view, cached: false });
    return hitsAt(list, x, y);
  }

  /** The place that shows at a world point, on the floor of the surface that is seen there. */
  placeAt(point: Point): TilePoint {
    const { cutaway, hasFloors, floorOptions } = this;
    if (!cutaway || !hasFloors) return this.ground.fromScreen(point);
    return surfaceAt(cutaway, point, floorOptions.floor);
  }

  /**
   * As `placeAt`, but on the floor of any unit there other than the player's: someone on a bridge
   * shows against the ground far behind it.
   */
  aimAt(point: Point): TilePoint {
    const { cutaway, frame } = this;
    if (!cutaway || !frame || !this.hasFloors) return this.placeAt(point);
    const crowd = new Crowd(frame, this.fraction, this.projection);
    const [hit] = this.pick(point, { view: viewOf({ ...point, width: 1, height: 1 }, 1) });
    const unit = hit?.kind === 'unit' && hit.id !== frame.player && crowd.find(hit.id);
    const place = this.placeAt(point);
    const floor = unit ? this.heights.nearestTo(unit.floor ?? 0) : 0;
    return unit && floor !== (place.floor ?? 0) ? pointOn(unit.x, unit.y, floor) : place;
  }

  private get floorOptions(): FloorOptions {
    return { ...this.options, ...this.guestFloors };
  }

  /** Undefined if there are no floors to put in order, and no walls to fade. */
  stackFor(list: SpriteList): Stack | undefined {
    const { floor, dimBelow, fadeWalls } = this.floorOptions;
    if (!this.cutaway || !(this.hasFloors || fadeWalls)) return undefined;
    return new Stack(list, this.projection, this.cutaway, { top: floor, dims: Boolean(dimBelow) });
  }

  private arrange(pass: Pass, stack: Stack, match: MatchView | undefined): void {
    const { followed, options, frame } = this;
    const { cutAway = true, fadeWalls = true } = this.floorOptions;
    // Picking asks about the picture as it is, and must not move a fade on.
    const cutaway = pass.list.hits ? undefined : this.cutaway;
    const watched =
      typeof followed === 'function'
        ? followed()
        : match?.watch(followed ?? options.selectedUnit ?? frame?.player ?? null);
    cutaway?.cutFor(cutAway && !stack.isPaged ? watched : undefined, pass.timeMs);
    stack.arrange();
    cutaway?.fadeWalls(fadeWalls && watched ? stack.wallsBefore(watched) : new Set(), pass.timeMs);
    stack.shade();
    pass.painting ||= Boolean(cutaway?.isMoving);
  }

  private drawFigures(pass: Pass, neighbours: Neighbours): void {
    const { projection } = this;
    const pen = new ArtPen(projection.artScale);
    for (const figure of this.ghosts?.figures ?? []) {
      const { x, y, floor = 0, look, pose, facing, team = 0 } = figure;
      const at = this.heights.raise(projection.ground.toScreen({ x, y }), floor);
      const depth = projection.depthAt(x, y);
      pass.list.hit = undefined;
      const settled = pass.stack?.stand(floor, x, y, depth, neighbours);
      pass.list.atDepth((settled ?? neighbours.settle(x, y, depth)) + FIGURE_LEAD);
      const art = this.looks.get(look, 'crew');
      if (!art) continue;
      const { clip, sprite } = stillOf(art, pose, directionOf(projection, facing));
      pen.take(art, clip);
      pen.draw(pass.list, sprite, at.x, at.y, tintOf(team));
    }
  }
}
