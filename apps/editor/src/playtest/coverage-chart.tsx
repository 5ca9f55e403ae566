import { delaysIn } from '@isorama/match';
import { figureText, percentText, type MachineCoverage } from '@isorama/playtest';
import { statesIn, type ChartState } from '@isorama/sim-core';
import { ChartDrawing, type ChartPart } from '@isorama/ui';
import { useMemo } from 'react';
import type { SceneTab } from '../model';
import { useEditor } from '../workspace/use-editor';
import { openMoment } from './moments';
import type { Run } from './playtest';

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

/** Whether a run's figures are of the machine as it now stands. */
export function fitsChart({ chart }: MachineCoverage, root: ChartState): boolean {
  const partsOf = (state: ChartState) =>
    JSON.stringify(statesIn(state).map(({ id, transitions }) => [id, transitions]));
  return partsOf(chart.root) === partsOf(root);
}

interface CoverageChartProps {
  tab: SceneTab;
  run: Run;
  machine: MachineCoverage;
  onWatch?(): void;
  /** For a click on a part that no match came to. */
  onUnseen?(part: ChartPart): void;
}

/** A machine's chart with a playtest's figures. A click on a part opens a match at such a moment. */
export function CoverageChart({ tab, run, machine, onWatch, onUnseen }: CoverageChartProps) {
  const editor = useEditor();
  const root = useMemo(() => annotated(machine), [machine]);
  const { states, transitions, chart } = machine;
  const unseen = (parts: { id: string; moment?: object }[], words: string) =>
    parts.flatMap(({ id, moment }) => (moment ? [] : [[id, words] as const]));

  function open(part: ChartPart) {
    const { moment } = [...states, ...transitions].find(({ id }) => id === part.id) ?? {};
    if (!moment) return onUnseen?.(part);
    onWatch?.();
    void editor.attempt(() => openMoment(editor, tab, run, moment));
  }

  return (
    <ChartDrawing
      root={root}
      delayTicks={delaysIn(run.config, chart)}
      lit={transitions.flatMap(({ id, flaps }) => (flaps > 0 ? id : []))}
      warnings={
        new Map([...unseen(states, 'Never entered'), ...unseen(transitions, 'Never taken')])
      }
      startsReadable
      openLabel="Watch"
      onOpen={open}
    />
  );
}
