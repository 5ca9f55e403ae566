import {
  PICKUP_KINDS,
  WEAPONS,
  type Building,
  type Observation,
  type Role,
  type UnitView,
} from '@isorama/packs';
import {
  CELL_KINDS,
  distanceBetween,
  FLOORS,
  isInRing,
  type CellKind,
  pickName,
  type WorldPoint,
} from '@isorama/sim-core';
import { boundsOfFloors, footingOf } from '../floors';
import type { Sense, Target, Thing, ThingKind } from './api';
import { idOf, wrongArgument } from './arguments';

const UNIT_KINDS = ['person', 'bot', 'monster'] as const;
export const THING_KINDS: readonly ThingKind[] = [
  ...UNIT_KINDS,
  'label',
  'building',
  ...PICKUP_KINDS,
];

/** Points past this could not be cells. */
const FARTHEST = 1e8;

const kindOf = (role: Role): ThingKind =>
  role === 'scout' ? 'bot' : role === 'monster' ? 'monster' : 'person';

export function thingOf(unit: UnitView) {
  const { id, role, team, x, y, floor, health, maxHealth, facing, node } = unit;
  const name = node?.name ?? '';
  return {
    id,
    kind: kindOf(unit.baseRole),
    name,
    role,
    team,
    x,
    y,
    floor,
    health,
    maxHealth,
    facing: { ...facing },
  };
}

function thingOfBuilding({ id, kind, x, y, floor = 0, team, health, maxHealth }: Building): Thing {
  return {
    id,
    kind: 'building',
    name: kind,
    x,
    y,
    floor,
    health,
    maxHealth,
    team: team ?? undefined,
  };
}

function pointOf(given: WorldPoint, usualFloor: number): WorldPoint {
  const { x, y, floor = usualFloor } = given ?? {};
  if (typeof x !== 'number' || typeof y !== 'number' || !(Math.abs(x) + Math.abs(y) < FARTHEST))
    throw wrongArgument('A place', given, 'an id, a label’s name, or a point with x and y');
  if (!Number.isInteger(floor) || floor < FLOORS.least || floor > FLOORS.most)
    throw wrongArgument('A floor', floor, `a whole number from ${FLOORS.least} to ${FLOORS.most}`);
  // Even floor 0 is named, since a point may be checked again.
  return { x, y, floor };
}

/** The world at one tick, as one bot knows it. */
export class Surroundings {
  constructor(
    readonly observation: Observation,
    readonly me: UnitView,
    /** Of the script's points that name none. */
    private readonly usualFloor: number,
  ) {}

  get(id: number): Thing | undefined {
    const { observation } = this;
    const unit = observation.unit(id);
    if (unit) return unit.health > 0 ? thingOf(unit) : undefined;
    const label = observation.label(id);
    if (label) return { floor: 0, ...label, kind: 'label' };
    const pickup = observation.pickup(id);
    if (pickup)
      return {
        floor: 0,
        ...pickup,
        ...(pickup.kind === 'weapon' && { name: WEAPONS[pickup.amount] }),
      };
    const building = observation.building(id);
    return building && thingOfBuilding(building);
  }

  /** In the order of their ids. */
  all(kind: ThingKind): number[] {
    return this.idsOf(kind).sort((a, b) => a - b);
  }

  label(name: string): number {
    const { observation } = this;
    const exact = observation.labels(String(name));
    const found = exact.length > 0 ? exact : observation.labels(this.spellingOf(name));
    if (found.length > 1)
      throw new Error(
        `${found.length} labels are named "${found[0].name}". Rename one, or use its id.`,
      );
    return found[0].id;
  }

  /** An id, or a checked copy of a point. */
  resolve(target: Target): number | WorldPoint {
    if (typeof target === 'string') return this.label(target);
    if (typeof target === 'number') return idOf(target);
    // A `Thing` means that object, wherever it has gone since it was read.
    return target && typeof target === 'object' && 'id' in target && 'kind' in target
      ? idOf(target.id as number)
      : pointOf(target, this.usualFloor);
  }

  placeOf(target: Target): WorldPoint | undefined {
    const resolved = this.resolve(target);
    return typeof resolved === 'number' ? this.get(resolved) : resolved;
  }

  walkingDistance(to: WorldPoint): number {
    const { me } = this;
    const { terrain } = this.observation;
    const from = footingOf(me);
    const corners = terrain.canWalk(from, to) ? [] : terrain.path(from, to);
    if (!corners) return Infinity;
    const way = [from, ...corners.slice(1, -1), to];
    return way
      .slice(1)
      .reduce(
        (sum, point, index) => sum + terrain.costOfLeg(way[index], point),
        distanceBetween(me, from),
      );
  }

  /** The ids of the living foes within `range`, as `terrain.distance` measures it, nearest first. */
  foes(range: number): number[] {
    const { me, observation } = this;
    const { terrain } = observation;
    const foes = observation.foesOnAnyFloor(me.team, me, range);
    if (terrain.isFlat) return foes.map(({ id }) => id);
    return foes
      .map((foe) => ({ id: foe.id, distance: terrain.distance(me, foe) }))
      .filter(({ distance }) => distance <= range)
      .sort((a, b) => a.distance - b.distance || 0)
      .map(({ id }) => id);
  }

  groundAt(given: WorldPoint): CellKind {
    const { terrain } = this.observation;
    const { x, y, floor = 0 } = pointOf(given, this.usualFloor);
    if (floor === 0) return CELL_KINDS[terrain.kindAt(x, y)];
    // Beyond its own cells, and on a floor that does not exist, there is nothing to stand on.
    const [column, row] = [x / terrain.cellUnits, y / terrain.cellUnits];
    const isInside = boundsOfFloors(terrain).some(
      (each) =>
        each.floor === floor &&
        column >= each.x &&
        column < each.x + each.width &&
        row >= each.y &&
        row < each.y + each.height,
    );
    return isInside ? CELL_KINDS[terrain.kindAt(x, y, floor)] : 'gap';
  }

  sees(at: WorldPoint | undefined): boolean {
    if (!at) return false;
    const { me, observation } = this;
    const { sightRange: outer, sightDegrees: degrees, nearRange } = observation.config.scouts;
    const isInView =
      distanceBetween(me, at) <= nearRange ||
      isInRing(at, { centre: me, inner: 0, outer, heading: me.facing, degrees });
    return isInView && observation.terrain.canSee(me, at);
  }

  /** False for an object that is gone. */
  senses(sense: Sense, id: number): boolean {
    if (sense === 'visible') return this.sees(this.get(id));
    const signs = this.observation.signs(id);
    if (!signs || sense === 'movement') return signs?.moving ?? false;
    const unit = signs.noiseRange > 0 && this.get(id);
    const isNear = !!unit && distanceBetween(this.me, unit) <= signs.noiseRange;
    return isNear && this.observation.terrain.isOpenBetween(this.me, unit);
  }

  private idsOf(kind: ThingKind): number[] {
    const { observation } = this;
    if (kind === 'label') return observation.labels().map(({ id }) => id);
    if (kind === 'building') return observation.buildings().map(({ id }) => id);
    if (UNIT_KINDS.every((each) => each !== kind))
      return observation.pickups().flatMap((each) => (each.kind === kind ? each.id : []));
    const { id, role, baseRoles } = observation.troops();
    return Array.from(id.filter((_, index) => kindOf(baseRoles[role[index]]) === kind));
  }

  private spellingOf(name: string): string {
    const names = this.observation.labels().map((label) => label.name);
    if (names.length === 0) throw new Error(`There is no label "${name}": the scene has none.`);
    return pickName('The label', String(name), names);
  }
}
