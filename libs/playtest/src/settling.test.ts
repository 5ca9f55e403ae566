import { createRandom } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { tallyOf } from './levels.testkit';
import { isSurelyAbove, isTimeToLook } from './settling';
import { sum } from './statistics';
import { createTally, Ending } from './tally';
import { verdictOf, type Verdict } from './verdict';

const NAMES = ['Blue', 'Red', 'Green', 'Gold'];

/** A level whose teams win with these chances, and which is otherwise drawn. */
function simulated(chances: number[], random: () => number) {
  const tally = createTally();
  const wins = chances.map(() => 0);
  return {
    wins,
    judge: (margin = 0.1) => verdictOf(tally, [...chances.keys()], NAMES, { margin }),
    play() {
      let roll = random();
      const winner = chances.findIndex((chance) => (roll -= chance) < 0);
      if (winner >= 0) wins[winner]++;
      tally.endings.push(winner < 0 ? Ending.Draw : winner);
      tally.endingNames.push(null);
      return tally.ticks.push(tally.ticks.length);
    },
  };
}

function settle(chances: number[], random: () => number, margin?: number, most = 600) {
  const level = simulated(chances, random);
  for (;;) {
    const played = level.play();
    const verdict = (isTimeToLook(played) || played === most) && level.judge(margin);
    if (verdict && (verdict.isSettled || played === most)) return { ...verdict, played };
  }
}

function shareOf(kind: Verdict['kind'], levels: number, chances: number[]) {
  const random = createRandom(`${chances}`);
  const verdicts = Array.from({ length: levels }, () => settle(chances, random));
  return verdicts.filter((verdict) => verdict.kind === kind).length / levels;
}

test.each([[[0.5, 0.5]], [[0.35, 0.35]], [[0.3, 0.3, 0.3]], [[0.25, 0.25, 0.25, 0.25]]])(
  'of 2,000 fair levels whose teams win %j, one in twenty at most is ever called biased',
  (chances) => {
    const random = createRandom(`${chances}`);
    function isFlagged() {
      const { wins, play, judge } = simulated(chances, random);
      while (play() < 400) {
        // For speed, a lead of under 2.5 standard errors is not judged: no test would flag it.
        const [won, teams] = [sum(wins), wins.length];
        const isAhead = Math.max(...wins) * teams - won > 2.5 * Math.sqrt(won * (teams - 1));
        if (isAhead && judge().kind === 'biased') return true;
      }
      return false;
    }
    const flagged = Array.from({ length: 2000 }).filter(isFlagged).length;
    expect(flagged).toBeLessThanOrEqual(100);
  },
);

test('the exact chance that a fair coin is ever called biased, in 3,000 looks, is under 2.5%', () => {
  // By the number of heads, the chance of having come this far with no alarm.
  let chances = [1];
  let alarm = 0;
  for (let tosses = 1; tosses <= 3000; tosses++) {
    chances = [...chances, 0].map((chance, heads) => (chance + (chances[heads - 1] ?? 0)) / 2);
    for (let heads = chances.findLastIndex((chance) => chance > 0); ; heads--) {
      if (!isSurelyAbove(0.5, heads, tosses, 0.1, 0.0125)) break;
      alarm += chances[heads] + chances[tosses - heads];
      chances[heads] = chances[tosses - heads] = 0;
    }
  }
  expect(alarm).toBeLessThan(0.025);
  expect(alarm).toBeGreaterThan(0.01);
});

test('a level that is off by the margin is seldom called fair, and a fair one mostly is', () => {
  expect(shareOf('even', 100, [0.6, 0.4])).toBeLessThanOrEqual(0.05);
  expect(shareOf('even', 50, [0.5, 0.5])).toBeGreaterThan(0.85);
  expect(shareOf('biased', 50, [0.7, 0.3])).toBe(1);
});

test('each verdict says whether it is settled', () => {
  const random = createRandom('1');
  expect(settle([0.95, 0.05], random)).toMatchObject({ headline: 'Blue is favoured', played: 20 });
  expect(settle([0.5, 0.5], random, 0.2).headline).toBe('Fair within 20 points');
  expect(settle([0, 0], random)).toMatchObject({ headline: 'No team won', played: 20 });
  const open = settle([0.5, 0.5], random, 0.01, 50);
  expect([open.headline, open.isSettled]).toEqual(['Not settled', undefined]);
});

test('matches that are all alike settle, and a lead that rests on faults does not', () => {
  const judge = (...given: Parameters<typeof tallyOf>) =>
    verdictOf(tallyOf(...given), [0, 1], NAMES, { margin: 0.1 }).isSettled;
  expect([28, 29].map((length) => judge('0'.repeat(length), () => 600))).toEqual([undefined, true]);
  expect([judge('0'.repeat(24)), judge('0c0'.repeat(8))]).toEqual([true, undefined]);
});

test('a game’s endings settle as usual or mixed', () => {
  const judge = (names: string[]) => {
    const tally = tallyOf('-'.repeat(names.length));
    tally.endingNames = names;
    return verdictOf(tally, [], NAMES, { hasGame: true, margin: 0.1 });
  };
  expect(judge([...'aaaaaaaaab'.repeat(3)])).toMatchObject({
    headline: '“a” is the usual ending',
    isSettled: true,
  });
  expect(judge([...'abc'.repeat(20)])).toMatchObject({
    headline: 'The endings are mixed',
    isSettled: true,
  });
  expect(judge([...'ab'.repeat(20)]).headline).toBe('Not settled');
});
