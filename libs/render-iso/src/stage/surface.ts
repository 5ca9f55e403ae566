import { Color } from 'excalibur';
import { channelsOf, parseColor } from '../sprites/color';

/** How long the browser is given to restore a context, before a new canvas is tried. */
const PATIENCE_MS = 1000;
/** It gives up after this many new canvases with no calm spell between them. */
const MOST_RENEWALS = 3;
const CALM_MS = 30_000;

/** Those that Excalibur would ask for, but for an opaque picture. */
const GL_SETTINGS: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  premultipliedAlpha: false,
  powerPreference: 'high-performance',
};

export interface Size {
  width: number;
  height: number;
}

/** What draws on a surface, for as long as one WebGL context lasts. */
export interface Painter {
  /** The size is in device pixels. False if it is still starting, and will ask for a drawing. */
  paint(size: Size, background: Color): boolean;
  dispose?(): void;
}

export interface SurfaceOwner {
  connect(canvas: HTMLCanvasElement): Painter;
  /** Its picture is gone, and another can be tried. */
  onBlank(): void;
  onProblem(message: string): void;
}

/** A canvas that outlives the loss of its GPU. It has no WebGL context until it is first drawn on. */
export class Surface {
  /** Another takes its place in the page if the browser does not restore its context. */
  canvas = document.createElement('canvas');

  private gpu?: { gl: WebGL2RenderingContext; painter: Painter };
  private listening = new AbortController();
  private lost = false;
  private starting = false;
  private timer?: ReturnType<typeof setTimeout>;
  private renewals = { count: 0, lastMs: 0 };
  private renderer?: string;

  constructor(private readonly owner: SurfaceOwner) {
    this.canvas.style.cssText = 'position:absolute;inset:0;display:block;width:100%;height:100%';
    this.listen();
  }

  /** With no GPU, each drawing keeps every core busy for a while. */
  get inSoftware(): boolean {
    const gl = this.gpu?.gl;
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    this.renderer ??= names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
    return /swiftshader|llvmpipe|basic render/i.test(this.renderer ?? '');
  }

  /** Whether it cannot draw now, but expects to. */
  get recovering(): boolean {
    return this.timer !== undefined || (this.starting && !this.lost);
  }

  /** False if it cannot draw. The size is in device pixels. */
  draw(width: number, height: number, background: string): boolean {
    if (this.lost) return false;
    const [red, green, blue] = channelsOf(parseColor(background));
    try {
      this.gpu ??= this.connect();
      this.starting = !this.gpu?.painter.paint({ width, height }, new Color(red, green, blue));
    } catch (error) {
      if (this.gpu && !this.gpu.gl.isContextLost()) reportError(error);
    }
    if (!this.gpu || this.gpu.gl.isContextLost()) this.onLost();
    return !this.lost && !this.starting;
  }

  dispose(): void {
    this.release();
    this.lost = true;
    this.canvas.remove();
  }

  /** Takes the place of another in the page. */
  replace(other: Surface): void {
    this.canvas.style.visibility = other.canvas.style.visibility;
    other.canvas.replaceWith(this.canvas);
  }

  private connect() {
    const gl = this.canvas.getContext('webgl2', GL_SETTINGS);
    this.renderer = undefined;
    return gl ? { gl, painter: this.owner.connect(this.canvas) } : undefined;
  }

  private listen(): void {
    const { signal } = (this.listening = new AbortController());
    const onLost = (event: Event) => {
      // Without this the browser would not try to restore it.
      event.preventDefault();
      this.onLost();
    };
    this.canvas.addEventListener('webglcontextlost', onLost, { signal });
    this.canvas.addEventListener('webglcontextrestored', () => this.resume(), { signal });
  }

  private onLost(): void {
    if (this.lost) return;
    this.lost = true;
    // Chromium shows a lost context as a white canvas.
    this.canvas.style.opacity = '0';
    this.timer = setTimeout(() => this.renew(), PATIENCE_MS);
  }

  private renew(): void {
    const { count, lastMs } = this.renewals;
    const nowMs = performance.now();
    this.renewals = { count: nowMs - lastMs > CALM_MS ? 1 : count + 1, lastMs: nowMs };
    this.timer = undefined;
    if (this.renewals.count > MOST_RENEWALS) {
      return this.owner.onProblem(
        'Nothing can be drawn, as this browser gives no WebGL 2. Switch it on, or restart the browser.',
      );
    }
    this.release();
    const fresh = this.canvas.cloneNode() as HTMLCanvasElement;
    this.canvas.replaceWith(fresh);
    this.canvas = fresh;
    this.listen();
    this.resume();
  }

  private resume(): void {
    clearTimeout(this.timer);
    this.gpu?.painter.dispose?.();
    this.timer = this.gpu = undefined;
    this.lost = false;
    this.canvas.style.opacity = '';
    this.owner.onBlank();
  }

  private release(): void {
    clearTimeout(this.timer);
    this.listening.abort();
    this.gpu?.painter.dispose?.();
    // A page may hold only a few contexts, and the collector is slow to free them.
    this.gpu?.gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.timer = this.gpu = undefined;
  }
}
