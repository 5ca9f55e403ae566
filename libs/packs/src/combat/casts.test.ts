import { rotated } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { arena, cast, dummy, gridOf, run, seat, ticksUntil, unit, view } from '../arena.testkit';
import { resolveConfig, wouldLand } from '../index';

const player = unit('survivor', 5000, 5000);
const tough = (x, y) => dummy(x, y, { health: 1000 });
const damageTo = (offset, command, config = {}) => {
  const sim = arena({ units: [player, tough(5000 + offset.x, 5000 + offset.y)] }, config);
  return 1000 - view(run(sim, 60, [command]), 2).health;
};

describe('the player', () => {
  test('has 1000 HP and 500 mana, and regains 5 and 10 a second', () => {
    const sim = arena({ units: [player, dummy(5090, 5000)] });
    expect([view(sim, 1).health, sim.observation.gear(1).mana]).toEqual([1000, 500]);
    run(run(sim, 4), 1, [cast(0, 5090, 5000)]);
    const before = [view(sim, 1).health, sim.observation.gear(1).mana];
    run(sim, 60);
    expect(view(sim, 1).health - before[0]).toBeCloseTo(5);
    expect(sim.observation.gear(1).mana - before[1]).toBeCloseTo(10);
  });
});

describe('area', () => {
  test.each([
    [250, 200],
    [251, 0],
  ])('at %i u from the aim point deals %i', (distance, damage) => {
    expect(damageTo({ x: 1000 + distance, y: 0 }, cast(0, 6000, 5000))).toBe(damage);
  });

  test('hits all in it, and shows for 0.3 s', () => {
    const sim = run(
      arena({ units: [player, dummy(6000, 5100), dummy(6000, 4900), dummy(6200, 5000)] }),
      1,
      [cast(0, 6000, 5000)],
    );
    expect(sim.standing().teams).toEqual([
      { kills: 3, deaths: 0 },
      { kills: 0, deaths: 3 },
    ]);
    expect(ticksUntil(sim, () => sim.frame().effects.length === 0)).toBe(18);
  });
});

describe('projectile', () => {
  const shot = cast(1, 6000, 5000);

  test('flies at 1200 u/s for 800 u', () => {
    const sim = run(arena({ units: [player] }), 30, [shot]);
    expect(sim.frame().projectiles[0].x).toBeCloseTo(56);
    expect(ticksUntil(sim, () => sim.frame().projectiles.length === 0)).toBe(10);
  });

  test.each([
    [{ x: 400, y: 80 }, 200],
    [{ x: 400, y: 81 }, 0],
    [{ x: 880, y: 0 }, 200],
    [{ x: 881, y: 0 }, 0],
    [{ x: -81, y: 0 }, 0],
  ])('at a foe offset by %o deals %i', (offset, damage) => {
    expect(damageTo(offset, shot)).toBe(damage);
  });

  test('hits only the first foe, however fast it flies', () => {
    const sim = arena(
      { units: [player, tough(5700, 5000), tough(5400, 5050)] },
      { 'player.projectile.speed': 100_000 },
    );
    run(sim, 5, [shot]);
    expect([view(sim, 2).health, view(sim, 3).health]).toEqual([1000, 800]);
  });

  test.each([1200, 100_000])('is stopped by a wall at %i u/s', (speed) => {
    const level = { grid: gridOf('..#...'), units: [unit('survivor', 50, 50), tough(335, 50)] };
    const sim = arena(level, { 'player.projectile': { speed, radius: 150 } });
    expect(view(run(sim, 60, [cast(1, 335, 50)]), 2).health).toBe(1000);
  });

  test('passes over a slow cell, and hits the unit seated in another', () => {
    const sim = arena({
      grid: gridOf('........', '..s..s..', '........'),
      units: [unit('survivor', 50, 150), unit('crew', 650, 50, { team: 1, health: 1000 })],
      furniture: [seat(550, 150)],
    });
    ticksUntil(sim, () => view(sim, 2).state === 'onDuty.working');
    run(sim, 1, [cast(1, 550, 150)]);
    ticksUntil(sim, () => sim.frame().projectiles.length === 0);
    expect(view(sim, 2)).toMatchObject({ health: 800, x: 550, y: 150 });
  });
});

describe('melee', () => {
  test.each([
    [150, 0, 200],
    [151, 0, 0],
    [140, 59.9, 200],
    [140, -59.9, 200],
    [140, 60.1, 0],
    [140, 180, 0],
  ])('at %i u and %f° deals %i', (distance, degrees, damage) => {
    expect(damageTo(rotated({ x: distance, y: 0 }, degrees), cast(2, 6000, 5000))).toBe(damage);
  });
});

