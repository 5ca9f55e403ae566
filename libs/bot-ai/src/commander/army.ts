import type { TeamCommand } from '@isorama/packs';
import { distanceBetween, isSameFloor, pointAt, pointOn, type Point } from '@isorama/sim-core';
import type { Briefing } from './briefing';
import { marchBetween } from './distances';
import { emptySquads, SQUADS, type CommanderMemory, type Post, type Squad } from './memory';

/** Soldiers are ranked by the ring that they stand in, which takes no sort. */
const RINGS = 64;

export interface Soldier extends Point {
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
export function centreOf(places: readonly Point[]): Point {
  const counts = new Map<number, number>();
  for (const { floor = 0 } of places) counts.set(floor, (counts.get(floor) ?? 0) + 1);
  const [most, count] = [...counts].sort((a, b) => b[1] - a[1]).at(0) ?? [0, 1];
  const meanOf = (axis: 'x' | 'y') =>
    places.reduce((sum, at) => ((at.floor ?? 0) === most ? sum + at[axis] : sum), 0) / count;
  return pointOn(meanOf('x'), meanOf('y'), most);
}

/** Roughly nearest first, in linear time. */
export function nearestFirst(
  briefing: Briefing,
  soldiers: readonly Soldier[],
  to: Point,
): Soldier[] {
  const distances = soldiers.map((soldier) => marchBetween(briefing, soldier, to));
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const rings: Soldier[][] = Array.from({ length: RINGS + 1 }, () => []);
  soldiers.forEach((soldier, index) => {
    rings[Math.floor((RINGS * distances[index]) / farthest)].push(soldier);
  });
  return rings.flat();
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
    this.posts = { ...posts };
    const squadOf = new Map<number, Squad>();
    for (const squad of SQUADS) for (const id of squads[squad]) squadOf.set(id, squad);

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
        squad: squadOf.get(id[index]),
        briefed: true,
      });
    }
  }

  /** The members of some squads. `undefined` stands for those in none. */
  of(...squads: (Squad | undefined)[]): Soldier[] {
    return this.soldiers.filter(({ squad }) => squads.includes(squad));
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
    for (const soldier of this.of(...squads)) soldier.squad = undefined;
    for (const squad of squads) this.posts[squad] = undefined;
  }

  /** Sets a squad's standing order, unless it has much the same one. */
  send(squad: Squad, order: Post['order'], to: Point): void {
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
    const unbriefed = emptySquads();
    for (const { id, squad, briefed } of this.soldiers) {
      if (!squad) continue;
      squads[squad].push(id);
      if (!briefed || moved.has(squad)) unbriefed[squad].push(id);
    }
    const orders = SQUADS.flatMap((squad): TeamCommand[] => {
      const post = posts[squad];
      const units = unbriefed[squad];
      if (!post || units.length === 0) return [];
      const squadSize = squads[squad].length;
      return [{ type: 'order', team: briefing.team, ...post, units, squadSize }];
    });
    return { squads, posts, orders };
  }
}
