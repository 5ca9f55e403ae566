import type { SendShip } from './galaxy/ships';
import type { ConfigOverrides, Level, Rarity } from './level';
import type { ScoutAction } from './rules/scouts/scout';
import type { Reshape } from './space/ground';
import type { Point } from './space/points';
import type { Flask } from './state/state';

/** What a person or a bot can ask of a unit. Points are world units. What cannot be done is ignored. */
export type UnitCommand = { unit: number } & (
  | ({
      /** Keeps moving in this direction until told otherwise; 0, 0 stops. */ type: 'move';
    } & Point)
  | ({ /** Walks to a point, around walls and furniture. */ type: 'goTo' } & Point)
  | ({
      /** Casts at a point. `slot` counts through both forms; `target` picks a foe by id. */
      type: 'cast';
      slot: number;
      target?: number;
    } & Point)
  | { type: 'drink'; flask: Flask }
  | ({ /** Begins one of a scout's actions. */ type: 'act' } & ScoutAction)
);

/** A soldier fights on its way when it advances, hits and runs when it raids, or only withdraws. */
export const ORDERS = ['advance', 'raid', 'withdraw'] as const;
export type Order = (typeof ORDERS)[number];

/** What a commander can ask of its team. Soldiers and buildings of other teams ignore it. */
export type TeamCommand = { team: number } & (
  | ({
      /** Sends soldiers to places around a point. */ type: 'order';
      order: Order;
      units: number[];
      /** How many will stand there in all, if these join others. */
      squadSize?: number;
    } & Point)
  | { /** Queues one soldier at a barracks. */ type: 'produce'; building: number }
);

/** The difference between two versions of a level, from `levelEdit`. */
export interface LevelEdit
  extends Pick<Level, 'furniture' | 'zones' | 'labels' | 'spawners' | 'commanders'>, Reshape {
  /** Nodes that the earlier version lacked. Those already in play are left as they are. */
  added: Pick<Level, 'units' | 'pickups' | 'buildings'>;
  /** The keys of those that the later version lacks. */
  removed?: Record<keyof LevelEdit['added'], string[]>;
  /** How far the whole map has moved, in tiles, as it does when it is resized. */
  shift?: Point;
}

/** What only someone outside the match can do. */
export type DirectorCommand =
  | { type: 'configure'; changes: ConfigOverrides }
  | { type: 'editLevel'; edit: LevelEdit }
  | {
      /** Adds monsters around the player, which are not replaced. */ type: 'spawn';
      count: number;
      rarity?: Rarity;
    }
  | { /** Removes every monster. Spawners replace theirs in the usual time. */ type: 'clear' }
  | SendShip
  | ({ type: 'teleport'; unit: number } & Point);

/** The only way to change a running sim. */
export type Command = UnitCommand | TeamCommand | DirectorCommand;
