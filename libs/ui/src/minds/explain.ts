import type { Chart, MindStep } from '@isorama/match';
import { statesIn, type ChartTransition } from '@isorama/sim-core';

/** The ids of the parts of a chart to light: a state, and the step that led to it. */
export function litIn(chart: Chart, state: string | undefined, last?: MindStep): string[] {
  const { active = [] } = chart.states.find(({ name }) => name === state) ?? {};
  // The history can be a moment behind the state.
  return last && last.to === state ? [...active, ...last.taken] : active;
}

export function transitionsOf({ root }: Chart): ChartTransition[] {
  return statesIn(root).flatMap(({ transitions }) => transitions);
}

/**
 * A state's name without those of its parents: `onDuty.walking` gives `walking`. A parallel region
 * with no states of its own says nothing, and is left out.
 */
export function shortName(name: string): string {
  const regions = name.split(', ');
  const nested = regions.filter((path) => path.includes('.'));
  return (nested.length > 0 ? nested : regions).map((path) => path.split('.').at(-1)).join(', ');
}
