import { delaysIn } from '@isorama/match';
import type { MachineCoverage } from '@isorama/playtest';
import { chartWithFigures } from '@isorama/playtest/chart';
import { statesIn, type ChartState } from '@isorama/sim-core';
import { ChartDrawing, type ChartPart } from '@isorama/ui';
import { useMemo } from 'react';
import type { SceneTab } from '../model';
import { useEditor } from '../workspace/use-editor';
import { openMoment } from './moments';
import type { Run } from './playtest';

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
  const figures = useMemo(() => chartWithFigures(machine), [machine]);
  const { states, transitions, chart } = machine;

  function open(part: ChartPart) {
    const { moment } = [...states, ...transitions].find(({ id }) => id === part.id) ?? {};
    if (!moment) return onUnseen?.(part);
    onWatch?.();
    void editor.attempt(() => openMoment(editor, tab, run, moment));
  }

  return (
    <ChartDrawing
      {...figures}
      delayTicks={delaysIn(run.config, chart)}
      startsReadable
      openLabel="Watch"
      onOpen={open}
    />
  );
}
