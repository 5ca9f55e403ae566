import {
  Color,
  DisplayMode,
  Engine,
  PointerScope,
  ScrollPreventionMode,
  type ExcaliburGraphicsContext,
  type TestClock,
} from 'excalibur';
import { channelsOf, parseColor } from '../sprites/color';

/** An Excalibur engine that takes no input, has no loop of its own, and draws when told to. */
export class Surface {
  private engine: Engine;
  private clock: TestClock;
  private started: Promise<void>;
  private ready = false;
  private renderer?: string;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    /** Draws in device pixels. */
    private readonly paint: (context: ExcaliburGraphicsContext) => void,
    /** Called whenever it has become able to draw. */
    private readonly onReady: () => void,
  ) {
    [this.engine, this.clock, this.started] = this.start();
    canvas.addEventListener('webglcontextrestored', () => {
      this.engine.dispose();
      [this.engine, this.clock, this.started] = this.start();
    });
  }

  /** With no GPU, each drawing keeps every core busy for a while. */
  get inSoftware(): boolean {
    const gl = this.canvas.getContext('webgl2');
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    this.renderer ??= names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
    return /swiftshader|llvmpipe|basic render/i.test(this.renderer ?? '');
  }

  whenStarted(): Promise<void> {
    return this.started;
  }

  /** False if it cannot draw yet. The size is in device pixels. */
  draw(width: number, height: number, background: string): boolean {
    if (!this.ready) return false;
    const { screen } = this.engine;
    if (screen.resolution.width !== width || screen.resolution.height !== height) {
      screen.resolution = { width, height };
      screen.applyResolutionAndViewport();
    }
    const [red, green, blue] = channelsOf(parseColor(background));
    this.engine.backgroundColor = new Color(red, green, blue);
    this.clock.step(1);
    return true;
  }

  dispose(): void {
    this.ready = false;
    const gl = this.canvas.getContext('webgl2');
    const { engine } = this;
    void this.started.then(() => {
      engine.dispose();
      // A page may hold only a few contexts, and the collector is slow to free them.
      gl?.getExtension('WEBGL_lose_context')?.loseContext();
    });
  }

  private start(): [Engine, TestClock, Promise<void>] {
    const engine = new Engine({
      canvasElement: this.canvas,
      displayMode: DisplayMode.Fixed,
      viewport: { width: 100, height: 100, widthUnit: 'percent', heightUnit: 'percent' },
      resolution: { width: 1, height: 1 },
      pixelRatio: 1,
      enableCanvasTransparency: false,
      antialiasing: { multiSampleAntialiasing: false },
      useDrawSorting: false,
      physics: false,
      enableCanvasContextMenu: true,
      grabWindowFocus: false,
      pointerScope: PointerScope.Canvas,
      scrollPreventionMode: ScrollPreventionMode.None,
      // Its keyboard listeners go on an element that is never in the page.
      global: document.createElement('div'),
      suppressConsoleBootMessage: true,
      suppressMinimumBrowserFeatureDetection: true,
      handleContextLost: (event) => {
        event.preventDefault();
        this.ready = false;
      },
    });
    engine.toggleInputEnabled(false);
    engine.input.pointers.detach();
    engine.onFatalException = (error) => reportError(error);
    engine.currentScene.onPostDraw = this.paint;
    const clock = engine.clock.toTestClock();
    engine.clock = clock;
    const started = engine.start().then(() => {
      this.ready = true;
      this.onReady();
    });
    return [engine, clock, started];
  }
}
