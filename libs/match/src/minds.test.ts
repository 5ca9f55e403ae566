import { createMindMemory, createRandom, memoOf, MindRunner } from '@isorama/sim-core';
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

  test('a tick that skips remembered guards goes as one that asks them all', () => {
    const random = createRandom('sensors');
    const runner = new MindRunner(mind);
    const [skipping, asking] = [createMindMemory(), createMindMemory()];
    for (let count = 0; count < 2000; count++) {
      const readings = Object.keys(mind.sensors).map((name) => [name, random() < 0.3]);
      const sensors = Object.fromEntries(readings);
      const actions = runner.advance(skipping, 0, sensors);
      expect(runner.send(asking, 0, { type: 'tick', sensors })).toEqual(actions);
      expect(asking.state).toBe(skipping.state);
    }
  });

  test('those paths visit every state', () => {
    const memo = memoOf(mind);
    const visited = new Set([memo.names[memo.initial], ...cases.map(({ state }) => state)]);
    expect([...visited].sort()).toEqual(memo.names.toSorted());
  });
});
