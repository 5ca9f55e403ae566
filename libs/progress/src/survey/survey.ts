import type { Level } from '@isorama/packs/level';
import type { LevelGrid, RoleDescription } from '@isorama/sim-core/level';
import { Model } from '../model/model';
import { isFinish, type Part, type Room } from '../model/parts';
import { solve, type Reach, type Solution } from '../solve/search';
import { arrivalsAt, entranceOf, startOf, type LinkedLevel } from './arrivals';
import {
  cutRoutes,
  lockedOut,
  looseEnds,
  stoppedShort,
  strandedAt,
  trapsOf,
  type ProgressFinding,
} from './findings';
import { orderOf, type Order } from './order';

/** It survives `structuredClone`, so a worker can do it. */
export interface SurveyJob {
  level: Level & { grid: LevelGrid };
  /** The scenes whose Exits lead to it, however indirectly, and the level itself under its `name`. */
  linked?: { name: string; scenes: ReadonlyMap<string, LinkedLevel> };
  /** Those of the project's game, if they are known. */
  roles?: readonly RoleDescription[];
  /** Whether to work out the order in which it opens. */
  withOrder?: boolean;
  /** The most work for each search. */
  limit?: number;
}

export interface Survey {
  findings: ProgressFinding[];
  /** Left out if no player starts in it. */
  order?: Order;
  /** How many states were searched. None, where one flood was enough. */
  states: number;
}

/** Finds out whether a level can be finished, and what keeps it from being. */
export function survey({ level, linked, roles, withOrder, limit }: SurveyJob): Survey {
  const reachSetting = level.config['pickups.reach'];
  const options = {
    roles,
    pickupReach: typeof reachSetting === 'number' ? reachSetting : undefined,
  };
  const model = new Model(level, options);
  const arrivals = linked ? arrivalsAt(linked.name, linked.scenes, options) : [];
  const findings = looseEnds(model, new Set(arrivals.flatMap(({ items }) => items)));
  if (model.game.mayBreakWalls)
    return { findings, states: 0, ...(withOrder && { order: orderOf(model, [solve(model, 0)]) }) };
  findings.push(...cutRoutes(model));

  const own =
    model.players.length > 0
      ? [{ solution: solve(model, limit), who: 'a player', entrance: undefined }]
      : [];
  const guests = arrivals.flatMap((arrival) => {
    const { entrance: name } = arrival;
    const start = startOf(level, arrival);
    if (!start) return [];
    const solution = solve(new Model(level, { ...options, start }), limit);
    const who = `a player who comes in ${name ? `at "${name}"` : 'from another scene'}`;
    return { solution, who, entrance: name ? entranceOf(level, name) : undefined };
  });
  const starts = [...own, ...guests].filter(({ solution }) => solution.model.players.length > 0);
  if (starts.length === 0) return { findings, states: 0 };

  const solutions = starts.map(({ solution }) => solution);
  const [{ model: first }] = solutions;
  findings.push(...lockedOut(first, reachOfAll(solutions), level));
  const traps = starts.flatMap(({ solution, who }) => trapsOf(solution, who));
  findings.push(...traps.filter((trap) => trap === traps.find(({ node }) => node === trap.node)));
  if (solutions.some(canFinish) && !model.game.mayEnd) {
    const stranded = guests.filter(({ solution }) => !canFinish(solution));
    findings.push(
      ...stranded.map(({ entrance, who, solution }) => strandedAt(entrance, who, solution)),
    );
  }
  findings.push(...solutions.flatMap(stoppedShort).slice(0, 1));
  const states = solutions.reduce((sum, one) => sum + one.states, 0);
  return { findings, states, ...(withOrder && { order: orderOf(first, solutions) }) };
}

const canFinish = ({ model, touched }: Solution) =>
  model.parts.some((part) => isFinish(part) && touched.has(part));

/** The models of one level have the same rooms and parts, in the same order. */
const reachOfAll = (solutions: readonly Solution[]): Reach => ({
  rooms: {
    has: ({ index }: Room) =>
      solutions.some(({ model, rooms }) => rooms.has(model.rooms.all[index])),
  },
  touched: {
    has: ({ index }: Part) =>
      solutions.some(({ model, touched }) => touched.has(model.parts[index])),
  },
});
