import type { Command } from './commands';
import type { SimConfig } from './config/schema';
import { launchShips, runShips } from './galaxy/ships';
import { ROLES, type Level, type LevelGrid, type LevelUnit, type Role } from './level';
import type { MindMemo } from './machines/memo';
import type { Mind } from './machines/mind';
import type { MindChange, MindMemory } from './machines/runner';
import { landBlows } from './rules/blows';
import { regenerate } from './rules/bodies';
import { runBuildings } from './rules/buildings';
import { fadeEffects, runCasts } from './rules/casts';
import { enemyBehaviour } from './rules/enemies';
import { jobBehaviour } from './rules/jobs';
import { populate } from './rules/level-edits';
import { enlist, removeCorpses, UNSTARTED } from './rules/lifecycle';
import { Minds, type MindOptions } from './rules/minds';
import { moveUnits } from './rules/movement';
import { obey } from './rules/obey';
import { collectPickups } from './rules/pickups';
import { moveProjectiles } from './rules/projectiles';
import { runScouts } from './rules/scouts/actions';
import { soldierBehaviour } from './rules/soldiers';
import { runSpawners } from './rules/spawning';
import { buildGround, growTerrain, isSameBounds, startingBounds } from './rules/terrain';
import { judge } from './rules/victory';
import { applyZones } from './rules/zones';
import type { Point } from './space/points';
import { hashData } from './state/hash';
import { copyState, emptyState } from './state/snapshot';
import type { SimState } from './state/state';
import { Intent, usedColumns } from './state/units';
import { buildFrame } from './view/build-frame';
import type { Frame } from './view/frame';
import type { Observation } from './view/observation';
import { unitDetailsOf, type UnitDetails } from './view/unit-details';
import { WorldObservation } from './view/world-observation';
import { World } from './world';

/** Rises when the same level, config, seed and commands would play out differently. */
export const RULES_VERSION = 2;

export interface SimSetup {
  level: Level;
  config: SimConfig;
  seed: string;
}

/** A moment of a sim. It survives `structuredClone`, and fits any sim of the same level. */
export type SimSnapshot = Readonly<SimState>;

const BEHAVIOURS = { monster: enemyBehaviour, soldier: soldierBehaviour, crew: jobBehaviour };

const sharedHashes = new WeakMap<object, string>();

/** For the large parts that never change, which are hashed once. */
function sharedHash(part: object | undefined): string {
  if (!part) return '';
  const hash = sharedHashes.get(part) ?? hashData(part);
  sharedHashes.set(part, hash);
  return hash;
}

/** The rules of the world, run a tick at a time. The same setup and commands give the same hash. */
export class Sim {
  readonly observation: Observation;
  private readonly world: World;
  private readonly minds: Minds;

