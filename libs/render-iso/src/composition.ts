import {
  summarize,
  type Change,
  type Grid,
  type Ground,
  type Point,
  type Rect,
  type Scene,
} from '@isorama/scene';
import type { Frame } from '@isorama/packs/frame';
import type { DebugShape } from '@isorama/sim-core/frame';
import { DEFAULT_TILE_UNITS } from '@isorama/sim-core/level';
import { Looks } from './art/looks';
import type { ImageStore } from './image-store';
import { sceneArtOf } from './map/drawing';
import type { Ghosts } from './map/ghosts';
import { Neighbours } from './map/neighbours';
import { SceneView } from './map/scene-view';
import { tintOf } from './match/colors';
import { drawGroundShapes } from './match/debug-shapes';
import { ExploredShade } from './match/explored';
import { ArtPen, directionOf, FIGURE_LEAD, stillOf } from './match/figures';
import { GroundPen } from './match/ground-pen';
import { Labels } from './match/labels';
import { MatchView } from './match/match-view';
import type { Terrain } from './match/terrain';
import type { Bars } from './match/units';
import { GROUND_MARK_DEPTH, viewOf, type Pass } from './pass';
import { Projection } from './projection';
import { hitsAt } from './sprites/rasterize';
import { SpriteList, type Hit, type View } from './sprites/sprite-list';

export interface DrawOptions {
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
  hiddenObjects?: ReadonlySet<number>;
  /** By layer id, what its opacity is multiplied by. A layer listed here shows if that is over 0, even a hidden one. */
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
  };
  private readonly labels = new Labels();
  private built?: { view: SceneView; imagesVersion: number; markers: boolean };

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
    const { markers } = this.options;
    if (shown && (this.built?.imagesVersion !== images.version || this.built.markers !== markers)) {
      const view = new SceneView(shown, images, sceneArtOf(shown, images, markers));
      this.built = { view, imagesVersion: images.version, markers };
    }
    return this.built?.view;
  }

  /** Good until the scene or an image changes. */
  get looks(): Looks {
    return this.sceneView?.art.looks ?? new Looks(this.images);
  }

  setScene(scene: Scene | undefined, images: ImageStore): void {
    this.shown = scene;
    this.images = images;
    this.built = undefined;
  }

  /** Forgets what a change to the scene has made stale. */
  apply({ ops }: Change): void {
    const touched = summarize(ops);
    if (ops.length === 0 || touched.root || touched.tilesets) this.built = undefined;
    else this.built?.view.update(touched);
  }

  /** The ground's rectangle in the world. */
  bounds(): Rect {
    if (this.shown) return this.grid.screenBounds(this.shown.bounds());
    return this.terrain?.bounds() ?? { x: 0, y: 0, width: 0, height: 0 };
  }

  /** Fills `list`, and returns the time at which the picture will change by itself: −∞ while it is incomplete. */
  compose(list: SpriteList, shot: Shot): number {
    const { view, timeMs = 0, pixelRatio = 1, cached = false, whole = view } = shot;
    const { frame, options, projection, sceneView, shapes, images } = this;
    const center = { x: (whole.left + whole.right) / 2, y: (whole.top + whole.bottom) / 2 };
    const pass: Pass = {
      list,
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
    const neighbours = new Neighbours();
    const drawGuests = () => {
      list.atDepth(GROUND_MARK_DEPTH);
      drawGroundShapes(new GroundPen(pass, projection, pixel), shapes);
      match?.drawSorted(neighbours, options.selectedUnit);
      this.drawFigures(pass, neighbours);
      this.drawExtras?.(pass, neighbours);
    };

    list.begin(view);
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
    this.explored.draw(pass, projection);
    match?.drawAbove(options.bars, options.selectedUnit);
    this.labels.draw(pass, projection, shapes, pixel);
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

  private drawFigures(pass: Pass, neighbours: Neighbours): void {
    const { projection } = this;
    const pen = new ArtPen(projection.artScale);
    for (const figure of this.ghosts?.figures ?? []) {
      const { x, y, look, pose, facing, team = 0 } = figure;
      const at = projection.ground.toScreen({ x, y });
      pass.list.hit = undefined;
      pass.list.atDepth(neighbours.settle(x, y, projection.depthAt(x, y)) + FIGURE_LEAD);
      const art = this.looks.get(look, 'crew');
      if (!art) continue;
      const { clip, sprite } = stillOf(art, pose, directionOf(projection, facing));
      pen.take(art, clip);
      pen.draw(pass.list, sprite, at.x, at.y, tintOf(team));
    }
  }
}
