import {
  isShunned,
  toErrand,
  toGoal,
  toPatrol,
  toSafety,
  toUnseen,
  toUnseenHazard,
  toWaypoint,
  type Destination,
  type Purpose,
} from '../destinations';
import type { Errand } from '../plan';
import { idle, stepFor } from '../quest/quest';
import { toChores, toRefuge, toStep } from '../quest/tasks';
import type { Situation } from '../situation';
import { dropToFetch } from './loot';
import {
  headFor,
  lastPreyOf,
  noteDelay,
  observe,
  preyOf,
  unstick,
  type NavigationMemory,
} from './navigation';

const WORK: readonly Purpose[] = ['goal', 'task', 'route', 'unseen ground'];

type Candidates = (
  situation: Situation,
  memory: NavigationMemory,
  errand?: Errand,
) => Iterable<Destination | undefined>;

/** For each thing that the machine can want, the places that would do, best first. */
const WANTS = {
  *finish(situation, memory) {
    if (situation.world.waypointOf(situation.me.id)) return;
    yield toGoal(situation, memory);
    if (memory.quest)
      yield* toChores(situation, memory, memory.quest, (task) => task.finishes && task.isVisible);
  },
  refuge: (situation, { quest }) => (quest ? [toRefuge(situation, quest)] : []),
  drop: (situation, _, errand) => (errand ? [toErrand(situation, errand)] : []),
  foe: (situation, memory) => (memory.hasWork ? preyOf(situation, memory, false) : []),
  waypoint(situation) {
    const waypoint = situation.world.waypointOf(situation.me.id);
    return waypoint ? [toWaypoint(situation, waypoint)] : [];
  },
  task: (situation, memory) =>
    memory.quest ? toChores(situation, memory, memory.quest, (task) => task.isVisible) : [],
  *unseen(situation, memory) {
    yield toUnseen(situation, memory);
    yield toUnseenHazard(situation, memory);
  },
  *lastTask(situation, memory) {
    const { quest } = memory;
    if (!quest) return;
    yield* toChores(situation, memory, quest, (task) => !task.isVisible);
    const step = stepFor(situation.world, situation.me, quest, memory.sights.explored);
    if (step) yield* toStep(situation, memory, quest, step);
  },
  lastFoe: lastPreyOf,
  safety: (situation) => [toSafety(situation)],
  patrol: (situation, memory) => [toPatrol(situation, memory)],
} satisfies Record<string, Candidates>;

/** Finds ways for one tick, as the machine asks for them, and walks the last one found. */
export class Navigator {
  /** Whether it can walk at all. */
  private readonly isOn: boolean;
  private hasBegun = false;
  private errand?: Errand;
  private found?: { to: Destination; way: number };

  constructor(
    private readonly situation: Situation,
    private readonly memory: NavigationMemory,
  ) {
    const { navigation } = situation.config.survivor.systems;
    this.isOn = navigation && situation.stride > 0;
    if (navigation) observe(situation, memory);
  }

  finds(want: keyof typeof WANTS): boolean {
    const { situation, memory } = this;
    if (!this.isOn) return false;
    if (!this.hasBegun) this.begin();
    const candidates: Candidates = WANTS[want];
    for (const to of candidates(situation, memory, this.errand)) {
      if (!to || isShunned(situation, memory, to.key)) continue;
      const way = headFor(to.situation ?? situation, to, memory);
      if (way === undefined) continue;
      this.found = { to, way };
      return true;
    }
    return false;
  }

  isOutOfIdeas(): boolean {
    const { situation, memory } = this;
    return this.isOn && !!memory.quest && idle(situation.world, situation.me, memory.quest);
  }

  /** Gives an index into `WAYS`, `BY_STAIRS`, or −1 to stay where it has come to. */
  walk(): number {
    const { situation, memory } = this;
    if (!this.found) return -1;
    const { to, way } = this.found;
    if (WORK.includes(to.purpose)) {
      memory.hasWork = true;
      if (memory.quest) memory.quest.idleSince = memory.quest.gaveUp = null;
    }
    if (to.purpose === 'errand' || (to.purpose === 'foe' && memory.hasWork))
      noteDelay(situation, memory);
    if (way < 0) this.pause();
    memory.mode = to.mode;
    return way;
  }

  /** A fight has the feet for this tick. */
  giveWay(): void {
    const { situation, memory } = this;
    if (this.isOn && memory.hasWork) noteDelay(situation, memory);
    // Any new square will do there, and one ahead is safer than the one that it has run from.
    if (situation.endless) memory.trip = null;
    this.pause();
  }

  /** Stairs have the feet for this tick. However long they take, it is not stuck. */
  climb(): void {
    const { me, tick } = this.situation;
    this.memory.since = { x: me.x, y: me.y, tick };
  }

  stop(): void {
    this.memory.trip = null;
    this.pause();
  }

  /** It has no goal left to reach, and no ground left to see. */
  dropWork(): void {
    if (this.isOn) this.memory.hasWork = false;
  }

  /** The drop is chosen first, since the trip that it is on has a say in that. */
  private begin(): void {
    const { situation, memory } = this;
    this.hasBegun = true;
    if (situation.config.survivor.systems.loot) this.errand = dropToFetch(situation, memory);
    unstick(situation, memory);
  }

  private pause(): void {
    const { situation, memory } = this;
    memory.mode = 'idle';
    memory.route.presses = [];
    memory.since = { x: situation.me.x, y: situation.me.y, tick: situation.tick };
  }
}
