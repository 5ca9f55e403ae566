import type { SimConfig, SimEvent } from '@isorama/packs';
import {
  addUnit,
  cancelSignal,
  CELL_KINDS,
  distanceBetween,
  distanceSquared,
  endLife,
  endMatch,
  heal,
  hurt,
  InputError,
  isInRing,
  isSameFloor,
  lengthOf,
  MAX_SPAWNED,
  NAV_KINDS,
  pickName,
  pointAt,
  pointOn,
  record,
  reshape,
  scaled,
  showMark,
  type CellKind,
  type NavKind,
  type Point,
} from '@isorama/sim-core';
import { z } from 'zod';
import type { Data, Node, Thing } from '../api/things';
import type { Sight, SpawnOptions } from '../api/world';
import {
  directionOf,
  frozenCopyOf,
  healthOf,
  listOf,
  nameOf,
  numberOf,
  pointOf,
  teamOf,
  waitOf,
  wrongArgument,
} from './arguments';
import { startNewcomers } from './hooks';
import { NodeHandle } from './node-handle';
import { writeValues } from './properties';
import type { Registry } from './registry';
import { UnitHandle } from './unit-handle';

/** What calls cost, in steps, so that a loop of slow ones is stopped about as soon as any other. */
const SIGHT_STEPS = 10;
const BIRTH_STEPS = 100;
const SEARCH_STEPS = 500;
const MAX_NODES = 200_000;
const NOTHING = z.object({});

type Type = string | object;

