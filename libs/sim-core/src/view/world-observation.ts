import { TICKS_PER_SECOND } from '../config/schema';
import { RARITIES, ROLES } from '../level';
import { abilitiesAt, bodyAt } from '../rules/bodies';
import { canCast } from '../rules/casts';
import type { Minds } from '../rules/minds';
import { zonesOf } from '../rules/zones';
import type { Terrain } from '../space/ground';
import { distanceBetween, type Point } from '../space/points';
import type { Flask } from '../state/state';
import { Intent } from '../state/units';
import type { World } from '../world';
import { indexOfLabels, labelView, pickupView, withId } from './fixtures';
import type { GearView, Observation, UnitView } from './observation';
import { scoutView, signsOf } from './scout-view';
import { troopsOf } from './troops';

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

  pickups(near?: { at: Point; range: number }) {
    const { pickups, state } = this.#world;
    const found = near
      ? pickups
          .around(near.at.x, near.at.y, near.range)
          .filter((each) => distanceBetween(each, near.at) <= near.range)
      : state.pickups;
    return found.filter(({ readyAt }) => readyAt <= state.tick).map(pickupView);
  }

  pickup(id: number) {
    const pickup = withId(this.#world.state.pickups, id);
    return pickup && pickup.readyAt <= this.tick ? pickupView(pickup) : undefined;
  }

  stations() {
    return this.#world.state.stations.map(({ node, holder }) => ({
      key: node.key,
      name: node.name,
      holder,
      ...this.#world.fromTiles(node),
    }));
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

  buildings() {
    return this.#world.state.buildings.map((building) => ({ ...building }));
  }

  building(id: number) {
    const building = withId(this.#world.state.buildings, id);
    return building && { ...building };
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
