import { chartOf, MINDS } from '@isorama/match';
import { statesIn } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { arrowsOf } from '@isorama/playtest/chart';
import { createMachine } from 'xstate';
import { breakpointAt, chartIdsOf, describeBreakpoint, statePathsOf } from './breakpoints';

test.each(Object.entries(MINDS))(
  'a click on any part of the %s chart marks that part',
  (_, mind) => {
    const chart = chartOf(mind);
    const { root } = chart;
    const states = root.children.flatMap(statesIn).map(({ id }) => [id]);
    const labels = arrowsOf(root).flatMap(({ bundles }) => bundles.map(({ ids }) => ids));
    for (const ids of [...states, ...labels]) {
      expect(chartIdsOf(breakpointAt(chart, ids), chart)).toEqual(expect.arrayContaining(ids));
    }
  },
);

test('a label that stands for many transitions breaks on all of them', () => {
  const texts = arrowsOf(chartOf(MINDS.job).root)
    .flatMap(({ bundles }) => bundles)
    .filter(({ ids }) => ids.length > 1)
    .map(({ ids }) => describeBreakpoint(breakpointAt(chartOf(MINDS.job), ids)));
  expect(texts.toSorted()).toEqual(['goes from any state to dead', 'goes from onDuty to resting']);
});

test('a history state stands for its parent, and a state that is passed through is met by its way in', () => {
  const machine = createMachine({
    id: 'm',
    initial: 'away',
    states: {
      away: { on: { back: 'home.last', look: 'deciding' } },
      deciding: { always: 'home' },
      home: { initial: 'a', states: { a: {}, last: { type: 'history' } } },
    },
  });
  const chart = chartOf({ machine, sensors: {}, signals: ['back', 'look'] });
  expect(statePathsOf(chart)).toEqual(['away', 'deciding', 'home', 'home.a']);
  expect(breakpointAt(chart, ['m.away:back:0'])).toMatchObject({ from: 'away', to: 'home' });
  expect(breakpointAt(chart, ['m.deciding']).via).toEqual(['m.away:look:0']);
  expect(breakpointAt(chart, ['m.away']).via).toBeUndefined();
});
