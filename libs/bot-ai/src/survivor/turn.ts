import { climbing, unlessShut } from '../floors';
import type { SurvivorAction, SurvivorSensor } from './machine';
import type { Plan } from './plan';
import { Danger, WAYS, type Situation } from './situation';
import { Aim } from './systems/combat';
import { crowdingFoes, isFlanked, isLoneFoeComing, wayToRoom } from './systems/movement';
import { isPressingOn, type NavigationMemory } from './systems/navigation';
import { Navigator } from './systems/navigator';
import { isManaLow, needsHealth, needsMana } from './systems/resource';
import { flightToFlee, isHurt, stairsToFlee, wayToFlee } from './systems/threat';
import { BY_STAIRS } from './walking';
import { BARRED } from './zones';

/** One tick of the survivor: what its machine can sense, and the plan that its actions make. */
export class Turn {
  readonly plan: Plan = {};
  readonly on: Situation['config']['survivor']['systems'];
  readonly aim: Aim;
  readonly navigator: Navigator;

  constructor(
    readonly situation: Situation,
    readonly memory: NavigationMemory,
  ) {
    this.on = situation.config.survivor.systems;
    this.aim = new Aim(situation);
    this.navigator = new Navigator(situation, memory);
  }

  /** Gives the feet to a fight. No fight is worth a step into a zone that bars the way. */
  dodge(way: number): void {
    const { me, terrain, stride, zones } = this.situation;
    const to =
      way >= 0 && zones.hasHarm && terrain.slide(me, WAYS[way].x * stride, WAYS[way].y * stride);
    this.plan.way = to && zones.harmAround(to) === BARRED ? -1 : way;
    this.navigator.giveWay();
  }

  flee(): void {
    const { situation } = this;
    const { me } = situation;
    const flight = me.flight ? flightToFlee(situation, me.flight) : stairsToFlee(situation);
    if (!flight) return this.dodge(wayToFlee(situation));
    this.plan.climb = climbing(me, flight);
    this.navigator.giveWay();
  }

  walk(): void {
    const way = this.navigator.walk();
    const flight = way === BY_STAIRS && this.memory.route.points[1].by;
    if (flight) this.plan.climb = climbing(this.situation.me, flight);
    else this.plan.way = way;
  }

  climb(): void {
    const { me, terrain } = this.situation;
    this.plan.climb = me.flight && climbing(me, unlessShut(terrain, me.flight));
    this.navigator.climb();
  }
}

export const SENSORS: Record<SurvivorSensor, (turn: Turn) => boolean> = {
  inDanger: ({ on, situation }) => on.threat && situation.danger >= Danger.High,
  hurtInFight: ({ on, situation }) =>
    on.threat && situation.danger >= Danger.Low && isHurt(situation),
  pressingOn: ({ situation, memory }) =>
    memory.hasWork && isPressingOn(situation, memory) && !isHurt(situation),
  onStairs: ({ situation }) => situation.me.onStairs,
  flanked: ({ on, situation }) => on.movement && isFlanked(situation),
  tooClose: ({ on, situation }) => on.movement && crowdingFoes(situation).length > 0,
  loneFoeComing: ({ on, situation }) => on.movement && on.combat && isLoneFoeComing(situation),
  inHazard: ({ situation: { zones, me } }) => zones.isHarmed(me),
  impatient: ({ situation, memory }) => isPressingOn(situation, memory),
  wayToFinish: ({ navigator }) => navigator.finds('finish'),
  wayToRefuge: ({ navigator }) => navigator.finds('refuge'),
  wayToDrop: ({ navigator }) => navigator.finds('drop'),
  wayToFoe: ({ navigator }) => navigator.finds('foe'),
  wayToWaypoint: ({ navigator }) => navigator.finds('waypoint'),
  wayToTask: ({ navigator }) => navigator.finds('task'),
  wayToUnseen: ({ navigator }) => navigator.finds('unseen'),
  wayToLastTask: ({ navigator }) => navigator.finds('lastTask'),
  outOfIdeas: ({ navigator }) => navigator.isOutOfIdeas(),
  wayToLastFoe: ({ navigator }) => navigator.finds('lastFoe'),
  wayToSafety: ({ navigator }) => navigator.finds('safety'),
  wayToPatrol: ({ navigator }) => navigator.finds('patrol'),
  packInRange: ({ on, aim }) => on.combat && aim.blast() !== undefined,
  foeInMelee: ({ on, aim }) => on.combat && aim.strike() !== undefined,
  foeInRange: ({ on, aim }) => on.combat && aim.shot() !== undefined,
  manaLow: ({ on, situation }) => on.resource && isManaLow(situation),
  loneFoeNear: ({ aim }) => aim.isLoneFoeNear(),
  needsHealth: ({ on, situation }) => on.resource && needsHealth(situation),
  needsMana: ({ on, situation }) => on.resource && needsMana(situation),
};

export const ACTIONS: Record<SurvivorAction, (turn: Turn) => unknown> = {
  flee: (turn) => turn.flee(),
  backOff: (turn) => turn.dodge(wayToRoom(turn.situation)),
  standGround: (turn) => turn.dodge(-1),
  walk: (turn) => turn.walk(),
  climb: (turn) => turn.climb(),
  rest: ({ navigator }) => navigator.stop(),
  dropWork: ({ navigator }) => navigator.dropWork(),
  blast: ({ plan, aim }) => (plan.cast = aim.blast()),
  strike: ({ plan, aim }) => (plan.cast = aim.strike()),
  shoot: ({ plan, aim }) => (plan.cast = aim.shot()),
  drinkHealth: ({ plan }) => (plan.drink = 'health'),
  drinkMana: ({ plan }) => (plan.drink = 'mana'),
};
