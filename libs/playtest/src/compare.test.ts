import { createRandom } from '@isorama/sim-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from './compare';
import { tallyOf } from './levels.testkit';
import { changeText } from './wording';

const NAMES = ['Blue', 'Red'];
const realChanges = (before, after) =>
  compare(before, after, NAMES).changes.flatMap(({ title, kind }) =>
    kind === 'real' ? title : [],
  );

test('a comparison pairs seeds, so it sees a small steady change and ignores a reshuffle', () => {
  const before = tallyOf('01'.repeat(20), (seed) => 100 * seed);
  const real = (winners, ticksOf) => realChanges(before, tallyOf(winners, ticksOf));
  expect(real('01'.repeat(20), (seed) => 100 * seed + 5)).toEqual(['Match length']);
  expect(real('0110'.repeat(10), (seed) => 100 * (41 - seed))).toEqual([]);
  expect(real('0'.repeat(30), (seed) => 100 * seed)).toEqual(['Blue wins', 'Red wins']);
});

test('figures are over the seeds that both runs played, and a few of them prove nothing', () => {
  const { warning, headline, changes } = compare(tallyOf('0x01111'), tallyOf('00x1'), NAMES);
  expect(warning).toBe('Those that failed in either run are left out: 2 of 4 matches.');
  expect(headline).toBe('It is too soon to tell, over 2 matches with the same seeds.');
  expect(changes[0]).toMatchObject({ before: 0.5, after: 0.5, kind: 'unknown' });
  const same = tallyOf('01'.repeat(5));
  expect(compare(same, same, NAMES).headline).toMatch(/^No figure changed, over 10/);
});

test('crashed or stuck bots in either run are told of', () => {
  const [sound, broken] = [tallyOf('01'.repeat(6)), tallyOf('cs0'.repeat(4))];
  for (const { warning } of [compare(sound, broken, NAMES), compare(broken, sound, NAMES)])
    expect(warning).toMatch(/^Bots crashed or were stuck in 8 of 12 matches/);
});

test('a change is called real just when its interval, as it is printed, leaves out zero', () => {
  const winner = fc.constantFrom('0', '0', '1', '-');
  const pair = fc.tuple(winner, fc.option(winner), fc.integer({ min: -60, max: 90 }));
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(pair, { minLength: 5, maxLength: 120, size: 'max' }), (pairs) => {
      const before = tallyOf(pairs.map(([was]) => was).join(''), () => 600);
      const after = tallyOf(
        pairs.map(([was, is]) => (is === '0' ? was : (is ?? '1'))).join(''),
        (seed) => 600 + pairs[seed - 1][2],
      );
      const { headline, changes } = compare(before, after, NAMES);
      for (const { difference, unit, kind } of changes) {
        const [size, reach] = changeText(difference, unit)
          .match(/[\d.]+/g)!
          .map(Number);
        expect(kind).toBe(reach === undefined ? 'unknown' : size > reach ? 'real' : 'noise');
        seen.add(kind);
      }
      expect(headline.includes('more than noise')).toBe(
        changes.some(({ kind }) => kind === 'real'),
      );
    }),
    { numRuns: 400 },
  );
  expect(seen.size).toBe(3);
});

test.each([10, 30, 200])('with %i seeds, luck alone seldom passes for a real change', (seeds) => {
  const random = createRandom(`luck ${seeds}`);
  const run = () =>
    tallyOf(Array.from({ length: seeds }, () => Number(random() < 0.5)).join(''), () =>
      // Most matches are short, and a few are very long.
      Math.round(600 / (0.02 + random())),
    );
  const alarms = Array.from({ length: 300 }).filter(() => realChanges(run(), run()).length > 0);
  expect(alarms.length).toBeLessThanOrEqual(0.05 * 300);
});
