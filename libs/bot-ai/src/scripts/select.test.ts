import { describe, expect, test } from 'vitest';
import { act, dummy, gridOf, pickup, play, teleport, unit } from './stage.testkit';

const NOTHING = { visible: [], movement: [], audible: [] };
const ALL_ACTIONS = ['move', 'fire', 'turn', 'reload'];

const selected = (selection, options) => play((bot) => bot.select(selection), options).result;

describe('an action of mine has finished', () => {
  test.each([
    ['move', 18, (bot) => bot.step()],
    ['move', 36, (bot) => bot.jump()],
    ['fire', 18, (bot) => bot.fire()],
    ['turn', 10, (bot) => bot.turn(90)],
    ['turn', 5, (bot) => bot.aim({ x: 900, y: 550 })],
    ['reload', 60, (bot) => bot.reload()],
  ])('%s, after %i ticks', (event, ticks, begin) => {
    const { result } = play(function* (bot) {
      yield* bot.fire();
      begin(bot);
      return yield* bot.select({ events: ALL_ACTIONS, timeout: 5 });
    });
    expect(result).toEqual({ events: [event], changed: NOTHING, seconds: ticks / 60 });
  });

  test('only those asked for wake it, and those of one tick come together', () => {
    const { result } = play(function* (bot) {
      bot.turn(10);
      bot.step();
      bot.fire();
      return yield* bot.select({ events: ['fire', 'move'] });
    });
    expect(result).toMatchObject({ events: ['move', 'fire'], seconds: 0.3 });
  });

  test('an end that came while the script slept is told at once, and only once', () => {
    const { result } = play(function* (bot) {
      bot.step();
      yield* bot.wait(1);
      const selection = { events: ['move'], timeout: 1 };
      return [yield* bot.select(selection), yield* bot.select(selection)];
    });
    expect(result).toMatchObject([
      { events: ['move'], seconds: 0 },
      { events: [], seconds: 1 },
    ]);
  });

  test('every routine that waits for it wakes', () => {
    const { result } = play(function* (bot) {
      const waits = [1, 2].map(() => bot.select({ events: ['turn'], timeout: 5 }));
      return yield* bot.together(...waits, bot.turn(90));
    });
    expect(result).toMatchObject([{ events: ['turn'] }, { events: ['turn'] }, true]);
  });
});

describe('visible: watching [4, 7, 9], believing [4, 9]', () => {
  const ahead = [4, 9];
  const units = [2, 3, 4, 5, 6, 7, 8].map((id) =>
    ahead.includes(id) ? dummy(900, 700) : dummy(5000, 100 * id),
  );
  const scene = { units, pickups: [pickup('ammo', 700, 900)] };
  const selection = {
    events: ['visible'],
    visible: { watch: [4, 7, 9], believed: ahead },
    timeout: 2,
  };

  test.each([
    ['7 appears', [teleport(7, 1000, 1000)], [7]],
    ['4 goes out of range', [teleport(4, 1500, 1500)], [4]],
    ['4 goes behind the bot', [teleport(4, 300, 300)], [4]],
    ['4 is removed', [{ type: 'clear' }], [4]],
    ['9 is taken', [teleport(1, 690, 890), teleport(4, 900, 1000)], [9]],
    ['two change at once', [teleport(7, 1000, 1000), teleport(4, 300, 300)], [4, 7]],
  ])('wakes when %s', (_, commands, ids) => {
    expect(selected(selection, { ...scene, at: { 29: commands } })).toEqual({
      events: ['visible'],
      changed: { ...NOTHING, visible: ids },
      seconds: 0.5,
    });
  });

  test('sleeps through one that it does not watch', () => {
    const result = selected(selection, { ...scene, at: { 29: [teleport(5, 1000, 1000)] } });
    expect(result).toEqual({ events: [], changed: NOTHING, seconds: 2 });
  });

  test.each([
    [[4], [9]],
    [[4, 7, 9], [7]],
    [[], [4, 9]],
  ])('returns at once if the belief %j is already wrong', (believed, ids) => {
    const { result, sim } = play(
      (bot) => bot.select({ visible: { watch: [4, 7, 9], believed } }),
      scene,
    );
    expect(result).toEqual({
      events: ['visible'],
      changed: { ...NOTHING, visible: ids },
      seconds: 0,
    });
    expect(sim.tick).toBe(1);
  });

  test('an id that never was is simply not visible', () => {
    expect(selected({ visible: { watch: [98, 99], believed: [99] } }).changed.visible).toEqual([
      99,
    ]);
  });
});

