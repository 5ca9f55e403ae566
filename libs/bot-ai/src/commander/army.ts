import type { TeamCommand } from '@isorama/packs';
import {
  distanceBetween,
  isSameFloor,
  lengthOf,
  pointAt,
  pointOn,
  type WorldPoint,
} from '@isorama/sim-core';
import type { Briefing } from './briefing';
import { marchBetween } from './distances';
import { emptySquads, SQUADS, type CommanderMemory, type Post, type Squad } from './memory';

/** Soldiers are ranked by the ring that they stand in, which takes no sort. */
const RINGS = 64;

export interface Soldier extends WorldPoint {
  id: number;
  health: number;
  maxHealth: number;
  struckAt: number;
  onStairs: boolean;
  squad?: Squad;
  /** Whether it has its squad's standing order. */
  briefed: boolean;
}

export function mean(soldiers: readonly Soldier[], valueOf: (soldier: Soldier) => number): number {
  return soldiers.reduce((sum, soldier) => sum + valueOf(soldier), 0) / (soldiers.length || 1);
}

export const healthShare = ({ health, maxHealth }: Soldier): number => health / maxHealth;

export const strengthOf = (soldiers: readonly Soldier[]): number =>
  soldiers.reduce((sum, { health }) => sum + health, 0);

/** The middle of those on the floor that has most of them. */
export function centreOf(places: readonly WorldPoint[]): WorldPoint {
  const sums: { floor: number; x: number; y: number; count: number }[] = [];
  for (const { x, y, floor = 0 } of places) {
    let sum = sums.find((each) => each.floor === floor);
    if (!sum) sums.push((sum = { floor, x: 0, y: 0, count: 0 }));
    sum.x += x;
    sum.y += y;
    sum.count++;
  }
  if (sums.length === 0) return { x: 0, y: 0 };
  const { x, y, floor, count } = sums.reduce((most, sum) => (sum.count > most.count ? sum : most));
  return pointOn(x / count, y / count, floor);
}

/** `marchBetween` for each of many soldiers. */
export function marchTo(briefing: Briefing, to: WorldPoint): (soldier: Soldier) => number {
  const { x, y, floor = 0 } = to;
  return (soldier) =>
    soldier.floor === floor
      ? lengthOf(soldier.x - x, soldier.y - y)
      : marchBetween(briefing, soldier, to);
}

/** Roughly nearest first, in linear time. */
export function nearestFirst(
  briefing: Briefing,
  soldiers: readonly Soldier[],
  to: WorldPoint,
): Soldier[] {
  const distances = soldiers.map(marchTo(briefing, to));
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const rings = new Array<Soldier[] | undefined>(RINGS + 1);
  soldiers.forEach((soldier, index) => {
    (rings[Math.floor((RINGS * distances[index]) / farthest)] ??= []).push(soldier);
  });
  const ranked: Soldier[] = [];
  for (const ring of rings) for (const soldier of ring ?? []) ranked.push(soldier);
  return ranked;
}

const MARKS = [undefined, ...SQUADS];
/** Indexes into `MARKS`, all zero between two uses. A `Map` would cost as much as the decision. */
let squadById = new Uint8Array(0);

function mark(ids: readonly number[], value: number): void {
  for (const id of ids) {
    if (id >= squadById.length) {
      const grown = new Uint8Array(2 * id + 1);
      grown.set(squadById);
      squadById = grown;
    }
    squadById[id] = value;
  }
}

/** A team's living soldiers and their squads, for the length of one decision. */
export class Army {
  readonly soldiers: Soldier[] = [];
  private readonly posts: CommanderMemory['posts'];
  private readonly moved = new Set<Squad>();

  constructor(
    private readonly briefing: Briefing,
    { squads, posts }: CommanderMemory,
  ) {
    this.posts = {
      reserve: posts.reserve,
      force: posts.force,
      guard: posts.guard,
      raiders: posts.raiders,
    };
    SQUADS.forEach((squad, index) => mark(squads[squad], index + 1));

    const { count, id, team, role, baseRoles, x, y, floor, health, maxHealth, struckAt } =
      briefing.troops;
    for (let index = 0; index < count; index++) {
      if (team[index] !== briefing.team || baseRoles[role[index]] !== 'soldier') continue;
      this.soldiers.push({
        id: id[index],
        x: x[index],
        y: y[index],
        floor: floor[index],
        health: health[index],
        maxHealth: maxHealth[index],
        struckAt: struckAt[index],
        onStairs: briefing.troops.onStairs[index] === 1,
        squad: id[index] < squadById.length ? MARKS[squadById[id[index]]] : undefined,
        briefed: true,
      });
    }
    for (const squad of SQUADS) mark(squads[squad], 0);
  }

  /** The members of up to three squads. `undefined` stands for those in none. */
  of(first: Squad | undefined, second = first, third = first): Soldier[] {
    return this.soldiers.filter(
      ({ squad }) => squad === first || squad === second || squad === third,
    );
  }

  postOf(squad: Squad): Post | undefined {
    return this.posts[squad];
  }

  assign(soldiers: readonly Soldier[], squad: Squad): void {
    for (const soldier of soldiers) {
      if (soldier.squad === squad) continue;
      soldier.squad = squad;
      soldier.briefed = false;
    }
  }

  /** Its soldiers keep their last order until they join another squad. */
  disband(...squads: Squad[]): void {
    for (const squad of squads) {
      for (const soldier of this.of(squad)) soldier.squad = undefined;
      this.posts[squad] = undefined;
    }
  }

  /** Sets a squad's standing order, unless it has much the same one. */
  send(squad: Squad, order: Post['order'], to: WorldPoint): void {
    const post = this.posts[squad];
    const { reorderDistance } = this.briefing.tuning;
    if (
      post?.order === order &&
      isSameFloor(post, to) &&
      distanceBetween(post, to) <= reorderDistance
    )
      return;
    this.posts[squad] = { order, ...pointAt(to) };
    this.moved.add(squad);
  }

  /** At most one command a squad, for those who lack its order, and what there is to remember. */
  close(): Pick<CommanderMemory, 'squads' | 'posts'> & { orders: TeamCommand[] } {
    const { posts, moved, briefing } = this;
    const squads = emptySquads();
    const orders: TeamCommand[] = [];
    for (const squad of SQUADS) {
      const [members, hasMoved] = [squads[squad], moved.has(squad)];
      const units: number[] = [];
      for (const soldier of this.soldiers) {
        if (soldier.squad !== squad) continue;
        members.push(soldier.id);
        if (hasMoved || !soldier.briefed) units.push(soldier.id);
      }
      const post = posts[squad];
      if (!post || units.length === 0) continue;
      const squadSize = members.length;
      orders.push({ type: 'order', team: briefing.team, ...post, units, squadSize });
    }
    return { squads, posts, orders };
  }
}
