import type { Camera } from '@isorama/render-iso';
import type { Ground, Point, Rect, ScreenPoint } from '@isorama/scene';
import { plus } from '../geometry/plane';
import { COLORS, type Mark } from '../toolbox/marks';

const SHADOW = 'rgb(10 12 16 / 30%)';
const FONT = '500 11px "Inter Variable", system-ui, sans-serif';
const MAX_LABEL_LENGTH = 40;

/** Draws over the stage. It takes places in map pixels, and keeps strokes and text at one size. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Pick<Camera, 'zoom' | 'worldToScreen'>,
  ) {}

  /** A pen whose places are `offset` further on, as on a floor. */
  shifted(offset: ScreenPoint): Pen {
    const { camera } = this;
    const worldToScreen = (at: Point) => camera.worldToScreen(plus(at, offset));
    return new Pen(this.context, { zoom: camera.zoom, worldToScreen });
  }

  /** Draws with a share of the usual strength. */
  faintly(share: number, draw: () => void): void {
    const { globalAlpha } = this.context;
    this.context.globalAlpha = globalAlpha * share;
    draw();
    this.context.globalAlpha = globalAlpha;
  }

  mark(mark: Mark): void {
    if (mark.kind === 'lines') this.#lines(mark);
    else if (mark.kind === 'handle') this.#handle(mark);
    else this.label(mark.at, mark.text, mark.color, mark.belowPx);
  }

  /** Thin lines with no dark edge, for what must stay in the background. */
  hairlines(paths: readonly (readonly ScreenPoint[])[], color: string): void {
    this.#trace(paths, false);
    this.#stroke(color, 1);
  }

  /** Text on a dark pill, centred `belowPx` under a place. */
  label(at: ScreenPoint, whole: string, color = '#e3e7ef', belowPx = 0): void {
    const { context } = this;
    const text = whole.length > MAX_LABEL_LENGTH ? `${whole.slice(0, MAX_LABEL_LENGTH)}…` : whole;
    const { x, y } = this.#onMonitor(at, belowPx);
    Object.assign(context, { font: FONT, textAlign: 'center', textBaseline: 'middle' });
    const width = context.measureText(text).width + 10;
    context.beginPath();
    context.roundRect(x - width / 2, y - 8, width, 16, 4);
    context.fillStyle = 'rgb(17 20 27 / 80%)';
    context.fill();
    context.fillStyle = color;
    context.fillText(text, x, y + 0.5);
  }

  /** A picture `sidePx` across, centred on a place. */
  icon(at: ScreenPoint, image: CanvasImageSource, sidePx: number): void {
    const { x, y } = this.#onMonitor(at);
    this.context.drawImage(image, x - sidePx / 2, y - sidePx / 2, sidePx, sidePx);
  }

  /** Small squares, for things too many to draw in full. Those that would overlap are drawn once. */
  dots(places: readonly ScreenPoint[], color: string): void {
    const taken = new Set<number>();
    this.context.fillStyle = color;
    for (const at of places) {
      const { x, y } = this.#onMonitor(at);
      const patch = ((y >> 3) << 14) + (x >> 3);
      if (!taken.has(patch)) this.context.fillRect(x - 1.5, y - 1.5, 3, 3);
      taken.add(patch);
    }
  }

  /** Stretches an image over a rectangle of cells, such as a heatmap with a pixel for each. */
  cells(ground: Ground, area: Rect, image: CanvasImageSource, smooth = false): void {
    const { context } = this;
    const corner = (x: number, y: number) =>
      this.camera.worldToScreen(ground.toScreen({ x: area.x + x, y: area.y + y }));
    const [origin, u, v] = [corner(0, 0), corner(1, 0), corner(0, 1)];
    context.save();
    context.transform(
      u.x - origin.x,
      u.y - origin.y,
      v.x - origin.x,
      v.y - origin.y,
      origin.x,
      origin.y,
    );
    context.imageSmoothingEnabled = smooth;
    context.drawImage(image, 0, 0, area.width, area.height);
    context.restore();
  }

  #lines({ paths, color, closed = false, fill, dashed, widthPx = 1.5 }: Mark & { kind: 'lines' }) {
    const { context } = this;
    // A canvas takes far longer over one path of many parts than over the same parts in batches.
    for (let first = 0; first < paths.length; first += 64) {
      this.#trace(paths.slice(first, first + 64), closed);
      if (fill) {
        const { globalAlpha } = context;
        Object.assign(context, { globalAlpha: globalAlpha * fill, fillStyle: color });
        context.fill('evenodd');
        context.globalAlpha = globalAlpha;
      }
      if (widthPx === 0) continue;
      context.setLineDash(dashed ? [5, 4] : []);
      if (paths.length <= 256) this.#stroke(SHADOW, widthPx + 1.5);
      this.#stroke(color, paths.length <= 256 ? widthPx : 1);
    }
    context.setLineDash([]);
  }

  #handle({ at, style, color = COLORS.selection }: Mark & { kind: 'handle' }) {
    const { context } = this;
    const { x, y } = this.#onMonitor(at);
    context.beginPath();
    if (style === 'square') context.rect(x - 3.5, y - 3.5, 7, 7);
    else context.arc(x, y, style === 'round' ? 4.5 : 3, 0, 2 * Math.PI);
    this.#stroke(SHADOW, 3.5);
    context.fillStyle = style === 'faint' ? color : '#ffffff';
    context.fill();
    this.#stroke(color, 1.5);
  }

  #trace(paths: readonly (readonly ScreenPoint[])[], closed: boolean) {
    const { context, camera } = this;
    context.beginPath();
    for (const path of paths) {
      path.forEach((corner, index) => {
        const { x, y } = camera.worldToScreen(corner);
        if (index === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
      });
      if (closed) context.closePath();
    }
  }

  #stroke(strokeStyle: string, lineWidth: number) {
    Object.assign(this.context, { strokeStyle, lineWidth, lineJoin: 'round' });
    this.context.stroke();
  }

  #onMonitor(at: ScreenPoint, belowPx = 0): Point {
    const { x, y } = this.camera.worldToScreen(at);
    return { x: Math.round(x), y: Math.round(y + belowPx) };
  }
}
