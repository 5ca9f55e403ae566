import { memoOf } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { playCase, transitionCases } from '../../sim-core/src/machines/graph.testkit';
import { MINDS } from './minds';

describe.each(Object.entries(MINDS))('the %s machine', (_, mind) => {
  const cases = transitionCases(mind);

  test.each(cases)(
    '$name can be reached, and the memo takes it as xstate does',
    ({ events, state, actions }) => {
      expect(playCase(mind, events)).toEqual({ state, actions });
    },
  );

  test('those paths visit every state', () => {
    const memo = memoOf(mind);
    const visited = new Set([memo.names[memo.initial], ...cases.map(({ state }) => state)]);
    expect([...visited].sort()).toEqual(memo.names.toSorted());
  });
});
