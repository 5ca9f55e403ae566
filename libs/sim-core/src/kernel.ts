import type { BaseCommand } from './commands';
import type { CoreConfig } from './config/core';
import type { CoreLevel, LevelFloor, LevelGrid, LevelStairs } from './level';
import type { MindMemo } from './machines/memo';
import type { MindMemory } from './machines/memory';
import type { Mind } from './machines/mind';
import type { MindChange } from './machines/runner';
import type { Rules } from './packs/rules';
import { populate } from './rules/level-edits';
import { enlist, removeCorpses } from './rules/lifecycle';
import { fadeMarks } from './rules/marks';
import { Minds, type MindOptions } from './rules/minds';
import { moveUnits } from './rules/movement';
import { obey } from './rules/obey';
import { runSpawners } from './rules/spawning';
import { buildGround, growTerrain, isSameBounds, startingBounds } from './rules/terrain';
import { judge } from './rules/victory';
import { applyZones } from './rules/zones';
import { isSameFloor, type WorldPoint } from './space/points';
import { hashData, sharedHash } from './state/hash';
import { copyState, emptyState } from './state/snapshot';
import type { CoreState } from './state/state';
import { hashedColumns, Intent } from './state/units';
import { buildFrame } from './view/build-frame';
import type { CoreFrame } from './view/frame';
import type { CoreObservation } from './view/observation';
import { unitDetailsOf, type UnitDetails } from './view/unit-details';
import { WorldObservation } from './view/world-observation';
import { World } from './world';

/** Rises when the same level, config, seed and commands would play out differently. */
export const RULES_VERSION = 4;

/** The types that a set of packs makes of the kernel's. */
export interface KernelTypes {
  level: CoreLevel;
  config: CoreConfig;
  command: BaseCommand;
  state: CoreState;
  observation: CoreObservation;
  frame: CoreFrame;
}

export interface KernelSetup<Types extends KernelTypes = KernelTypes> {
  level: Types['level'];
  config: Types['config'];
  seed: string;
}

/** The score so far. */
export interface Standing {
  /** A team's index; null while the match is undecided, and after a draw. */
  winner: number | null;
  /** The name that a game gave to how it ended, or null. */
  ending: string | null;
  /** The total of each thing that a game has recorded. */
  metrics: Record<string, number>;
  /** How many are alive. */
  units: number;
  teams: { kills: number; deaths: number }[];
}

/** Runs the rules of a set of packs, a tick at a time. The same setup and commands give the same hash. */
export class Kernel<Types extends KernelTypes = KernelTypes> {
  readonly observation: Types['observation'];
  private readonly world: World;
  private readonly minds: Minds;

  constructor(
    readonly rules: Rules<Types['config']>,
    { level, config, seed }: KernelSetup<Types>,
    options: MindOptions = {},
  ) {
    const state = emptyState(rules, seed, config, startingBounds(rules, level, config));
    const world = (this.world = new World(rules, level, state, buildGround(level, state)));
    this.minds = new Minds(world, options);
    this.observation = new WorldObservation(world, this.minds);
    enlist(world, 1);
    populate(world);
    runSpawners(world);
    for (const start of rules.hooks.start) start(world);
    state.events = [];
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.world.state.tick;
  }

  get over(): boolean {
    const { endsAt, tick } = this.world.state;
    return endsAt !== 0 && tick >= endsAt;
  }

  /** As in `standing`. */
  get winner(): number | null {
    return this.world.state.winner;
  }

  isAlive(id: number): boolean {
    return this.world.livingSlot(id) >= 0;
  }

  /** A `Driver`; −1 unless the unit is alive. */
  driverOf(id: number): number {
    const slot = this.world.livingSlot(id);
    return slot < 0 ? -1 : this.world.units.driver[slot];
  }

