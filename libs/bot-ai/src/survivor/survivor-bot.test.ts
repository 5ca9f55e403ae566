import { distanceBetween, dot } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { dummy, field, pickup, play, unit } from '../field.testkit';
import { Skill } from '../input/adapter';
import { assess, DANGER_LEVELS, WAYS } from './situation';
import { SurvivorBot } from './survivor-bot';

const me = unit('survivor', 5000, 5000);
const at = (dx, dy = 0, rest = {}) => dummy(5000 + dx, 5000 + dy, rest);
const pack = (count, dx) =>
  Array.from({ length: count }, (_, index) => at(dx, index * 10 - count * 5));

function seeing(foes, { health = 1000, mana = 500, pickups = [], config = {}, ...ground } = {}) {
  const sim = field({ units: [me, ...foes], pickups }, config, ground);
  const { observation } = sim;
  sim.step();
  return assess(observation, { ...observation.unit(1), health }, { ...observation.gear(1), mana });
}
/** What the bot decides with only these systems on. */
function planOf(situation, ...on) {
  const { survivor } = situation.config;
  const systems = Object.keys(survivor.systems).map((name) => [name, on.includes(name)]);
  const config = {
    ...situation.config,
    survivor: { ...survivor, systems: Object.fromEntries(systems) },
  };
  const bot = new SurvivorBot(1);
  const plan = bot.decide({ ...situation, config });
  return Object.defineProperty(plan, 'memory', { value: bot.memory.navigation });
}
const threat = (situation) => planOf(situation, 'threat');
const movement = (situation) => ({ way: planOf(situation, 'movement', 'combat').way });
const combat = (situation) => planOf(situation, 'combat', 'resource');
const resource = (situation) => planOf(situation, 'resource');
function loot(situation) {
  const { trip } = planOf(situation, 'loot', 'navigation').memory;
  return trip.purpose === 'errand' ? situation.world.pickup(trip.id).x : undefined;
}
const eastward = (plan) => dot(WAYS[plan.way], { x: 1, y: 0 });

describe('threat', () => {
  test('rates danger on five levels, by number, rarity and distance', () => {
    const levels = [0, 1, 2, 3, 4].map((count) => DANGER_LEVELS[seeing(pack(count, 130)).danger]);
    expect(levels).toEqual(['none', 'low', 'moderate', 'high', 'critical']);
    const plain = seeing([at(300)]).threat;
    expect(seeing([at(300, 0, { rarity: 'unique' })]).threat).toBeGreaterThan(plain);
    expect(seeing([at(400)]).threat).toBeLessThan(plain);
  });

  test('flees when it is high, or when hurt, and not otherwise', () => {
    expect(threat(seeing(pack(2, 130)))).toEqual({});
    expect(eastward(threat(seeing(pack(6, 130))))).toBe(-1);
    expect(eastward(threat(seeing([at(400)], { health: 300 })))).toBe(-1);
  });

  test('does not flee into a wall', () => {
    const { way } = threat(seeing(pack(6, 130), { isWall: (x) => x === 48 }));
    expect(WAYS[way].x).toBe(0);
  });
});

describe('movement', () => {
  test('keeps its spacing from two, and lets one come to its blade', () => {
    expect(movement(seeing([at(500)]))).toEqual({});
    expect(eastward(movement(seeing(pack(2, 200))))).toBe(-1);
    expect(movement(seeing([at(200)]))).toEqual({ way: -1 });
  });

  test('slips out from between foes', () => {
    expect(eastward(movement(seeing([at(350), at(-350)])))).toBe(0);
  });
});

describe('combat', () => {
  test.each([
    ['a pack', pack(3, 600), Skill.Area],
    ['one at range', [at(600)], Skill.Projectile],
    ['one up close', [at(140)], Skill.Melee],
    ['one out of range', [at(900)], undefined],
  ])('picks its skill for %s', (_, foes, skill) => {
    expect(combat(seeing(foes)).cast?.skill).toBe(skill);
  });

  test('passes over a foe behind a wall', () => {
    const { cast } = combat(seeing([at(300), at(-500)], { isWall: (x) => x === 51 }));
    expect(cast.aim.x).toBe(4500);
  });

  test('holds its fire at range when mana is to be saved', () => {
    expect(combat(seeing([at(600)], { mana: 99 })).cast).toBeUndefined();
  });
});

describe('resource', () => {
  test.each([
    [{ health: 500 }, {}],
    [{ health: 499 }, { drink: 'health' }],
    [{ health: 499, config: { 'flasks.start': 0 } }, {}],
    [{ mana: 99 }, {}],
    [{ mana: 74 }, { drink: 'mana' }],
  ])('with %j it plans %j', (vitals, plan) => {
    expect(resource(seeing([at(400)], vitals))).toEqual(plan);
  });
});

describe('loot', () => {
  const pickups = [pickup('health', 4700, 5000), pickup('gold', 5600, 5000)];

  test('goes for the nearest drop that it can use', () => {
    expect(loot(seeing([], { pickups }))).toBe(4700);
    expect(loot(seeing([], { pickups, config: { 'flasks.start': 5 } }))).toBe(5600);
  });

  test('only when that is safe', () => {
    expect(loot(seeing([at(-450)], { pickups }))).toBe(5600);
    expect(loot(seeing(pack(3, 130), { pickups }))).toBeUndefined();
  });
});

describe('navigation', () => {
  test.each([
    [29, 1],
    [30, 0],
  ])('%i u of progress in 60 ticks counts as stuck %i times', (progress, times) => {
    const bot = new SurvivorBot(1);
    const memory = bot.memory.navigation;
    const situation = seeing([]);
    bot.decide({ ...situation, tick: 100 });
    const { route } = memory;
    bot.decide({ ...situation, tick: 160, me: { ...situation.me, x: 5000 + progress } });
    expect([memory.timesStuck, memory.route !== route]).toEqual([times, times === 1]);
  });

  test('explores its way through a maze of rooms to a far corner', () => {
    const isWall = (x, y) => (x % 6 === 5 && y % 6 !== 2) || (y % 6 === 5 && x % 6 !== 2);
    const sim = field(
      { units: [unit('survivor', 150, 150), dummy(2150, 2150)] },
      {},
      { side: 23, isWall },
    );
    play(sim, [new SurvivorBot(1)], 3600);
    expect(sim.standing().teams[0].kills).toBe(1);
  });
});

describe('the whole bot', () => {
  test('does the first thing that applies, and a system can be switched off as it runs', () => {
    const sim = field({ units: [me, ...pack(8, 150).map((foe) => ({ ...foe, health: 1e6 }))] });
    const bot = new SurvivorBot(1);
    const movedBy = () => {
      play(sim, [bot], 1);
      return bot.mind().memo.states[bot.memory.mind.state].value.feet;
    };
    const switchOff = (name) =>
      sim.step([{ type: 'configure', changes: { [`survivor.systems.${name}`]: false } }]);
    expect([
      movedBy(),
      (switchOff('threat'), movedBy()),
      (switchOff('movement'), movedBy()),
    ]).toEqual(['fleeing', 'backingOff', 'hunting']);
  });

  test('acts through keys, which its report shows for a moment', () => {
    const sim = field({ units: [me, at(600)] });
    const bot = new SurvivorBot(1);
    play(sim, [bot], 3);
    const { input } = bot.report(sim.observation);
    expect(input.keys).toContain('e');
    expect(distanceBetween(input.aim, { x: 56, y: 50 })).toBeCloseTo(0);
    play(sim, [bot], 15);
    expect(bot.report(sim.observation).input.keys).not.toContain('e');
  });
});
