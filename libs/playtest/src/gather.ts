import type { Level, Sim, SimEvent } from '@isorama/packs';
import { byMeasure, HeatGrid, type Measure } from './heat-grid';
import { samplerOf, type SampledUnit } from './sample';
import { staysOnPurpose, StuckWatch } from './stuck-watch';
import type { BotFault, MatchHeat } from './watching';

/** Ticks between two looks at every unit. Events are heard on every tick. */
const SAMPLE_TICKS = 12;
/** More units than this fill a heatmap soon enough with half as many looks. */
const FEW_UNITS = 50;
/** Looks are that much further apart for each so many units, so that a horde pays little for them. */
const UNITS_PER_SAMPLE = 2000;
const LONGEST_SAMPLE_TICKS = 60;
const STATION_SAMPLE_TICKS = 30;
/** A crowd is this many in one square of this side, in world units. */
const CROWD_SIZE = 3;
const CROWD_SQUARE = 100;
/** A unit is stuck once it has tried to walk this far, in world units, and got no farther than this. */
const STUCK_EFFORT = 400;
const STUCK_PROGRESS = 30;
/** No walk covers this many cells between two looks. */
const LONGEST_TRAIL_CELLS = 32;

/** Times are ticks. All but a game's amounts are whole numbers, so that sums over matches are exact. */
export interface Gathered {
  heat: Record<Measure, MatchHeat>;
  /** By each name that the game recorded. */
  recorded: [name: string, heat: MatchHeat][];
  /** How many units took part, and the teams that they or the buildings belonged to. */
  units: number;
  sides: number[];
  stations: { key: string; uses: number; ticks: number }[];
}

interface Cell {
  total: number;
  peak: number;
  tick: number;
}

interface Trail {
  id: number;
  x: number;
  y: number;
  key: number;
  floor: number;
  /** Where it last made progress, and how far it has tried to walk since. */
  anchorX: number;
  anchorY: number;
  effort: number;
}

/**
 * Units in each square. It wraps around, so it fits any map, and each floor starts far from the
 * others. All zero between looks.
 */
const crowds = new Uint16Array(256 * 256);
const squareAt = (x: number, y: number, floor: number) =>
  (((Math.floor(y / CROWD_SQUARE) + 97 * floor) & 255) << 8) |
  ((Math.floor(x / CROWD_SQUARE) + 59 * floor) & 255);

function runsOf(cells: Map<number, Cell>, round = (total: number) => total): MatchHeat {
  const runs: MatchHeat = [];
  for (const [key, { total, tick }] of cells) runs.push(key, round(total), tick);
  return runs;
}

/** Watches one match. It only reads, so the match ends with the hash that it would have had. */
export class Gatherer {
  private readonly grid: HeatGrid;
  private readonly stuck: StuckWatch;
  private readonly sample: () => readonly SampledUnit[];
  private readonly cells = byMeasure(() => new Map<number, Cell>());
  private readonly recorded = new Map<string, Map<number, Cell>>();
  /** By slot. */
  private readonly trails: (Trail | undefined)[] = [];
  private readonly stations = new Map<string, { uses: number; ticks: number; user: number }>();
  private readonly sides = new Set<number>();
  private units = 0;
  private sampleTicks = 0;
  private lookedAt = 0;

  constructor(
    private readonly sim: Sim,
    private readonly level: Level,
  ) {
    this.grid = new HeatGrid(level);
    this.sample = samplerOf(sim);
    this.stuck = new StuckWatch(sim, level);
    for (const { team } of level.buildings) if (team !== undefined) this.sides.add(team);
    for (const team of sim.observation.troops().team) this.sides.add(team);
    this.look();
  }

  afterTick(tick: number, events: readonly SimEvent[]): void {
    const { grid, cells } = this;
    for (const event of events) {
      this.stuck.hear(event);
      if (event.type === 'hit')
        this.add(cells.damage, grid.keyAt(event.x, event.y, event.floor), event.amount);
      else if (event.type === 'death')
        this.add(cells.deaths, grid.keyAt(event.x, event.y, event.floor), 1);
      else if (event.type === 'born') this.sides.add(event.team);
      else if (event.type === 'station') this.seat(event.key, event.unit);
      else if (event.type === 'record') this.record(event);
    }
    if (tick >= this.lookedAt + this.sampleTicks) this.look();
    if (tick % STATION_SAMPLE_TICKS === 0 && this.stations.size > 0) this.lookAtStations();
  }

