import type { Observation, UnitCommand } from '@isorama/packs';
import {
  createMindMemory,
  MindRunner,
  pointAt,
  type DebugShape,
  type MindMemory,
  type WorldPoint,
} from '@isorama/sim-core';
import {
  inTiles,
  moveCommands,
  STILL,
  type Controller,
  type ControllerHooks,
  type ControllerReport,
  type GivingUp,
} from '../controller';
import { keepingToFloor } from '../floors';
import { handCommands, heldDirection } from '../input/adapter';
import { toScreenDirection, worldToScreen, type Camera } from '../input/camera';
import { BUTTONS, KEYS, type Button, type Key, type VirtualInput } from '../input/virtual-input';
import { fitted } from './explored';
import { exploredArea } from './explored-area';
import { survivorMind, type SurvivorAction, type SurvivorSensor } from './machine';
import { ticksToHold } from './pace';
import type { Plan } from './plan';
import { createQuestMemory, hasQuest, review } from './quest/quest';
import { braving } from './quest/tasks';
import { assess, DANGER_LEVELS, WAYS, type Situation } from './situation';
import { createNavigationMemory, type NavigationMemory } from './systems/navigation';
import { ACTIONS, SENSORS, Turn } from './turn';

/** A press stays lit in reports this long, since one tick is too short to see. */
const FLASH_TICKS = 8;
const WAYPOINTS_SHOWN = 64;

interface SurvivorMemory {
  navigation: NavigationMemory;
  aim: WorldPoint | null;
  pressedAt: Partial<Record<Key | Button, number>>;
  threat: number;
  danger: number;
  mind: MindMemory;
  /** Until this tick it holds the keys that it last pressed. */
  thinksAt: number;
}

/** The keys and buttons that carry out a plan. */
function inputFor({ way = -1, climb, cast, drink }: Plan, camera: Camera): VirtualInput {
  const keys: Key[] = [];
  const { x, y } = toScreenDirection(camera, climb ?? (way < 0 ? STILL : WAYS[way]));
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

/** Plays the survivor as a person would: its machine makes a plan, and it presses keys for that. */
export class SurvivorBot implements Controller {
  memory: SurvivorMemory = {
    navigation: createNavigationMemory(),
    aim: null,
    pressedAt: {},
    threat: 0,
    danger: 0,
    mind: createMindMemory(),
    thinksAt: 0,
  };
  private readonly runner: MindRunner<SurvivorSensor>;

  constructor(
    private readonly unitId: number,
    { onMindChange, onMindStep }: ControllerHooks = {},
  ) {
    this.runner = new MindRunner(survivorMind, {
      onChange: onMindChange,
      onTransition: onMindStep,
    });
  }

  think(observation: Observation): UnitCommand[] {
    if (observation.tick < this.memory.thinksAt) return [];
    const me = observation.unit(this.unitId);
    const gear = observation.gear(this.unitId);
    if (!me || !gear) return [];
    const { memory } = this;
    const situation = this.mindQuest(assess(observation, me, gear));

    memory.threat = situation.threat;
    memory.danger = situation.danger;

    const plan = this.decide(situation);
    const ticks = ticksToHold(situation, plan, memory.navigation);
    memory.thinksAt = situation.tick + ticks;
    memory.navigation.heldTicks = ticks;
    const camera = { centre: me, isometric: true };
    const input = inputFor(plan, camera);
    if (plan.cast) memory.aim = pointAt(plan.cast.aim);
    for (const control of [...input.keys, ...input.buttons])
      memory.pressedAt[control] = situation.tick;
    // Its keys alone would take any stairs that they head along.
    const direction =
      plan.climb ?? keepingToFloor(situation.terrain, me, heldDirection(input, camera));
    return [...moveCommands(me, direction), ...handCommands(input, camera, me, gear)];
  }

  report(observation: Observation): ControllerReport {
    const { navigation, pressedAt, aim, threat, danger } = this.memory;
    const me = observation.unit(this.unitId) ?? { x: 0, y: 0 };
    const isLit = (control: Key | Button) =>
      observation.tick - (pressedAt[control] ?? -Infinity) <= FLASH_TICKS;
    const shapes: DebugShape[] = [];
    const trip = navigation.mode === 'idle' ? null : navigation.trip;
    if (trip) {
      // On stairs, the first point is the end that it has left.
      const first = 'flight' in me && me.flight ? 1 : 0;
      const corners = [me, ...navigation.route.points.slice(first, WAYPOINTS_SHOWN)];
      const points = corners.map((corner) => inTiles(observation, corner));
      shapes.push({ shape: 'path', color: '#6ee7b7', points });
    }
    const explored = fitted(navigation.sights.explored, observation);
    return {
      title: 'Survivor bot',
      fields: {
        Danger: DANGER_LEVELS[danger],
        Threat: Math.round(threat * 10) / 10,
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

  /** One tick of its machine. */
  decide(situation: Situation): Plan {
    const turn = new Turn(situation, this.memory.navigation);
    const read = (sensor: SurvivorSensor) => SENSORS[sensor](turn);
    for (const action of this.runner.advanceLazily(this.memory.mind, situation.tick, read))
      ACTIONS[action as SurvivorAction](turn);
    return turn.plan;
  }

  mind() {
    return { memo: this.runner.memo, memory: this.memory.mind };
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
    if (!me.onStairs) review(world, me, quest, navigation.sights.explored);
    // What had no way to it may have one now.
    if (quest.basis !== basis) navigation.shunned.clear();
    return braving(situation, quest, []);
  }
}
