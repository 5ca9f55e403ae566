import type { Box, PlacedEdge } from './layout';

export const CORNER_RADIUS = 6;
const ARROW_LENGTH = 7;

/** A path through right-angled points, with its corners rounded. */
function roundedPath(points: PlacedEdge['points']) {
  const toward = (from: number, to: number) => {
    const [a, b] = [points[from], points[to]];
    const share = Math.min(0.5, CORNER_RADIUS / Math.hypot(b.x - a.x, b.y - a.y));
    return `${a.x + (b.x - a.x) * share} ${a.y + (b.y - a.y) * share}`;
  };
  return points
    .map(({ x, y }, index) => {
      if (index === 0) return `M${x} ${y}`;
      if (index === points.length - 1) return `L${x} ${y}`;
      return `L${toward(index, index - 1)} Q${x} ${y} ${toward(index, index + 1)}`;
    })
    .join(' ');
}

/** An edge's points, in two runs where it would pass under its label. */
function around(label: Box | undefined, points: PlacedEdge['points']) {
  if (!label) return [points];
  const nearest = ({ x, y }: { x: number; y: number }) => ({
    x: Math.min(label.x + label.width, Math.max(label.x, x)),
    y: Math.min(label.y + label.height, Math.max(label.y, y)),
  });
  const crossing = points.findIndex((b, index) => {
    const a = points[index - 1] ?? b;
    return (
      Math.max(a.x, b.x) > label.x &&
      Math.min(a.x, b.x) < label.x + label.width &&
      Math.max(a.y, b.y) > label.y &&
      Math.min(a.y, b.y) < label.y + label.height
    );
  });
  if (crossing < 1) return [points];
  return [
    [...points.slice(0, crossing), nearest(points[crossing - 1])],
    [nearest(points[crossing]), ...points.slice(crossing)],
  ];
}

/** The SVG path of an edge's line. */
export const linePath = ({ label, points }: PlacedEdge) =>
  around(label, points).map(roundedPath).join(' ');

/** The attributes of the SVG path at an edge's tip. */
export function arrowhead({ points }: PlacedEdge) {
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return {
    d: `M0 0 l${-ARROW_LENGTH} -3.5 v7 z`,
    transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
  };
}

/** The SVG path of the triangle in a state's corner. */
export const warningPath = ({ width }: Box) => `M${width - 11} 7.5 l6 10.5 h-12 z`;
