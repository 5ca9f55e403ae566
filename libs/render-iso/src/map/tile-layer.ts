import { CHUNK_SIZE, type Point, type Rect, type TiledMap } from '@isorama/scene';
import type { Stack } from '../floors/stack';
import type { Pass } from '../pass';
import type { Projection } from '../projection';
import type { Rgba } from '../sprites/color';
import { FLOOR_DEPTH } from '../sprites/depths';
import { Style, type Hit, type View } from '../sprites/sprite-list';
import { seenFrom } from '../sprites/views';
import type { CellSource } from './ghost-cells';
import type { Nudge } from './odd-sizes';
import { drawPiece, type Piece } from './piece';
import type { Stamps } from './stamps';

const VAST_CELLS = 2 ** 22;

/** Where and how a layer's content is drawn. */
export interface Placing {
  dx: number;
  dy: number;
  color: Rgba;
  /** Added to the depth of each thing. */
  depthShift: number;
  /** Gives everything this one depth, so that it keeps its order within a sort. */
  fixedDepth?: number;
  /** What picking reports, in place of the thing itself. */
  hit?: Hit;
  /** Where there are floors: its own, and the cell on which its scene's tile 0,0 lies. */
  floor?: number;
  origin?: Point;
  /** Set if it lies under or over every floor. */
  beyond?: 'backdrop' | 'overlay';
}

export interface TileLayerJob {
  layerId: number;
  cells: CellSource;
  /** No cell outside this is read. */
  area: Rect;
  nudge: Nudge;
  /** Whether its tiles go into a depth sort. */
  sorted: boolean;
  /** Whether a tile that lies flat in this cell goes under all that stands. */
  sinks?: (x: number, y: number) => boolean;
}

/** Writes the tiles of a layer that are in view, in Tiled's order. */
export class TileLayerPainter {
  private readonly view: View;

  constructor(
    private readonly pass: Pass,
    private readonly map: TiledMap,
    private readonly projection: Projection,
    private readonly stamps: Stamps,
    private readonly placing: Placing,
    private readonly job: TileLayerJob,
  ) {
    this.view = seenFrom(pass.view, placing.dx, placing.dy);
  }

