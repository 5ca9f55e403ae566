import { pointOn, type LevelArea } from '../level';
import { distanceBetween, dot, isSameFloor, pointAt, scaled, type Point } from './points';

/** In world units. An edge is inside, and rounding must not make that true of one side alone. */
const MARGIN = 1e-6;

/** The shape of a zone or another node, in world units. It holds only points on its own floor. */
export class Area {
  /** Of a circle around it. */
  readonly middle: Point;
  readonly radius: number;
  readonly corners: readonly Point[];
  private readonly edges: [Point, Point][];
  private readonly isLine: boolean;
  /** How far from its edges it still reaches. */
  private readonly reach: number;

  constructor(area: LevelArea, tileUnits: number, floor = area.floor) {
    const { x, y, width, height, outline, line = false } = area;
    const box = [0, 1, 2, 3].map((corner) => ({
      x: corner === 1 || corner === 2 ? width : 0,
      y: corner >= 2 ? height : 0,
    }));
    const corners = (outline ?? box).map((at) =>
      scaled(pointOn(x + at.x, y + at.y, floor), tileUnits),
    );
    // A game's code is given these.
    this.corners = Object.freeze(corners.map((corner) => Object.freeze({ ...corner })));
    this.edges = corners.map((to, index) => [corners.at(index - 1) ?? to, to]);
    if (line && corners.length > 1) this.edges.shift();
    this.isLine = line;
    this.reach = MARGIN + (line ? tileUnits / 2 : 0);
    this.middle = scaled(pointOn(x + width / 2, y + height / 2, floor), tileUnits);
    this.radius = distanceBetween(this.middle, scaled({ x, y }, tileUnits)) + this.reach;
  }

  contains(point: Point): boolean {
    if (distanceBetween(point, this.middle) > this.radius) return false;
    if (!isSameFloor(point, this.middle)) return false;
    return this.encloses(point) || distanceBetween(point, this.nearestOnEdge(point)) <= this.reach;
  }

  /** Whether a straight move touches it. */
  isMetBy(from: Point, to: Point): boolean {
    const side = (a: Point, b: Point, { x, y }: Point) =>
      (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
    const crosses = ([a, b]: [Point, Point]) =>
      side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) <= 0;
    return this.contains(to) || (isSameFloor(to, this.middle) && this.edges.some(crosses));
  }

  /** The point itself if it is inside, or else the nearest on an edge. */
  nearestPoint(to: Point): Point {
    const { floor } = this.middle;
    const level = pointOn(to.x, to.y, floor);
    return this.contains(level) ? level : pointAt({ ...this.nearestOnEdge(to), floor });
  }

  private encloses({ x, y }: Point): boolean {
    let isInside = false;
    for (const [a, b] of this.isLine ? [] : this.edges) {
      if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
        isInside = !isInside;
    }
    return isInside;
  }

  private nearestOnEdge(to: Point): Point {
    let nearest = { x: Infinity, y: Infinity };
    for (const [a, b] of this.edges) {
      const edge = { x: b.x - a.x, y: b.y - a.y };
      const along = dot({ x: to.x - a.x, y: to.y - a.y }, edge) / (dot(edge, edge) || 1);
      const share = Math.min(1, Math.max(0, along));
      const point = { x: a.x + edge.x * share, y: a.y + edge.y * share };
      if (distanceBetween(point, to) < distanceBetween(nearest, to)) nearest = point;
    }
    return nearest;
  }
}
