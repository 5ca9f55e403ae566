import type { Ability } from '../config/kits';
import { TICKS_PER_SECOND, type SimConfig } from '../config/schema';
import {
  RARITIES,
  ROLES,
  type LevelCommander,
  type LevelUnit,
  type PickupKind,
  type Rarity,
  type Role,
} from '../level';
import { abilitiesAt, bodyAt } from '../rules/bodies';
import { canCast } from '../rules/casts';
import type { Minds } from '../rules/minds';
import type { Terrain } from '../space/ground';
import type { Point } from '../space/points';
import type { Building, Flask, SimEvent } from '../state/state';
import { Intent } from '../state/units';
import type { World } from '../world';
import { scoutView, signsOf, type ScoutView, type Signs } from './scout-view';
import { troopsOf, type Troops } from './troops';

export interface UnitView extends Point {
  id: number;
  role: Role;
  team: number;
  rarity: Rarity;
  /** 0 for a corpse. */
  health: number;
  maxHealth: number;
  /** World units a second. */
  speed: number;
  /** How far it went in the last tick. */
  step: Point;
  facing: Point;
  /** The direction that it was last told to `move` in, while it still does; else 0, 0. */
  moving: Point;
  /** The id of the unit that it is after, or 0. */
  target: number;
  /** The state of its machine, if the sim runs one for it. */
  state?: string;
  /** The scene's node, for a unit that was placed there. */
  node?: LevelUnit;
}

export interface AbilityView {
  ability: Ability;
  slot: number;
  /** Ticks of cooldown left. */
  readyIn: number;
  /** Whether it would pass the cast gate now. */
  castable: boolean;
}

export interface GearView {
  kit: string;
  /** An index into `FORMS`. */
  form: number;
  mana: number;
  maxMana: number;
  abilities: AbilityView[];
  flasks: Record<Flask, { count: number; ready: boolean }>;
  gold: number;
  scout?: ScoutView;
}

export interface PickupView extends Point {
  id: number;
  kind: PickupKind;
  amount: number;
}

/** All that a controller may know, in world units. What it gives are copies. */
export interface Observation {
  readonly tick: number;
  readonly seed: string;
  readonly config: SimConfig;
  readonly terrain: Terrain;
  /** What happened in the last tick. */
  readonly events: readonly Readonly<SimEvent>[];
  /** The id of the unit that a person can take over, or 0. */
  readonly player: number;
  /** Undefined once its corpse is gone. */
  unit(id: number): UnitView | undefined;
  /** The living, of one team or of all. */
  units(team?: number): UnitView[];
  /** The ids of the living units that people and bots drive. */
  drivenIds(): number[];
  /** A team's living foes within `range` of a point, nearest first. */
  foesNear(team: number, at: Point, range: number, limit?: number): UnitView[];
  gear(id: number): GearView | undefined;
  /** Undefined unless the unit is alive. */
  signs(id: number): Signs | undefined;
  pickups(): PickupView[];
  /** Furniture that crew use, at its pivot. `holder` is the id of the unit that has it, or 0. */
  stations(): (Point & { key: string; name: string; holder: number })[];
  labels(): (Point & { id: number; name: string })[];
  buildings(): Building[];
  /** All the living at once, for those who decide for an army. */
  troops(): Troops;
  /** The scene's `Commander` nodes, as last edited. */
  readonly commanders: readonly Readonly<LevelCommander>[];
}

export class WorldObservation implements Observation {
  readonly #world: World;
  readonly #minds: Minds;

  constructor(world: World, minds: Minds) {
    this.#world = world;
    this.#minds = minds;
  }

  get tick() {
    return this.#world.state.tick;
  }

  get seed() {
    return this.#world.state.seed;
  }

  get config() {
    return this.#world.config;
  }

  get terrain(): Terrain {
    return this.#world.ground;
  }

  get events() {
    return this.#world.state.events;
  }

  get player() {
    return this.#world.state.player;
  }

  unit(id: number) {
    const slot = this.#world.slotOfId.get(id);
    return slot === undefined ? undefined : this.#view(slot);
  }

  units(team?: number) {
    const { census, units } = this.#world;
    const { slots, count } = census.living();
    const views: UnitView[] = [];
    for (let index = 0; index < count; index++) {
      if (team === undefined || units.team[slots[index]] === team)
        views.push(this.#view(slots[index]));
    }
    return views;
  }

  drivenIds() {
    return [...this.#world.state.gear.keys()].filter((id) => this.#world.livingSlot(id) >= 0);
  }

  foesNear(team: number, at: Point, range: number, limit?: number) {
    return this.#world.census
      .foesNear(team, at.x, at.y, range, limit)
      .map((slot) => this.#view(slot));
  }

  gear(id: number): GearView | undefined {
    const { state, slotOfId } = this.#world;
    const gear = state.gear.get(id);
    const unitSlot = slotOfId.get(id);
    if (!gear || unitSlot === undefined) return undefined;
    const flask = (kind: Flask) => ({
      count: gear.flasks[kind],
      ready: state.tick >= gear.flaskReadyAt[kind],
    });
    return {
      kit: gear.kit,
      form: gear.form,
      mana: gear.mana,
      maxMana: bodyAt(this.#world, unitSlot).mana,
      abilities: abilitiesAt(this.#world, unitSlot).map((ability, slot) => ({
        ability,
        slot,
        readyIn: Math.max(0, gear.readyAt[slot] - state.tick),
        castable: canCast(gear, slot, ability, state.tick),
      })),
      flasks: { health: flask('health'), mana: flask('mana') },
      gold: gear.gold,
      scout: gear.scout && scoutView(gear.scout),
    };
  }

  signs(id: number) {
    const slot = this.#world.livingSlot(id);
    return slot < 0 ? undefined : signsOf(this.#world, slot);
  }

  pickups() {
    const { pickups, tick } = this.#world.state;
    return pickups
      .filter(({ readyAt }) => readyAt <= tick)
      .map(({ id, kind, amount, x, y }) => ({ id, kind, amount, x, y }));
  }

  stations() {
    return this.#world.state.stations.map(({ node, holder }) => ({
      key: node.key,
      name: node.name,
      holder,
      ...this.#world.fromTiles(node),
    }));
  }

  labels() {
    return this.#world.state.labels.map(({ id, node }) => ({
      id,
      name: node.name,
      ...this.#world.fromTiles(node),
    }));
  }

  buildings() {
    return this.#world.state.buildings.map((building) => ({ ...building }));
  }

  troops() {
    return troopsOf(this.#world);
  }

  get commanders() {
    return this.#world.state.commanders;
  }

  #view(slot: number): UnitView {
    const { units, placed } = this.#world.state;
    const x = units.x[slot];
    const y = units.y[slot];
    const isHeld = units.intent[slot] === Intent.Direction;
    return {
      id: units.id[slot],
      role: ROLES[units.role[slot]],
      team: units.team[slot],
      rarity: RARITIES[units.rarity[slot]],
      x,
      y,
      health: units.health[slot],
      maxHealth: units.maxHealth[slot],
      speed: units.stride[slot] * TICKS_PER_SECOND,
      step: { x: x - units.lastX[slot], y: y - units.lastY[slot] },
      facing: { x: units.faceX[slot], y: units.faceY[slot] },
      moving: isHeld ? { x: units.goalX[slot], y: units.goalY[slot] } : { x: 0, y: 0 },
      target: units.target[slot],
      state: this.#minds.memoFor(units.role[slot])?.names[units.mindState[slot]],
      node: placed.get(units.id[slot]),
    };
  }
}
