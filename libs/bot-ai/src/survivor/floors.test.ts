import { levelEdit } from '@isorama/packs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { levelOf, on, pickup } from '../../../packs/src/arena.testkit';
import { door, item, lever, links, route, trigger } from '../../../packs/src/logic/logic.testkit';
import { randomStack, stack, WAYS_ROUND } from '../stacks.testkit';
import { outing } from './levels.testkit';

const tour = (layers, flights, { monster, ...rest } = {}) =>
  outing(layers[0], { ...stack(layers, flights, monster), ...rest });

/** Plays on until `done`, and gives each floor that it has stepped off stairs onto. */
function floorsTaken(walk, ticks, done?) {
  const floors = [];
  const { sim, me } = walk;
  let wasOnStairs = false;
  const isDone = walk.until(ticks, () => {
    if (wasOnStairs && !me().onStairs) floors.push(me().floor);
    wasOnStairs = me().onStairs;
    return done
      ? done()
      : sim.observation.zones().some((z) => z.effect === 'goal' && z.contains(me()));
  });
  return isDone ? floors : 'not done';
}

const ROOM = ['.........', '.........', '.........'];
const FAR_LADDER = [
  [
    [8, 2],
    [8, 2, 1],
  ],
];
const under = (first) => [[first, ...ROOM.slice(1)]];

describe('finding its way', () => {
  const taken = [[0, 1], [1, 0], [1], [], [1, 2], [0]];
  test.each(Object.keys(WAYS_ROUND).map((name, at) => [name, taken[at]]))('%s', (name, floors) => {
    expect(floorsTaken(tour(...WAYS_ROUND[name]), 3000)).toEqual(floors);
  });

  test('it takes the cheaper of two flights', () => {
    const usesLeft = (left, right) => {
      const flights = [
        [[0, 0], [0, 0, 1], { cost: left }],
        [[8, 0], [8, 0, 1], { cost: right }],
      ];
      const walk = tour([['....@....'], ['....G....']], flights);
      return walk.until(3000) && walk.trodden.has('0,0');
    };
    expect([usesLeft(1, 3), usesLeft(3, 1)]).toEqual([true, false]);
  });

  test('it explores every floor, a cellar too, and reports the one that it is on', () => {
    const level = stack(
      [...under('@........'), ROOM],
      [
        ...FAR_LADDER,
        [
          [0, 2],
          [0, 2, -1],
        ],
      ],
    );
    level.floors.unshift({ floor: -1, grid: { ...level.grid, x: -3 } });
    const walk = outing(ROOM, level);
    const report = () => walk.bot.report(walk.sim.observation);
    expect(walk.until(3000, () => report().fields['Squares explored'] === 3 * 27)).toBe(true);
    expect(walk.until(3000, () => walk.me().floor === -1 && !walk.me().onStairs)).toBe(true);
    expect(report().explored).toMatchObject({ floor: -1, x: -3, width: 9 });
  });

  test('its path is drawn over the floors that it crosses', () => {
    const { bot, sim, until } = tour(...WAYS_ROUND['a bridge that is the only way']);
    const floors = () =>
      bot
        .report(sim.observation)
        .shapes[0]?.points.map(({ floor = 0 }) => floor)
        .join('');
    expect(until(300, () => /^0+11+0+$/.test(floors()))).toBe(true);
  });

  test('harm on one floor is none on another, so it takes a bridge over it', () => {
    const [[, bridge], flights] = WAYS_ROUND['a bridge that is the only way'];
    const walk = tour([['@.....~......', '......~......', '......~.....G'], bridge], flights);
    expect(floorsTaken(walk, 3000)).toEqual([1, 0]);
    expect(walk.me().health).toBe(walk.me().maxHealth);
  });

  test('it follows a Route to the floor above', () => {
    const level = stack([...under('@........'), ROOM], FAR_LADDER);
    level.units[0].route = 'beat,1';
    const routes = [
      on(
        1,
        route('beat', [
          [0, 0],
          [0, 2],
        ]),
      ),
    ];
    const { until, me } = outing(ROOM, { ...level, routes });
    expect(until(1000, () => me().floor === 1 && me().x < 100 && me().y > 200)).toBe(true);
  });

  test('it fetches gold that it sees on a ledge', () => {
    const layers = [
      ['@.....###', '......###'],
      ['______...', '______...'],
    ];
    const pickups = [on(1, pickup('gold', 650, 50))];
    const { sim, bot, until } = tour(
      layers,
      [
        [
          [4, 1],
          [6, 1, 1],
        ],
      ],
      { pickups },
    );
    until(2);
    expect(bot.report(sim.observation).fields['Heading for']).toBe('errand');
    expect(until(300, () => sim.observation.pickups().length === 0)).toBe(true);
  });
});