/** The `world` that a game's code is given. `World` says what each member does. */
export class WorldHandle {
  readonly #registry: Registry;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  get tick() {
    return this.#registry.world.state.tick;
  }

  get state(): Data {
    return (this.#registry.world.state.game ??= this.#registry.firstGameState(this.settings));
  }

  set state(state: Data) {
    this.#registry.changing().state.game = state;
  }

  get settings(): Data {
    return frozenCopyOf(this.#registry.world.config).game ?? {};
  }

  get config() {
    return frozenCopyOf(this.#registry.world.config) as SimConfig;
  }

  get tileUnits() {
    return this.#registry.world.level.tileUnits;
  }

  get events() {
    return this.#registry.world.state.events as SimEvent[];
  }

  get player() {
    return this.#registry.unitWithId(this.#registry.world.state.player);
  }

  random(): number {
    return this.#registry.changing().random('game')();
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return listOf('What to pick from', items)[Math.floor(this.random() * items.length)];
  }

  nodes(type: Type) {
    return this.#copy(this.#registry.nodesOf(this.#registry.catalogue.classOf(type)));
  }

  units(role?: Type) {
    const registry = this.#registry;
    return this.#copy(
      registry.livingUnits(role === undefined ? role : registry.catalogue.roleOf(role)),
    );
  }

  unitsNear(point: Point, range: number, role?: Type) {
    const registry = this.#registry;
    const at = pointOf('The point', point);
    const { world } = registry;
    const { units, census } = world;
    const wanted = this.#rolesLike(role);
    const { slots, count } = census.livingAround(at, numberOf('The range', range));
    registry.spend(count);
    const near: number[] = [];
    const squaredTo = (slot: number) => distanceSquared(units, slot, at.x, at.y);
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (squaredTo(slot) > range * range || (wanted && !wanted[units.role[slot]])) continue;
      if (world.isOpenTo(slot, at)) near.push(slot);
    }
    near.sort((a, b) => squaredTo(a) - squaredTo(b) || units.lot[a] - units.lot[b]);
    return near.map((slot) => registry.unitAt(slot));
  }

  nearest<Item extends Point>(point: Point, items: readonly Item[], range = Infinity) {
    this.#registry.spend(listOf('What to look among', items).length);
    let least = numberOf('The range', range);
    let found: Item | undefined;
    for (const item of items) {
      const distance = this.distance(point, item);
      if (distance < least || (distance === least && !found)) [least, found] = [distance, item];
    }
    return found;
  }

  unit(id: number, role?: Type) {
    const registry = this.#registry;
    const wanted = this.#rolesLike(role);
    const slot = registry.world.livingSlot(id);
    const fits = slot >= 0 && (!wanted || wanted[registry.world.units.role[slot]]);
    return fits ? registry.unitAt(slot) : undefined;
  }

  node(id: number, type?: Type) {
    const wanted = type === undefined ? undefined : this.#registry.catalogue.classOf(type);
    const node = this.#registry.nodeWithId(id);
    return wanted === undefined || node?.class === wanted ? node : undefined;
  }

  canSee(from: Point, to: Point, sight?: Sight): boolean {
    const centre = pointOf('The one who looks', from);
    const seen = pointOf('What is looked for', to);
    if (sight) {
      const { range: outer = Infinity, degrees = 360 } = sight;
      if (distanceBetween(centre, seen) > numberOf('The range', outer)) return false;
      const facing = sight.facing ?? (from as Sight).facing;
      const heading = numberOf('The degrees', degrees) < 360 ? directionOf(facing) : undefined;
      if (!isInRing(seen, { centre, inner: 0, outer, heading, degrees })) return false;
    }
    this.#registry.spend(SIGHT_STEPS);
    return this.#registry.world.ground.canSee(centre, seen);
  }

  distance(from: Point, to: Point): number {
    // Sensors call this for every unit on every tick, so its arguments are checked only if it fails.
    const { ground } = this.#registry.world;
    if (from && to && (ground.isFlat || isSameFloor(from, to))) {
      const distance = lengthOf(from.x - to.x, from.y - to.y);
      if (distance >= 0) return distance;
    }
    return ground.distance(pointOf('The first point', from), pointOf('The second point', to));
  }

  distanceOnFoot(from: Point, to: Point): number {
    const { ground } = this.#registry.world;
    const way = this.path(from, to);
    return way
      ? way.reduce((sum, at, index) => sum + ground.costOfLeg(way[index - 1] ?? at, at), 0)
      : Infinity;
  }

  path(from: Point, to: Point): Point[] | undefined {
    const { ground } = this.#registry.world;
    const [start, end] = [pointOf('The start', from), pointOf('The end', to)];
    this.#registry.spend(SEARCH_STEPS);
    const corners = ground.canWalk(start, end) ? [] : ground.path(start, end);
    return corners && [start, ...corners.slice(1, -1), end];
  }

  cellAt(point: Point): Point {
    const { ground } = this.#registry.world;
    return ground.centreOf(ground.cellOf(pointOf('The point', point)));
  }

  navAt(point: Point): CellKind {
    const { x, y, floor } = pointOf('The point', point);
    return CELL_KINDS[this.#registry.world.ground.kindAt(x, y, floor)];
  }

  setNav(where: Point | Node, kind: NavKind): void {
    const world = this.#registry.changing();
    const floor = world.ground.on(pointOf('The point', where).floor);
    const value = NAV_KINDS.indexOf(pickName('The nav', kind, NAV_KINDS));
    const cells = this.#cellsOf(where).flatMap(({ x, y }) =>
      floor.has(x, y) && floor.grid.get(x, y) !== value ? [x, y, value] : [],
    );
    if (cells.length > 0) this.#registry.spend(SEARCH_STEPS + world.units.size);
    reshape(world, { floor: floor.number, cells });
  }

  spawn(type: Type, at: Point, { team, health, speed, properties }: SpawnOptions = {}) {
    const registry = this.#registry;
    const world = registry.changing();
    registry.spend(BIRTH_STEPS);
    if (world.slotOfId.size >= MAX_SPAWNED)
      throw new InputError(`A game can have ${MAX_SPAWNED} units at most.`);
    const role = world.rules.roleIndex(registry.catalogue.roleOf(type));
    const { name, team: usual } = world.roles[role];
    const schema = registry.catalogue.roles.get(name)?.schema ?? NOTHING;
    const written = properties && writeValues(schema, properties, `A ${name}`);
    const wanted = pointOf('The place to spawn', at);
    const slot = addUnit(world, {
      role,
      team: teamOf(team) ?? usual,
      at: world.ground.nearestOpen(wanted) ?? wanted,
      health: health === undefined ? health : healthOf('Its health', health),
      speed: speed === undefined ? speed : numberOf('Its speed', speed, 5000),
    });
    const { reinforced } = world.state;
    if (!reinforced.includes(world.units.team[slot])) reinforced.push(world.units.team[slot]);
    if (written) world.state.unitProperties.set(world.units.id[slot], written);
    startNewcomers(registry);
    return registry.unitAt(slot);
  }

  addNode(type: Type, at: Point, given?: Data) {
    const registry = this.#registry;
    const { state, ground } = registry.changing();
    registry.spend(BIRTH_STEPS);
    if (state.nodes.length >= MAX_NODES)
      throw new InputError(`A game can have ${MAX_NODES} nodes at most.`);
    const name = registry.catalogue.classOf(type);
    const kind = registry.catalogue.nodes.get(name);
    if (!kind) throw new InputError(`A game can add only its own nodes, and not a ${name}.`);
    const place = pointOf('The place of a node', at);
    const properties = writeValues(kind.schema, given, `A ${name}`);
    const tile = scaled(place, ground.cellsPerUnit);
    const node = registry.addNode({ key: '', name: '', class: name, ...tile, properties }, place);
    startNewcomers(registry);
    return node;
  }

  remove(thing: Thing): void {
    const world = this.#registry.changing();
    if (thing instanceof NodeHandle) return this.#registry.removeNode(thing.id);
    if (!(thing instanceof UnitHandle))
      throw wrongArgument('What is removed', thing, 'a unit or a node');
    const slot = world.slotOfId.get(thing.id);
    if (slot === undefined) return;
    if (thing.health > 0) endLife(world, slot);
    world.units.leaving[slot] = 1;
  }

  hurt(unit: Thing, amount: number, by?: Thing): void {
    const slot = this.#registry.slotOf('The one to hurt', unit);
    const attacker = by instanceof UnitHandle ? { unit: by.id, team: by.team } : undefined;
    if (slot < 0) return;
    const world = this.#registry.changing();
    const striker = world.livingSlot(attacker?.unit ?? 0);
    const kind = by instanceof UnitHandle && UnitHandle.kindOf(by);
    // A built-in role times its own blows by this.
    if (striker >= 0 && kind && !kind.base) world.units.struckAt[striker] = world.state.tick;
    hurt(world, slot, numberOf('The amount', amount), attacker);
  }

  heal(unit: Thing, amount: number): void {
    const slot = this.#registry.slotOf('The one to heal', unit);
    if (slot >= 0) heal(this.#registry.changing(), slot, numberOf('The amount', amount));
  }

  emit(signal: string, data?: Data): void {
    this.#registry.emit(signal, data);
  }

  after(ticks: number, signal: string, data?: Data): number {
    return this.#registry.emit(signal, data, undefined, waitOf(ticks));
  }

  cancel(timer: number): void {
    cancelSignal(this.#registry.changing(), timer);
  }

  noise(at: Point, range: number, data?: Data): void {
    const hearers = this.unitsNear(at, range).map(({ id }) => id);
    this.#registry.send('noise', { ...pointAt(at), ...data }, hearers);
  }

  flash(at: Point, radiusOrEnd: number | Point): void {
    const mark =
      typeof radiusOrEnd === 'number'
        ? ({ shape: 'circle', radius: numberOf('The radius', radiusOrEnd, 1e6) } as const)
        : ({ shape: 'beam', to: pointOf('The end of a beam', radiusOrEnd) } as const);
    this.#registry.spend(BIRTH_STEPS);
    showMark(
      this.#registry.changing(),
      pointOf('The point', at),
      (at as UnitHandle).team ?? 0,
      mark,
    );
  }

  record(name: string, at: Point, amount = 1): void {
    const { id: unit = 0, team = 0 } =
      at instanceof UnitHandle || at instanceof NodeHandle ? (at as UnitHandle) : {};
    const place = { ...pointOf(`The place of "${name}"`, at), unit, team };
    this.#registry.spend(BIRTH_STEPS);
    const world = this.#registry.changing();
    record(world, nameOf('The name to record', name), numberOf('The amount', amount, 1e9), place);
  }

  end(result: { ending: string; winner?: number | null }): void {
    const ending = nameOf('The ending', result?.ending);
    endMatch(this.#registry.changing(), ending, teamOf(result.winner ?? undefined) ?? null);
  }

  /** By the index of each role, whether it is this one or extends it. Undefined for any role. */
  #rolesLike(role: Type | undefined): boolean[] | undefined {
    const registry = this.#registry;
    return role === undefined ? undefined : registry.rolesLike(registry.catalogue.roleOf(role));
  }

  /** The game's code may do as it likes with a list that it is given. */
  #copy<Item>(list: readonly Item[]): Item[] {
    this.#registry.spend(list.length);
    return list.slice();
  }

  #cellsOf(where: Point | Node): Point[] {
    const { ground } = this.#registry.world;
    if (!(where instanceof NodeHandle)) return [ground.cellOf(pointOf('The point', where))];
    const corners = where.points.map((point) => ground.cellOf(point));
    const span = (axis: 'x' | 'y') => {
      const values = corners.map((corner) => corner[axis]);
      const least = Math.min(...values) - 1;
      return Array.from({ length: Math.max(...values) + 2 - least }, (_, step) => least + step);
    };
    const [columns, rows] = [span('x'), span('y')];
    this.#registry.spend(columns.length * rows.length);
    const cells = rows.flatMap((y) => columns.map((x) => pointOn(x, y, where.floor)));
    const covered = cells.filter((cell) => where.contains(ground.centreOf(cell)));
    return covered.length > 0 ? covered : [ground.cellOf(where)];
  }
}
