import { describeGame, Match } from '@isorama/match';
import { settingsOf } from '@isorama/packs';
import { describe, expect, test } from 'vitest';
import { levelOf, object, wall } from '../../match/src/code/game.testkit';
import { compare } from './compare';
import { heist, HEIST_OBJECTS } from './heist.testkit';
import { heatmapOf, heatmapsIn } from './heatmap';
import { playJob } from './job';
import { summarize } from './summary';
import { addMatch, createTally } from './tally';

async function playtest(
  code,
  { seeds = 30, objects = HEIST_OBJECTS, config = {}, ticks = 900 } = {},
) {
  const level = await levelOf(code, objects);
  const game = describeGame(level.game);
  const tally = createTally();
  for (let seed = 1; seed <= seeds; seed++) {
    const record = playJob({ level, config, seed, ticks });
    addMatch(tally, JSON.parse(JSON.stringify(record)));
  }
  const summary = summarize(tally, level, settingsOf(game).resolve(undefined, config), game);
  return { level, tally, summary };
}

/** A game with no units, which does this at tick 5. */
const atFive = (code) =>
  `export default defineGame({ tick(world) { const here = { x: 250, y: 250 }; if (world.tick === 5) { ${code} } } });`;
const empty = { objects: [] };

test('endings are rates and recorded names are means, of the matches as they play alone', async () => {
  const { level, summary } = await playtest(heist());
  const alone = Array.from({ length: 30 }, (_, at) => new Match({ level, seed: at + 1 }).run(900));
  const caught = alone.filter(({ ending }) => ending === 'caught').length;
  const spotted = alone.reduce((sum, { metrics }) => sum + (metrics.spotted ?? 0), 0) / 30;

  expect(caught).toBeGreaterThan(3);
  expect(Object.fromEntries(summary.endings.map(({ title, count }) => [title, count]))).toEqual({
    '“caught”': caught,
    '“escaped”': 30 - caught,
    'Thief wins': 0,
    'Guard wins': caught,
  });
  const [{ name, mean }] = summary.metrics;
  expect([name, mean.value]).toEqual(['spotted', spotted]);
  expect(mean.low).toBeLessThan(spotted);
  expect(summary.warnings).toEqual([]);
});

test('each hot spot of a recorded name is a moment at which it was recorded there', async () => {
  const { level, tally } = await playtest(heist());
  expect(heatmapsIn(tally)[0]).toBe('metric.spotted');
  const { spots } = heatmapOf(tally, level, 'metric.spotted');
  expect(spots.length).toBeGreaterThan(1);
  for (const { seed, tick, at } of spots) {
    const match = new Match({ level, seed });
    match.run(tick);
    const { x } = match.sim.observation.events.find(({ type }) => type === 'record');
    expect(Math.abs(x / level.tileUnits - at.x)).toBeLessThanOrEqual(1);
  }
});

test('a comparison has the endings and the recorded names of either run', async () => {
  const [safe, risky] = await Promise.all(
    [0, 0.1].map((risk) => playtest(heist(), { config: { 'game.risk': risk } })),
  );
  expect(compare(safe.tally, risky.tally, ['Thief', 'Guard']).changes).toMatchObject([
    { title: '“caught”', before: 0, after: 1, kind: 'real' },
    { title: '“escaped”', before: 1, after: 0, kind: 'real' },
    { title: 'Guard wins' },
    { title: 'spotted (recorded)', before: 0, after: 3, kind: 'real' },
    { title: 'Match length' },
  ]);
});

test('ten seeds are too few to compare dozens of names', async () => {
  const recording = (amount) =>
    playtest(atFive(`for (let n = 0; n < 60; n++) world.record('n' + n, here, ${amount});`), {
      ...empty,
      seeds: 10,
      ticks: 10,
    });
  const [before, after] = await Promise.all([1, 'Math.random()'].map(recording));
  const { headline, changes } = compare(before.tally, after.tally, []);
  expect(headline).toMatch(/too soon to tell/);
  expect(changes.filter(({ kind }) => kind !== 'unknown')).toEqual([]);
});

test.each([
  [`world.end({ ending: Math.random() < 0.95 ? 'won' : 'lost' })`, '“won” is the usual ending'],
  [`world.end({ ending: 'abc'[Math.floor(3 * Math.random())] })`, 'The endings are mixed'],
  [`if (Math.random() < 0.1) world.end({ ending: 'won' })`, 'The time limit is the usual ending'],
  [`world.end({ ending: 'won' })`, '“won” is how every seed ends'],
  [`world.end({ ending: 'flag', winner: Math.random() < 0.9 ? 1 : 0 })`, 'Team 1 is favoured'],
  ['', 'No match ended'],
])('%s: %s', async (code, headline) => {
  const { summary } = await playtest(atFive(code), { ...empty, seeds: 60, ticks: 10 });
  expect(summary.verdict.headline).toBe(headline);
  expect(summary.endings.map(({ title }) => title)).not.toContain('Draw');
});

