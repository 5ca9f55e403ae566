import { createRoute } from '@isorama/nav';
import {
  DIFFICULTIES,
  FORMS,
  reachOf,
  type Difficulty,
  type GearView,
  type Kit,
  type Observation,
  type UnitCommand,
} from '@isorama/packs';
import {
  createMindMemory,
  createRandom,
  distanceBetween,
  MindRunner,
  pickName,
  type DebugShape,
  pointAt,
  pointOn,
  isSameFloor,
} from '@isorama/sim-core';
import {
  inTiles,
  moveCommands,
  STILL,
  type Controller,
  type ControllerHooks,
  type ControllerReport,
} from '../controller';
import { brawlerMind, kiterMind, type StanceSensor } from './machine';
import { abilitiesIn, bandOf, castOptions, isBeat, isHurt } from './tactics';
import { foeAcrossFloors, nearestFoe } from './targets';
import { after, awayFrom, toward } from './walking';

export interface StanceOptions extends ControllerHooks {
  stance?: Kit['stance'];
  /** A name in any letter case, or a function that gives the current one. Default: hard. */
  difficulty?: string | (() => Difficulty);
}

/** With no foe in range and no route to walk, it looks about this often. All do on the same tick. */
const LOOK_TICKS = 6;

const NO_GEAR: Pick<GearView, 'form' | 'abilities'> = { form: 0, abilities: [] };

/** Drives a hero against the nearest living foe, by its stance's machine. */
export class StanceController implements Controller {
  memory = { mind: createMindMemory(), route: createRoute(), target: 0, isAtEase: false };
  /** The seed says whose beat comes first. */
  private phase?: number;
  private readonly stance: Kit['stance'];
  private readonly difficulty: () => Difficulty;
  private readonly runner: MindRunner<StanceSensor>;

  constructor(
    private readonly unitId: number,
    { stance = 'brawler', difficulty = 'hard', onMindChange, onMindStep }: StanceOptions = {},
  ) {
    this.stance = stance;
    if (typeof difficulty === 'string') {
      const fixed = pickName('The difficulty', difficulty, DIFFICULTIES);
      this.difficulty = () => fixed;
    } else {
      this.difficulty = difficulty;
    }
    this.runner = new MindRunner(stance === 'kiter' ? kiterMind : brawlerMind, {
      onChange: onMindChange,
      onTransition: onMindStep,
    });
  }

  think(observation: Observation): UnitCommand[] {
    if (this.memory.isAtEase && observation.tick % LOOK_TICKS !== 0) return [];
    const me = observation.unit(this.unitId);
    if (!me) return [];
    const {
      tick,
      terrain,
      config: { heroes },
    } = observation;
    const waypoint = observation.waypointOf(me.id);
    const gear = observation.gear(me.id) ?? NO_GEAR;
    const band = bandOf({ stance: this.stance, gear }, heroes.closeRange);
    const nearest = terrain.isFlat
      ? nearestFoe(me, observation)
      : foeAcrossFloors(me, observation, this.memory.target, band.outer);
    // It leaves a route only for a foe that it sees.
    const target = waypoint && nearest && !terrain.canSee(me, nearest) ? undefined : nearest;
    this.memory.target = target?.id ?? 0;
    this.memory.isAtEase = !target && !waypoint;
    const phase = (this.phase ??= createRandom(`beats/${me.id}/${observation.seed}`)());
    const duel = {
      stance: this.stance,
      gear,
      hurt: isHurt(me.health, me.maxHealth, heroes.hurtBelow),
      distance:
        target && terrain.isOpenBetween(me, target) ? distanceBetween(me, target) : Infinity,
    };
    const slots = castOptions(duel);
    const { castBeat, retreatBeat } = heroes[this.difficulty()];

    // A step back from one on stairs or on another floor would lose sight of it, and so lead back again.
    const isOpenGround = target?.floor === me.floor && !target.onStairs && !me.onStairs;

    const actions = this.runner.advance(this.memory.mind, tick, {
      hasTarget: target !== undefined,
      tooFar: duel.distance > band.outer,
      tooClose: duel.distance < band.inner && isOpenGround,
      retreatBeat: isBeat(tick, phase, retreatBeat),
      castBeat: isBeat(tick, phase, castBeat),
      canTransform: slots.transform !== undefined,
      canHeal: slots.heal !== undefined,
      canHit: slots.attack !== undefined,
    });
    const { route } = this.memory;
    const isWalking = waypoint && (distanceBetween(me, waypoint) > 0 || !isSameFloor(me, waypoint));
    if (!target)
      return moveCommands(me, isWalking ? toward(observation, route, me, waypoint) : STILL);

    let direction = STILL;
    const casts: UnitCommand[] = [];
    for (const action of actions) {
      const slot = slots[action as keyof typeof slots];
      if (action === 'approach') direction = after(observation, route, me, target);
      else if (action === 'backOff') direction = awayFrom(observation, me, target);
      else if (slot !== undefined)
        casts.push({
          type: 'cast',
          unit: me.id,
          slot,
          target: target.id,
          ...pointAt(target),
        });
    }
    return [...moveCommands(me, direction), ...casts];
  }

  mind() {
    return { memo: this.runner.memo, memory: this.memory.mind };
  }

  report(observation: Observation): ControllerReport {
    const me = observation.unit(this.unitId);
    const gear = observation.gear(this.unitId);
    const title = me?.node?.name || `Hero ${this.unitId}`;
    if (!me || !gear) return { title, fields: {}, shapes: [] };

    const at = inTiles(observation, me);
    const tiles = (length: number) => length / observation.terrain.cellUnits;
    const abilities = abilitiesIn(gear, gear.form);
    const { inner, outer } = bandOf(
      { stance: this.stance, gear },
      observation.config.heroes.closeRange,
    );
    const shapes = abilities
      .filter(({ ability }) => ability.effect === 'damage')
      .map(({ ability, castable }): DebugShape => ({
        shape: 'circle',
        at,
        radius: tiles(reachOf(ability)),
        color: castable ? '#fbbf24' : '#64748b',
      }));
    if (inner > 0)
      shapes.push({
        shape: 'band',
        at,
        inner: tiles(inner),
        outer: tiles(outer),
        color: '#38bdf8',
      });
    const { points } = this.memory.route;
    if (points.length > 0)
      shapes.push({
        shape: 'path',
        points: [at, ...points.map(({ x, y }) => pointOn(x, y, me.floor))],
        color: '#6ee7b7',
      });

    const cooldowns = abilities.map(({ ability, readyIn }) => [
      ability.name,
      readyIn > 0 ? `${readyIn} ticks` : 'ready',
    ]);
    return {
      title,
      fields: {
        Kit: gear.kit,
        Stance: this.stance,
        Difficulty: this.difficulty(),
        Form: FORMS[gear.form],
        ...Object.fromEntries(cooldowns),
      },
      shapes,
    };
  }
}
