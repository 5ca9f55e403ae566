import type { Point } from '@isorama/scene';
import type { Projection } from '../projection';
import type { DepthLimit } from './neighbours';
import { isUpright, pieceOf, slice, type Piece, type Quad, type Reel } from './piece';

/** How far behind its cell's centre a layer may go to stay behind the occupant. */
const PIVOT_SLACK = 0.5;

/**
 * Gives depths to the layers of one piece of furniture. No single depth suits a long thing: its
 * near end is in front of someone whom its far end is behind. So each layer is cut into upright
 * strips, and a strip takes the depth nearest to the layer's own that its cells allow.
 */
export class Footprint {
  private readonly pivotDepth: number;
  /** By cell, the least and greatest depth of the strips over it. */
  private readonly given = new Map<number, { least: number; most: number }>();

  constructor(
    private readonly projection: Projection,
    private readonly cells: readonly Point[],
    private readonly pivot: Point,
  ) {
    this.pivotDepth = projection.depthAt(pivot.x, pivot.y);
  }

  /** The depth of a layer that is drawn whole. */
  depthOf(zBias: number): number {
    return this.stripDepth(this.columnOf(this.pivot), this.cellsFor(zBias), zBias);
  }

  cut(reel: Reel, quad: Quad, zBias: number): Piece[] {
    const { projection } = this;
    const cells = this.cellsFor(zBias);
    if (!projection.isometric || !isUpright(quad))
      return [pieceOf(reel, quad, this.depthOf(zBias))];

    // Strip k lies between the middles of columns k and k + 1.
    const columns = new Map<number, Point[]>();
    for (const cell of cells) {
      for (const strip of [cell.x - cell.y - 1, cell.x - cell.y]) {
        columns.set(strip, [...(columns.get(strip) ?? []), cell]);
      }
    }
    const strips = [...columns]
      .sort(([a], [b]) => a - b)
      .map(([strip, under]) => ({ strip, depth: this.stripDepth(strip + 0.5, under, zBias) }))
      .filter(({ depth }, index, all) => depth !== all[index - 1]?.depth);
    if (strips.length === 1) return [pieceOf(reel, quad, strips[0].depth)];

    const shareAt = (index: number) => {
      const edge = index === 0 ? -Infinity : projection.worldX(strips[index]?.strip ?? 1e9, 0);
      return Math.min(Math.max((edge - quad.x) / quad.acrossX, 0), 1);
    };
    return strips.flatMap(({ depth }, index) => {
      const [from, to] = [shareAt(index), shareAt(index + 1)].sort((a, b) => a - b);
      return slice(reel, quad, from, to, depth);
    });
  }

  /** For the cells that touch it, once every layer has its depth. */
  limits(): DepthLimit[] {
    const { projection } = this;
    const occupied = new Set([...this.cells, this.pivotCell()].map(({ x, y }) => `${x},${y}`));
    const steps = projection.isometric ? [[1, 0] as const, [0, 1] as const] : [[0, 1] as const];
    return this.cells.flatMap((cell) => {
      const given = this.given.get(this.keyOf(cell));
      if (!given || !projection.ground.isPlane) return [];
      const depth = this.cellDepth(cell);
      // A limit never passes the centre of the figure's own cell, where it suits every tile.
      const [least, most] = [
        Math.min(given.most, depth + 0.92),
        Math.max(given.least, depth - 0.92),
      ];
      const before = steps.map(([dx, dy]) => ({
        x: cell.x + dx,
        y: cell.y + dy,
        least,
        most: Infinity,
      }));
      const behind = steps.map(([dx, dy]) => ({
        x: cell.x - dx,
        y: cell.y - dy,
        least: -Infinity,
        most,
      }));
      return [...(least > depth ? before : []), ...(most < depth ? behind : [])].filter(
        ({ x, y }) => !occupied.has(`${x},${y}`),
      );
    });
  }

  private stripDepth(column: number, cells: readonly Point[], zBias: number): number {
    const depths = cells.map((cell) => this.cellDepth(cell));
    const slack = Math.abs(column - this.columnOf(this.pivot)) < 1.5 ? PIVOT_SLACK : 0;
    const back = depths.reduce((a, b) => Math.min(a, b)) + Math.min(zBias, 0) - slack;
    const front = depths.reduce((a, b) => Math.max(a, b)) + Math.max(zBias, 0);
    const depth = Math.min(Math.max(this.pivotDepth + zBias, back), front);
    for (const cell of cells) {
      const { least = depth, most = depth } = this.given.get(this.keyOf(cell)) ?? {};
      this.given.set(this.keyOf(cell), {
        least: Math.min(least, depth),
        most: Math.max(most, depth),
      });
    }
    return depth;
  }

  /** A layer that covers the occupant must be free to reach a pivot outside the footprint. */
  private cellsFor(zBias: number): readonly Point[] {
    return zBias > 0 || this.cells.length === 0 ? [...this.cells, this.pivotCell()] : this.cells;
  }

  private pivotCell(): Point {
    return { x: Math.floor(this.pivot.x), y: Math.floor(this.pivot.y) };
  }

  private cellDepth({ x, y }: Point): number {
    return this.projection.depthAt(x + 0.5, y + 0.5);
  }

  private columnOf({ x, y }: Point): number {
    return this.projection.isometric ? x - y : 0;
  }

  private keyOf({ x, y }: Point): number {
    return (y << 16) + x;
  }
}
