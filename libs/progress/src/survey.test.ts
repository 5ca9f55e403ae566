import { describe, expect, it } from 'vitest';
import { gridOf } from '../../packs/src/arena.testkit';
import { bruteForce, verdictsOn } from './brute-force.testkit';
import { dungeon, PLAIN_GATES } from './dungeons.testkit';
import { NEVER, survey } from './index';
import * as kit from './levels.testkit';

const { counter, door, ending, goal, item, lever, links, nest, person, roomsInRow, timer, zone } =
  kit;

const findingsOf = (level, more = {}) =>
  survey({ level, ...more }).findings.map(
    ({ code, node, message }) => `${code} ${node}: ${message}`,
  );
const codesOf = (level, more = {}) => survey({ level, ...more }).findings.map(({ code }) => code);

/** The gate between the first two rooms shuts behind a player. The goal is behind a second door. */
const oneWay = (parts = {}) => ({
  ...parts,
  doors: [door('Gate', 3, 1, { open: true }), door('Vault', 7, 1, { key: 'red' })],
  zones: [zone('Mat', 4, 1), goal(10, 0)],
  links: [...links('Mat.entered Gate.close'), ...(parts.links ?? [])],
});

describe('what is locked out', () => {
  const vault = (keyX) =>
    roomsInRow(2, {
      doors: [door('Vault', 3, 1, { key: 'Red' })],
      pickups: [item('red', keyX, 0)],
      zones: [goal(6, 0)],
    });

  it('is nothing, for a room behind a door whose key can be had', () => {
    expect(findingsOf(vault(1))).toEqual([]);
  });

  it('comes with its reasons, and the key at fault', () => {
    const key = 'the key "red" is behind the door "Vault", which needs the key "red"';
    expect(findingsOf(vault(5))).toEqual([
      `locked-out red: Out of reach: the goal "Goal" is behind the door "Vault", which needs the key "red"; ${key}.`,
      `locked-out red: Out of reach: ${key}.`,
    ]);
  });

  it('includes what a counter that falls short keeps shut', () => {
    const level = (once) =>
      roomsInRow(2, {
        ...{
          doors: [door('Gate', 3, 1)],
          zones: [goal(6, 0)],
          counters: [counter('Two', { count: 2 })],
        },
        switches: [lever('Lever', 1, 0, { once })],
        links: links('Lever.used Two.add', 'Two.done Gate.open'),
      });
    expect(findingsOf(level(false))).toEqual([]);
    expect(findingsOf(level(true))[0]).toMatch(/^locked-out Two: .* never gets to its count of 2/);
  });

  it('includes an ending that waits for monsters that never come back, or for no link', () => {
    const level = roomsInRow(2, {
      spawners: [nest('Nest', 5, 0, { autoStart: false })],
      endings: [ending('Win'), ending('Secret')],
      links: links('Nest.cleared Win.reach'),
    });
    expect(findingsOf(level)).toEqual([
      'locked-out Nest: Out of reach: the ending "Win" waits for the spawner "Nest"; the spawner "Nest" never sends a unit.',
      'locked-out Secret: Out of reach: the ending "Secret" has no link to reach it.',
    ]);
  });

  it('includes what needs more keys than there are', () => {
    const small = { key: 'small', takesKey: true };
    const level = (amount) =>
      roomsInRow(3, {
        doors: [door('A', 3, 1, small), door('B', 7, 1, small)],
        pickups: [item('small', 1, 0, { amount })],
        zones: [goal(10, 0)],
      });
    expect(findingsOf(level(2))).toEqual([]);
    expect(findingsOf(level(1))[0]).toMatch(
      /"B", which needs the key "small", and that is used up on the door "A"/,
    );
  });

  it('includes what a zone across the only way shuts off, however thin it is', () => {
    const level = (shape) =>
      roomsInRow(3, {
        doors: [door('Gate', 7, 1, { open: true })],
        zones: [{ ...zone('Wire', 0, 0), ...shape }, goal(10, 0)],
        links: links('Wire.entered Gate.close'),
      });
    expect(codesOf(level({ x: 5.1, width: 0.2, height: 3 }))).toEqual(['locked-out']);
    expect(codesOf(level({ x: 5.1, width: 0.2, height: 2 }))).toEqual(['trap']);
  });

  it('keeps the items of two players apart, and lets one open the way for the other', () => {
    const parts = { grid: gridOf('.......', '#######', '.......'), zones: [goal(6, 2)] };
    const pair = (more) => ({
      ...roomsInRow(1),
      ...parts,
      ...more,
      units: [person('Ann', 'survivor', 0, 0), person('Bob', 'survivor', 0, 2)],
    });
    expect(
      codesOf(pair({ doors: [door('Gate', 3, 2, { key: 'red' })], pickups: [item('red', 5, 0)] })),
    ).toEqual(['locked-out']);
    const toggled = {
      doors: [door('Gate', 3, 2)],
      switches: [lever('Lever', 5, 0)],
      links: links('Lever.used Gate.toggle'),
    };
    expect(codesOf(pair(toggled))).toEqual([]);
  });
});

