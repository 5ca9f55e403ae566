import { SIDES, WEAPONS, type Goal, type ScoutView, type SimConfig } from '@isorama/packs';
import {
  along,
  distanceBetween,
  pointAt,
  pickName,
  rotated,
  type WorldPoint,
  type Random,
} from '@isorama/sim-core';
import type { Bot, Self, Sense, Target } from './api';
import { finite, idOf, idsOf, notNegative, wrongArgument } from './arguments';
import type { Budget } from './budget';
import type { Limbs } from './limbs';
import type { Scheduler } from './scheduler';
import { select } from './select';
import type { Sketch } from './sketch';
import { THING_KINDS, thingOf, type Surroundings } from './surroundings';
import { secondsIn, ticksIn, Waiting } from './waits';

/** What calls cost, in steps, so that a loop of slow ones is stopped about as soon as any other. */
const LOOKUP_STEPS = 10;
const SEARCH_STEPS = 500;

/** The parts behind a `Bot`. The functions give the state at the present tick. */
export interface BotParts {
  world(): Surroundings;
  body(): ScoutView;
  limbs: Limbs;
  scheduler: Scheduler;
  budget: Budget;
  sketch: Sketch;
  random: Random;
  log(...values: unknown[]): void;
}

function selfOf({ me, observation }: Surroundings, body: ScoutView): Self {
  const { armour, crouched, weapon, ammo, loaded } = body;
  const { range, magazine } = observation.config.scouts.weapons[weapon];
  const weapons = WEAPONS.filter((name) => name in loaded);
  const rounds = loaded[weapon] ?? 0;
  // Scripts read this every tick, and a spread is several times slower.
  return Object.assign(thingOf(me), {
    armour,
    crouched,
    weapon,
    range,
    rounds,
    magazine,
    ammo,
    weapons,
  });
}

function queriesOf({ world: now, budget }: BotParts) {
  const world = (lookups = 1) => {
    budget.spend(lookups * LOOKUP_STEPS);
    return now();
  };
  const setOf = (ids: number[]) => {
    budget.spend(ids.length);
    return new Set(ids);
  };
  const sensed = (sense: Sense) => (given: Iterable<number>) => {
    const ids = idsOf('The list of ids', given);
    const here = world(ids.length);
    return new Set(ids.filter((id) => here.senses(sense, id)));
  };
  const measured = (lengthOf: (from: WorldPoint, to: WorldPoint) => number) => (target: Target) => {
    const place = world().placeOf(target);
    return place ? lengthOf(now().me, place) : Infinity;
  };
  const distanceTo = measured((from, to) => now().observation.terrain.distance(from, to));
  const distanceFromAbove = measured(distanceBetween);
  const walkingDistanceTo = (target: Target) => {
    budget.spend(SEARCH_STEPS);
    const place = now().placeOf(target);
    return place ? now().walkingDistance(place) : Infinity;
  };

  return {
    all: (kind) => setOf(world(10).all(pickName('The kind', String(kind), THING_KINDS))),
    foes: (range = Infinity) => setOf(world(10).foes(notNegative('The range', range))),
    get: (id) => world().get(idOf(id)),
    label: (name) => world().label(name),
    distanceTo,
    walkingDistanceTo,
    nearest(ids) {
      const candidates = idsOf('The list of ids', ids)
        .filter((id) => id !== now().me.id)
        .map((id) => ({ id, straight: distanceFromAbove(id) }))
        .sort((a, b) => a.straight - b.straight || a.id - b.id);
      let best: { id?: number; walk: number } = { walk: Infinity };
      for (const { id, straight } of candidates) {
        // No walk is shorter than a straight line, so the rest need no search.
        if (straight >= best.walk) break;
        const place = now().get(id);
        if (!place || !now().observation.terrain.canReach(now().me, place)) continue;
        const walk = walkingDistanceTo(id);
        if (walk < best.walk) best = { id, walk };
      }
      return best.id;
    },
    ahead(distance, degrees = 0) {
      const { me } = world();
      const direction = rotated(me.facing, finite('The angle', degrees));
      return { ...along(me, direction, finite('The distance', distance)), floor: me.floor };
    },
    groundAt: (point) => world().groundAt(point),
    visible: sensed('visible'),
    moving: sensed('movement'),
    audible: sensed('audible'),
  } satisfies Partial<Bot>;
}

