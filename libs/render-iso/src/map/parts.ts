import { unionOf, type Point, type Rect } from '@isorama/scene';
import { WHITE, type Rgba } from '../sprites/color';
import { Style } from '../sprites/sprite-list';
import type { DepthLimit } from './neighbours';
import type { Piece } from './piece';

export interface Part {
  readonly piece: Piece;
  readonly tint: Rgba;
  readonly style: number;
}

/** All that one object shows. */
export interface Drawing {
  readonly parts: readonly Part[];
  readonly bounds: Rect | undefined;
  readonly limits?: readonly DepthLimit[];
  /** Where it stands, if it is a figure that furniture beside it has a say about. */
  readonly standsAt?: Point;
  /** In place of `parts`, for what changes in a match. */
  partsNow?(isAtRest: boolean): readonly Part[];
}

export function plain(piece: Piece): Part {
  return { piece, tint: WHITE, style: Style.layerTint };
}

export function drawingOf(
  parts: readonly Part[],
  limits?: DepthLimit[],
  standsAt?: Point,
): Drawing {
  const bounds = parts.reduce<Rect | undefined>(
    (all, { piece }) => unionOf(all, piece.bounds),
    undefined,
  );
  return { parts, bounds, limits, standsAt };
}
