import type { ChartState } from '@isorama/sim-core';
import type { MachineCoverage } from '../machines/coverage';
import { figureText, percentText } from '../wording';

/** The chart with each figure written into its part, so that it reads without colour. */
function annotated({ chart, states, transitions }: MachineCoverage): ChartState {
  const stateNotes = new Map(
    states.map(({ id, share, moment }) => [id, moment ? percentText(share) : 'never entered']),
  );
  const transitionNotes = new Map(
    transitions.map(({ id, count, flaps }) => [
      id,
      count === 0 ? 'never' : `×${figureText(count, 'count')}${flaps > 0 ? ', flaps' : ''}`,
    ]),
  );
  const annotate = (state: ChartState): ChartState => ({
    ...state,
    name: [state.name, stateNotes.get(state.id)].filter(Boolean).join(' · '),
    transitions: state.transitions.map((each) => ({ ...each, note: transitionNotes.get(each.id) })),
    children: state.children.map(annotate),
  });
  return annotate(chart.root);
}

/** A machine's chart with a playtest's figures. What flaps is lit, and what no match came to has a warning. */
export function chartWithFigures(machine: MachineCoverage) {
  const { states, transitions } = machine;
  const unseen = (parts: { id: string; moment?: object }[], words: string) =>
    parts.flatMap(({ id, moment }) => (moment ? [] : [[id, words] as const]));
  return {
    root: annotated(machine),
    lit: transitions.flatMap(({ id, flaps }) => (flaps > 0 ? id : [])),
    warnings: new Map([...unseen(states, 'Never entered'), ...unseen(transitions, 'Never taken')]),
  };
}