describe('a level that changes', () => {
  const LEDGE = [
    ['@.....#####', '......#####'],
    ['______....G', '______.....'],
  ];
  const FLIGHTS = [
    [
      [2, 0],
      [6, 0, 1],
    ],
    [[2, 1], [6, 1, 1], { cost: 2 }],
  ];

  test('it takes other stairs when those that it is heading for are taken away', () => {
    const walk = tour(LEDGE, FLIGHTS);
    const [before, after] = [FLIGHTS, FLIGHTS.slice(1)].map((each) => levelOf(stack(LEDGE, each)));
    walk.until(3);
    walk.sim.step([{ type: 'editLevel', edit: levelEdit(before, after) }]);
    expect(floorsTaken(walk, 1000)).toEqual([1]);
    expect(walk.bot.memory.navigation.timesStuck).toBe(0);
  });

  test('it turns back when a door shuts at the top of its stairs', () => {
    const walk = tour(LEDGE, FLIGHTS, { doors: [on(1, door('Hatch', 6, 0, { open: true }))] });
    walk.until(300, () => walk.me().onStairs);
    trigger(walk.sim, 'Hatch,1', 'close');
    expect(floorsTaken(walk, 1000)).toEqual([0, 1]);
  });

  test('a key upstairs opens the way to a switch below, and that a door on the top floor', () => {
    const layers = [
      ['@....#.', '.......'],
      ['.......', '.......'],
      ['G.#....', '.......'],
    ];
    const walk = tour(
      layers,
      [
        [
          [4, 0],
          [4, 0, 1],
        ],
        [
          [6, 1, 1],
          [6, 1, 2],
        ],
      ],
      {
        pickups: [on(1, item('red', 0, 0))],
        doors: [door('Vault', 5, 1, { key: 'red' }), on(2, door('Gate', 2, 1))],
        switches: [lever('Lever', 6, 0)],
        links: links('Lever.used Gate,2.open'),
      },
    );
    const floors = floorsTaken(walk, 3000);
    expect([floors.at(0), ...floors.slice(-3)]).toEqual([1, 0, 1, 2]);
  });

  test('a copy of its memory, taken on stairs, plays on the same', () => {
    const [walk, copy] = [0, 1].map(() => tour(...WAYS_ROUND['a bridge that is the only way']));
    expect(walk.until(300, () => walk.me().onStairs)).toBe(true);
    copy.sim.restore(structuredClone(walk.sim.snapshot()));
    copy.bot.memory = structuredClone(walk.bot.memory);
    expect([copy.until(1000), copy.sim.hash()]).toEqual([walk.until(1000), walk.sim.hash()]);
  });
});

describe('foes', () => {
  const foesOf = ({ sim }) => sim.observation.units().filter(({ role }) => role === 'monster');

  test('one overhead that it cannot reach is no danger, and does not hold it up', () => {
    const layers = [
      ['@.......G', ...ROOM.slice(1)],
      ['.m.......', ...ROOM.slice(1)],
    ];
    const [alone, beneath] = [[layers[0], ROOM], layers].map((each) => tour(each, []));
    expect([alone.until(600), beneath.until(600)]).toEqual([true, true]);
    expect(beneath.sim.tick).toBe(alone.sim.tick);
  });

  test('with all seen, it hunts the last one on another floor', () => {
    const walk = tour([...under('@........'), ['d........', ...ROOM.slice(1)]], FAR_LADDER);
    expect(floorsTaken(walk, 3000, () => foesOf(walk).length === 0)).toEqual([1]);
  });

  test('it shoots one on a ledge that no stairs lead to', () => {
    const walk = tour([['@...###'], ['____..d']], []);
    expect(walk.until(1000, () => foesOf(walk).length === 0)).toBe(true);
  });

  test('hurt on stairs, it turns back from those who wait at the top', () => {
    const layers = [['@.......####'], ['________.ddd']];
    const config = { 'survivor.systems.combat': false, 'survivor.healthFlaskBelow': 1 };
    const walk = tour(layers, [[[5, 0], [8, 0, 1], { cost: 3 }]], { config });
    const { sim, me } = walk;
    expect(walk.until(600, () => me().onStairs && me().x > 600)).toBe(true);
    sim.step([{ type: 'configure', changes: { 'survivor.threatPerLevel': 0.01 } }]);
    expect(floorsTaken(walk, 600, () => !me().onStairs)).toEqual([0]);
  });

  test('it flees up a ladder at its feet', () => {
    const config = { 'survivor.threatPerLevel': 0.01 };
    const walk = tour(
      [['@..d'], ['....']],
      [
        [
          [0, 0],
          [0, 0, 1],
        ],
      ],
      { config },
    );
    expect(floorsTaken(walk, 30, () => walk.me().floor === 1 && !walk.me().onStairs)).toEqual([1]);
  });
});

test('on random stacks it reaches the goal, and never dithers at stairs', () => {
  const check = (seed) => {
    const [layers, flights] = randomStack(seed, 13);
    const walk = tour(layers, flights);
    const floors = floorsTaken(walk, 30_000);
    expect(floors).not.toBe('not done');
    expect(floors.length).toBeLessThanOrEqual(4 * flights.length);
    expect(walk.bot.memory.navigation.timesStuck).toBe(0);
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { numRuns: 20 });
});
