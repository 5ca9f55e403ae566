import { resolveConfig } from '@isorama/packs';
import { describe, expect, test } from 'vitest';
import { arena, dummy, on, unit } from '../../../packs/src/arena.testkit';
import { door, route, trigger } from '../../../packs/src/logic/logic.testkit';
import { play } from '../field.testkit';
import { randomStack, stack, WAYS_ROUND, withPair } from '../stacks.testkit';
import { StanceController } from './stance-controller';

const { kits } = resolveConfig();
const hero = (kit, team) => (x, y) => unit('hero', x, y, { kit, team });
const ROOM = ['.........', '.........', '.........'];

/** Whether `done` comes to hold, with the first units driven as heroes of these kits. */
function comesTo(sim, names, done, ticks = 3000) {
  const heroes = names.map((kit, at) => new StanceController(at + 1, { stance: kits[kit].stance }));
  while (!done() && sim.tick < ticks) play(sim, heroes, 1);
  return done();
}
const isHurt = (sim, id) => {
  const { health = 0, maxHealth = 1 } = sim.observation.unit(id) ?? {};
  return health < maxHealth;
};

describe.each(['brawler', 'kiter'])('a %s', (kit) => {
  test.each(Object.keys(WAYS_ROUND))('gets at its foe by %s', (name) => {
    const sim = arena(withPair(WAYS_ROUND[name], hero(kit), dummy));
    expect(comesTo(sim, [kit], () => isHurt(sim, 2))).toBe(true);
  });

  test('leaves a foe overhead that it cannot reach for one that it can', () => {
    const units = [hero(kit)(50, 50), on(1, dummy(60, 50)), dummy(850, 250)];
    const sim = arena({ ...stack([ROOM, ROOM], []), units });
    expect(comesTo(sim, [kit], () => isHurt(sim, 3))).toBe(true);
    expect(isHurt(sim, 2)).toBe(false);
  });
});

test('a hero does not turn back on a bridge for a foe who is on that floor', () => {
  const [[ground, bridge], flights] = WAYS_ROUND['a bridge that is the only way'];
  const layers = [ground, bridge.with(2, '.#___________').with(1, '##___..._____')];
  const level = stack(layers, [...flights, [[0, 2], [0, 2, 1], { cost: 30 }]]);
  const units = [hero('brawler')(350, 50), dummy(1250, 250), on(1, dummy(50, 250))];
  const sim = arena({ ...level, units, zones: [] });
  expect(comesTo(sim, ['brawler'], () => isHurt(sim, 2) && isHurt(sim, 3), 6000)).toBe(true);
});

test('a hero walks a Route right over its head', () => {
  const level = stack(
    [ROOM, ROOM],
    [
      [
        [8, 2],
        [8, 2, 1],
      ],
    ],
  );
  const routes = [
    on(
      1,
      route('beat', [
        [0, 0],
        [0, 2],
      ]),
    ),
  ];
  const sim = arena({ ...level, routes, units: [{ ...hero('brawler')(50, 50), route: 'beat,1' }] });
  const me = () => sim.observation.unit(1);
  expect(comesTo(sim, ['brawler'], () => me().floor === 1 && me().x < 100)).toBe(true);
});

test('a hero turns back when a door shuts at the top of its stairs', () => {
  const layers = [
    ['@.....#####', '......#####'],
    ['______.#..G', '______...##'],
  ];
  const flights = [
    [
      [2, 0],
      [6, 0, 1],
    ],
    [[2, 1], [6, 1, 1], { cost: 3 }],
  ];
  const doors = [on(1, door('Hatch', 6, 0, { open: true }))];
  const sim = arena({ ...withPair([layers, flights], hero('brawler'), dummy), doors });
  expect(comesTo(sim, ['brawler'], () => sim.observation.unit(1).onStairs)).toBe(true);
  trigger(sim, 'Hatch,1', 'close');
  expect(comesTo(sim, ['brawler'], () => isHurt(sim, 2))).toBe(true);
});

test.each(['brawler', 'kiter'])('two %ss on a random stack fight it out', (kit) => {
  for (let seed = 0; seed < 8; seed++) {
    const sim = arena(withPair(randomStack(seed, 15), hero(kit, 0), hero(kit, 1)));
    const isOver = () => sim.observation.units().length < 2;
    expect(comesTo(sim, [kit, kit], isOver, 12_000), `seed ${seed}`).toBe(true);
  }
});
