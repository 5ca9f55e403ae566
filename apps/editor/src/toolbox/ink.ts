import type { Tile } from '@isorama/scene';
import type { Stamp } from '../geometry/stamp';

/** What the user has chosen to paint with. A terrain's colour counts from 1, and 0 erases it. */
export type Ink = StampInk | { kind: 'terrain'; firstGid: number; set: number; color: number };

export interface StampInk {
  kind: 'stamp';
  stamp: Stamp;
  /** If it was pasted: by bare gid, the tiles that it stands for, which may be another scene's. */
  pasted?: ReadonlyMap<number, Tile>;
}
