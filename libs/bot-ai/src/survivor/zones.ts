import type { Observation } from '@isorama/packs';
import { distanceBetween, isSameFloor, type WorldPoint, type ZoneView } from '@isorama/sim-core';
import { cellKey, centreOf } from '../cells';
import type { Flight } from '../floors';
import { CHUNK_SIDE, chunkKey, indexInChunk } from './chunks';

/** A cell that a zone covers only at its edge counts for this share of the zone's harm. */
const EDGE_SHARE = 0.25;

/** A cell that it must keep out of counts as this harmful, which no walk can bear. */
export const BARRED = Math.fround(1e30);

const HARMLESS = new Float32Array(CHUNK_SIDE * CHUNK_SIDE);

/** The zones that matter to one team. All in it follows from them, so it is no part of a memory. */
export class TeamZones {
  readonly goals: readonly ZoneView[];
  readonly hazards: readonly ZoneView[];
  /** Whether it must look out for any cell. */
  readonly hasHarm: boolean;
  private readonly plain?: TeamZones;
  private readonly chunks = new Map<number, Float32Array>();

  constructor(
    zones: readonly ZoneView[],
    team: number,
    readonly cellUnits: number,
  ) {
    const own = zones.filter((zone) => (zone.team ?? team) === team);
    this.goals = own.filter(({ effect }) => effect === 'goal');
    this.hazards = own.filter(({ effect, rate }) => effect === 'harm' && rate > 0);
    this.hasHarm = this.hazards.length > 0;
  }

  /** The same, but that it keeps out of the cells in which it would set off anything but `allowed`. */
  barring(triggers: ReadonlyMap<number, readonly string[]>, allowed: readonly string[]): TeamZones {
    if (triggers.size === 0) return this;
    const plain = this.plain ?? this;
    const harmOfCell = (x: number, y: number, floor: number | undefined) =>
      triggers.get(cellKey(x, y, floor))?.some((key) => !allowed.includes(key))
        ? BARRED
        : plain.harmOfCell(x, y, floor);
    const barred: TeamZones = Object.assign(Object.create(plain), {
      harmOfCell,
      hasHarm: true,
      plain,
    });
    return barred;
  }

  /** The hit points a second that a walk through a cell is likely to cost. */
  harmOfCell(x: number, y: number, floor: number | undefined): number {
    if (this.hazards.length === 0) return 0;
    const key = chunkKey(x, y, floor);
    let chunk = this.chunks.get(key);
    if (!chunk)
      this.chunks.set(key, (chunk = this.rateChunk(x & -CHUNK_SIDE, y & -CHUNK_SIDE, floor)));
    return chunk[indexInChunk(x, y)];
  }

  /** The same for the cell under a point. */
  harmAt({ x, y, floor }: WorldPoint): number {
    return this.harmOfCell(Math.floor(x / this.cellUnits), Math.floor(y / this.cellUnits), floor);
  }

  /** The worst within a hair of a point, since a zone's very edge harms too. */
  harmAround({ x, y, floor }: WorldPoint): number {
    if (!this.hasHarm) return 0;
    const hair = this.cellUnits / 50;
    const sides = [-hair, hair];
    return Math.max(
      ...sides.flatMap((dx) => sides.map((dy) => this.harmAt({ x: x + dx, y: y + dy, floor }))),
    );
  }

  /** The same for a flight of stairs, on average. Each half of it counts as on the floor of its end. */
  harmOfFlight({ from, to }: Flight): number {
    if (!this.hasHarm) return 0;
    const steps = 1 + Math.ceil((2 * distanceBetween(from, to)) / this.cellUnits);
    let sum = 0;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      sum += this.harmAt({ x, y, floor: share < 0.5 ? from.floor : to.floor });
    }
    return sum >= BARRED ? BARRED : sum / steps;
  }

  isHarmed(at: WorldPoint): boolean {
    return this.harmAt(at) > 0 && this.hazards.some((zone) => zone.contains(at));
  }

  /** The harm of each cell in the chunk that begins at this one. */
  private rateChunk(left: number, top: number, floor: number | undefined): Float32Array {
    const { cellUnits } = this;
    const middle = centreOf(this, left + CHUNK_SIDE / 2, top + CHUNK_SIDE / 2, floor);
    const near = this.hazards.filter(
      (zone) =>
        isSameFloor(zone.middle, middle) &&
        distanceBetween(zone.middle, middle) < zone.radius + CHUNK_SIDE * cellUnits,
    );
    if (near.length === 0) return HARMLESS;
    return HARMLESS.map((_, index) => {
      const centre = centreOf(
        this,
        left + (index % CHUNK_SIDE),
        top + Math.floor(index / CHUNK_SIDE),
        floor,
      );
      let harm = 0;
      for (const zone of near) {
        if (distanceBetween(zone.middle, centre) > zone.radius + cellUnits) continue;
        const { x, y } = zone.nearestPoint(centre);
        const gap = Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) / cellUnits;
        if (gap < 0.499) harm += zone.rate * (gap === 0 ? 1 : EDGE_SHARE);
      }
      return harm;
    });
  }
}

const known = new WeakMap<readonly ZoneView[], TeamZones[]>();

export function zonesFor(observation: Observation, team: number): TeamZones {
  const zones = observation.zones();
  let byTeam = known.get(zones);
  if (!byTeam) known.set(zones, (byTeam = []));
  return (byTeam[team] ??= new TeamZones(zones, team, observation.terrain.cellUnits));
}
