import { MINDS } from '@isorama/match';
import { expect, test } from 'vitest';
import { arrowsOf } from '../statechart/arrows';
import { describeMachine, flatten } from '../statechart/describe';
import { breakpointAt, chartIdsOf, describeBreakpoint } from './breakpoints';

test.each(Object.entries(MINDS))(
  'a click on any part of the %s chart marks that part',
  (_, mind) => {
    const root = describeMachine(mind.machine);
    const states = root.children.flatMap(flatten).map(({ id }) => [id]);
    const labels = arrowsOf(root).flatMap(({ bundles }) => bundles.map(({ ids }) => ids));
    for (const ids of [...states, ...labels]) {
      expect(chartIdsOf(breakpointAt(mind, ids), mind)).toEqual(expect.arrayContaining(ids));
    }
  },
);

test('a label that stands for many transitions breaks on all of them', () => {
  const texts = arrowsOf(describeMachine(MINDS.job.machine))
    .flatMap(({ bundles }) => bundles)
    .filter(({ ids }) => ids.length > 1)
    .map(({ ids }) => describeBreakpoint(breakpointAt(MINDS.job, ids)));
  expect(texts.toSorted()).toEqual(['goes from any state to dead', 'goes from onDuty to resting']);
});