function actionsOf({ world, limbs, budget }: BotParts) {
  const begin: Limbs['begin'] = (action, until) => {
    budget.spend(LOOKUP_STEPS);
    return limbs.begin(action, until);
  };
  /** The sim follows a unit itself, and fails an action whose target is gone. */
  const goalOf = (target: Target): Goal => {
    const resolved = world().resolve(target);
    if (typeof resolved !== 'number') return pointAt(resolved);
    const thing = world().get(resolved);
    const at = pointAt(thing ?? world().me);
    return thing && !thing.role ? at : { ...at, target: resolved };
  };
  const sideOf = (side = 'forward') => pickName('The side', String(side), SIDES);

  return {
    step: (side) => begin({ action: 'step', side: sideOf(side) }),
    jump: (side) => begin({ action: 'jump', side: sideOf(side) }),
    goTo(target, options = {}) {
      if (typeof options !== 'object') throw wrongArgument('The option', options, '{ within }');
      const within = finite('within', notNegative('within', options.within ?? 0));
      return begin({ action: 'walk', ...goalOf(target), ...(within > 0 && { within }) });
    },
    walkUntilVisible(target) {
      const resolved = world().resolve(target);
      const isVisible = () => world().sees(world().placeOf(resolved));
      if (isVisible()) return begin({ action: 'stop' });
      return begin({ action: 'walk', ...goalOf(resolved) }, isVisible);
    },
    crouch: () => begin({ action: 'crouch' }),
    stand: () => begin({ action: 'stand' }),
    stop: () => begin({ action: 'stop' }),
    turn: (degrees) => begin({ action: 'turn', degrees: finite('The angle', degrees) + 0 }),
    aim: (target) => begin({ action: 'aim', ...goalOf(target) }),
    use(name, target) {
      budget.spend(SEARCH_STEPS);
      const { me, observation } = world();
      const action = pickName(
        `The action of a ${me.role}`,
        String(name),
        observation.actionsOf(me.id),
      );
      const goal = target === undefined ? undefined : goalOf(target);
      limbs.uses.push({ type: 'perform', unit: me.id, action, ...goal });
    },
    fire: () => begin({ action: 'fire' }),
    reload: () => begin({ action: 'reload' }),
    selectWeapon: (weapon) =>
      begin({ action: 'draw', weapon: pickName('The weapon', String(weapon), WEAPONS) }),
  } satisfies Partial<Bot>;
}

function waitsOf({ world, limbs, scheduler, budget }: BotParts) {
  const tick = () => world().observation.tick;
  return {
    wait(seconds) {
      const dueAt = tick() + ticksIn('The time', seconds);
      return new Waiting(`tick ${dueAt}, after ${seconds} s`, () =>
        tick() >= dueAt ? { value: undefined } : undefined,
      );
    },
    until(test, timeout = Infinity) {
      if (typeof test !== 'function') throw wrongArgument('The test', test, 'a function');
      const dueAt = tick() + ticksIn('The timeout', timeout);
      const label = `a test to pass${dueAt < Infinity ? `, or tick ${dueAt}` : ''}`;
      return new Waiting(label, () => {
        const value = Boolean(test());
        return value || tick() >= dueAt ? { value } : undefined;
      });
    },
    select(selection) {
      budget.spend(10 * LOOKUP_STEPS);
      return select(selection, {
        tick,
        senses(sense, id) {
          budget.spend(1);
          return world().senses(sense, id);
        },
        takeEvent: (event, since) => limbs.takeEvent(event, since),
      });
    },
    start: (routine) => scheduler.start(routine),
    race: (...routines) => scheduler.race(routines),
    together: (...routines) => scheduler.together(routines),
  } satisfies Partial<Bot>;
}

/** Its functions need no `this`, so a script may take them apart. */
export function createBot(parts: BotParts): Bot {
  const { world, body, budget, sketch, random, log } = parts;
  // A script that changed the sim's own config would make its replay play differently.
  let copied: { from: SimConfig; config: SimConfig } | undefined;
  return {
    get me() {
      budget.spend(LOOKUP_STEPS);
      return selfOf(world(), body());
    },
    get time() {
      return secondsIn(world().observation.tick);
    },
    get tileUnits() {
      return world().observation.terrain.cellUnits;
    },
    get config() {
      const from = world().observation.config;
      if (copied?.from !== from) copied = { from, config: structuredClone(from) };
      return copied.config;
    },
    ...queriesOf(parts),
    ...actionsOf(parts),
    ...waitsOf(parts),
    random: () => random(),
    log,
    draw: sketch.pen(() => {
      budget.spend(LOOKUP_STEPS);
      return world();
    }),
  };
}
