import type { FlowField, NavGrid } from '@isorama/nav';
import type { SimConfig } from './config/schema';
import type { Level } from './level';
import type { Blow } from './rules/blows';
import { Buckets } from './space/buckets';
import { Census } from './space/census';
import type { Ground } from './space/ground';
import { Places } from './space/places';
import { scaled, type Point } from './space/points';
import { Holdings } from './state/holdings';
import { RandomStreams, type Random } from './state/random';
import type { SimState } from './state/state';
import type { Units } from './state/units';

/** What the rules work on: the state, and indexes that can always be made again from it. */
export class World {
  readonly census = new Census(() => this.state.units);
  readonly crowd = new Buckets();
  readonly pickups = new Places(() => this.state.pickups);
  readonly buildings = new Places(() => this.state.buildings);
  readonly holdings = new Holdings(() => this.state.stations);
  /** Those struck on this tick, which have yet to land. It is empty between ticks. */
  readonly blows: Blow[] = [];
  readonly slotOfId = new Map<number, number>();
  /** By the id of the unit that they lead to, with what each was built from. */
  readonly flowFields = new Map<number, { field: FlowField; grid: NavGrid; builtFrom: string }>();
  private streams: RandomStreams;

  constructor(
    readonly level: Level,
    public state: SimState,
    public ground: Ground,
  ) {
    this.streams = new RandomStreams(state.seed, state.random);
    this.adopt(state);
  }

  get config(): SimConfig {
    return this.state.config;
  }

  /** Its arrays are replaced when it grows, so read it again after adding a unit. */
  get units(): Units {
    return this.state.units;
  }

  /** Takes over a state. The caller makes the ground agree with it. */
  adopt(state: SimState): void {
    this.state = state;
    this.streams = new RandomStreams(state.seed, state.random);
    this.ground.movement = state.config.movement;
    this.census.membersChanged();
    this.flowFields.clear();
    this.blows.length = 0;
    this.slotOfId.clear();
    const { id, size } = state.units;
    for (let slot = 0; slot < size; slot++) if (id[slot] !== 0) this.slotOfId.set(id[slot], slot);
  }

  /** The state, with the random streams written back into it. */
  settledState(): SimState {
    this.state.random = this.streams.save();
    return this.state;
  }

  random(stream: string): Random {
    return this.streams.stream(stream);
  }

  takeId(): number {
    return this.state.nextId++;
  }

  /** The slot of a living unit, or −1. */
  livingSlot(id: number): number {
    const slot = this.slotOfId.get(id);
    return slot !== undefined && this.units.health[slot] > 0 ? slot : -1;
  }

  positionOf(slot: number): Point {
    return { x: this.units.x[slot], y: this.units.y[slot] };
  }

  /** Who and where a unit is, as events give it. */
  subject(slot: number): Point & { unit: number; team: number } {
    const { id, team, x, y } = this.units;
    return { unit: id[slot], team: team[slot], x: x[slot], y: y[slot] };
  }

  fromTiles(point: Point): Point {
    return scaled({ x: point.x + 0, y: point.y + 0 }, this.level.tileUnits);
  }
}
