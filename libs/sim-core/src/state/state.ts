import type { Bounds, Route } from '@isorama/nav';
import type { Ability } from '../config/kits';
import type { SimConfig } from '../config/schema';
import type { Ship } from '../galaxy/ships';
import type {
  BuildingKind,
  LevelCommander,
  LevelFurniture,
  LevelNode,
  LevelSpawner,
  LevelUnit,
  LevelZone,
  PickupKind,
} from '../level';
import type { Scout } from '../rules/scouts/scout';
import type { Reshape } from '../space/ground';
import type { Point } from '../space/points';
import type { RandomStates } from './random';
import type { Units } from './units';

export type Flask = 'health' | 'mana';

/** What a unit that a person or a bot drives has beyond its body. */
export interface Gear {
  /** A hero's kit; empty for other roles. */
  kit: string;
  /** An index into `FORMS`. */
  form: number;
  mana: number;
  /** The tick at which each ability is off cooldown. */
  readyAt: number[];
  flasks: Record<Flask, number>;
  flaskReadyAt: Record<Flask, number>;
  gold: number;
  scout?: Scout;
}

export interface Spawner {
  id: number;
  node: LevelSpawner;
  team: number;
  /** Its units that are alive, or dead and not yet due to be replaced. */
  accounted: number;
  /** False while it has found no ground, which it may never do. */
  hasSpawned: boolean;
  /** When each of its dead is due to be replaced. */
  dueAt: number[];
  /** The group being filled: where it gathers, and how many it still lacks. */
  group: Point & { lacks: number };
}

export interface Station {
  node: LevelFurniture;
  /** The id of the unit that has reserved it, or 0. */
  holder: number;
}

export interface Label {
  id: number;
  node: LevelNode;
}

export interface Projectile extends Point {
  id: number;
  caster: number;
  team: number;
  from: Point;
  direction: Point;
  flown: number;
  ability: Ability;
}

export type Mark =
  | { shape: 'circle' | 'heal'; radius: number }
  | { shape: 'cone'; radius: number; toward: Point; degrees: number }
  | { shape: 'beam'; to: Point };

export type Effect = Point & Mark & { team: number; startedAt: number };

export interface Pickup extends Point {
  id: number;
  /** Its node's, unless it was dropped. */
  key?: string;
  kind: PickupKind;
  amount: number;
  /** It can be taken from this tick on, until `goneAt` if that is not 0. */
  readyAt: number;
  goneAt: number;
  respawnTicks: number;
}

export interface Building extends Point {
  id: number;
  /** Its node's. */
  key: string;
  /** Drawn from the seed, to settle ties. */
  lot: number;
  kind: BuildingKind;
  team: number | null;
  health: number;
  maxHealth: number;
  /** How far a capture has come, from 0 to 1, and whose it is. */
  capture: number;
  captor: number | null;
  /** The soldiers that it has yet to make, and the first tick on which it can make one. */
  queued: number;
  readyAt: number;
}

export type BuildingNews = 'buildingAttacked' | 'buildingLost' | 'buildingCaptured';

export interface Team {
  alive: number;
  kills: number;
  deaths: number;
  /** Whether it has ever had a unit, and a building. Losing all of them puts it out. */
  hadUnits: boolean;
  hadBuildings: boolean;
}

/** The cell that a crowd's flow field leads to, how far it spreads, and when it is next aimed. */
export interface Flow extends Point {
  reach: number;
  refreshAt: number;
}

/** Something that happened in the last tick, at a point. */
export type SimEvent = Point & { unit: number; team: number } & (
    | { type: 'cast'; ability: string }
    | { type: 'hit'; by: number; amount: number; left: number }
    | { type: 'death'; by: number }
    | { type: 'born' | 'gone' }
    | { type: 'pickup'; kind: PickupKind }
    | { type: 'station'; key: string }
    | {
        /** `team` is its owner, and `unit` the attacker or 0. */ type: BuildingNews;
        building: number;
      }
  );

/** Everything that decides what happens next. Positions are world units; nodes keep tiles. */
export interface SimState {
  tick: number;
  seed: string;
  /** Replaced when it changes, never edited, so snapshots share it. */
  config: SimConfig;
  random: RandomStates;
  /** Units, pickups, labels and all else take ids from this one counter. */
  nextId: number;

  bounds: Bounds;
  landscape: Pick<SimConfig['terrain'], 'plotUnits' | 'density'>;
  /** Each change to the map since it loaded. Replaced, never edited, so snapshots share it. */
  reshapes: readonly Reshape[];

  units: Units;
  freeSlots: number[];
  /** The slots of the dead that are still there, oldest first. */
  corpses: number[];
  /** By unit id. */
  placed: Map<number, LevelUnit>;
  gear: Map<number, Gear>;
  routes: Map<number, Route>;
  flows: Map<number, Flow>;
  /** The unit that following spawners and endless terrain centre on, and the way it last went. */
  player: number;
  heading: Point;

  spawners: Spawner[];
  stations: Station[];
  /** Replaced, never edited. */
  labels: readonly Label[];
  zones: LevelZone[];
  commanders: LevelCommander[];
  buildings: Building[];
  pickups: Pickup[];
  projectiles: Projectile[];
  effects: Effect[];
  events: SimEvent[];
  ships: Ship[];

  teams: Team[];
  winner: number | null;
  /** The tick at which a decided match stops, or 0. */
  endsAt: number;
}
