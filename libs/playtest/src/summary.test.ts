import { resolveConfig } from '@isorama/packs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heatmapOf } from './heatmap';
import { failedMatch, playJob, type MatchRecord } from './job';
import { drawnLevel, playtest, tallyOf } from './levels.testkit';
import { playInOrder } from './schedule';
import { summarize } from './summary';
import { addMatch } from './tally';

const FIELD = drawnLevel(['..........', '.A......B.', '..........']);

const summaryOf = (winners: string) => summarize(tallyOf(winners), FIELD, resolveConfig());

test.each([
  ['0001'.repeat(10), 'A is favoured'],
  ['01101'.repeat(40), 'B is favoured'],
  ['01101'.repeat(8), 'No bias found'],
  ['0001', 'Too few wins to tell'],
  ['1---'.repeat(20), 'Most matches had no winner'],
  ['xx', 'No match was played to its end'],
])('the verdict follows the evidence (%#)', (winners, headline) => {
  expect(summaryOf(winners).verdict.headline).toBe(headline);
});

test('a side is favoured just when the interval in the verdict leaves out an even share', () => {
  const counts = fc.array(fc.integer({ min: 1, max: 150 }), { minLength: 2, maxLength: 8 });
  const nearlyEven = fc.nat(400).chain((base) => counts.map((all) => all.map((n) => base + n)));
  fc.assert(
    fc.property(fc.oneof(counts, nearlyEven), (wins) => {
      const tally = tallyOf(wins.map((count, team) => `${team}`.repeat(count)).join(''));
      tally.sides = new Set(wins.keys());
      const config = resolveConfig();
      const teams = config.teams.map((team) => ({ ...team, contends: true }));
      const { verdict } = summarize(tally, FIELD, { ...config, teams });
      const low = Number(/\(([\d.]+)–[\d.]+%\)/.exec(verdict.detail)![1]);
      expect(verdict.kind === 'biased').toBe(low > 100 / wins.length);
    }),
    { numRuns: 60 },
  );
});

test('matches that failed are left out of the rates, and come first among the odd ones', () => {
  const { matches, failures, endings, oddMatches } = summaryOf('0x0000001');
  expect([matches, failures, endings[0].rate.value]).toEqual([8, 1, 7 / 8]);
  expect(oddMatches.map(({ kind, seed }) => `${kind} ${seed}`)).toEqual([
    'failure 2',
    'rare 9',
    'length 1',
    'length 9',
  ]);
});

test('one match played on every seed is not taken for many', () => {
  const level = drawnLevel(['a...b']);
  level.units[1].health = 100;
  expect(playtest(level, 8).summary.verdict).toMatchObject({
    kind: 'unknown',
    headline: 'a wins the same way on every seed',
  });
});

test('a gate is a choke point; a gap between two pillars is not', () => {
  const rooms = (wall: string) =>
    drawnLevel(
      [...wall].map((mark, y) => (y === 3 ? `.A......${mark}..B.` : `........${mark}....`)),
    );
  const chokesOf = (wall: string) => playtest(rooms(wall), 3).summary.chokePoints;
  expect(chokesOf('###.###')).toMatchObject([{ at: { x: 8.5, y: 3.5 } }]);
  expect(chokesOf('..#.#..')).toEqual([]);
});

test('ground behind a wall shows as never visited', () => {
  const level = drawnLevel(['a..b#..']);
  const { tally, summary } = playtest(level, 1);
  const { floors, width } = heatmapOf(tally, level, 'unvisited');
  const pixels = floors.get(0)!;
  const row = Array.from({ length: 7 }, (_, x) => (pixels[4 * (width + x + 1) + 3] ? '?' : '-'));
  expect(row.join('')).toBe('-----??');
  expect(summary.coverage).toBe(4 / 6);
});

test('no match can be counted twice', () => {
  expect(() => addMatch(tallyOf('01'), failedMatch(2, 'again'))).toThrow(RangeError);
});

test('a match that throws gives a record, and a script’s error is kept', () => {
  const job = { config: {}, seed: 1, ticks: 30 };
  const level = drawnLevel(['a.b'], {
    scripts: { 'bad.ts': 'export default function* () { throw new Error("Oh"); }' },
  });
  level.units[0].kit = 'nonesuch';
  expect(playJob({ ...job, level })).toMatchObject({
    error: { message: expect.stringContaining('nonesuch') },
  });
  Object.assign(level.units[0], { kit: undefined, role: 'scout', script: 'bad.ts' });
  expect(playJob({ ...job, level })).toMatchObject({
    ticks: 30,
    scriptError: { message: expect.stringContaining('bad.ts:1') },
  });
});

test('records come in order, with a bounded number started, however they finish', async () => {
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.integer({ min: 1, max: 5 }), async (scheduler, ahead) => {
      const seeds: number[] = [];
      const play = (_: unknown, index: number): Promise<MatchRecord> => {
        expect(index - 2 - seeds.length).toBeLessThan(ahead);
        return scheduler.schedule(Promise.resolve(failedMatch(index, '')));
      };
      const read = async () => {
        const runner = { ahead, play, close() {} };
        for await (const { seed } of playInOrder(runner, () => ({}) as never, 2, 9))
          seeds.push(seed);
      };
      await scheduler.waitFor(read());
      expect(seeds).toEqual([2, 3, 4, 5, 6, 7, 8]);
    }),
    { numRuns: 20 },
  );
});
