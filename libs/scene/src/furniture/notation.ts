import type { Point } from '../model/plane';

// Tiled 1.8 keeps only scalar properties, so furniture's lists are short texts. Each parser gives
// undefined for text that it cannot read.

export const ANGLES = [0, 1, 2, 3] as const;

export interface TileId {
  readonly id: number;
  readonly mirrored: boolean;
}

/** One value for all angles, or one for each. */
function byAngle<T>(parts: string[], parse: (part: string) => T | null): T[] | undefined {
  if (parts.length !== 1 && parts.length !== ANGLES.length) return undefined;
  const values = ANGLES.map((angle) => parse(parts[angle % parts.length].trim()));
  return values.includes(null) ? undefined : (values as T[]);
}

function joinAngles(parts: readonly string[], separator: string): string {
  return parts.every((part) => part === parts[0]) ? parts[0] : parts.join(separator);
}

/** `8,8h,9,-`, where `h` mirrors a tile and `-` is none. */
export function parseTileIds(text: string): (TileId | undefined)[] | undefined {
  return byAngle(text.split(','), (part) => {
    if (part === '-') return undefined;
    const match = /^(\d+)(h?)$/i.exec(part);
    return match && { id: Number(match[1]), mirrored: match[2] !== '' };
  });
}

export function formatTileIds(ids: readonly (TileId | undefined)[]): string {
  const parts = ids.map((one) => (one ? `${one.id}${one.mirrored ? 'h' : ''}` : '-'));
  return joinAngles(parts, ',');
}

const parseNumber = (text: string) => (text && Number.isFinite(+text) ? +text : null);

export function parseBiases(text: string): number[] | undefined {
  return byAngle(text.split(','), parseNumber);
}

/** `0,0 1,0`, or `-` for none. */
export function parsePoints(text: string): Point[] | undefined {
  if (text.trim() === '-') return [];
  const tight = text.replace(/\s+/g, ' ').replace(/ ?, ?/g, ',');
  const pairs = (tight.match(/\S+/g) ?? []).map((pair) => pair.split(',').map(parseNumber));
  if (pairs.some((pair) => pair.length !== 2 || pair.includes(null))) return undefined;
  return pairs.map(([x, y]) => ({ x: Number(x), y: Number(y) }));
}

export function formatPoints(points: readonly Point[]): string {
  const short = (value: number) => Math.round(value * 100) / 100;
  return points.map(({ x, y }) => `${short(x)},${short(y)}`).join(' ') || '-';
}

/** Polygons with `;` between them. An empty one clips nothing. */
export function parseClips(text: string): (Point[] | undefined)[] | undefined {
  return byAngle(text.split(';'), (part) => {
    const points = parsePoints(part);
    if (points?.length === 0) return undefined;
    return points && points.length >= 3 ? points : null;
  });
}

export function formatClips(clips: readonly (readonly Point[] | undefined)[]): string {
  const parts = ANGLES.map((angle) => formatPoints(clips[angle] ?? []));
  return joinAngles(parts, ';');
}
