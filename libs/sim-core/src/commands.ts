import type { ConfigOverrides, CoreLevel, CoreUnit, TilePoint } from './level';
import type { Reshape } from './space/floor';
import type { GroundChange } from './space/ground';
import type { WorldPoint } from './space/points';

/** Any command, the kernel's or a pack's. One with a `unit` is ignored unless that unit is alive. */
export interface BaseCommand {
  type: string;
}

/** What a person or a bot can ask of any unit. Points are world units. What cannot be done is ignored. */
export type CoreUnitCommand = { unit: number } & (
  | ({
      /**
       * Keeps moving in this direction until told otherwise; 0, 0 stops. It takes the stairs that it
       * heads along or, with a `floor`, just those that lead there from another.
       */
      type: 'move';
    } & WorldPoint)
  | ({ /** Walks to a point, around walls and furniture. */ type: 'goTo' } & WorldPoint)
  | ({
      /** Does one of its role's named actions: at a point, or to the unit `target`. */
      type: 'perform';
      action: string;
      target?: number;
    } & Partial<WorldPoint>)
  | {
      /** Takes a unit over from its machine, or gives it back, to start afresh. */ type: 'drive';
      driven: boolean;
    }
);

/** The difference between two versions of a level, from `diffLevels`. Packs add their own lists. */
export interface CoreLevelEdit
  extends Pick<CoreLevel, 'zones' | 'labels' | 'spawners' | 'objects'>, GroundChange {
  /** Its own `bounds` and `cells` are those of floor 0. These are the other floors that differ. */
  floors?: Reshape[];
  /** Nodes that the earlier version lacked. Those already in play are left as they are. */
  added: { units: CoreUnit[] };
  /** The keys of those that the later version lacks. */
  removed?: { units: string[] };
  /** How far the whole map has moved, in tiles, as it does when it is resized. */
  shift?: TilePoint;
}

/** What only someone outside the match can do. */
export type CoreDirectorCommand<Edit = CoreLevelEdit> =
  | { type: 'configure'; changes: ConfigOverrides }
  | { type: 'editLevel'; edit: Edit }
  | ({ type: 'teleport'; unit: number } & WorldPoint);

export type CoreCommand = CoreUnitCommand | CoreDirectorCommand;
