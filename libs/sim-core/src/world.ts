import type { Floors, FlowFieldAcross } from '@isorama/nav';
import type { CoreConfig } from './config/core';
import { pointOn, type CoreLevel, type TilePoint } from './level';
import type { MindMemo } from './machines/memo';
import type { RoleEntry } from './packs/role';
import type { Rules } from './packs/rules';
import { Buckets } from './space/buckets';
import { Census } from './space/census';
import type { Ground } from './space/ground';
import { scaled, type Point, type WorldPoint } from './space/points';
import { RandomStreams, type Random } from './state/random';
import type { BaseEvent, CoreState } from './state/state';
import type { Units } from './state/units';

/**
 * What the rules work on: the state, and indexes that can always be made again from it. Packs add
 * to its `state`, `config`, `units` and `level`, and give it indexes of their own.
 */
export class World {
  readonly census = new Census(() => this.state.units);
  readonly crowd = new Buckets();
  readonly roles: readonly RoleEntry[];
  readonly slotOfId = new Map<number, number>();
  /** By the id of the unit that they lead to, with what each was built from. */
  readonly flowFields = new Map<
    number,
    { field: FlowFieldAcross; nav: Floors; builtFrom: string }
  >();
  /** The machine that runs for a role, if one does. */
  memoOfRole: (role: number) => MindMemo | undefined = () => undefined;
  private streams: RandomStreams;

  constructor(
    readonly rules: Rules,
    readonly level: CoreLevel,
    public state: CoreState,
    public ground: Ground,
  ) {
    this.roles = rules.roles;
    this.streams = new RandomStreams(state.seed, state.random);
    this.adopt(state);
  }

  get config(): CoreConfig {
    return this.state.config;
  }

  /** Its arrays are replaced when it grows, so read it again after adding a unit. */
  get units(): Units {
    return this.state.units;
  }

  /** Takes over a state. The caller makes the ground agree with it. */
  adopt(state: CoreState): void {
    this.state = state;
    this.streams = new RandomStreams(state.seed, state.random);
    this.ground.movement = state.config.movement;
    this.census.membersChanged();
    this.flowFields.clear();
    // What its sensors last read is not part of the state.
    state.units.isIdle.fill(0);
    this.slotOfId.clear();
    const { id, size } = state.units;
    for (let slot = 0; slot < size; slot++) if (id[slot] !== 0) this.slotOfId.set(id[slot], slot);
    for (const pack of this.rules.packs) Object.assign(this, pack.indexes?.(this));
  }

  /** The state, with the random streams written back into it. */
  settledState(): CoreState {
    this.state.random = this.streams.save();
    return this.state;
  }

  random(stream: string): Random {
    return this.streams.stream(stream);
  }

  /** Tells controllers, the debugger and playtests of something that has happened in this tick. */
  announce<Event extends BaseEvent>(event: Event): void {
    this.state.events.push(event);
  }

  takeId(): number {
    return this.state.nextId++;
  }

  /** The slot of a living unit, or −1. */
  livingSlot(id: number): number {
    const slot = this.slotOfId.get(id);
    return slot !== undefined && this.units.health[slot] > 0 ? slot : -1;
  }

  positionOf(slot: number): WorldPoint {
    const { x, y, floor } = this.units;
    return pointOn(x[slot], y[slot], floor[slot]);
  }

  /** Where it began the tick, but on the floor where it is now. */
  lastPositionOf(slot: number): WorldPoint {
    const { lastX, lastY, floor } = this.units;
    return pointOn(lastX[slot], lastY[slot], floor[slot]);
  }

  homeOf(slot: number): WorldPoint {
    const { homeX, homeY, homeFloor } = this.units;
    return pointOn(homeX[slot], homeY[slot], homeFloor[slot]);
  }

  setHome(slot: number, { x, y, floor = 0 }: WorldPoint): void {
    const { homeX, homeY, homeFloor } = this.units;
    homeX[slot] = x;
    homeY[slot] = y;
    homeFloor[slot] = floor;
  }

  /** Where it is finding its way to, if it is. */
  goalOf(slot: number): WorldPoint {
    const { goalX, goalY, goalFloor } = this.units;
    return pointOn(goalX[slot], goalY[slot], goalFloor[slot]);
  }

  isOnFloorOf(slot: number, at: Point): boolean {
    return this.units.floor[slot] === (at.floor ?? 0);
  }

  /** Whether no wall and no floor lies between two units. */
  sees(slot: number, other: number): boolean {
    return this.ground.seesBetween(this.units, slot, other);
  }

  /** Whether a unit is on the floor of a point, or else in sight of it. */
  isOpenTo(slot: number, at: WorldPoint): boolean {
    return this.ground.isOpenTo(this.units, slot, at);
  }

  /** The slots of a team's living foes within `range` of a point and open to it, nearest first. */
  foesNear(team: number, at: WorldPoint, range: number, limit?: number): number[] {
    const accepts = this.ground.isFlat ? undefined : (foe: number) => this.isOpenTo(foe, at);
    return this.census.foesNear(team, at.x, at.y, range, limit, accepts);
  }

  /** Who and where a unit is, as events give it. */
  subject(slot: number): WorldPoint & { unit: number; team: number } {
    const { id, team, x, y, floor } = this.units;
    const subject = { unit: id[slot], team: team[slot], x: x[slot], y: y[slot] };
    return floor[slot] === 0 ? subject : Object.assign(subject, { floor: floor[slot] });
  }

  fromTiles(point: TilePoint): WorldPoint {
    return scaled(pointOn(point.x + 0, point.y + 0, point.floor), this.level.tileUnits);
  }
}