  draw(): void {
    const { view } = this;
    const { reach } = this.stamps;
    const { area, cells } = this.job;
    this.pass.list.pen(this.placing.color, Style.seamless | Style.layerTint);
    // Every cell that can show has its origin in this box, even when nudged.
    const origins = {
      x: view.left - reach.x - reach.width - 2,
      y: view.top - reach.y - reach.height - 2,
      width: view.right - view.left + reach.width + 4,
      height: view.bottom - view.top + reach.height + 4,
    };
    const { x, y, width, height } = this.projection.grid.cellBounds(origins);
    const near = common(area, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
    const draw = (part: Rect) =>
      this.projection.isometric && this.projection.grid.linear
        ? this.drawDiagonals(origins, part)
        : this.drawRows(part);
    if (near.width * near.height < VAST_CELLS + cells.count * 8) return draw(near);

    // Islands far apart on an infinite map: the time must follow their tiles, not the sea between.
    const parts = [...cells.chunks()]
      .map((chunk) =>
        common(near, { x: chunk.x, y: chunk.y, width: CHUNK_SIZE, height: CHUNK_SIZE }),
      )
      .filter((part) => part.width > 0 && part.height > 0);
    parts.sort((a, b) => a.y - b.y || a.x - b.x).forEach(draw);
  }

  private drawRows({ x: left, y: top, width, height }: Rect): void {
    const { map } = this;
    const [right, bottom] = [left + width - 1, top + height - 1];
    const order = this.projection.grid.linear ? map.renderOrder : 'right-down';
    const [upward, leftward] = [order.endsWith('up'), order.startsWith('left')];
    const zigzags = !this.projection.grid.linear && map.staggerAxis === 'x';
    for (let row = top; row <= bottom; row++) {
      const y = upward ? top + bottom - row : row;
      if (!zigzags) {
        this.drawRun(leftward ? right : left, y, leftward ? -1 : 1, 0, right - left + 1);
        continue;
      }
      // The columns that stand higher come first.
      const firstIsLower = (left & 1) ^ Number(map.staggerIndex === 'even');
      for (const x of [left + firstIsLower, left + 1 - firstIsLower]) {
        this.drawRun(x, y, 2, 0, ((right - x) >> 1) + 1);
      }
    }
  }

  /** An isometric map's rows on the screen are the cells with one sum x + y. */
  private drawDiagonals(origins: Rect, area: Rect): void {
    const zero = this.projection.grid.cellOrigin(0, 0);
    const [halfWidth, halfHeight] = [this.map.tileWidth / 2, this.map.tileHeight / 2];
    const leastDifference = Math.floor((origins.x - zero.x) / halfWidth);
    const mostDifference = Math.ceil((origins.x + origins.width - zero.x) / halfWidth);
    const [lastX, lastY] = [area.x + area.width - 1, area.y + area.height - 1];
    const firstSum = Math.max(Math.floor((origins.y - zero.y) / halfHeight), area.x + area.y);
    const lastSum = Math.min((origins.y + origins.height - zero.y) / halfHeight, lastX + lastY);
    for (let sum = firstSum; sum <= lastSum; sum++) {
      const from = Math.max((sum + leastDifference) >> 1, area.x, sum - lastY);
      const to = Math.min((sum + mostDifference + 1) >> 1, lastX, sum - area.y);
      this.drawRun(from, sum - from, 1, -1, to - from + 1);
    }
  }

  private drawRun(firstX: number, firstY: number, stepX: number, stepY: number, count: number) {
    if (count <= 0) return;
    const { pass, view, stamps, placing } = this;
    const { depthPixels } = this.projection;
    const { cells, layerId, sinks, nudge } = this.job;
    const { list, stack } = pass;
    const first = this.projection.grid.cellOrigin(firstX, firstY);
    const second = this.projection.grid.cellOrigin(firstX + stepX, firstY + stepY);
    const [strideX, strideY] = [second.x - first.x, second.y - first.y];
    const toCenter = this.map.tileHeight / 2;
    const cutsWalls = this.job.sorted && placing.fixedDepth === undefined;
    const widestWhole = cutsWalls ? this.map.tileWidth : Infinity;
    let lastGid = 0;
    let piece: Piece | null = null;

    for (let step = 0; step < count;) {
      const x = firstX + step * stepX;
      const y = firstY + step * stepY;
      const end = Math.min(count, step + Math.min(stepsInChunk(x, stepX), stepsInChunk(y, stepY)));
      const chunk = cells.chunkAt(x, y);
      if (!chunk) {
        step = end;
        continue;
      }
      const { gids } = chunk;
      let place = (y - chunk.y) * CHUNK_SIZE + x - chunk.x;
      for (; step < end; step++, place += stepY * CHUNK_SIZE + stepX) {
        const gid = gids[place];
        if (gid === 0) continue;
        if (gid !== lastGid) piece = stamps.get((lastGid = gid));
        if (!piece) continue;

        const originX = first.x + nudge.x[(firstX + firstY) & 1] + step * strideX;
        const originY = first.y + step * strideY;
        const { bounds } = piece;
        const left = originX + bounds.x;
        const top = originY + nudge.y + bounds.y;
        if (left >= view.right || left + bounds.width <= view.left) continue;
        if (top >= view.bottom || top + bounds.height <= view.top) continue;

        const cellX = firstX + step * stepX;
        const cellY = firstY + step * stepY;
        const flat = sinks && piece.depth === 0 && !stamps.isTall(piece) && sinks(cellX, cellY);
        const cellDepth = (originY - toCenter) / depthPixels + placing.depthShift;
        const dx = originX + placing.dx;
        const dy = originY + nudge.y + placing.dy;
        if (list.hits) list.hit = placing.hit ?? { kind: 'tile', layerId, x: cellX, y: cellY, gid };
        if (stack) this.mark(stack, piece, cellX, cellY);
        const strips = bounds.width > widestWhole && !flat && stamps.stripsOf(piece);
        if (strips) {
          this.drawStrips(strips, cellDepth, dx, dy);
        } else {
          list.atDepth(placing.fixedDepth ?? (flat ? FLOOR_DEPTH : cellDepth + piece.depth));
          drawPiece(pass, piece, dx, dy);
        }
      }
    }
  }

  private mark(stack: Stack, piece: Piece, cellX: number, cellY: number): void {
    const { floor = 0, origin, beyond = 'scenery' } = this.placing;
    const { x, y } = this.projection.ground.cellOfTile({ x: cellX, y: cellY });
    const [left, top] = [x + (origin?.x ?? 0), y + (origin?.y ?? 0)];
    stack.mark(floor, left + 0.5, top + 0.5, beyond, this.stamps.hangOf(piece));
  }

  private drawStrips(strips: readonly Piece[], cellDepth: number, dx: number, dy: number): void {
    for (const strip of strips) {
      this.pass.list.atDepth(cellDepth + strip.depth);
      drawPiece(this.pass, strip, dx, dy);
    }
  }
}

function common(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/** How many cells of a run, from this one on, lie in the same chunk along one axis. */
function stepsInChunk(at: number, step: number): number {
  const within = at & (CHUNK_SIZE - 1);
  if (step === 0) return CHUNK_SIZE;
  return step > 0 ? Math.ceil((CHUNK_SIZE - within) / step) : within + 1;
}