describe('the cast gate', () => {
  const casts = (sim, command) => (
    sim.step([command]),
    sim.observation.events.filter(({ type }) => type === 'cast').length
  );

  test('takes mana, and refuses until the cooldown is over', () => {
    const sim = arena({ units: [player] }, { 'player.manaRegen': 0 });
    const ticks = Array.from({ length: 250 }, (_, tick) => (casts(sim, cast(0, 0, 0)) ? tick : -1));
    expect(ticks.filter((tick) => tick >= 0)).toEqual([0, 120, 240]);
    expect(sim.observation.gear(1).mana).toBe(500 - 3 * 60);
  });

  test('refuses without the mana, and ignores what makes no sense', () => {
    const sim = arena({ units: [player] }, { 'player.mana': 59 });
    for (const command of [
      cast(0, 0, 0),
      cast(9, 0, 0),
      cast(1.5, 0, 0),
      cast(1, NaN, 0),
      cast(1, 0, 0, 99),
    ]) {
      expect(casts(sim, command)).toBe(0);
    }
  });

  test('needs the right form, and cooldowns last through a transform', () => {
    const sim = arena(
      { units: [unit('hero', 500, 500), tough(600, 500)] },
      { 'enemies.damage': 0 },
    );
    const slots = [4, 1, 3, 1, 4, 7, 1].map((slot) => casts(sim, cast(slot, 600, 500)));
    expect(slots).toEqual([0, 1, 1, 0, 1, 1, 0]);
    expect(sim.observation.gear(1).abilities[1].readyIn).toBe(54 - 6);
    expect(sim.observation.gear(1).abilities[3].readyIn).toBe(60 - 5);
  });

  test('lets two heroes kill each other on one tick', () => {
    const sim = arena({
      units: [
        unit('hero', 500, 500, { health: 1 }),
        unit('hero', 600, 500, { health: 1, team: 1 }),
      ],
    });
    sim.step([cast(0, 600, 500, 1), cast(0, 500, 500, 2)]);
    expect(sim.standing().units).toBe(0);
  });
});

describe('heroes’ abilities', () => {
  const { kits } = resolveConfig();

  test.each([
    ['unit', 'brawler', 0, { 220: true, 221: false }],
    ['ground', 'brawler', 1, { 50: true, 520: true, 521: false }],
    ['skillshot', 'kiter', 0, { 629: false, 630: true, 770: true, 771: false }],
  ])('a %s ability lands where the bots expect it to', (_, kit, slot, distances) => {
    const ability = kits[kit].human[slot];
    for (const [distance, lands] of Object.entries(distances)) {
      const sim = arena({ units: [unit('hero', 500, 500, { kit }), tough(500 + +distance, 500)] });
      expect(view(run(sim, 1, [cast(slot, 500 + +distance, 500)]), 2).health).toBe(
        lands ? 1000 - ability.power : 1000,
      );
      expect(wouldLand(ability, +distance)).toBe(lands);
    }
  });

  test('a heal gives its power, up to full health', () => {
    const sim = arena({ units: [unit('hero', 500, 500), unit('survivor', 900, 500, { team: 1 })] });
    run(sim, 1, [cast(0, 500, 500, 2)]);
    expect(view(run(sim, 1, [cast(2, 0, 0)]), 1).health).toBe(600 - 200 + 90);
  });

  test('there are two kits of each stance, within the typical numbers', () => {
    const stances = Object.entries(kits).map(([name, { stance }]) => `${name} ${stance}`);
    expect(stances).toEqual(['brawler brawler', 'kiter kiter', 'reaver brawler', 'seer kiter']);
    const typical = {
      unit: { range: [190, 360], cooldownTicks: [18, 52], power: [55, 165], cost: [15, 35] },
      ground: {
        range: [320, 620],
        radius: [150, 220],
        cooldownTicks: [24, 60],
        power: [35, 70],
        cost: [15, 35],
      },
      skillshot: {
        range: [300, 750],
        radius: [50, 70],
        cooldownTicks: [20, 36],
        power: [50, 95],
        cost: [15, 35],
      },
      heal: { power: [75, 150], cooldownTicks: [100, 150], cost: [15, 35] },
      transform: { cooldownTicks: [60, 60] },
    };
    for (const ability of Object.values(kits).flatMap((kit) => [...kit.human, ...kit.animal])) {
      for (const [field, [least, most]] of Object.entries(
        typical[ability.effect] ?? typical[ability.targeting],
      )) {
        expect(ability[field], `${ability.name} ${field}`).toSatisfy(
          (value) => value >= least && value <= most,
        );
      }
    }
  });
});
