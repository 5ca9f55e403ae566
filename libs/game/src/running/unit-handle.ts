import { Cell } from '@isorama/nav';
import { giveItem, itemsOf, setRoute } from '@isorama/packs';
import {
  didYouMean,
  Driver,
  face,
  followTarget,
  goTo,
  InputError,
  Intent,
  lengthOf,
  pickName,
  playAnimation,
  relocate,
  setTarget,
  stand,
  TICKS_PER_SECOND,
  type Point,
  noteFaster,
  wakeAll,
} from '@isorama/sim-core';
import type { Data, Thing, Unit } from '../api/things';
import { healthOf, numberOf, pointOf, waitOf, wrongArgument } from './arguments';
import type { RoleKind } from './catalogue';
import { NodeHandle } from './node-handle';
import type { Registry } from './registry';
import { Errand, type GameWorld } from './state';

const NO_PROPERTIES = Object.freeze({});
const TOP_SPEED = 5000;

/** A unit, as a game's code sees it. It reads the columns, and holds only what is slow to find. */
export class UnitHandle implements Unit {
  readonly #registry: Registry;
  readonly #world: GameWorld;
  readonly #slot: number;
  readonly #id: number;
  readonly #kind: RoleKind | undefined;
  /** The world's own, kept at hand so that each getter is small enough for an engine to inline. */
  #units: GameWorld['units'];
  #properties: Data | undefined;
  #state: Data | undefined;

  constructor(registry: Registry, slot: number) {
    this.#registry = registry;
    this.#world = registry.world;
    this.#units = registry.world.units;
    this.#slot = slot;
    this.#id = registry.world.units.id[slot];
    this.#kind = registry.catalogue.roles.get(this.role);
  }

  static kindOf(unit: UnitHandle): RoleKind | undefined {
    return unit.#kind;
  }

  /** Call when the world has replaced its columns with longer ones. */
  static refresh(unit: UnitHandle): void {
    unit.#units = unit.#world.units;
  }

  get id() {
    return this.#id;
  }

  get name() {
    return this.#world.state.placed.get(this.#id)?.name ?? '';
  }

  get role() {
    return this.#world.roles[this.#units.role[this.#slot]].name;
  }

  get team() {
    return this.#units.team[this.#slot];
  }

  get x() {
    return this.#units.x[this.#slot];
  }

  get y() {
    return this.#units.y[this.#slot];
  }

  get floor() {
    return this.#units.floor[this.#slot];
  }

  get position(): Point {
    return this.#world.positionOf(this.#slot);
  }

  get health() {
    return this.#units.health[this.#slot];
  }

  get maxHealth() {
    return this.#units.maxHealth[this.#slot];
  }

