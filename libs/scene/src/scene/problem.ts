import type { TilePoint } from '../geometry/grid';

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
  readonly file: string;
  /** The key of the object that it concerns, such as `12` or `7/3`. */
  readonly node: string | null;
  readonly layer?: number;
  /** The project path of a file that is named and cannot be read. */
  readonly missing?: string;
  /** In tiles, as Tiled numbers them. */
  readonly position?: TilePoint;
  /** The floor of its node, layer or position. Left out on floor 0. */
  readonly floor?: number;
}

/** A message with its closing full stop, unless it asks something. */
export const asSentence = (message: string) => message.replace(/(?<![.?])$/, '.');
