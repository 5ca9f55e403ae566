import { LOOKS, type Frame } from '@isorama/packs/frame';
import type { Point, Rect, Scene } from '@isorama/scene';
import type { DebugShape } from '@isorama/sim-core/frame';
import type { LevelGrid, TilePoint } from '@isorama/sim-core/level';
import type { ExcaliburGraphicsContext } from 'excalibur';
import { Composition, type DrawOptions, type Shot } from '../composition';
import { MapEntity } from '../excalibur/map-entity';
import { drawSprites } from '../excalibur/sprite-plugin';
import { ImageStore, type LoadImage } from '../image-store';
import type { Ghosts } from '../map/ghosts';
import type { Explored } from '../match/explored';
import { Terrain } from '../match/terrain';
import { Crowd } from '../match/units';
import { SpriteList, type Hit } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';
import { Camera } from './camera';
import { depthOrderOf, type DepthEntry } from './depth-order';
import { directPainter } from './direct-painter';
import { EnginePainter, type StageGuest } from './engine-painter';
import { Surface, type SurfaceOwner } from './surface';

/** Where there is no GPU, animated tiles alone cause a drawing no more often than this. */
const SOFTWARE_ANIMATION_MS = 2000;

export interface StageOptions {
  /** `#rrggbb`. A map's own background colour comes first. */
  background?: string;
}

/**
 * Shows a scene, a match, or both, on a canvas that fills an element. It draws only when something
 * has changed, and at most once for each frame of the display.
 */