  /** Runs one tick, unless the match is over. */
  step(commands: readonly Types['command'][] = []): void {
    if (this.over) return;
    const { world } = this;
    const { phases } = this.rules;
    world.state.events = [];
    obey(world, commands);
    this.run(phases.start);
    growTerrain(world);
    moveUnits(world);
    this.run(phases.moved);
    this.run(phases.attacks);
    fadeMarks(world);
    applyZones(world);
    this.run(phases.sensing);
    this.minds.run();
    this.run(phases.acted);
    // An action may have put a unit somewhere else.
    world.census.unitsMoved();
    this.run(phases.upkeep);
    this.run(phases.collect);
    removeCorpses(world);
    runSpawners(world);
    this.run(phases.end);
    judge(world);
    world.state.tick++;
  }

  /** A moment of the match. It survives `structuredClone`, and fits any sim of the same level. */
  snapshot(): Types['state'] {
    return copyState(this.rules, this.world.settledState());
  }

  restore(snapshot: Types['state']): void {
    const { world } = this;
    const { seed, bounds, reshapes, landscape } = world.state;
    const isSameGround =
      seed === snapshot.seed &&
      isSameBounds(bounds, snapshot.bounds) &&
      hashData(landscape) === hashData(snapshot.landscape) &&
      sharedHash(reshapes) === sharedHash(snapshot.reshapes);
    const state = copyState(this.rules, snapshot);
    if (!isSameGround) world.ground = buildGround(world.level, state);
    world.adopt(state);
  }

  /** Sixteen hex digits that cover the ground and all of the state, but for what units are told to show. */
  hash(): string {
    const { world } = this;
    const { config, reshapes, units, placed, animating, ...rest } = world.settledState();
    return hashData([
      [world.level.grid, world.level.floors, world.level.stairs, config, reshapes].map(sharedHash),
      world.level.tileUnits,
      hashedColumns(units),
      [...placed].map(([id, node]) => [id, sharedHash(node)]),
      Object.assign(rest, ...this.rules.packs.map((pack) => pack.digest?.(world))),
    ]);
  }

  frame(): Types['frame'] {
    return buildFrame(this.world, this.over);
  }

  /** What a frame leaves out of each of its units, in the same order. */
  unitDetails(): UnitDetails {
    return unitDetailsOf(this.world, this.minds);
  }

  standing(): Standing {
    const { state, census } = this.world;
    const teams = state.teams.map(({ kills, deaths }) => ({ kills, deaths }));
    const { winner, ending } = state;
    const metrics = Object.fromEntries(state.metrics);
    return { winner, ending, metrics, units: census.living().count, teams };
  }

  /**
   * Visits the living, and allocates nothing. A unit keeps its `slot`, a small number, for life.
   * `stride` is how far it means to walk in a tick: 0 while it stands, climbs or waits in a queue.
   * For a sample, it visits only one in `every`, from the `first` of the living on.
   */
  forEachUnit(
    visit: (
      id: number,
      slot: number,
      x: number,
      y: number,
      stride: number,
      isGoing: boolean,
      floor: number,
    ) => void,
    every = 1,
    first = 0,
  ): void {
    const { size, id, health, x, y, intent, stride, pace, queuePace, floor, flight } =
      this.world.units;
    for (let slot = 0, living = 0, next = first; slot < size; slot++) {
      if (health[slot] <= 0 || living++ < next) continue;
      next += every;
      const isGoing = intent[slot] !== Intent.Stand;
      const meant = isGoing && flight[slot] === 0 ? stride[slot] * pace[slot] * queuePace[slot] : 0;
      visit(id[slot], slot, x[slot], y[slot], meant, isGoing, floor[slot]);
    }
  }

  /** By unit id, the node of each unit in the match that a scene placed. */
  placed(): ReadonlyMap<number, Types['level']['units'][number]> {
    return this.world.state.placed;
  }

  /** A copy of floor 0. It is made again only when that changes, so compare by identity. */
  grid(): LevelGrid {
    return this.world.ground.base.copy();
  }

