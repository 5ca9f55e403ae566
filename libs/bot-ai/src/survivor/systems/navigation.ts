import { createRoute, type Route } from '@isorama/nav';
import { along, distanceBetween, type Point } from '@isorama/sim-core';
import { createExploration, isExplored, nearestUnexplored, type Exploration } from '../exploration';
import type { Plan } from '../plan';
import { WAYS, type Situation } from '../situation';
import { wayToward } from '../ways';

export interface NavigationMemory {
  mode: 'idle' | 'point' | 'entity' | 'explore';
  goal: Point | null;
  route: Route;
  exploration: Exploration;
  /** Where it was when it last began to measure its progress. */
  since: Point & { tick: number };
  /** Until this tick it walks to a point aside, or rests because there is nowhere to go. */
  busyUntil: number;
  timesStuck: number;
}

export const createNavigationMemory = (): NavigationMemory => ({
  mode: 'idle',
  goal: null,
  route: createRoute(),
  exploration: createExploration(),
  since: { x: 0, y: 0, tick: 0 },
  busyUntil: 0,
  timesStuck: 0,
});

/** When stuck, it drops its route and its goal, and first steps aside to clear ground. */
function repathIfStuck({ me, tick, config, terrain }: Situation, memory: NavigationMemory): void {
  const { stuckTicks, stuckUnits, spacing } = config.survivor;
  if (tick - memory.since.tick < stuckTicks) return;
  const isStuck = memory.mode !== 'idle' && distanceBetween(me, memory.since) < stuckUnits;
  memory.since = { x: me.x, y: me.y, tick };
  if (!isStuck) return;

  const asides = WAYS.map((way) => along(me, way, spacing / 2)).filter((at) =>
    terrain.canWalk(me, at),
  );
  memory.route = createRoute();
  memory.mode = 'point';
  memory.goal = asides[memory.timesStuck++ % asides.length] ?? null;
  memory.busyUntil = tick + stuckTicks / 3;
}

function chooseGoal(situation: Situation, { errand }: Plan, memory: NavigationMemory): void {
  const { tick, config } = situation;
  const { exploration } = memory;
  if (tick < memory.busyUntil) return;
  if (errand) {
    memory.mode = errand.mode;
    memory.goal = errand.at;
  } else if (
    memory.mode !== 'explore' ||
    !memory.goal ||
    isExplored(exploration, situation, memory.goal)
  ) {
    memory.goal = nearestUnexplored(exploration, situation) ?? null;
    memory.mode = memory.goal ? 'explore' : 'idle';
    if (memory.goal) return;
    // With a whole map seen, it goes round again: foes may have come back.
    exploration.seen.fill(0);
    memory.busyUntil = tick + config.survivor.stuckTicks / 3;
  }
}

/** Runs an errand, or else explores. It has the feet only when no other system wants them. */
export function navigation(situation: Situation, plan: Plan, memory: NavigationMemory): Plan {
  const { me, terrain, tick } = situation;
  if (plan.way !== undefined) {
    memory.mode = 'idle';
    memory.goal = null;
    memory.since = { x: me.x, y: me.y, tick };
    return {};
  }
  repathIfStuck(situation, memory);
  chooseGoal(situation, plan, memory);
  const next = memory.goal && terrain.steer(memory.route, me, memory.goal, tick);
  if (next) return { way: wayToward(situation, next) };
  memory.goal = null;
  return {};
}
