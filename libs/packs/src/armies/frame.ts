import type { TilePoint } from '@isorama/sim-core/level';
import type { BuildingKind } from './level';

export interface FrameBuilding extends TilePoint {
  id: number;
  kind: BuildingKind;
  /** The name of its look, unless that is its kind's. */
  look?: string;
  /** Null while it is neutral. */
  team: number | null;
  health: number;
  /** How far a capture has come, from 0 to 1, and whose it is. */
  capture: number;
  captor: number | null;
}