test('names may be any text, and amounts fractional', async () => {
  const code = `world.record('__proto__', here, 0.25); world.record('a\\nb', here, 2); world.end({ ending: 'constructor' })`;
  const { level, tally, summary } = await playtest(atFive(code), { ...empty, seeds: 2 });
  expect(summary.metrics).toMatchObject([
    { title: '__proto__', mean: { value: 0.25 } },
    { title: 'a b', mean: { value: 2 } },
  ]);
  const texts = heatmapsIn(tally)
    .slice(0, 2)
    .map((name) => heatmapOf(tally, level, name).spots[0].text);
  expect(texts).toEqual(['0.25 a match', '2 a match']);
});

test('a game that makes up names is held to some of them, and told so', async () => {
  const code = `for (let n = 0; n < 10; n++) world.record('n' + Math.random(), here); world.end({ ending: 'e' + Math.random() })`;
  const { summary } = await playtest(atFive(code), { ...empty, seeds: 20 });
  expect([summary.metrics.length, summary.endings.length]).toEqual([128, 12]);
  expect(summary.warnings).toMatchObject([{ kind: 'uncounted', seed: 13 }]);
});

test('a game that throws fails that match alone, with its file and line', async () => {
  const { summary } = await playtest(heist(`if (world.tick === 1 && Math.random() < 0.2) null.x;`));
  expect(summary.warnings).toMatchObject([
    { kind: 'failure', file: 'game/index.ts', line: 3, tick: 1 },
  ]);
  expect(summary.matches + summary.failures).toBe(30);
  expect(summary.matches).toBeGreaterThan(15);
});

describe('a variable of a module', () => {
  const warningsOf = async (...parts) =>
    (await playtest(heist(...parts), { seeds: 1, config: { 'game.risk': 0 } })).summary.warnings;

  test.each([
    ['a counter', `if (++count === 150) world.end({ ending: 'late' });`, 'let count = 0;'],
    ['a beat', `if (++count % 7 === 0) world.record('beat', { x: 0, y: 0 });`, 'let count = 0;'],
    ['a flag', `if (world.tick === 100) on = true; if (on) world.state.n = world.tick;`, 'let on;'],
    ['a kept value', `if (world.tick === 0) kept = {}; kept.x = 1;`, 'let kept;'],
  ])('is found as %s', async (_, tick, top) => {
    expect(await warningsOf(tick, top)).toMatchObject([{ kind: 'desync', seed: 1 }]);
  });

  test('is placed between the ticks at which it tells', async () => {
    const [{ detail }] = await warningsOf(
      `if (++count === 155) world.state.n = 1;`,
      'let count = 0;',
    );
    expect(detail).toMatch(/between ticks 154 and 160.*world\.state/);
  });

  test('does no harm as a table or a cache of what never changes', async () => {
    const tick = `world.state.n = (roots[world.tick % 5] ??= Math.sqrt(world.tick % 5));`;
    expect(await warningsOf(tick, 'const roots = [];')).toEqual([]);
  });
});

describe('a unit of a game', () => {
  async function stuckOf(tick, more = []) {
    const code = `export default defineGame({
      roles: { guard: defineRole({}), mark: defineRole({}) },
      tick(world) {
        const [mark] = world.units('mark');
        for (const self of world.units('guard')) { ${tick} }
      },
    });`;
    const guards = [2, 3, 4].map((id) => object(id, 'Unit', 3.5, id + 0.5, { role: 'guard' }));
    const objects = [object(1, 'Unit', 8.5, 3.5, { role: 'mark' }), ...guards, ...more];
    const { summary } = await playtest(code, { seeds: 1, objects, ticks: 1800 });
    return [summary.stuckMatches, summary.stuckSeconds.value];
  }

  test.each([
    ['stands', ''],
    ['is sent to its post on every tick', 'self.goTo(mark);'],
    ['follows one who stands', 'self.follow(mark);'],
    [
      'walks a short beat',
      'self.goTo({ x: mark.x + (world.tick % 40 < 20 ? 60 : 0), y: mark.y + 200 });',
    ],
  ])('is not stuck when it %s', async (_, tick) => {
    expect(await stuckOf(tick)).toEqual([0, 0]);
  });

  test('is not stuck when it waits for a wall to open', async () => {
    expect(await stuckOf('self.goTo(mark);', [wall(9, 6, 0, 1, 20)])).toEqual([0, 0]);
  });

  test('is stuck when it gets no nearer to a far goal', async () => {
    const [matches, seconds] = await stuckOf('self.teleport({ x: 150, y: 150 }); self.goTo(mark);');
    expect(matches).toBe(1);
    expect(seconds).toBeGreaterThan(10);
  });
});