  /** The other floors, and the stairs, in the same way. */
  floors(): readonly LevelFloor[] {
    return this.world.ground.floors;
  }

  stairs(): readonly LevelStairs[] {
    return this.world.ground.stairs;
  }

  /** Hears of each change of state in the machines that the sim runs. */
  watchMinds(listener: ((unit: number, change: MindChange) => void) | undefined): void {
    this.minds.onChange = listener;
  }

  /** Hears of each transition that they take, even one that leaves the state as it was. */
  watchSteps(listener: (unit: number, change: MindChange) => void): void {
    this.minds.onStep = listener;
  }

  /** The mind that the sim runs for each role that has one. */
  mindsByRole(): Map<string, Mind> {
    return new Map(
      this.rules.roleNames.flatMap((role, index) => {
        const memo = this.minds.memoFor(index);
        return memo ? [[role, memo.mind] as const] : [];
      }),
    );
  }

  /** The machine that the sim runs for a unit, and where it stands. */
  mindOf(id: number): { memo: MindMemo; memory: MindMemory } | undefined {
    const { units, slotOfId } = this.world;
    const slot = slotOfId.get(id);
    const memo = slot === undefined ? undefined : this.minds.memoAt(slot);
    if (slot === undefined || !memo) return undefined;
    const state = this.minds.stateAt(slot, memo);
    const notes = this.world.state.mindNotes[slot];
    const memory = { state, dueAt: units.mindDueAt[slot], sensors: units.sensors[slot], notes };
    return { memo, memory };
  }

  /** What a unit gives its machine, for running a copy of that machine apart from the match. */
  bodyOf(id: number) {
    const { world } = this;
    const slot = world.livingSlot(id);
    const { sense, readings, delays, inputOf } =
      world.roles[world.units.role[slot]]?.behaviour ?? {};
    return {
      input: inputOf?.(world, slot),
      ticksOf: (delay: string) => delays?.[delay]?.(world, slot),
      /** Empty unless its sensors are more than flags. */
      readings(): object {
        sense?.(world, slot);
        return readings?.tickEvent(slot).sensors ?? {};
      },
    };
  }

  /** How many units are in each state, by the id of their mind. */
  stateCounts(): Record<string, Record<string, number>> {
    const { size, id } = this.world.units;
    const counts: Record<string, Record<string, number>> = {};
    for (let slot = 0; slot < size; slot++) {
      const memo = id[slot] !== 0 && this.minds.memoAt(slot);
      if (!memo) continue;
      const name = memo.names[this.minds.stateAt(slot, memo)];
      const states = (counts[memo.id] ??= Object.fromEntries(memo.names.map((each) => [each, 0])));
      states[name]++;
    }
    return counts;
  }

  /** Where a unit is going, if the sim is finding its way. */
  goalOf(id: number): WorldPoint | undefined {
    const { world } = this;
    const slot = world.livingSlot(id);
    return slot >= 0 && world.units.intent[slot] >= Intent.GoTo ? world.goalOf(slot) : undefined;
  }

  /** The points that a unit is going to pass, from where it is, if the sim is finding its way. */
  wayOf(id: number): WorldPoint[] {
    const { world } = this;
    const { units, state } = world;
    const slot = world.livingSlot(id);
    if (slot < 0 || units.intent[slot] < Intent.GoTo || units.remaining[slot] < 0) return [];
    const [from, goal, route] = [world.positionOf(slot), world.goalOf(slot), state.routes.get(id)];
    // A route has only the corners as far as the next stairs.
    const takesStairs = units.flight[slot] !== 0 || !isSameFloor(from, goal) || route?.across;
    const corners = takesStairs
      ? world.ground.path(from, goal)?.slice(1, -1)
      : route?.points.map((point) => world.fromTiles({ ...point, floor: from.floor }));
    return [from, ...(corners ?? []), goal];
  }

  private run(phase: readonly ((world: World) => void)[]): void {
    for (const work of phase) work(this.world);
  }
}
