import type { Observation, UnitCommand } from '@isorama/packs';
import type { DebugShape, Point } from '@isorama/sim-core';
import { inTiles, type Controller, type ControllerReport, type GivingUp } from '../controller';
import { commandsFor } from '../input/adapter';
import { toScreenDirection, worldToScreen, type Camera } from '../input/camera';
import { BUTTONS, KEYS, type Button, type Key, type VirtualInput } from '../input/virtual-input';
import { fitted } from './explored';
import { exploredArea } from './explored-area';
import type { Plan } from './plan';
import { createQuestMemory, hasQuest, review } from './quest/quest';
import { braving } from './quest/tasks';
import { assess, DANGER_LEVELS, WAYS, type Situation } from './situation';
import { combat } from './systems/combat';
import { loot } from './systems/loot';
import { movement } from './systems/movement';
import {
  createNavigationMemory,
  isPressingOn,
  navigation,
  type NavigationMemory,
} from './systems/navigation';
import { resource } from './systems/resource';
import { isHurt, threat } from './systems/threat';
import { BARRED } from './zones';

type System = (situation: Situation, plan: Plan, memory: NavigationMemory) => Plan;

/** In order of priority. */
const SYSTEMS = { threat, resource, combat, movement, loot, navigation } satisfies Record<
  string,
  System
>;
const SYSTEM_NAMES = Object.keys(SYSTEMS) as (keyof typeof SYSTEMS)[];

/** A press stays lit in reports this long, since one tick is too short to see. */
const FLASH_TICKS = 8;
const WAYPOINTS_SHOWN = 64;

interface SurvivorMemory {
  navigation: NavigationMemory;
  aim: Point | null;
  pressedAt: Partial<Record<Key | Button, number>>;
  threat: number;
  danger: number;
  /** The system that had the feet on the last tick. */
  steering: string;
}

/** The keys and buttons that carry out a plan. */
function inputFor({ way = -1, cast, drink }: Plan, camera: Camera): VirtualInput {
  const keys: Key[] = [];
  const { x, y } = way < 0 ? { x: 0, y: 0 } : toScreenDirection(camera, WAYS[way]);
  if (Math.abs(y) > 0.1) keys.push(y < 0 ? 'w' : 's');
  if (Math.abs(x) > 0.1) keys.push(x < 0 ? 'a' : 'd');
  if (drink) keys.push(drink === 'health' ? '1' : '4');
  const control = cast && (['q', 'e', 'left'] as const)[cast.skill];
  if (control && control !== 'left') keys.push(control);
  return {
    keys,
    buttons: control === 'left' ? [control] : [],
    mouse: worldToScreen(camera, cast?.aim ?? camera.centre),
  };
}

function stepsIntoHazard({ me, terrain, stride, zones }: Situation, way = -1): boolean {
  if (way < 0 || !zones.hasHarm) return false;
  return zones.harmAround(terrain.slide(me, WAYS[way].x * stride, WAYS[way].y * stride)) === BARRED;
}

/** Plays the survivor as a person would: six systems make a plan, and it presses keys for that. */
export class SurvivorBot implements Controller {
  memory: SurvivorMemory = {
    navigation: createNavigationMemory(),
    aim: null,
    pressedAt: {},
    threat: 0,
    danger: 0,
    steering: 'none',
  };

  constructor(private readonly unitId: number) {}

  think(observation: Observation): UnitCommand[] {
    const me = observation.unit(this.unitId);
    const gear = observation.gear(this.unitId);
    if (!me || !gear) return [];
    const { memory } = this;
    const situation = this.mindQuest(assess(observation, me, gear));

    memory.threat = situation.threat;
    memory.danger = situation.danger;

    const plan = this.plan(situation);
    const camera = { centre: me, isometric: true };
    const input = inputFor(plan, camera);
    if (plan.cast) memory.aim = { x: plan.cast.aim.x, y: plan.cast.aim.y };
    for (const control of [...input.keys, ...input.buttons])
      memory.pressedAt[control] = situation.tick;
    return commandsFor(input, camera, me, gear);
  }

  report(observation: Observation): ControllerReport {
    const { navigation, pressedAt, aim, threat, danger, steering } = this.memory;
    const me = observation.unit(this.unitId) ?? { x: 0, y: 0 };
    const isLit = (control: Key | Button) =>
      observation.tick - (pressedAt[control] ?? -Infinity) <= FLASH_TICKS;
    const shapes: DebugShape[] = [];
    const trip = navigation.mode === 'idle' ? null : navigation.trip;
    if (trip) {
      const corners = [me, ...navigation.route.points.slice(0, WAYPOINTS_SHOWN)];
      const points = corners.map((corner) => inTiles(observation, corner));
      shapes.push({ shape: 'path', color: '#6ee7b7', points });
    }
    const explored = fitted(navigation.sights.explored, observation);
    return {
      title: 'Survivor bot',
      fields: {
        Danger: DANGER_LEVELS[danger],
        Threat: Math.round(threat * 10) / 10,
        'Moved by': steering,
        Navigation: navigation.mode,
        'Heading for': trip?.title ?? trip?.purpose ?? 'nothing',
        ...(navigation.quest?.gaveUp && { 'Gave up': navigation.quest.gaveUp.why }),
        'Squares explored': explored.total,
        'Times stuck': navigation.timesStuck,
      },
      shapes,
      input: {
        keys: KEYS.filter(isLit),
        buttons: BUTTONS.filter(isLit),
        aim: inTiles(observation, aim ?? me),
      },
      explored: exploredArea(explored, observation.terrain, me),
    };
  }

  gaveUp(): GivingUp | undefined {
    return this.memory.navigation.quest?.gaveUp ?? undefined;
  }

  /** Keeps up with the level's logic, if it has any, and keeps out of what it could regret. */
  private mindQuest(situation: Situation): Situation {
    const { navigation } = this.memory;
    const { world, me } = situation;
    if (!hasQuest(situation)) {
      navigation.quest &&= undefined;
      return situation;
    }
    const quest = (navigation.quest ??= createQuestMemory());
    const { basis } = quest;
    review(world, me, quest, navigation.sights.explored);
    // What had no way to it may have one now.
    if (quest.basis !== basis) navigation.shunned.clear();
    return braving(situation, quest, []);
  }

  private plan(situation: Situation): Plan {
    const plan: Plan = {};
    const { navigation } = this.memory;
    // To press on, it walks past the foes that it would back away from.
    const isBold = navigation.hasWork && isPressingOn(situation, navigation) && !isHurt(situation);
    this.memory.steering = 'none';
    for (const name of SYSTEM_NAMES) {
      if (!situation.config.survivor.systems[name]) continue;
      const system: System = SYSTEMS[name];
      const wish = system(situation, plan, navigation);
      if (isBold && name !== 'navigation') wish.way = undefined;
      if (name !== 'navigation' && stepsIntoHazard(situation, wish.way)) wish.way = -1;
      if (plan.way === undefined && wish.way !== undefined) this.memory.steering = name;
      plan.way ??= wish.way;
      plan.cast ??= wish.cast;
      plan.drink ??= wish.drink;
      plan.thrifty ??= wish.thrifty;
      plan.errand ??= wish.errand;
    }
    return plan;
  }
}
