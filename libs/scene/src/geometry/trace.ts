import type { Point, Rect } from '../model/plane';

/** The axis along which two neighbouring cells lie. */
export type Axis = 'x' | 'y';

/** Hears what an outline does to the cells of a grid. */
export interface Tracer {
  /** It covers the centres of the cells from `from` up to `to` in the row `y`. */
  cover(y: number, from: number, to: number): void;
  /**
   * It covers neither centre, but lies across the line between those of this cell and the next
   * along `axis`. `far` is whether it lies nearer to that next one.
   */
  cut(x: number, y: number, axis: Axis, far: boolean): void;
}

export interface Outline {
  /** In cells. */
  readonly points: readonly Point[];
  /** False for a polyline. */
  readonly closed: boolean;
}

/**
 * A unit steps from centre to centre, so a shape stands in its way just where it covers a centre or
 * cuts the line between two. Gives whether the outline does either, within `clip` or beside it.
 */
export function trace({ points, closed }: Outline, clip: Rect, tracer: Tracer): boolean {
  let touches = false;
  for (const axis of ['x', 'y'] as const) {
    const other = axis === 'x' ? 'y' : 'x';
    const [size, otherSize] = axis === 'x' ? [clip.width, clip.height] : [clip.height, clip.width];
    const lines = crossings(points, closed, axis, clip[other], clip[other] + otherSize);
    for (const [line, places] of lines) {
      if (closed) places.sort((a, b) => a - b);
      for (let i = 0; i < places.length; i += closed ? 2 : 1) {
        const [start, end] = [places[i], places[closed ? i + 1 : i]];
        const from = Math.ceil(start - 0.5);
        const to = closed ? Math.ceil(end - 0.5) : Math.floor(end - 0.5) + 1;
        touches = true;
        const [first, last] = [Math.max(from, clip[axis]), Math.min(to, clip[axis] + size)];
        if (from < to) {
          // The rows have told of all that a closed outline covers.
          if (first < last && axis === 'x') tracer.cover(line, first, last);
          else if (first < last && !closed) tracer.cover(first, line, line + 1);
        } else if (from >= clip[axis] && from <= clip[axis] + size) {
          const [x, y] = axis === 'x' ? [from - 1, line] : [line, from - 1];
          tracer.cut(x, y, axis, start + end >= 2 * from);
        }
      }
    }
  }
  return touches;
}

/** By row or column from `first` up to `end`, where along `axis` its centre line is crossed. */
function crossings(
  points: Outline['points'],
  closed: boolean,
  axis: Axis,
  first: number,
  end: number,
) {
  const other = axis === 'x' ? 'y' : 'x';
  const lines = new Map<number, number[]>();
  for (let i = closed ? 0 : 1; i < points.length; i++) {
    const [a, b] = [points.at(i - 1) as Point, points[i]];
    if (a[other] === b[other]) continue;
    const [low, high] = [Math.min(a[other], b[other]), Math.max(a[other], b[other])];
    // A polygon's corner must count once, and both ends of a polyline count.
    const past = closed ? Math.ceil(high - 0.5) : Math.floor(high - 0.5) + 1;
    for (let line = Math.max(Math.ceil(low - 0.5), first); line < Math.min(past, end); line++) {
      const place =
        a[axis] + ((line + 0.5 - a[other]) * (b[axis] - a[axis])) / (b[other] - a[other]);
      const known = lines.get(line);
      if (known) known.push(place);
      else lines.set(line, [place]);
    }
  }
  return lines;
}

/** A tracer that visits each covered cell, and the nearer cell of each cut. */
export function cellTracer(visit: (x: number, y: number) => void): Tracer {
  return {
    cover(y, from, to) {
      for (let x = from; x < to; x++) visit(x, y);
    },
    cut: (x, y, axis, far) =>
      visit(x + Number(far && axis === 'x'), y + Number(far && axis === 'y')),
  };
}