describe('movement and audible', () => {
  const wall = gridOf(...Array(30).fill('.......#......................'));
  const beyond = (x) => ({ grid: wall, units: [unit('scout', x, 550)] });
  const step = act(2, 'step', { side: 'forward' });

  test('movement wakes when one starts, and when it stops', () => {
    const { result } = play(
      function* (bot) {
        const started = yield* bot.select({ movement: { watch: [2] } });
        return [started, yield* bot.select({ movement: { watch: [2], believed: [2] } })];
      },
      { ...beyond(2500), at: { 59: [step] } },
    );
    const changed = { ...NOTHING, movement: [2] };
    expect(result).toEqual([
      { events: ['movement'], changed, seconds: 1 },
      { events: ['movement'], changed, seconds: 0.3 },
    ]);
  });

  test.each([
    ['footsteps through a wall', 1000, { 59: [step] }, true],
    ['no footsteps from afar', 1400, { 59: [step] }, false],
    ['no crouched footsteps', 1000, { 0: [act(2, 'crouch')], 59: [step] }, false],
    ['a shot from afar', 1900, { 59: [act(2, 'fire')] }, true],
    ['no shot from too far', 2000, { 59: [act(2, 'fire')] }, false],
  ])('it hears %s', (_, x, at, isHeard) => {
    expect(selected({ audible: { watch: [2] }, timeout: 3 }, { ...beyond(x), at })).toEqual(
      isHeard
        ? { events: ['audible'], changed: { ...NOTHING, audible: [2] }, seconds: 1 }
        : { events: [], changed: NOTHING, seconds: 3 },
    );
  });

  test('a removed unit is lost to every sense at once', () => {
    const { result } = play(
      function* (bot) {
        yield* bot.wait(0.2);
        const belief = { watch: [2], believed: [2] };
        return yield* bot.select({ visible: belief, movement: belief, audible: belief });
      },
      {
        units: [unit('monster', 950, 950)],
        config: { 'enemies.aggroRange': 600 },
        at: { 29: [{ type: 'clear' }] },
      },
    );
    expect(result).toEqual({
      events: ['visible', 'movement', 'audible'],
      changed: { visible: [2], movement: [2], audible: [2] },
      seconds: 0.3,
    });
  });
});

test.each([
  [0, 0],
  [0.001, 1],
  [0.5, 30],
  [10, 600],
])('a timeout of %f s passes in %i ticks, and says so', (timeout, ticks) => {
  const { result } = play(function* (bot) {
    yield* bot.wait(1);
    return [yield* bot.select({ events: ALL_ACTIONS, timeout }), bot.time];
  });
  expect(result).toEqual([
    { events: [], changed: NOTHING, seconds: ticks / 60 },
    (60 + ticks) / 60,
  ]);
});

test.each([
  [{ events: ['moved'] }, 'Did you mean "move"?'],
  [{ events: ['visible'] }, 'needs visible: { watch, believed }'],
  [{ visible: [4] }, 'visible is [4], but must be an object with any of: watch, believed'],
  [{ visible: { watch: [4], believe: [4] } }, 'visible has "believe"'],
  [{ visible: { watch: 4 } }, 'visible.watch is 4, but must be an array or a set'],
  [{ timeOut: 1 }, 'has "timeOut"'],
  [{ timeout: -1 }, 'The timeout is -1'],
])('%j is refused', (selection, message) => {
  expect(() => selected(selection)).toThrow(message);
});