export class Stage {
  readonly camera: Camera;
  private readonly composition = new Composition(new ImageStore());
  private readonly list = new SpriteList();
  private readonly ownSurface = this.surfaceFor((canvas) =>
    directPainter(canvas, (context) => this.paint(context)),
  );
  /** While it has a guest, that one's surface is shown, and its own waits out of the page. */
  private hosted?: { guest: StageGuest; surface: Surface; painter?: EnginePainter };
  private readonly observer: ResizeObserver;
  private readonly drawListeners = new Set<() => void>();
  private readonly problemListeners = new Set<(message: string) => void>();
  private loadImage?: LoadImage;
  private unsubscribe?: () => void;
  private requested = 0;
  private animationTimer?: ReturnType<typeof setTimeout>;
  private timeMs = 0;
  private incomplete = false;
  private disposed = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly options: StageOptions = {},
  ) {
    element.prepend(this.canvas);
    this.camera = new Camera(this.composition);
    this.camera.resize(element.clientWidth, element.clientHeight);
    this.camera.onChange(() => this.invalidate());

    this.observer = new ResizeObserver(() => this.resize());
    this.observer.observe(element);
    window.addEventListener('resize', this.resize);
    this.watch(this.composition.images);
  }

  /** Another takes its place while a match plays, or if its WebGL context is lost for good. */
  get canvas(): HTMLCanvasElement {
    return this.surface.canvas;
  }

  /** Shows a scene and follows its changes. Images are kept for as long as `loadImage` is the same. */
  setScene(scene: Scene | null, loadImage = this.loadImage): void {
    const { composition } = this;
    if ((scene ?? undefined) === composition.scene && loadImage === this.loadImage) return;
    const images = loadImage === this.loadImage ? composition.images : new ImageStore(loadImage);
    this.loadImage = loadImage;
    this.watch(images);
    composition.setScene(scene ?? undefined, images);
    this.unsubscribe?.();
    this.unsubscribe = scene?.subscribe((change) => {
      composition.apply(change);
      this.invalidate();
    });
    this.invalidate();
  }

  /** Draws nav cells with the built-in art, when there is no scene. */
  setTerrain(grid: LevelGrid | null, tileUnits: number): void {
    const { composition } = this;
    if (grid && composition.terrain?.tileUnits === tileUnits) composition.terrain.setGrid(grid);
    else composition.terrain = grid ? new Terrain(grid, tileUnits) : undefined;
    this.invalidate();
  }

  /** Shows a match, `fraction` of the way from the tick before. It hides the scene's own figures. */
  setFrame(frame: Frame | null, fraction = 1): void {
    const { composition } = this;
    if ((frame ?? undefined) === composition.frame && fraction === composition.fraction) return;
    composition.frame = frame ?? undefined;
    composition.fraction = fraction;
    this.invalidate();
  }

  setShapes(shapes: readonly DebugShape[]): void {
    const known = this.composition.shapes;
    if (shapes === known || shapes.length + known.length === 0) return;
    this.composition.shapes = shapes;
    this.invalidate();
  }

  setExplored(explored: Explored | null): void {
    if (!explored && !this.composition.explored.shown) return;
    this.composition.explored.set(explored);
    this.invalidate();
  }

  setGhosts(ghosts: Ghosts | null): void {
    if ((ghosts ?? undefined) === this.composition.ghosts) return;
    this.composition.ghosts = ghosts ?? undefined;
    this.invalidate();
  }

  /** Changes the options that are given, and keeps the others. */
  setOptions(options: Partial<DrawOptions>): void {
    const known = this.composition.options;
    const names = Object.keys(options) as (keyof DrawOptions)[];
    if (names.every((name) => options[name] === known[name])) return;
    this.composition.options = { ...known, ...options };
    this.invalidate();
  }

  /** Starts loading some looks, which otherwise load when each is first drawn. */
  preloadArt(names: readonly string[] = LOOKS): void {
    for (const name of names) this.composition.looks.get(name);
  }

  /** @internal Shows what it holds through an Excalibur scene, or with null by itself again. */
  host(guest: StageGuest | null): void {
    const { hosted: last, surface: shown } = this;
    this.hosted = guest
      ? { guest, surface: this.surfaceFor((canvas) => this.startEngine(canvas, guest)) }
      : undefined;
    this.surface.replace(shown);
    last?.surface.dispose();
    this.composition.drawExtras = this.composition.guestFloors = undefined;
    this.invalidate();
  }

  /** @internal Gives an event of the page to its guest's engine. */
  send(event: KeyboardEvent | PointerEvent | FocusEvent): void {
    this.hosted?.painter?.send(event);
  }

  /** Asks for a drawing. There is seldom a need, as each change does. */
  invalidate(): void {
    if (!this.disposed) this.requested ||= requestAnimationFrame(() => this.draw());
  }

  /** Call this when an image's file has changed. */
  reloadImage(path: string): void {
    this.composition.images.reload(path);
  }

  /** An event's place on the screen. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** What shows at a screen point, front to back. Clear pixels and shadows do not count. */
  pick(point: Point): Hit[] {
    return this.composition.pick(this.camera.screenToWorld(point), this.shot());
  }

  /** The place on the ground that shows at a screen point, with the floor of the surface seen there. */
  placeAt(point: Point): TilePoint {
    return this.composition.placeAt(this.camera.screenToWorld(point));
  }

  /** The world box of an object's pictures. Undefined if it has none, or they are still loading. */
  boundsOf(objectId: number): Rect | undefined {
    return this.composition.sceneView?.boundsOf(objectId);
  }

  /** How many cells' heights a tile's picture rises above its cell. Undefined while that loads. */
  riseOf(gid: number): number | undefined {
    return this.composition.riseOf(gid);
  }

  /** The things on screen that take part in a depth sort, back to front. */
  depthOrder(): DepthEntry[] {
    return depthOrderOf(this.composition, this.shot());
  }

  /** Calls `listener` after each drawing. Returns a function that stops the calls. */
  onDraw(listener: () => void): () => void {
    this.drawListeners.add(listener);
    return () => void this.drawListeners.delete(listener);
  }

  /** Tells `listener` of what cannot be shown, and why. Returns a function that stops that. */
  onProblem(listener: (message: string) => void): () => void {
    this.problemListeners.add(listener);
    return () => void this.problemListeners.delete(listener);
  }

  /** Resolves once the canvas shows everything as it now is, with its images loaded. */
  async settled(): Promise<void> {
    do {
      await this.composition.images.settled();
      this.draw();
      if (this.incomplete) await new Promise((resolve) => setTimeout(resolve));
    } while (!this.disposed && (this.incomplete || this.composition.images.loading));
  }

  /** Draws now. There is seldom a need, as each change asks for a drawing. */
  draw(): void {
    const { camera, composition } = this;
    const { frame, fraction, projection } = composition;
    const followed = frame && new Crowd(frame, fraction, projection).find(camera.following);
    if (followed) camera.centerOnGround(followed);
    composition.followed = camera.following;
    cancelAnimationFrame(this.requested);
    clearTimeout(this.animationTimer);
    this.requested = 0;
    this.incomplete = false;
    if (this.disposed || camera.width === 0 || camera.height === 0) return;
    this.timeMs = composition.options.animate ? performance.now() : 0;
    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const background = composition.scene?.map.backgroundColor ?? this.options.background;
    if (!this.surface.draw(width, height, background ?? '#14161b')) {
      this.incomplete = this.surface.recovering;
      return;
    }
    if (this.hosted?.guest.isAnimated) this.invalidate();
    for (const listener of [...this.drawListeners]) listener();
  }

  dispose(): void {
    this.disposed = true;
    cancelAnimationFrame(this.requested);
    clearTimeout(this.animationTimer);
    this.unsubscribe?.();
    this.observer.disconnect();
    window.removeEventListener('resize', this.resize);
    this.hosted?.surface.dispose();
    this.ownSurface.dispose();
  }

  private watch(images: ImageStore): void {
    images.onChange = () => this.invalidate();
    images.onProblem = (message) => this.report(message);
  }

  private report(message: string): void {
    for (const listener of this.problemListeners) listener(message);
  }

  /** At once, since the old picture would be stretched for a frame. */
  private readonly resize = () => {
    this.camera.resize(this.element.clientWidth, this.element.clientHeight);
    this.draw();
  };

  private get surface(): Surface {
    return this.hosted?.surface ?? this.ownSurface;
  }

  private surfaceFor(connect: SurfaceOwner['connect']): Surface {
    const onProblem = (message: string) => this.report(message);
    return new Surface({ connect, onBlank: () => this.invalidate(), onProblem });
  }

  private startEngine(canvas: HTMLCanvasElement, guest: StageGuest): EnginePainter {
    const entity = new MapEntity(this.composition, {
      timeMs: () => this.timeMs,
      onComposed: (changesAtMs) => this.awaitChange(changesAtMs),
    });
    const painter = new EnginePainter(canvas, this.camera, guest, entity, () => this.draw());
    if (this.hosted) this.hosted.painter = painter;
    return painter;
  }

  private shot(): Shot {
    const view = viewOf(this.camera.visibleRect(), this.camera.zoom * devicePixelRatio);
    return { view, timeMs: this.timeMs, pixelRatio: devicePixelRatio, cached: true };
  }

  private paint(context: ExcaliburGraphicsContext): void {
    const shot = this.shot();
    const { left, top, scale } = shot.view;
    this.awaitChange(this.composition.compose(this.list, shot));
    context.scale(scale, scale);
    context.translate(-left, -top);
    drawSprites(context, this.list);
  }

  /** Asks for a drawing at the time when the picture will change by itself. */
  private awaitChange(changesAtMs: number): void {
    const waitMs = changesAtMs - this.timeMs;
    this.incomplete = waitMs === -Infinity;
    if (waitMs === Infinity) return;
    const restMs = !this.incomplete && this.surface.inSoftware ? SOFTWARE_ANIMATION_MS : 0;
    this.animationTimer = setTimeout(() => this.invalidate(), Math.max(waitMs, restMs));
  }
}