describe('a trap', () => {
  it('is a one-way door that a key may be left behind', () => {
    expect(findingsOf(roomsInRow(3, oneWay({ pickups: [item('red', 1, 0)] })))).toEqual([
      'trap Mat: The level cannot be finished once a player enters the zone "Mat", which shuts the door "Gate".',
    ]);
  });

  it('is none if the key lies in the only way, or beyond the door', () => {
    for (const [x, y] of [
      [2, 1],
      [5, 0],
    ])
      expect(findingsOf(roomsInRow(3, oneWay({ pickups: [item('red', x, y)] })))).toEqual([]);
  });

  it('is a key used up on the wrong door', () => {
    const small = { key: 'small', takesKey: true };
    const level = {
      ...roomsInRow(3, {
        doors: [door('Closet', 3, 1, small), door('Way on', 7, 1, small)],
        pickups: [item('small', 5, 0)],
        zones: [goal(10, 0)],
      }),
      units: [person('You', 'survivor', 5, 2)],
    };
    expect(findingsOf(level)).toEqual([
      'trap Closet: The level cannot be finished once a player takes the key "small", then opens the door "Closet", which uses up the key "small".',
    ]);
  });

  it('is a timed door with nothing behind it, though it may be reached in time', () => {
    const level = (goalX) => ({
      ...roomsInRow(3, {
        ...{
          doors: [door('Gate', 7, 1)],
          switches: [lever('Lever', 5, 0)],
          timers: [timer('Clock', { seconds: 0.1 })],
        },
        zones: [goal(goalX, 0)],
        links: links('Lever.used Gate.open', 'Gate.opened Clock.start', 'Clock.done Gate.close'),
      }),
    });
    expect(codesOf(level(10))).toEqual([]);
    expect(findingsOf(level(1))[0]).toMatch(
      /^trap Clock: .* uses the switch "Lever", then waits for the timer "Clock", which shuts/,
    );
  });

  it('is none if it ends in a defeat, unless that is only the time limit', () => {
    const level = (...more) =>
      roomsInRow(
        3,
        oneWay({
          pickups: [item('red', 1, 0)],
          timers: [timer('Gas')],
          endings: [ending('Dead', 1)],
          links: links('Gas.done Dead.reach', ...more),
        }),
      );
    expect(codesOf(level('Mat.entered Gas.start'))).toEqual([]);
    expect(codesOf(level())).toEqual(['trap']);
  });
});

