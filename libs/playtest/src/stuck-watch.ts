import type { Level, Sim, SimEvent } from '@isorama/packs';
import { pointOn, TICKS_PER_SECOND } from '@isorama/sim-core';
import type { SampledUnit } from './sample';
import type { BotFault } from './watching';
import { placeText } from './wording';

/** A unit is stuck once it has tried to walk for this long and this far, in world units… */
const LEAST_TICKS = 10 * TICKS_PER_SECOND;
const LEAST_EFFORT = 1000;
/** …and stayed this near one place. A bot in a corner often backs off a step and tries again. */
const RADIUS = 200;
/** One that stands for longer than this is waiting, and not trying. */
const LONGEST_PAUSE_TICKS = TICKS_PER_SECOND;
/** Each bot counts. Monsters, soldiers and crew count once this share of their team is stuck. */
const LEAST_TEAM_SHARE = 0.1;

/** What a unit has done since it last got somewhere, waited or landed a hit. */
interface Attempt {
  id: number;
  x: number;
  y: number;
  floor: number;
  ticks: number;
  effort: number;
  pauseTicks: number;
}

/**
 * A game may keep a unit at its post by sending it there again and again, have it follow one who
 * stands, or give it a short beat. So one whose goal lies where it has been staying is not stuck.
 */
export function staysOnPurpose(sim: Sim, level: Level, id: number, x: number, y: number): boolean {
  const goal = level.game && sim.goalOf(id);
  return goal !== undefined && (goal.x - x) ** 2 + (goal.y - y) ** 2 <= RADIUS * RADIUS;
}

/** Finds the units that are stuck for good: still so when they die, or when the match is decided. */
export class StuckWatch {
  /** By slot. */
  private readonly attempts: (Attempt | undefined)[] = [];
  /** By id. */
  private readonly stuck = new Map<number, { isBot: boolean; fault: BotFault }>();
  /** The ids of those that landed a hit since the last look. */
  private readonly strikers = new Set<number>();
  /** By team, how many units it has had. */
  private readonly sizes: number[] = [];
  /** By id, the strides of the scouts that are in a step or a jump, which is not the sim's walking. */
  private readonly steppers = new Map<number, number>();
  private readonly hasScripts: boolean;

  constructor(
    private readonly sim: Sim,
    private readonly level: Level,
  ) {
    this.hasScripts = Object.keys(level.scripts).length > 0;
    for (const team of sim.observation.troops().team) this.enlist(team);
  }

  hear(event: Readonly<SimEvent>): void {
    if (event.type === 'hit') this.strikers.add(event.by);
    else if (event.type === 'born') this.enlist(event.team);
  }

  look(units: readonly SampledUnit[], elapsedTicks: number): void {
    if (this.hasScripts) this.findSteppers();
    if (this.sim.winner === null) for (const unit of units) this.judge(unit, elapsedTicks);
    if (this.strikers.size > 0) this.strikers.clear();
  }

  /** The first unit of each team that counts as stuck. */
  faults(): BotFault[] {
    return this.sizes.flatMap((size, team) => {
      const units = [...this.stuck.values()].filter(({ fault }) => fault.team === team);
      const first = units.find(({ isBot }) => isBot || units.length >= LEAST_TEAM_SHARE * size);
      return first?.fault ?? [];
    });
  }

  private findSteppers(): void {
    const { observation } = this.sim;
    if (this.steppers.size > 0) this.steppers.clear();
    for (const id of observation.drivenIds()) {
      const action = observation.scout(id)?.doing.legs?.action;
      if (action === 'step' || action === 'jump')
        this.steppers.set(id, (observation.unit(id)?.speed ?? 0) / TICKS_PER_SECOND);
    }
  }

  private enlist(team: number): void {
    this.sizes[team] = (this.sizes[team] ?? 0) + 1;
  }

  private judge({ id, slot, x, y, stride: meant, floor }: SampledUnit, elapsedTicks: number): void {
    const { attempts, stuck, steppers } = this;
    const stride = steppers.size > 0 ? (steppers.get(id) ?? meant) : meant;
    let attempt = attempts[slot];
    if (attempt?.id !== id) {
      while (attempts.length < slot) attempts.push(undefined);
      attempt = attempts[slot] = { id, x, y, floor, ticks: 0, effort: 0, pauseTicks: 0 };
    }
    attempt.ticks += elapsedTicks;
    attempt.effort += stride * elapsedTicks;
    attempt.pauseTicks = stride > 0 ? 0 : attempt.pauseTicks + elapsedTicks;

    const dx = x - attempt.x;
    const dy = y - attempt.y;
    const hasLeft = floor !== attempt.floor || dx * dx + dy * dy > RADIUS * RADIUS;
    const isLong = attempt.ticks >= LEAST_TICKS && attempt.effort >= LEAST_EFFORT;
    const isWaiting =
      attempt.pauseTicks > LONGEST_PAUSE_TICKS ||
      (isLong && staysOnPurpose(this.sim, this.level, id, attempt.x, attempt.y));
    if (hasLeft || isWaiting || (this.strikers.size > 0 && this.strikers.has(id))) {
      attempt.x = x;
      attempt.y = y;
      attempt.floor = floor;
      attempt.ticks = attempt.effort = 0;
      if (stuck.size > 0) stuck.delete(id);
    } else if (isLong && !stuck.has(id)) {
      this.note(id, floor);
    }
  }

  private note(id: number, floor: number): void {
    const { observation, tick } = this.sim;
    const unit = observation.unit(id);
    if (!unit) return;
    const at = pointOn(unit.x / this.level.tileUnits, unit.y / this.level.tileUnits, floor);
    const message = `${unit.node?.name || `A ${unit.role}`} got no farther than ${placeText(at)}.`;
    this.stuck.set(id, {
      isBot: observation.drivenIds().includes(id),
      fault: { kind: 'stuck', team: unit.team, tick, message, at },
    });
  }
}
