import { describe, expect, test } from 'vitest';
import { MAX_LOG_LINES } from './script-controller';
import { MAX_SHAPES } from './sketch';
import { dummy, gridOf, label, pickup, play, unit } from './stage.testkit';

/** What a function gives on the first tick. */
const read = (query, options) =>
  play(function* (bot) {
    return (yield* bot.until(() => true)) && query(bot);
  }, options).result;

const WALLED = gridOf(
  '............',
  '.......#....',
  '.......#....',
  '.......#....',
  '.......#....',
  '.......#....',
  '.......#....',
  '.......#....',
  '.......#....',
  '.......#.###',
  '.......#.#.#',
  '.......#.###',
);

describe('ids and sets', () => {
  const scene = {
    units: [unit('crew', 2000, 2000), unit('hero', 2100, 2000), dummy(950, 550, { name: 'x' })],
    pickups: ['ammo', 'weapon', 'health', 'armour'].map((kind) => pickup(kind, 3000, 3000)),
    labels: [label('Gate', 150, 250)],
  };

  test('each kind is a set of ids, and any id can be read', () => {
    const kinds = ['bot', 'person', 'monster', 'ammo', 'weapon', 'health', 'armour', 'label'];
    const { sets, things } = read(
      (bot) => ({ sets: kinds.map(bot.all), things: [4, 6, 9, 10].map((id) => bot.get(id)) }),
      scene,
    );
    expect(sets).toEqual([[1], [2, 3], [4], [5], [6], [7], [8], [9]].map((ids) => new Set(ids)));
    expect(things).toMatchObject([
      { id: 4, kind: 'monster', team: 1, health: 200, x: 950, y: 550 },
      { id: 6, kind: 'weapon', name: 'rifle' },
      { id: 9, kind: 'label', name: 'Gate', x: 150, y: 250 },
      undefined,
    ]);
  });

  test('an id is never given out again', () => {
    const { result } = play(
      function* (bot) {
        yield* bot.wait(1);
        return [bot.get(4), [...bot.all('monster')], bot.label('gate')];
      },
      { ...scene, at: { 0: [{ type: 'clear' }], 5: [{ type: 'spawn', count: 1 }] } },
    );
    expect(result).toEqual([undefined, [10], 9]);
  });

  test('a pickup that comes back keeps its id', () => {
    const { result } = play(
      function* (bot) {
        yield* bot.goTo(2);
        const taken = [...bot.all('ammo')];
        yield* bot.together(bot.goTo({ x: 200, y: 200 }), bot.wait(3));
        return [taken, [...bot.all('ammo')], bot.me.ammo];
      },
      { pickups: [pickup('ammo', 900, 550, { respawnSeconds: 2 })] },
    );
    expect(result).toEqual([[], [2], 60]);
  });

  test('what a script reads is a copy', () => {
    const { sim } = play(function* (bot) {
      bot.config.scouts.speed = 5000;
      bot.me.facing.x = 9;
      yield* bot.step();
    });
    expect(sim.observation.unit(1)).toMatchObject({ speed: 340, facing: { x: Math.SQRT1_2 } });
  });
});

describe('finding the way', () => {
  const scene = {
    grid: WALLED,
    labels: [label('Behind', 850, 550), label('Open', 150, 1150), label('Sealed', 1050, 1050)],
  };

  test('nearest goes by walking distance, and leaves out what cannot be reached', () => {
    const found = read(
      (bot) => [bot.nearest(bot.all('label')), bot.nearest([4, 1, 77]), bot.nearest([2, 4])],
      scene,
    );
    expect(found).toEqual([3, undefined, 2]);
    const lengths = read(
      (bot) => [bot.distanceTo(2), bot.walkingDistanceTo(2), bot.walkingDistanceTo(4)],
      scene,
    );
    expect(lengths).toEqual([300, expect.closeTo(1210, -2), Infinity]);
  });

  test('goTo takes a name, an id, a point or an object, and says whether it got there', () => {
    const { result } = play(function* (bot) {
      const outcomes = [];
      for (const target of ['Behind', 3, { x: 50, y: 50 }, bot.get(2), 'Sealed', 77])
        outcomes.push([yield* bot.goTo(target), bot.distanceTo(target) <= 30]);
      return outcomes.map(String);
    }, scene);
    expect(result).toEqual([...Array(4).fill('true,true'), 'false,false', 'false,false']);
  });

  test('walkUntilVisible stops at the corner', () => {
    const { result } = play(function* (bot) {
      const before = bot.visible([2]).size;
      const seen = yield* bot.walkUntilVisible('Behind');
      yield* bot.wait(1);
      const again = yield* bot.walkUntilVisible(2);
      const stays = bot.visible([2]).size;
      return [before, seen, again, stays, bot.distanceTo(2) > 250, yield* bot.walkUntilVisible(4)];
    }, scene);
    expect(result).toEqual([0, true, true, 1, true, false]);
  });

  test('it can tell a low obstacle from a wall', () => {
    const grid = gridOf(...Array(12).fill('......s#....'));
    const kinds = read((bot) => [0, 100, 200].map((far) => bot.groundAt(bot.ahead(far, -45))), {
      grid,
    });
    expect(kinds).toEqual(['open', 'slow', 'solid']);
  });
});

