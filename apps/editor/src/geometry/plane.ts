import type { Point, Rect } from '@isorama/scene';

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const midway = (a: Point, b: Point) => times(plus(a, b), 0.5);

export const middleOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** Clockwise on screen, about the origin. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Three decimals, which is finer than anyone can aim and keeps binary noise out of the file. */
export const tidy = (value: number) => Math.round(value * 1000) / 1000 + 0;
export const tidyPoint = ({ x, y }: Point): Point => ({ x: tidy(x), y: tidy(y) });

export function within(rect: Rect, { x, y }: Point, margin = 0): boolean {
  return (
    x >= rect.x - margin &&
    y >= rect.y - margin &&
    x <= rect.x + rect.width + margin &&
    y <= rect.y + rect.height + margin
  );
}

export function touching(a: Rect, b: Rect): boolean {
  return (
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
  );
}

/** The pairs of corners that a path joins. */
export function sidesOf(path: readonly Point[], closed: boolean): [Point, Point][] {
  const sides = path.map((corner, i): [Point, Point] => [corner, path[(i + 1) % path.length]]);
  return closed ? sides : sides.slice(0, -1);
}

function nearestOnSide(point: Point, [from, to]: [Point, Point]): Point {
  const [side, reach] = [minus(to, from), minus(point, from)];
  const share = (reach.x * side.x + reach.y * side.y) / (side.x * side.x + side.y * side.y || 1);
  return plus(from, times(side, Math.max(0, Math.min(1, share))));
}

export const distanceToSide = (point: Point, side: [Point, Point]) =>
  distance(point, nearestOnSide(point, side));

export function nearestOnPath(point: Point, path: readonly Point[], closed: boolean): Point {
  return sidesOf(path, closed)
    .map((side) => nearestOnSide(point, side))
    .reduce((a, b) => (distance(point, a) <= distance(point, b) ? a : b), path[0]);
}

export function encloses(polygon: readonly Point[], { x, y }: Point): boolean {
  const crossings = sidesOf(polygon, true).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossings.length % 2 === 1;
}
