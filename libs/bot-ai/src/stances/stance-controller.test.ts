import { resolveConfig } from '@isorama/packs';
import { distanceBetween } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { dummy, field, play, unit } from '../field.testkit';
import { StanceController } from './stance-controller';
import { bandOf, castOptions, isHurt, wantedForm } from './tactics';

const { kits } = resolveConfig();
const HUMAN = 0;
const ANIMAL = 1;

function duel(
  kit,
  {
    form = HUMAN,
    hurt = false,
    distance = 100,
    cooling = [],
    abilities = [...kits[kit].human, ...kits[kit].animal],
  } = {},
) {
  const views = abilities.map((ability, slot) => {
    const readyIn = cooling.includes(slot) ? 10 : 0;
    return { ability, slot, readyIn, castable: readyIn === 0 && slot >> 2 === form };
  });
  return { stance: kits[kit].stance, gear: { form, abilities: views }, hurt, distance };
}

function versus(kit, distance, difficulty, ground) {
  const sim = field(
    { units: [unit('hero', 5050, 5050, { kit }), dummy(5050 + distance, 5050, { health: 1e9 })] },
    { 'enemies.damage': 0 },
    ground,
  );
  const controller = new StanceController(1, { stance: kits[kit].stance, difficulty });
  const gap = () => distanceBetween(sim.observation.unit(1), sim.observation.unit(2));
  return { sim, controller, gap, run: (ticks) => play(sim, [controller], ticks) };
}