test('it sees ahead and close by, but not behind, far off or through walls', () => {
  const places = [
    [650, 1100],
    [450, 450],
    [150, 150],
    [850, 850],
  ];
  const units = places.map(([x, y]) => dummy(x, y));
  const seen = (config) =>
    read((bot) => [...bot.visible(bot.foes())], { grid: WALLED, units, config });
  expect(seen({})).toEqual([3, 2]);
  expect(seen({ 'scouts.sightRange': 500 })).toEqual([3]);
});

test('random numbers follow the seed', () => {
  const [a, b, c] = ['1', '1', '2'].map((seed) => read((bot) => bot.random(), { seed }));
  expect(a).toBe(b);
  expect(a).not.toBe(c);
});

describe('the report', () => {
  test('has the log, with values as text, and keeps only its end', () => {
    const { log } = play(function* (bot) {
      for (let line = 0; line < 100; line++) bot.log(line);
      yield;
      bot.log('foes', new Set([4]), { x: 1 }, undefined);
    }).report();
    expect(log).toHaveLength(MAX_LOG_LINES);
    expect(log.at(-1)).toEqual({ tick: 1, level: 'info', text: 'foes [4] {"x":1} undefined' });
  });

  test('has shapes in tiles, which follow ids and expire', () => {
    const { shapes, fields } = play(
      function* (bot) {
        bot.draw.circle('Gate', 10);
        bot.draw.clear();
        bot.draw.circle(bot.me.id, 50, { color: '#ff0000' });
        bot.draw.line(['Gate', { x: 0, y: 0 }]);
        bot.draw.text('Gate', 'brief', { seconds: 0.1 });
        bot.draw.text(77, 'gone');
        yield* bot.aim({ x: 900, y: 550 });
        yield* bot.step();
      },
      { labels: [label('Gate', 150, 250)] },
    ).report();
    expect(shapes.slice(1)).toMatchObject([
      { shape: 'circle', at: { x: expect.closeTo(6.5), y: 5.5 }, radius: 0.5, color: '#ff0000' },
      {
        shape: 'line',
        points: [
          { x: 1.5, y: 2.5 },
          { x: 0, y: 0 },
        ],
      },
    ]);
    expect(fields).toMatchObject({ Status: 'finished', Weapon: 'pistol, 12 + 36 rounds' });
  });

  test('keeps only the latest shapes', () => {
    const { shapes } = play(function* (bot) {
      for (let radius = 1; radius <= 1000; radius++) bot.draw.circle(1, radius);
      yield;
    }).report();
    expect([shapes.length - 1, shapes.at(-1).radius]).toEqual([MAX_SHAPES, 10]);
  });
});

test.each([
  [(bot) => bot.goTo('Gaet'), 'The label is "Gaet", but must be one of: Gate'],
  [(bot) => bot.goTo('Twin'), '2 labels are named "Twin"'],
  [(bot) => bot.goTo(undefined), 'A place is undefined, but must be an id'],
  [(bot) => bot.aim({ x: NaN, y: 0 }), 'A place is'],
  [(bot) => bot.step('backward'), 'must be one of: forward, right, back, left'],
  [(bot) => bot.turn('90'), 'The angle is "90", but must be a finite number'],
  [(bot) => bot.wait(), 'The time is undefined'],
  [(bot) => bot.all('monsters'), 'Did you mean "monster"?'],
  [(bot) => bot.visible(4), 'must be an array or a set'],
  [(bot) => bot.selectWeapon('bow'), 'must be one of: pistol, rifle, shotgun'],
  [(bot) => bot.draw.circle(1, 5, { color: 'red' }), 'The color is "red"'],
])('%s is refused', (call, message) => {
  const labels = [label('Gate', 150, 250), label('Twin', 1, 1), label('Twin', 2, 2)];
  expect(() => read(call, { labels })).toThrow(message);
});
