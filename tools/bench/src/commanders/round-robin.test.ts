import { STRATEGIES } from '@isorama/packs';
import { expect, test } from 'vitest';
import { levelOf } from '../scenarios';
import { playGame, strategyTable } from './round-robin';

// The benchmark plays every pairing. Here each strategy plays once from each side.
test('every strategy plays skirmish to a win, and they differ as their names say', async () => {
  const level = await levelOf('skirmish');
  const games = STRATEGIES.map((strategy, index) =>
    playGame(level, [strategy, STRATEGIES[(index + 2) % STRATEGIES.length]], index),
  );
  expect(games.filter(({ winner }) => winner === null)).toEqual([]);

  const table = strategyTable(games);
  const ranked = (column) =>
    table.toSorted((a, b) => b[column] - a[column]).map(({ Strategy }) => Strategy);
  expect(ranked('First attack, s').slice(-3).sort()).toEqual(['aggressive', 'harasser', 'rusher']);
  expect(ranked('Army')[0]).toBe('economic');
  expect([ranked('Captures')[0], ranked('Captures').at(-1)]).toEqual(['expansionist', 'defensive']);
  expect([ranked('Retreats')[0], ranked('Raids')[0]]).toEqual(['harasser', 'harasser']);
});
