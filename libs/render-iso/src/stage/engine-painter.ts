import {
  DefaultLoader,
  Engine,
  ExcaliburGraphicsContextWebGL,
  ScrollPreventionMode,
  vec,
  type Color,
  type EngineOptions,
  type Scene,
  type TestClock,
} from 'excalibur';
import type { MapEntity } from '../excalibur/map-entity';
import type { Camera } from './camera';
import { LAZY_RENDERERS } from './lazy-renderers';
import type { Painter, Size } from './surface';

/** Time in which a stage was not drawn counts as no more than this. */
const LONGEST_STEP_MS = 100;

/** An Excalibur scene that a stage shows, on an engine of its own. */
export interface StageGuest {
  /** It is asked again if the engine is lost. `entity` draws what the stage holds. */
  open(entity: MapEntity): { scene: Scene; close(): void };
  /** Whether it draws things of its own, and so must be drawn for every frame of the display. */
  readonly isAnimated: boolean;
  /** The scene has thrown, and its engine has stopped. */
  onFailure(error: unknown): void;
}

/**
 * Every engine asks for a WebGL 1 context, only to see whether there is one, and never lets it go.
 * A page with too many contexts loses its oldest, so that request is refused.
 */
function engineWithOneContext(options: EngineOptions): Engine {
  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  prototype.getContext = new Proxy(getContext, {
    apply: (real, canvas, args) => (args[0] === 'webgl' ? null : Reflect.apply(real, canvas, args)),
  });
  try {
    return new Engine({ ...options, suppressMinimumBrowserFeatureDetection: true });
  } finally {
    prototype.getContext = getContext;
  }
}

/**
 * Runs an engine for one frame at each drawing. Its size and its camera are kept the same as the
 * stage's, and it gets only the input that is passed to `send`.
 */
export class EnginePainter implements Painter {
  private readonly engine: Engine;
  private readonly clock: TestClock;
  private readonly opened: ReturnType<StageGuest['open']>;
  /** Stands in for the window, where Excalibur would hear every key of the page. */
  private readonly keys = Object.assign(new EventTarget(), { focus() {} });
  private state: 'new' | 'starting' | 'running' | 'gone' = 'new';
  private lastMs = performance.now();
  /** Where both cameras last were. */
  private agreed?: Pick<Camera, 'center' | 'zoom'>;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly guest: StageGuest,
    entity: MapEntity,
    private readonly onReady: () => void,
  ) {
    this.opened = guest.open(entity);
    this.engine = engineWithOneContext({
      canvasElement: canvas,
      viewport: { width: 100, widthUnit: 'percent', height: 100, heightUnit: 'percent' },
      resolution: { width: 1, height: 1 },
      antialiasing: { multiSampleAntialiasing: false },
      plugins: [{ name: 'isorama.lazy-renderers', priority: 0, ...LAZY_RENDERERS }],
      scenes: { guest: this.opened.scene },
      global: this.keys as unknown as Window,
      grabWindowFocus: false,
      scrollPreventionMode: ScrollPreventionMode.None,
      suppressConsoleBootMessage: true,
      // The surface sees to both.
      handleContextLost() {},
      handleContextRestored() {},
    });
    this.engine.browser.window.clear();
    this.engine.clock = this.clock = this.engine.clock.toTestClock();
    this.engine.onFatalException = (error) => guest.onFailure(error);
    canvas.style.pointerEvents = 'none';
  }

  paint(size: Size, background: Color): boolean {
    const { engine, clock } = this;
    this.resize(size);
    engine.backgroundColor = background;
    // The map puts itself in order, and Excalibur's sort visits thousands of empty slots.
    engine.graphicsContext.useDrawSorting = this.guest.isAnimated;
    this.moveOwnCamera();
    if (this.state === 'new') void this.start();
    if (this.state !== 'running') return false;
    const nowMs = performance.now();
    clock.start();
    clock.step(Math.min(Math.max(nowMs - this.lastMs, 1), LONGEST_STEP_MS));
    this.lastMs = nowMs;
    this.moveStagesCamera();
    return true;
  }

  send(event: KeyboardEvent | PointerEvent | FocusEvent): void {
    if (event instanceof KeyboardEvent)
      this.keys.dispatchEvent(new KeyboardEvent(event.type, event));
    else if (!(event instanceof PointerEvent)) this.keys.dispatchEvent(new Event(event.type));
    else {
      const { type, pointerId, pointerType, button, buttons, clientX, clientY } = event;
      const parts = { pointerId, pointerType, button, buttons, clientX, clientY };
      this.canvas.dispatchEvent(new PointerEvent(type, parts));
    }
  }

  dispose(): void {
    const wasStarting = this.state === 'starting';
    this.state = 'gone';
    // An engine cannot be stopped halfway through its start.
    if (!wasStarting) this.shutDown();
  }

  private async start(): Promise<void> {
    this.state = 'starting';
    await this.engine
      .start('guest', { loader: new DefaultLoader() })
      .catch((error: unknown) => this.guest.onFailure(error));
    if (this.state !== 'starting') return this.shutDown();
    this.state = 'running';
    this.onReady();
  }

  private shutDown(): void {
    this.opened.close();
    this.engine.browser.clear();
    this.engine.dispose();
  }

  private resize(size: Size): void {
    const { canvas, engine } = this;
    const { screen, graphicsContext } = engine;
    const isSame = canvas.width === size.width && canvas.height === size.height;
    if (isSame && screen.pixelRatio === devicePixelRatio) return;
    const [width, height] = [size.width / devicePixelRatio, size.height / devicePixelRatio];
    screen.pixelRatioOverride = devicePixelRatio;
    screen.resolution = { width, height };
    for (const area of [screen.contentArea, screen.unsafeArea])
      Object.assign(area, { right: width, bottom: height });
    Object.assign(canvas, size);
    if (graphicsContext instanceof ExcaliburGraphicsContextWebGL)
      graphicsContext.updateViewport(screen.resolution);
    screen.events.emit('resize', { resolution: screen.resolution, viewport: screen.viewport });
  }

  private moveOwnCamera(): void {
    const { center, zoom } = this.camera;
    const { camera } = this.opened.scene;
    if (center !== this.agreed?.center) camera.pos = vec(center.x, center.y);
    if (zoom !== this.agreed?.zoom) camera.zoom = zoom;
    this.agreed = { center, zoom };
  }

  private moveStagesCamera(): void {
    const { pos, zoom } = this.opened.scene.camera;
    const { center } = this.camera;
    if (pos.x === center.x && pos.y === center.y && zoom === this.camera.zoom) return;
    this.camera.set({ center: { x: pos.x, y: pos.y }, zoom });
  }
}
