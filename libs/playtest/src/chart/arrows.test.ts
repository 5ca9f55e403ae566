import { enemyMind, jobMind } from '@isorama/packs';
import { describeMachine, statesIn } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { arrowsOf } from './arrows';

test.each([enemyMind, jobMind])(
  'each transition of $machine.id is on exactly one arrow',
  (mind) => {
    const root = describeMachine(mind.machine);
    const drawn = arrowsOf(root).flatMap(({ bundles }) => bundles.flatMap(({ ids }) => ids));
    const moving = statesIn(root)
      .flatMap(({ transitions }) => transitions)
      .filter(({ targets }) => targets.length > 0);
    expect(drawn.toSorted()).toEqual(moving.map(({ id }) => id).toSorted());
  },
);

test('a transition is drawn from the parent only when every child has it', () => {
  const machine = createMachine({
    id: 'm',
    initial: 'a',
    states: {
      a: { on: { stop: 'end', skip: 'c' }, after: { 5: 'end' } },
      b: { on: { stop: 'end', skip: 'c' }, after: { 5: 'end' } },
      c: { on: { stop: 'end' }, after: { 5: 'end' } },
      end: { type: 'final' },
    },
  });
  const drawn = arrowsOf(describeMachine(machine)).flatMap(({ source, bundles }) =>
    bundles.map(({ trigger }) => `${source} ${trigger}`),
  );
  expect(drawn.toSorted()).toEqual([
    'm stop',
    'm.a after 5',
    'm.a skip',
    'm.b after 5',
    'm.b skip',
    'm.c after 5',
  ]);
});
