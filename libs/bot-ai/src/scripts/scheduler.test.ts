import { expect, test } from 'vitest';
import { play } from './stage.testkit';

const tickOf = (bot) => Math.round(bot.time * 60);

test('routines take turns in the order that they began', () => {
  const { result } = play(function* (bot) {
    const turns = [];
    function* every(name, ticks) {
      for (;;) {
        turns.push(`${name}${tickOf(bot)}`);
        yield* bot.wait(ticks / 60);
      }
    }
    bot.start(every('a', 2));
    bot.start(every('b', 3));
    yield* bot.wait(7 / 60);
    return turns.join(' ');
  });
  expect(result).toBe('a0 b0 a2 b3 a4 a6 b6');
});

test('a bare yield is one tick, and a plain yield of a wait works too', () => {
  const { result } = play(function* (bot) {
    yield;
    return [tickOf(bot), yield bot.turn(90), tickOf(bot)];
  });
  expect(result).toEqual([1, true, 11]);
});

test('waiting for a routine gives its result on the tick that it ends', () => {
  const { result } = play(function* (bot) {
    const job = bot.start(
      (function* () {
        yield* bot.wait(1);
        return 'ready';
      })(),
    );
    return [job.done, yield* job, job.done, tickOf(bot)];
  });
  expect(result).toEqual([false, 'ready', true, 60]);
});

test('a race stops the losers, their walks, and runs their finally blocks', () => {
  const { result } = play(function* (bot) {
    let tidied = false;
    function* march() {
      try {
        yield* bot.together(bot.goTo({ x: 9000, y: 550 }), bot.wait(100));
      } finally {
        tidied = true;
      }
    }
    const winner = yield* bot.race(march(), bot.wait(1));
    const { x } = bot.me;
    yield* bot.wait(1);
    return [winner, tidied, Math.round(x), bot.me.x - x];
  });
  expect(result).toEqual([1, true, 890, 0]);
});

test('together waits for the slowest', () => {
  const { result } = play(function* (bot) {
    return [
      yield* bot.together(
        bot.jump(),
        bot.reload(),
        bot.until(() => false, 0.1),
      ),
      tickOf(bot),
    ];
  });
  expect(result).toEqual([[true, false, false], 36]);
});

test('a routine can stop itself', () => {
  const { result } = play(function* (bot) {
    let turns = 0;
    const self = bot.start(
      (function* () {
        for (; ; yield) if (++turns === 3) self.stop();
      })(),
    );
    return [yield* self, yield* bot.wait(1), turns];
  });
  expect(result).toEqual([undefined, undefined, 3]);
});

test('a walk replaces a walk, while a shot waits for a reload', () => {
  const { result } = play(function* (bot) {
    yield* bot.fire();
    const first = bot.goTo({ x: 9000, y: 550 });
    bot.reload();
    yield;
    bot.step('back');
    return [yield* bot.fire(), tickOf(bot), yield* first, bot.me.rounds];
  });
  expect(result).toEqual([true, 18 + 60 + 18, false, 11]);
});

test('a walk that is replaced and then called off does not go on', () => {
  const { result } = play(function* (bot) {
    const walk = bot.goTo({ x: 9000, y: 550 });
    yield* bot.wait(0.5);
    const next = bot.goTo({ x: 550, y: 9000 });
    walk.stop();
    next.stop();
    const { x } = bot.me;
    yield* bot.wait(1);
    return bot.me.x - x;
  });
  expect(result).toBe(0);
});

test.each([
  [
    'waits that are already over',
    function* (bot) {
      for (;;) yield* bot.wait(0);
    },
    'more than 1000000 steps in one tick',
  ],
  [
    'races that are already won',
    function* (bot) {
      for (;;) yield* bot.race(bot.wait(0), bot.wait(1));
    },
    'more than 1000000 steps in one tick',
  ],
  [
    'ever more routines',
    function* (bot) {
      for (; ; yield) bot.start(bot.wait(1000));
    },
    '1000 routines at once at most',
  ],
  [
    'a routine yielded without a star',
    function* () {
      yield (function* () {})();
    },
    'Run a routine with yield*, not yield.',
  ],
  [
    'a function that was not called',
    function* (bot) {
      yield* bot.start(function* () {});
    },
    'A routine is a function, but must be',
  ],
])('an error: %s', (_, script, message) => {
  expect(play(script, { fails: true }).error).toContain(message);
});
