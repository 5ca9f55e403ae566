import { TICKS_PER_SECOND } from '../config/time';
import type { Minds } from '../rules/minds';
import { flightOf } from '../rules/stairs';
import { zonesOf } from '../rules/zones';
import type { Terrain } from '../space/terrain';
import type { WorldPoint } from '../space/points';
import { ANY_FLOOR, Driver, Intent, type Units } from '../state/units';
import type { World } from '../world';
import { indexOfLabels, labelView } from './labels';
import type { CoreObservation, CoreUnitView } from './observation';
import { troopsOf } from './troops';

function heldDirectionOf({ goalX, goalY, goalFloor }: Units, slot: number): WorldPoint {
  const [x, y, floor] = [goalX[slot], goalY[slot], goalFloor[slot]];
  return floor === ANY_FLOOR ? { x, y } : { x, y, floor };
}

type Getter = (this: WorldObservation) => unknown;

export class WorldObservation implements CoreObservation {
  readonly #world: World;
  readonly #minds: Minds;
  readonly #describers;
  /** The packs' own, by name. */
  readonly #getters: Record<string, () => unknown> = {};
  /** With getters of its own, each match's observation would be a slow dictionary to the engine. */
  static readonly #sharedGetters = new Map<string, Getter>();

  constructor(world: World, minds: Minds) {
    this.#world = world;
    this.#minds = minds;
    const { packs } = world.rules;
    this.#describers = packs.flatMap(({ describeUnit }) => describeUnit ?? []);
    for (const pack of packs) {
      const members = Object.getOwnPropertyDescriptors(pack.observe?.(world, this) ?? {});
      for (const [name, member] of Object.entries(members)) {
        if (member.get) member.get = this.#shared(name, member.get);
        Object.defineProperty(this, name, member);
      }
    }
  }

  #shared(name: string, own: () => unknown): Getter {
    this.#getters[name] = own;
    const known = WorldObservation.#sharedGetters;
    const getter: Getter =
      known.get(name) ??
      function () {
        return this.#getters[name]();
      };
    known.set(name, getter);
    return getter;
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

  get endless() {
    return !this.#world.level.grid;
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
    const views: CoreUnitView[] = [];
    for (let index = 0; index < count; index++) {
      if (team === undefined || units.team[slots[index]] === team)
        views.push(this.#view(slots[index]));
    }
    return views;
  }

  drivenIds() {
    return this.#world.state.drivable.filter((id) => this.isDriven(id));
  }

  isDriven(id: number) {
    const slot = this.#world.livingSlot(id);
    return slot >= 0 && this.#world.units.driver[slot] !== Driver.Sim;
  }

  actionsOf(id: number) {
    const { roles, units } = this.#world;
    const slot = this.#world.livingSlot(id);
    return slot < 0 ? [] : Object.keys(roles[units.role[slot]].actions ?? {});
  }

  foesNear(team: number, at: WorldPoint, range: number, limit?: number) {
    return this.#world.foesNear(team, at, range, limit).map((slot) => this.#view(slot));
  }

  foesOnAnyFloor(team: number, { x, y }: WorldPoint, range: number, limit?: number) {
    return this.#world.census.foesNear(team, x, y, range, limit).map((slot) => this.#view(slot));
  }

  labels(name?: string) {
    const { labels } = this.#world.state;
    const found = name === undefined ? labels : (indexOfLabels(labels).byName.get(name) ?? []);
    return found.map((label) => labelView(this.#world, label));
  }

  label(id: number) {
    const label = indexOfLabels(this.#world.state.labels).byId.get(id);
    return label && labelView(this.#world, label);
  }

  zones() {
    return zonesOf(this.#world);
  }

  troops() {
    return troopsOf(this.#world);
  }

  #view(slot: number): CoreUnitView {
    const { units, placed } = this.#world.state;
    const x = units.x[slot];
    const y = units.y[slot];
    const isHeld = units.intent[slot] === Intent.Direction;
    const role = this.#world.roles[units.role[slot]];
    const view = {
      id: units.id[slot],
      role: role.name,
      baseRole: role.base,
      team: units.team[slot],
      x,
      y,
      floor: units.floor[slot],
      onStairs: units.flight[slot] !== 0,
      flight: units.flight[slot] === 0 ? undefined : flightOf(this.#world, slot),
      health: units.health[slot],
      maxHealth: units.maxHealth[slot],
      speed: units.stride[slot] * TICKS_PER_SECOND,
      step: { x: x - units.lastX[slot], y: y - units.lastY[slot] },
      facing: { x: units.faceX[slot], y: units.faceY[slot] },
      moving: isHeld ? heldDirectionOf(units, slot) : { x: 0, y: 0 },
      target: units.target[slot],
      state: this.#minds.memoAt(slot)?.names[units.mindState[slot]],
      node: placed.get(units.id[slot]),
    };
    for (const describe of this.#describers) describe(this.#world, slot, view);
    return view;
  }
}