  finish(): Gathered {
    // The last steps count as traffic, even between two looks.
    for (const unit of this.sample()) this.follow(unit);
    return {
      heat: byMeasure((measure) => runsOf(this.cells[measure], Math.round)),
      recorded: [...this.recorded].map(([name, cells]) => [name, runsOf(cells)]),
      units: this.units,
      sides: [...this.sides],
      stations: [...this.stations].map(([key, { uses, ticks }]) => ({ key, uses, ticks })),
    };
  }

  stuckForGood(): BotFault[] {
    return this.stuck.faults();
  }

  private look(): void {
    const units = this.sample();
    const squares = units.map(({ x, y, floor }) => squareAt(x, y, floor));
    for (const square of squares) crowds[square]++;
    units.forEach((unit, index) => this.judge(unit, crowds[squares[index]]));
    for (const square of squares) crowds[square] = 0;
    this.stuck.look(units, this.sampleTicks);
    const ticks =
      SAMPLE_TICKS *
      (units.length > FEW_UNITS ? Math.max(2, Math.ceil(units.length / UNITS_PER_SAMPLE)) : 1);
    this.sampleTicks = Math.min(ticks, LONGEST_SAMPLE_TICKS);
    this.lookedAt = this.sim.tick;
  }

  private judge(unit: SampledUnit, crowd: number): void {
    const { id, x, y, stride, isGoing } = unit;
    const trail = this.follow(unit);
    if (isGoing && crowd >= CROWD_SIZE)
      this.add(this.cells.congestion, trail.key, this.sampleTicks, crowd);

    const dx = x - trail.anchorX;
    const dy = y - trail.anchorY;
    trail.effort += stride * this.sampleTicks;
    if (!isGoing || dx * dx + dy * dy > STUCK_PROGRESS * STUCK_PROGRESS) {
      trail.anchorX = x;
      trail.anchorY = y;
      trail.effort = 0;
    } else if (trail.effort >= STUCK_EFFORT && !staysOnPurpose(this.sim, this.level, id, x, y)) {
      this.add(this.cells.stuck, trail.key, this.sampleTicks);
    }
  }

  /** Counts each cell that a unit has entered since the last look, so that a fast one skips none. */
  private follow({ id, slot, x, y, floor }: SampledUnit): Trail {
    const { grid } = this;
    const trail = this.trails[slot];
    if (trail?.id === id && trail.x === x && trail.y === y && trail.floor === floor) return trail;
    const key = grid.keyAt(x, y, floor);
    if (trail?.id !== id) {
      this.units++;
      this.add(this.cells.traffic, key, 1);
      while (this.trails.length < slot) this.trails.push(undefined);
      return (this.trails[slot] = { id, x, y, key, floor, anchorX: x, anchorY: y, effort: 0 });
    }
    if (key !== trail.key) {
      const cells = Math.max(Math.abs(x - trail.x), Math.abs(y - trail.y)) / grid.cellUnits;
      const steps = cells > LONGEST_TRAIL_CELLS || floor !== trail.floor ? 1 : Math.ceil(cells);
      for (let left = steps - 1; left >= 0; left--) {
        const share = left / steps;
        const entered = grid.keyAt(x + (trail.x - x) * share, y + (trail.y - y) * share, floor);
        if (entered !== trail.key) this.add(this.cells.traffic, entered, 1);
        trail.key = entered;
      }
    }
    // Up a ladder is progress, though it leads nowhere on the plan.
    if (floor !== trail.floor) trail.effort = 0;
    trail.x = x;
    trail.y = y;
    trail.floor = floor;
    return trail;
  }

  /** A cell's moment is the first tick with its greatest `height`. */
  private add(cells: Map<number, Cell>, key: number, amount: number, height = amount): void {
    const cell = cells.get(key);
    if (!cell) return void cells.set(key, { total: amount, peak: height, tick: this.sim.tick });
    cell.total += amount;
    if (height <= cell.peak) return;
    cell.peak = height;
    cell.tick = this.sim.tick;
  }

  private record({ name, amount, x, y, floor }: Extract<SimEvent, { type: 'record' }>): void {
    const cells = this.recorded.get(name) ?? new Map<number, Cell>();
    this.recorded.set(name, cells);
    this.add(cells, this.grid.keyAt(x, y, floor), amount);
  }

  private seat(key: string, user: number): void {
    const { uses = 0, ticks = 0 } = this.stations.get(key) ?? {};
    this.stations.set(key, { uses: uses + 1, ticks, user });
  }

  private lookAtStations(): void {
    for (const { key, holder } of this.sim.observation.stations()) {
      const station = this.stations.get(key);
      if (!station) continue;
      // A station is also held while its next user walks to it, and that is not use.
      if (station.user === holder) station.ticks += STATION_SAMPLE_TICKS;
      else station.user = -1;
    }
  }
}