  constructor({ level, config, seed }: SimSetup, options: MindOptions = {}) {
    const state = emptyState(seed, config, startingBounds(level, config));
    this.world = new World(level, state, buildGround(level, state));
    this.minds = new Minds(BEHAVIOURS, options);
    this.observation = new WorldObservation(this.world, this.minds);
    enlist(this.world, 1);
    populate(this.world);
    runSpawners(this.world);
    launchShips(this.world);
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

  isAlive(id: number): boolean {
    return this.world.livingSlot(id) >= 0;
  }

  /** Runs one tick, unless the match is over. */
  step(commands: readonly Command[] = []): void {
    if (this.over) return;
    const { world } = this;
    world.state.events = [];
    const casts = obey(world, commands);
    growTerrain(world);
    moveUnits(world);
    runScouts(world);
    runCasts(world, casts);
    moveProjectiles(world);
    fadeEffects(world);
    applyZones(world);
    this.minds.run(world);
    landBlows(world);
    // Crew have snapped into stations, and out of them.
    world.census.unitsMoved();
    runBuildings(world);
    collectPickups(world);
    regenerate(world);
    removeCorpses(world);
    runSpawners(world);
    runShips(world);
    judge(world);
    world.state.tick++;
  }

  snapshot(): SimSnapshot {
    return copyState(this.world.settledState());
  }

  restore(snapshot: SimSnapshot): void {
    const { world } = this;
    const { seed, bounds, reshapes, landscape } = world.state;
    const isSameGround =
      seed === snapshot.seed &&
      isSameBounds(bounds, snapshot.bounds) &&
      hashData(landscape) === hashData(snapshot.landscape) &&
      sharedHash(reshapes) === sharedHash(snapshot.reshapes);
    const state = copyState(snapshot);
    if (!isSameGround) world.ground = buildGround(world.level, state);
    world.adopt(state);
  }

  /** Sixteen hex digits that cover the ground and all of the state. */
  hash(): string {
    const { config, reshapes, units, placed, stations, ...rest } = this.world.settledState();
    const nodes = [
      [...placed].map(([id, node]) => [id, sharedHash(node)]),
      stations.map(({ holder, node }) => [holder, sharedHash(node)]),
    ];
    const { grid, systems, tileUnits } = this.world.level;
    return hashData([
      [grid, systems, config, reshapes].map(sharedHash),
      tileUnits,
      usedColumns(units),
      nodes,
      rest,
    ]);
  }

  frame(): Frame {
    return buildFrame(this.world, this.over);
  }

  /** What a frame leaves out of each of its units, in the same order. */
  unitDetails(): UnitDetails {
    return unitDetailsOf(this.world, this.minds);
  }

  /** The score so far. `winner` is null until the match is decided, and after a draw. */
  standing(): { winner: number | null; units: number; teams: { kills: number; deaths: number }[] } {
    const { state, census } = this.world;
    const teams = state.teams.map(({ kills, deaths }) => ({ kills, deaths }));
    return { winner: state.winner, units: census.living().count, teams };
  }

  /**
   * Visits the living, and allocates nothing. A unit keeps its `slot`, a small number, for life.
   * `stride` is how far it means to walk in a tick: 0 while it stands, or waits in a queue.
   */
  forEachUnit(
    visit: (
      id: number,
      slot: number,
      x: number,
      y: number,
      stride: number,
      isGoing: boolean,
    ) => void,
  ): void {
    const { size, id, health, x, y, intent, stride, pace, room } = this.world.units;
    for (let slot = 0; slot < size; slot++) {
      if (health[slot] <= 0) continue;
      const isGoing = intent[slot] !== Intent.Stand;
      const meant = isGoing ? stride[slot] * pace[slot] * room[slot] : 0;
      visit(id[slot], slot, x[slot], y[slot], meant, isGoing);
    }
  }

  /** By unit id, the node of each unit in the match that a scene placed. */
  placed(): ReadonlyMap<number, LevelUnit> {
    return this.world.state.placed;
  }

  /** A copy of the ground. It is made again only when the ground changes, so compare by identity. */
  grid(): LevelGrid {
    return this.world.ground.copy();
  }

  /** Hears of each change of state in the machines that the sim runs. */
  watchMinds(listener: ((unit: number, change: MindChange) => void) | undefined): void {
    this.minds.onChange = listener;
  }

  /** The mind that the sim runs for each role that has one. */
  mindsByRole(): Map<Role, Mind> {
    return new Map(
      ROLES.flatMap((role, index) => {
        const memo = this.minds.memoFor(index);
        return memo ? [[role, memo.mind] as const] : [];
      }),
    );
  }

  /** The machine that the sim runs for a unit, and where it stands. */
  mindOf(id: number): { memo: MindMemo; memory: MindMemory } | undefined {
    const { units, slotOfId } = this.world;
    const slot = slotOfId.get(id);
    const memo = slot === undefined ? undefined : this.minds.memoFor(units.role[slot]);
    if (slot === undefined || !memo) return undefined;
    const state = units.mindState[slot] === UNSTARTED ? memo.start().state : units.mindState[slot];
    return { memo, memory: { state, dueAt: units.mindDueAt[slot], sensors: units.sensors[slot] } };
  }

  /** How many units are in each state, by machine: `{ enemy: { idle: 20, chasing: 5 } }`. */
  stateCounts(): Record<string, Record<string, number>> {
    const { size, role, mindState } = this.world.units;
    const counts: Record<string, Record<string, number>> = {};
    for (let slot = 0; slot < size; slot++) {
      const memo = this.minds.memoFor(role[slot]);
      if (!memo) continue;
      const name = memo.names[mindState[slot]] ?? memo.names[memo.start().state];
      const states = (counts[memo.mind.machine.id] ??= Object.fromEntries(
        memo.names.map((each) => [each, 0]),
      ));
      states[name]++;
    }
    return counts;
  }

  /** The points that a unit is going to pass, from where it is, if the sim is finding its way. */
  wayOf(id: number): Point[] {
    const { world } = this;
    const { units, state } = world;
    const slot = world.livingSlot(id);
    if (slot < 0 || units.intent[slot] < Intent.GoTo || units.remaining[slot] < 0) return [];
    const corners = state.routes.get(id)?.points.map((point) => world.fromTiles(point)) ?? [];
    return [world.positionOf(slot), ...corners, { x: units.goalX[slot], y: units.goalY[slot] }];
  }
}
