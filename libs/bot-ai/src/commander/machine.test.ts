import { expect, test } from 'vitest';
import { transitionCases } from '../../../sim-core/src/machines/graph.testkit';
import { commanderMind } from './machine';

const cases = transitionCases(commanderMind);

test('the cases end in each of the six phases', () => {
  expect(new Set(cases.map(({ state }) => state))).toEqual(
    new Set(['idle', 'gathering', 'attacking', 'defending', 'retreating', 'expanding']),
  );
});

test('every phase but idle recovers from a deadlock into another', () => {
  const recoveries = cases.filter(({ actions }) => actions.includes('recover'));
  expect(recoveries.map(({ name, state }) => `${name.split(' ')[0]} > ${state}`)).toEqual([
    'gathering > attacking',
    'gathering > idle',
    'attacking > gathering',
    'expanding > gathering',
    'defending > gathering',
    'retreating > gathering',
  ]);
});
