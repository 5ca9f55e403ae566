import type { Ground, ScreenPoint, TilePoint } from '@isorama/scene';

/** Something drawn over the scene. Its places are in map pixels; its strokes keep their width. */
export type Mark =
  | {
      kind: 'lines';
      paths: readonly (readonly ScreenPoint[])[];
      color: string;
      closed?: boolean;
      /** How opaque its inside is, from 0 to 1. */
      fill?: number;
      dashed?: boolean;
      widthPx?: number;
    }
  | { kind: 'handle'; at: ScreenPoint; style: 'square' | 'round' | 'faint'; color?: string }
  | { kind: 'text'; at: ScreenPoint; text: string; color?: string; belowPx?: number };

export const COLORS = {
  tool: '#6cabff',
  selection: '#ffa04d',
  hover: '#ffffff',
  refused: '#ff6b6b',
  good: '#5fd396',
  slow: '#f2c05c',
};

export const NAV_COLORS = {
  open: COLORS.good,
  slow: COLORS.slow,
  solid: COLORS.refused,
  gap: '#9aa8ff',
};

/** A closed outline with a faint fill. */
export function areaMark(outline: readonly ScreenPoint[], color: string, fill = 0.14): Mark {
  return { kind: 'lines', paths: [outline], closed: true, color, fill };
}

/** A circle on the ground, which the map's projection turns into an ellipse. */
export function groundCircle(ground: Ground, centre: TilePoint, radius: number): ScreenPoint[] {
  const corners = 64;
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners) * 2 * Math.PI;
    return ground.toScreen({
      x: centre.x + radius * Math.cos(angle),
      y: centre.y + radius * Math.sin(angle),
    });
  });
}
