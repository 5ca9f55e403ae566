import { expect, test } from 'vitest';
import { on } from '../../../packs/src/arena.testkit';
import { stack, WAYS_ROUND, withPair } from '../stacks.testkit';
import { dummy, label, pickup, play, unit } from './stage.testkit';

const scout = (x, y) => unit('scout', x, y);
/** A roof over the left of a room, with stairs of cost 2 up to its open edge. */
const HOUSE = stack(
  [Array(3).fill('............'), Array(3).fill('......__')],
  [[[9, 2], [5, 2, 1], { cost: 2 }]],
);
const STAIRS = 2 * Math.hypot(400, 100);

function ask(question, units, parts = {}) {
  // eslint-disable-next-line require-yield
  const script = function* (bot) {
    return question(bot);
  };
  return play(script, { ...HOUSE, ...parts, cast: units }).result;
}

test.each(Object.keys(WAYS_ROUND))('goTo takes %s', (name) => {
  const { units, ...ground } = withPair(WAYS_ROUND[name], scout, (x, y) => label('End', x, y));
  const script = function* (bot) {
    return [yield* bot.goTo('End'), bot.me.floor, bot.distanceTo('End') < 50];
  };
  const { result } = play(script, { ...ground, cast: [units[0]], labels: [units[1]] });
  expect(result).toEqual([true, units[1].floor ?? 0, true]);
});

test('every thing has a floor', () => {
  const floors = (bot) =>
    ['bot', 'monster', 'label', 'ammo'].map((kind) =>
      [...bot.all(kind)].map((id) => bot.get(id).floor),
    );
  const both = (thing) => [thing, on(1, thing)];
  const parts = { labels: both(label('A', 50, 50)), pickups: both(pickup('ammo', 450, 50)) };
  expect(ask(floors, [on(1, scout(50, 250)), dummy(50, 50)], parts)).toEqual([
    [1],
    [0],
    [0, 1],
    [0, 1],
  ]);
});

test('a point with no floor is on the one where the script began', () => {
  const script = function* (bot) {
    const post = { x: bot.me.x, y: bot.me.y };
    bot.draw.line([post, { ...post, floor: 0 }]);
    yield* bot.goTo({ ...post, floor: 0 });
    const [down, ahead] = [bot.me.floor, bot.ahead(100)];
    yield* bot.goTo(post);
    const up = bot.me.floor;
    yield* bot.walkUntilVisible(ahead);
    return [down, up, bot.me.floor];
  };
  const { result, report } = play(script, { ...HOUSE, cast: [on(1, scout(50, 50))] });
  expect(result).toEqual([0, 1, 0]);
  expect(report().shapes.at(-1).points).toEqual([
    { x: 0.5, y: 0.5, floor: 1 },
    { x: 0.5, y: 0.5 },
  ]);
});

test('a floor that is no whole number is refused', () => {
  expect(() => ask((bot) => bot.goTo({ x: 0, y: 0, floor: 0.5 }), [scout(50, 50)])).toThrow(
    'A floor is 0.5, but must be a whole number from -32 to 63.',
  );
});

test('one overhead is far, unseen and unheard, and one on the edge is none of those', () => {
  const script = function* (bot) {
    yield* bot.aim({ x: 0, y: 250 });
    return [
      [...bot.foes()],
      [...bot.foes(600)],
      [...bot.visible([2, 3])],
      [...bot.audible([2, 3])],
    ];
  };
  const shuffling = (x, y) => on(1, unit('scout', x, y, { team: 1 }));
  const at = { 0: [2, 3].map((id) => ({ type: 'move', unit: id, x: 0, y: -1 })) };
  const layers = [Array(6).fill('............'), Array(6).fill('.....__....')];
  const level = stack(layers, [
    [
      [11, 5],
      [10, 5, 1],
    ],
  ]);
  const cast = [scout(720, 250), shuffling(760, 550), shuffling(450, 550)];
  expect(play(script, { ...level, cast, at }).result).toEqual([[3, 2], [3], [3], [3]]);
});

test('a walk counts stairs at their cost, and the nearest is not the one overhead', () => {
  const question = (bot) => [bot.walkingDistanceTo(2), bot.nearest([2, 3])];
  const [walk, nearest] = ask(question, [scout(250, 250), on(1, dummy(250, 250)), dummy(1150, 50)]);
  expect(walk).toBeCloseTo(700 + STAIRS + 300);
  expect(nearest).toBe(3);
});

test('the ground is that of a floor, and may be a gap', () => {
  const kinds = (bot) =>
    [
      [50, 1],
      [650, 1],
      [1050, 1],
      [650, 0],
      [50, 2],
    ].map(([x, floor]) => bot.groundAt({ x, y: 50, floor }));
  expect(ask(kinds, [scout(50, 50)])).toEqual(['open', 'gap', 'gap', 'open', 'gap']);
});
