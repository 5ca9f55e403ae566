import { AffineMatrix, Graphic, type ExcaliburGraphicsContext } from 'excalibur';
import { frameAt, type Piece } from '../map/piece';
import type { Bitmap } from '../sprites/bitmap';
import { pixelsOf } from '../sprites/texture';

const canvases = new WeakMap<Bitmap, HTMLCanvasElement>();

function canvasOf(bitmap: Bitmap): HTMLCanvasElement {
  let canvas = canvases.get(bitmap);
  if (!canvas) {
    const { width, height } = bitmap;
    canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.putImageData(bitmap.toImageData(), 0, 0);
    canvases.set(bitmap, canvas);
  }
  return canvas;
}

/** A piece as an ordinary Excalibur graphic, the size of the piece's bounds. */
export class PieceGraphic extends Graphic {
  private readonly placing = new AffineMatrix();
  private timeMs = 0;

  constructor(private readonly piece: Piece) {
    super({ width: piece.bounds.width, height: piece.bounds.height });
    const { x, y, acrossX, acrossY, downX, downY, bounds } = piece;
    this.placing.data.set([acrossX, acrossY, downX, downY, x - bounds.x, y - bounds.y]);
  }

  /** Excalibur calls this on any graphic that has it. */
  tick(elapsedMs: number): void {
    this.timeMs += elapsedMs;
  }

  override clone(): PieceGraphic {
    return new PieceGraphic(this.piece);
  }

  protected override _drawImage(context: ExcaliburGraphicsContext): void {
    const { reel } = this.piece;
    const canvas = canvasOf(pixelsOf(reel.frames[frameAt(reel, this.timeMs)]));
    context.multiply(this.placing);
    context.scale(1 / canvas.width, 1 / canvas.height);
    context.drawImage(canvas, 0, 0);
  }
}
