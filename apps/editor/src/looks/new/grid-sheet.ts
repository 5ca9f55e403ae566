import {
  clipsOfGrid,
  guessLayout,
  tilesAlong,
  type ClipDraft,
  type GridLayout,
  type GridSize,
  type LookCut,
  type Rect,
} from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import type { SheetPixels } from './sheet-pixels';

/** An image, cut into frames. */
export class GridSheet implements GridSize {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly pixels: SheetPixels,
    readonly cut: LookCut,
  ) {
    this.columns = tilesAlong(pixels.width, cut.tileWidth, cut);
    this.rows = tilesAlong(pixels.height, cut.tileHeight, cut);
  }

  rectOf(id: number): Rect {
    const { tileWidth: width, tileHeight: height, margin, spacing } = this.cut;
    const [column, row] = [id % this.columns, Math.floor(id / this.columns)];
    return {
      x: margin + column * (width + spacing),
      y: margin + row * (height + spacing),
      width,
      height,
    };
  }

  guess(reading?: Pick<GridLayout, 'lines' | 'lineIs'>): GridLayout {
    return guessLayout(
      this,
      (column, row) => this.pixels.isClear(this.rectOf(row * this.columns + column)),
      reading,
    );
  }

  /** Its clips, or else why it has none. */
  read(layout: GridLayout): { clips: ClipDraft[]; fault?: string } {
    if (this.columns * this.rows === 0)
      return { clips: [], fault: 'No whole frame fits in the image.' };
    try {
      return { clips: clipsOfGrid(this, layout) };
    } catch (error) {
      return { clips: [], fault: messageOf(error) };
    }
  }
}
