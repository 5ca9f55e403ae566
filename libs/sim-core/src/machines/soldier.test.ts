import { expect, test } from 'vitest';
import { playCase, transitionCases } from './graph.testkit';
import { soldierMind } from './soldier';

const cases = transitionCases(soldierMind);

test.each(cases)('$name', ({ events, state, actions }) => {
  expect(events).toBeDefined();
  expect(playCase(soldierMind, events)).toEqual({ state, actions });
});

test('the cases end in every state, and a soldier can die in each of the others', () => {
  const states = Object.keys(soldierMind.machine.states);
  expect(new Set(cases.map(({ state }) => state))).toEqual(new Set(states));
  expect(cases.filter(({ state }) => state === 'dead')).toHaveLength(states.length - 1);
});