describe('no error rests on', () => {
  const shut = (parts) =>
    roomsInRow(2, { doors: [door('Gate', 3, 1)], zones: [goal(6, 0)], ...parts });
  const game = (code) => ({ entry: 'game.ts', imports: {}, sources: { 'game.ts': code } });

  it('a link from a game’s own node, or a door that its code or its nodes refer to', () => {
    const altar = (properties) => [
      { key: 'Altar', name: '', x: 0, y: 0, class: 'Altar', properties },
    ];
    expect(codesOf(shut({ game: game('') }))).toEqual(['never-opens', 'locked-out']);
    expect(
      codesOf(shut({ game: game(''), objects: altar({}), links: links('Altar.lit Gate.open') })),
    ).toEqual([]);
    expect(codesOf(shut({ game: game(''), objects: altar({ door: { node: 'Gate' } }) }))).toEqual(
      [],
    );
    expect(
      codesOf(shut({ game: game(`// it's this\nworld.nodes('Door')[0].do('open')`) })),
    ).toEqual([]);
  });

  it('a zone that a monster may walk into', () => {
    const level = (team) =>
      shut({
        units: [person('Rat', 'monster', 5, 2)],
        zones: [zone('Plate', 5, 0, { team }), goal(6, 0)],
        links: links('Plate.entered Gate.open'),
      });
    expect(codesOf(level(undefined))).toEqual([]);
    expect(codesOf(level(0))).toEqual(['locked-out']);
  });

  it('a foe that can be shot across furniture', () => {
    const grid = gridOf('...#...', '.......', 'sss#...', '...#...');
    expect(
      codesOf(
        shut({
          grid,
          units: [person('Boss', 'monster', 0, 3)],
          links: links('Boss.died Gate.open'),
        }),
      ),
    ).toEqual([]);
  });

  it('a search that has stopped short, which says so', () => {
    const level = roomsInRow(3, oneWay({ pickups: [item('red', 1, 0)] }));
    expect(findingsOf(level, { limit: 10 })).toEqual([
      expect.stringMatching(/^unproven null: .* stopped at its limit/),
    ]);
    const flicker = links(
      'Gate.opened Gate.close',
      'Gate.closed Gate.open',
      'Lever.used Gate.open',
    );
    expect(codesOf(shut({ switches: [lever('Lever', 1, 0)], links: flicker }))).toEqual([
      'unproven',
    ]);
  });
});

it('names a key that no item matches, and a route that a wall cuts', () => {
  const level = roomsInRow(2, {
    grid: gridOf('...#...', '...#...', '...#...'),
    ...{ doors: [door('Gate', 1, 2, { key: 'bras key' })], pickups: [item('Brass key', 1, 0)] },
    routes: [
      kit.route('Beat', [
        [0, 0],
        [2, 0],
        [5, 0],
      ]),
    ],
    units: [person('Guard', 'monster', 2, 1, { route: 'Beat' })],
  });
  expect(findingsOf(level)).toEqual([
    'unknown-item Gate: The door "Gate" needs the key "bras key", but no item has that name. Did you mean "brass key"?',
    'cut-route Beat: A wall cuts the route "Beat": there is no way from its point 2 to point 3.',
  ]);
});

it('numbers the rooms in the order that they open', () => {
  const doors = [
    door('A', 3, 1, { key: 'red' }),
    door('B', 7, 1, { unlocked: true }),
    door('C', 11, 1),
  ];
  const { order } = survey({
    level: roomsInRow(4, { doors, pickups: [item('red', 1, 0)] }),
    withOrder: true,
  });
  expect(order.rooms.map(({ stage }) => stage)).toEqual([1, 2, 2, NEVER]);
  expect(order).toMatchObject({ stages: [[], ['A']], shut: [{ x: 11.5, y: 1.5 }] });
});

it('needs no search for thousands of doors that never shut', () => {
  const level = kit.chainOfKeys(3000);
  expect(survey({ level })).toEqual({ findings: [], states: 0 });
  level.pickups[0].x = 4 * 3000;
  const { findings } = survey({ level });
  expect(findings).toHaveLength(51);
  expect(findings[0].node).toBe('key 0');
});

it('agrees with a brute force on generated dungeons', () => {
  const seen = { trap: 0, impossible: 0, sound: 0 };
  for (let seed = 1; seed <= 60; seed++) {
    const level = dungeon(seed, seed % 4 === 0 ? { gates: PLAIN_GATES } : {});
    const truth = bruteForce(level, 150);
    if (!truth) continue;
    const { expected, found } = verdictsOn(level, truth, survey({ level }));
    expect(found, level.name).toEqual(expected);
    seen[truth.hasTrap ? 'trap' : truth.canFinish ? 'sound' : 'impossible']++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(4);
});
