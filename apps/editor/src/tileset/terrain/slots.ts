import type { Point, Rect, Tile, WangSet } from '@isorama/scene';
import { SLOT_STEPS } from '../../tiles/terrain/terrain';
import { cellUnder, pathThrough, type Ground } from '../ground';
import type { Pattern } from './patterns';

type Type = WangSet['type'];

/** The box in which a tile's terrain is drawn and painted, where the tile itself is at `rect`. */
export function terrainBox(tile: Tile, ground: Ground, rect: Rect): Rect {
  if (!ground.isometric) return rect;
  const cell = cellUnder(tile, ground);
  const scale = rect.width / tile.width;
  const fit = Math.min(1, tile.width / cell.width, tile.height / cell.height);
  const [width, height] = [cell.width * fit, cell.height * fit];
  const inside = (at: number, room: number) => Math.max(0, Math.min(room, at)) * scale;
  return {
    x: rect.x + inside(cell.x, tile.width - width),
    y: rect.y + inside(cell.y, tile.height - height),
    width: width * scale,
    height: height * scale,
  };
}

/** The slot at a place on a tile, from 0,0 to 1,1. As in Tiled, the middle belongs to no edge. */
export function slotAt(type: Type, at: Point): number | undefined {
  const [x, y] = [at.x - 0.5, at.y - 0.5];
  const third = (value: number) => (Math.abs(value) < 1 / 6 ? 0 : Math.sign(value));
  if (type === 'corner') return slotToward(x < 0 ? -1 : 1, y < 0 ? -1 : 1);
  if (third(x) === 0 && third(y) === 0) return undefined;
  if (type !== 'edge') return slotToward(third(x), third(y));
  return Math.abs(x) > Math.abs(y) ? slotToward(Math.sign(x), 0) : slotToward(0, Math.sign(y));
}

const slotToward = (x: number, y: number) =>
  SLOT_STEPS.findIndex((step) => step.x === x && step.y === y);

/** An SVG path for a slot, on a tile from 0,0 to 1,1. An edge is an arm from the middle. */
export function slotPath(type: Type, slot: number): string {
  const near = type === 'corner' ? 0 : 1 / 6;
  const upright: [number, number][] =
    slot % 2
      ? [
          [near, -0.5],
          [0.5, -0.5],
          [0.5, -near],
          [near, -near],
        ]
      : [
          [-near, -0.5],
          [near, -0.5],
          [near, -near],
          [0, 0],
          [-near, -near],
        ];
  const points = upright.map(([x, y]) => {
    for (let turn = 0; turn < slot >> 1; turn++) [x, y] = [-y, x];
    return { x: x + 0.5, y: y + 0.5 };
  });
  return pathThrough(points);
}

const paths = new Map<string, { color: number; path: string }[]>();

/** A path for each colour of a pattern. Slots that the type does not use are left out. */
export function patternPaths(type: Type, pattern: Pattern) {
  const key = `${type} ${pattern.join()}`;
  let found = paths.get(key);
  if (!found) {
    const counts = (slot: number) => type !== (slot % 2 ? 'edge' : 'corner');
    const slotsOf = (color: number) =>
      [...pattern.keys()].filter((slot) => pattern[slot] === color && counts(slot));
    found = [...new Set(pattern)].filter(Boolean).map((color) => ({
      color,
      path: slotsOf(color)
        .map((slot) => slotPath(type, slot))
        .join(''),
    }));
    paths.set(key, found);
  }
  return found;
}

/** Tiled writes a colour's alpha first, and only if it has one. */
export const cssColorOf = ({ colors }: WangSet, color: number) =>
  `#${colors[color - 1]?.color.slice(-6) ?? '888888'}`;
