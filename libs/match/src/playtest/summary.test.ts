import { resolveConfig } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from './compare';
import { byMeasure } from './heat-grid';
import { heatmapOf } from './heatmap';
import { failedMatch, playJob, type MatchRecord } from './job';
import { drawnLevel, playtest } from './levels.testkit';
import { playInOrder } from './schedule';
import { summarize } from './summary';
import { addMatch, createTally } from './tally';

const FIELD = drawnLevel(['..........', '.A......B.', '..........']);

/** Matches with these winners; `x` is one that threw, and `-` a draw. */
function tallyOf(winners: string, ticksOf = (seed: number) => 600 + seed) {
  const tally = createTally();
  [...winners].forEach((winner, index) => {
    const seed = index + 1;
    const rest = { hash: '', over: true, teams: [], units: 2, sides: [0, 1], stations: [] };
    const played = { ...rest, seed, ticks: ticksOf(seed), heat: byMeasure(() => []) };
    addMatch(
      tally,
      winner === 'x'
        ? failedMatch(seed, 'no')
        : { ...played, winner: winner === '-' ? null : +winner },
    );
  });
  return tally;
}

const summaryOf = (winners: string) => summarize(tallyOf(winners), FIELD, resolveConfig());

test.each([
  ['0001'.repeat(10), 'Team 0 is favoured'],
  ['01101'.repeat(40), 'Team 1 is favoured'],
  ['01101'.repeat(8), 'No bias found'],
  ['0001', 'Too few wins to tell'],
  ['1---'.repeat(20), 'Most matches had no winner'],
  ['xx', 'No match was played to its end'],
])('the verdict follows the evidence (%#)', (winners, headline) => {
  expect(summaryOf(winners).verdict.headline).toBe(headline);
});

test('matches that threw are left out of the rates, and come first among the odd ones', () => {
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
    headline: 'Team 0 wins the same way on every seed',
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
  const { pixels, width } = heatmapOf(tally, level, 'unvisited');
  const row = Array.from({ length: 7 }, (_, x) => (pixels[4 * (width + x + 1) + 3] ? '?' : '-'));
  expect(row.join('')).toBe('-----??');
  expect(summary.coverage).toBe(4 / 6);
});

test('a comparison pairs seeds, so it sees a small steady change and ignores a reshuffle', () => {
  const real = (after: ReturnType<typeof tallyOf>) =>
    compare(
      tallyOf('01'.repeat(20), (seed) => 100 * seed),
      after,
    ).changes.flatMap(({ title, isReal }) => (isReal ? title : []));
  expect(real(tallyOf('01'.repeat(20), (seed) => 100 * seed + 5))).toEqual(['Match length']);
  expect(real(tallyOf('0110'.repeat(10), (seed) => 100 * (41 - seed)))).toEqual([]);
  expect(real(tallyOf('0'.repeat(30), (seed) => 100 * seed))).toEqual([
    'Team 0 wins',
    'Team 1 wins',
  ]);
  expect(compare(tallyOf('0x01'), tallyOf('00x')).headline).toBe(
    'No figure changed, over 1 match with the same seeds.',
  );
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
