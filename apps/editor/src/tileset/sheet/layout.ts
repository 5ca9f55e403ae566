import type { Point, Rect, Tileset } from '@isorama/scene';

/** Where a tileset's tiles lie in its editor: on their sheet, or for a collection, in a grid. */
export class SheetLayout {
  readonly columns: number;
  readonly rows: number;
  readonly bounds: Rect;
  /** Equal for layouts that put every tile in the same place. */
  readonly key: string;
  private readonly cell: Rect;
  private readonly step: Point;
  /** Of a collection, in order. A sheet's are its indexes. */
  private readonly ids?: readonly number[];
  private readonly indexes?: Map<number, number>;

  constructor({ sheet, data, columns, sheetTiles }: Tileset) {
    let { margin, spacing, tileWidth: width, tileHeight: height } = data;
    if (sheet) {
      this.columns = Math.max(1, columns);
      this.rows = Math.ceil(sheetTiles / this.columns);
    } else {
      this.ids = data.tiles.map(({ id }) => id);
      this.indexes = new Map(this.ids.map((id, index) => [id, index]));
      [width, height] = [width || 32, height || 32];
      [margin, spacing] = [0, Math.ceil(Math.max(width, height) / 12)];
      const across = Math.ceil(Math.sqrt((1.6 * this.ids.length * height) / width));
      this.columns = Math.max(1, Math.min(this.ids.length, columns || across));
      this.rows = Math.ceil(this.ids.length / this.columns);
    }
    this.cell = { x: margin, y: margin, width, height };
    this.step = { x: width + spacing, y: height + spacing };
    this.bounds = {
      x: 0,
      y: 0,
      width: sheet?.width || this.columns * this.step.x - spacing,
      height: sheet?.height || this.rows * this.step.y - spacing,
    };
    this.key = JSON.stringify([this.bounds, this.cell, this.step, this.columns, this.ids]);
  }

  /** The column and row that a point is in, or is nearest to. */
  cellNear({ x, y }: Point): Point {
    const limit = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    return {
      x: limit(Math.floor((x - this.cell.x) / this.step.x), this.columns),
      y: limit(Math.floor((y - this.cell.y) / this.step.y), this.rows),
    };
  }

  cellOf(id: number): Point {
    const index = this.indexes?.get(id) ?? id;
    return { x: index % this.columns, y: Math.floor(index / this.columns) };
  }

  idIn({ x, y }: Point): number | undefined {
    if (x < 0 || y < 0 || x >= this.columns || y >= this.rows) return undefined;
    const index = y * this.columns + x;
    return this.ids ? this.ids[index] : index;
  }

  idAt(point: Point): number | undefined {
    const { cell, step } = this;
    return this.idIn({
      x: Math.floor((point.x - cell.x) / step.x),
      y: Math.floor((point.y - cell.y) / step.y),
    });
  }

  /** Row by row, in the rectangle that has these cells at its corners. */
  idsBetween(a: Point, b: Point): number[] {
    const ids: number[] = [];
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
      for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
        const id = this.idIn({ x, y });
        if (id !== undefined) ids.push(id);
      }
    }
    return ids;
  }

  idsTouching({ x, y, width, height }: Rect): number[] {
    return this.idsBetween(this.cellNear({ x, y }), this.cellNear({ x: x + width, y: y + height }));
  }

  rectOf(id: number): Rect {
    const [{ x, y }, { cell, step }] = [this.cellOf(id), this];
    return { ...cell, x: cell.x + x * step.x, y: cell.y + y * step.y };
  }
}

/** Where a picture is drawn in its cell: standing in the middle, and shrunk if it is too large. */
export function standingIn(cell: Rect, picture: { width: number; height: number }): Rect {
  const scale = Math.min(1, cell.width / picture.width, cell.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const x = cell.x + Math.floor((cell.width - width) / 2);
  return { x, y: cell.y + cell.height - height, width, height };
}