describe('wanted form', () => {
  test('hurt is below 60% of a maximum that is not zero', () => {
    expect([isHurt(59, 100, 0.6), isHurt(60, 100, 0.6), isHurt(0, 0, 0.6)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('1: hurt, in animal form and with the heal ready, it wants to be human', () => {
    expect(wantedForm(duel('seer', { form: ANIMAL, hurt: true }))).toBe(HUMAN);
    expect(wantedForm(duel('seer', { form: ANIMAL, hurt: true, cooling: [2] }))).toBe(ANIMAL);
  });

  test('2: a kiter wants the form of longest range, and human on a tie', () => {
    expect([wantedForm(duel('seer')), wantedForm(duel('kiter', { form: ANIMAL }))]).toEqual([
      ANIMAL,
      HUMAN,
    ]);
    expect(
      wantedForm(
        duel('kiter', { form: ANIMAL, abilities: [...kits.kiter.human, ...kits.kiter.human] }),
      ),
    ).toBe(HUMAN);
  });

  test('3: it wants the other form when only that one reaches, cooldowns aside', () => {
    expect(wantedForm(duel('brawler', { distance: 600, cooling: [6] }))).toBe(ANIMAL);
    expect(wantedForm(duel('brawler', { form: ANIMAL, distance: 400 }))).toBe(HUMAN);
  });

  test('4: else it keeps its form', () => {
    for (const form of [HUMAN, ANIMAL]) {
      expect(
        [100, 2000].map((distance) => wantedForm(duel('brawler', { form, distance }))),
      ).toEqual([form, form]);
    }
  });
});

describe('casting', () => {
  test('takes the lowest slot that would land and passes the gate', () => {
    const attackAt = (options) => castOptions(duel('brawler', options)).attack;
    expect([
      attackAt({}),
      attackAt({ cooling: [0] }),
      attackAt({ distance: 400 }),
      attackAt({ distance: 900 }),
    ]).toEqual([0, 1, 1, undefined]);
  });

  test('transforms first, then heals, then attacks, and only attacks wait for a beat', () => {
    const sim = field(
      {
        units: [
          unit('hero', 5000, 5000, { kit: 'seer' }),
          unit('survivor', 5300, 5000, { team: 1 }),
        ],
      },
      { 'player.area.power': 300 },
    );
    sim.step([{ type: 'cast', unit: 2, slot: 0, x: 5000, y: 5000 }]);
    const slotsOf = (ticks) =>
      ticks
        .flat()
        .filter(({ type }) => type === 'cast')
        .map(({ slot }) => slot);
    expect(
      slotsOf(play(sim, [new StanceController(1, { stance: 'kiter', difficulty: 'easy' })], 44)),
    ).toEqual([3, 7, 2]);
  });

  test.each([
    ['easy', 45],
    ['NORMAL', 18],
  ])('on %s it casts only on one tick in %i', (difficulty, period) => {
    const ticks = versus('brawler', 50, difficulty)
      .run(400)
      .flatMap((commands, tick) => (commands.length > 0 ? tick : []));
    expect(ticks.length).toBeGreaterThan(7);
    expect(new Set(ticks.map((tick) => tick % period)).size).toBe(1);
  });

  test('a bare controller is hard, and an unknown difficulty lists the three', () => {
    expect(
      versus('brawler', 50)
        .run(2)
        .map(([{ slot }]) => slot),
    ).toEqual([0, 1]);
    expect(() => new StanceController(1, { difficulty: 'brutal' })).toThrow('easy, normal, hard');
  });
});

describe('moving', () => {
  test('a brawler approaches until within 60 u', () => {
    const { run, gap } = versus('brawler', 1000);
    run(300);
    expect(gap()).toSatisfy((distance) => distance > 54 && distance <= 60);
  });

  test.each([
    [300, 630, 636],
    [700, 700, 700],
    [1200, 764, 770],
  ])('a kiter at %i u comes to stand between %i and %i', (distance, least, most) => {
    const { run, gap } = versus('kiter', distance);
    run(200);
    expect(gap()).toSatisfy((now) => now >= least && now <= most);
  });

  test.each([
    ['easy', 3],
    ['normal', 2],
    ['hard', 1],
  ])('on %s a kiter steps back on one tick in %i', (difficulty, period) => {
    const { run, gap } = versus('kiter', 200, difficulty);
    run(60);
    expect(gap()).toBeCloseTo(200 + 310 / period);
  });

  test('a kiter with no skillshot in this form moves as a brawler', () => {
    expect(bandOf({ ...duel('brawler'), stance: 'kiter' }, 60)).toEqual({ inner: 0, outer: 60 });
  });

  test('backing off, it slides along a wall', () => {
    const sim = field(
      { units: [unit('hero', 5040, 5000, { kit: 'kiter' }), dummy(5240, 4900, { health: 1e9 })] },
      {},
      { isWall: (x) => x === 49 },
    );
    play(sim, [new StanceController(1, { stance: 'kiter' })], 200);
    expect(sim.observation.unit(1).y).toBeGreaterThan(5450);
  });

  test('it follows a route around a wall, and forgets it once the line is clear', () => {
    const { run, gap, controller } = versus('brawler', 1000, 'hard', {
      isWall: (x, y) => x === 55 && y > 44 && y < 58,
    });
    run(10);
    expect(controller.memory.route.points.length).toBeGreaterThan(1);
    run(400);
    expect([gap() <= 60, controller.memory.route.points]).toEqual([true, []]);
  });

  test('with no target it does nothing, and with no kit it only approaches', () => {
    expect(
      play(field({ units: [unit('hero', 500, 500)] }), [new StanceController(1)], 30).flat(),
    ).toEqual([]);
    const sim = field({ units: [unit('crew', 500, 500), dummy(900, 500)] });
    expect(new StanceController(1).think(sim.observation)).toEqual([
      { type: 'move', unit: 1, x: 1, y: 0 },
    ]);
  });

  test.each([
    ['easy', true],
    ['hard', false],
  ])('a brawler of equal speed catches a kiter on %s in the open: %s', (difficulty, caught) => {
    const units = [
      unit('hero', 500, 5000, { kit: 'brawler', health: 1e6 }),
      unit('hero', 1300, 5000, { kit: 'kiter', team: 1, health: 1e6 }),
    ];
    const sim = field({ units });
    const heroes = [
      new StanceController(1),
      new StanceController(2, { stance: 'kiter', difficulty }),
    ];
    let nearest = Infinity;
    while (sim.tick < 1500) {
      play(sim, heroes, 1);
      nearest = Math.min(
        nearest,
        distanceBetween(sim.observation.unit(1), sim.observation.unit(2)),
      );
    }
    expect(caught ? nearest <= 60 : nearest > 600).toBe(true);
  });
});