  set maxHealth(most: number) {
    const { units } = this.#registry.changing();
    const share = this.health / this.maxHealth;
    units.maxHealth[this.#slot] = healthOf('A maxHealth', most);
    units.health[this.#slot] = share * most;
  }

  get speed() {
    return this.#units.stride[this.#slot] * TICKS_PER_SECOND;
  }

  set speed(speed: number) {
    const world = this.#registry.changing();
    const { units } = world;
    const stride = numberOf('A speed', speed, TOP_SPEED) / TICKS_PER_SECOND;
    if (stride !== units.stride[this.#slot]) units.coast[this.#slot] = 0;
    if (stride > units.stride[this.#slot]) noteFaster(world, this.#slot);
    units.stride[this.#slot] = stride;
  }

  get facing() {
    const { faceX, faceY } = this.#units;
    return { x: faceX[this.#slot], y: faceY[this.#slot] };
  }

  get moved() {
    const { x, y, lastX, lastY } = this.#units;
    const slot = this.#slot;
    return lengthOf(x[slot] - lastX[slot], y[slot] - lastY[slot]);
  }

  get arrived() {
    const { errand, intent, barred } = this.#units;
    const slot = this.#slot;
    if (errand[slot] !== Errand.Underway) return errand[slot] === Errand.None;
    return intent[slot] === Intent.Stand && barred[slot] === 0;
  }

  get items() {
    return itemsOf(this.#world, this.#id);
  }

  give(item: string, amount = 1): void {
    if (typeof item !== 'string') throw wrongArgument('The item', item, 'a name');
    if (!Number.isSafeInteger(amount)) throw wrongArgument('The amount', amount, 'a whole number');
    if (this.health > 0) giveItem(this.#registry.changing(), this.#id, item, amount);
  }

  patrol(route: Thing | null | undefined): void {
    const isRoute = route instanceof NodeHandle && route.class === 'Route';
    if (route && !isRoute) throw wrongArgument('The route', route, 'a Route');
    if (this.health > 0)
      setRoute(
        this.#registry.changing(),
        this.#slot,
        isRoute ? NodeHandle.keyOf(route) : undefined,
      );
  }

  get blocked() {
    return this.#units.barred[this.#slot] !== 0;
  }

  get isDriven() {
    return this.#units.driver[this.#slot] !== Driver.Sim;
  }

  get properties(): Data {
    return (this.#properties ??= this.#readProperties());
  }

  get state(): Data {
    if (this.#state) return this.#state;
    const { unitStates } = this.#world.state;
    const known = unitStates.get(this.#id);
    if (!known && this.#registry.isDrawing) return {};
    unitStates.set(this.#id, (this.#state = known ?? this.#registry.firstState(this.#kind, this)));
    return this.#state;
  }

  set state(state: Data) {
    this.#registry.changing().state.unitStates.set(this.#id, (this.#state = state));
  }

  isIn(state: string): boolean {
    const units = this.#units;
    const { states = [], initial = 0 } = this.#world.memoOfRole(units.role[this.#slot]) ?? {};
    // A machine that has not had its first tick is about to be in its initial state.
    const now = states.at(units.mindState[this.#slot]) ?? states.at(initial);
    if (!this.isDriven && now?.paths.includes(state)) return true;
    if (states.some(({ paths }) => paths.includes(state))) return false;
    const names = states.map(({ name }) => name);
    throw new InputError(
      `A ${this.role} has no state "${state}".${didYouMean(String(state), names)}`,
    );
  }

  goTo(point: Point | null | undefined, pace = 1): void {
    if (point === null || point === undefined) return this.stop();
    const world = this.#registry.changing();
    if (this.health <= 0) return;
    const { ground, units } = world;
    const wanted = ground.footing(pointOf('The goal of goTo', point));
    // A goal in a wall, or too near one to stand on, could never be reached.
    const isSlow = ground.kindAt(wanted.x, wanted.y, wanted.floor) === Cell.Slow;
    const goal = isSlow ? ground.inset(wanted) : (ground.nearestOpen(wanted) ?? wanted);
    const slot = this.#slot;
    const share = Math.fround(numberOf('A pace', pace, 1));
    units.errand[slot] = Errand.Underway;
    // Asking again on every tick must not make it look for its way again.
    const isSame =
      units.goalX[slot] === goal.x &&
      units.goalY[slot] === goal.y &&
      units.goalFloor[slot] === (goal.floor ?? 0);
    const isOnIt = units.intent[slot] === Intent.GoTo || units.barred[slot] !== 0;
    if (!(isSame && isOnIt && units.pace[slot] === share)) goTo(world, slot, goal, share);
  }

  follow(other: Thing): void {
    const world = this.#registry.changing();
    const { units } = world;
    const [slot, target] = [this.#slot, this.#registry.slotOf('The unit to follow', other)];
    if (this.health <= 0 || target < 0) return this.stop();
    if (units.intent[slot] === Intent.Follow && units.target[slot] === other.id) return;
    units.errand[slot] = Errand.Abandoned;
    setTarget(units, slot, target);
    followTarget(world, slot);
  }

  stop(): void {
    const world = this.#registry.changing();
    world.units.errand[this.#slot] = this.arrived ? Errand.None : Errand.Abandoned;
    stand(world, this.#slot);
  }

  face(point: Point): void {
    const { x, y } = pointOf('The point to face', point);
    face(this.#registry.changing().units, this.#slot, x, y);
  }

  play(animation: string | null): void {
    if (animation !== null && (typeof animation !== 'string' || animation === ''))
      throw wrongArgument('An animation', animation, 'a name or null');
    playAnimation(this.#registry.changing(), this.#slot, animation);
  }

  teleport(point: Point): void {
    const world = this.#registry.changing();
    const { units } = world;
    const slot = this.#slot;
    relocate(world, slot, pointOf('The point to go to', point));
    // It did not cross what lies between, and must look at its way again.
    units.lastX[slot] = units.x[slot];
    units.lastY[slot] = units.y[slot];
    if (units.intent[slot] >= Intent.GoTo) units.remaining[slot] = -1;
    wakeAll(units);
  }

  emit(signal: string, data?: Data): void {
    this.#registry.emit(
      pickName(`The signal of a ${this.role}`, signal, this.#kind?.signals ?? []),
      data,
      this,
    );
  }

  send(signal: string, data?: Data): void {
    this.#registry.send(signal, data, [this.#id]);
  }

  after(ticks: number, signal: string, data?: Data): number {
    return this.#registry.send(signal, data, [this.id], waitOf(ticks));
  }

  do(action: string, params?: unknown): void {
    const world = this.#registry.changing();
    const { actions = {} } = world.roles[world.units.role[this.#slot]];
    const name = pickName(`The action of a ${this.role}`, action, Object.keys(actions));
    // The action may change its context.
    world.units.isIdle[this.#slot] = 0;
    const context = world.state.mindNotes[this.#slot]?.context ?? {};
    actions[name](world, this.#slot, { context, event: { type: 'do' } }, params);
  }

  toJSON() {
    return { id: this.#id, role: this.role, ...this.position };
  }

  #readProperties(): Data {
    if (!this.#kind) return NO_PROPERTIES;
    const world = this.#world;
    const { placed, spawners, unitProperties } = world.state;
    const spawner = world.units.spawner[this.#slot];
    const node = placed.get(this.#id) ?? spawners.find(({ id }) => id === spawner)?.node;
    const written = unitProperties.get(this.#id) ?? node?.properties ?? NO_PROPERTIES;
    return this.#registry.valuesOf(this.#kind.schema, written, node ?? `A new ${this.role}`);
  }
}
