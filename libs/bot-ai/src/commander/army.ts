import type { TeamCommand } from '@isorama/packs';
import { distanceBetween, type Point } from '@isorama/sim-core';
import type { Briefing } from './briefing';
import { emptySquads, SQUADS, type CommanderMemory, type Post, type Squad } from './memory';

/** Soldiers are ranked by the ring that they stand in, which takes no sort. */
const RINGS = 64;

export interface Soldier extends Point {
  id: number;
  health: number;
  maxHealth: number;
  struckAt: number;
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

export const centreOf = (soldiers: readonly Soldier[]): Point => ({
  x: mean(soldiers, ({ x }) => x),
  y: mean(soldiers, ({ y }) => y),
});

/** Roughly nearest first, in linear time. */
export function nearestFirst(soldiers: readonly Soldier[], to: Point): Soldier[] {
  const distances = soldiers.map((soldier) => distanceBetween(soldier, to));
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

    const { count, id, team, role, baseRoles, x, y, health, maxHealth, struckAt } = briefing.troops;
    for (let index = 0; index < count; index++) {
      if (team[index] !== briefing.team || baseRoles[role[index]] !== 'soldier') continue;
      this.soldiers.push({
        id: id[index],
        x: x[index],
        y: y[index],
        health: health[index],
        maxHealth: maxHealth[index],
        struckAt: struckAt[index],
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
  send(squad: Squad, order: Post['order'], { x, y }: Point): void {
    const post = this.posts[squad];
    const { reorderDistance } = this.briefing.tuning;
    if (post?.order === order && distanceBetween(post, { x, y }) <= reorderDistance) return;
    this.posts[squad] = { order, x, y };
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
