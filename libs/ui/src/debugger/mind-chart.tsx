import { delaysIn, type Chart, type Subject } from '@isorama/match';
import { memo } from 'react';
import { useMatch, type MatchProps } from '../match/use-match';
import { litIn } from '../minds/explain';
import type { LoggedStep } from '../minds/transition-log';
import { ChartDrawing } from '../statechart/statechart';
import { breakpointAt, chartIdsOf } from './breakpoints';

export interface MindChartProps extends MatchProps {
  chart: Chart;
  subject: Subject;
  /** Undefined while the subject is not in the match. */
  state: string | undefined;
  last: LoggedStep | undefined;
}

/** A running mind's chart. A click on it sets or clears a breakpoint for that subject. */
export const MindChart = memo(function MindChart(props: MindChartProps) {
  const { match, chart, subject, state, last } = props;
  const breakpoints = useMatch(match, (state) => state.breakpoints);
  const config = useMatch(match, (state) => state.view?.config);
  const marksOf = (each: (typeof breakpoints)[number]) =>
    (each.subject ?? subject) === subject ? chartIdsOf(each, chart) : [];

  function toggle(ids: string[]) {
    const kept = breakpoints.filter((each) => !marksOf(each).some((id) => ids.includes(id)));
    const cleared = kept.length < breakpoints.length;
    match.setBreakpoints(cleared ? kept : [...kept, breakpointAt(chart, ids, subject)]);
  }

  return (
    <ChartDrawing
      followLit
      root={chart.root}
      delayTicks={config && delaysIn(config, chart)}
      lit={litIn(chart, state, last)}
      breakpoints={breakpoints.flatMap(marksOf)}
      onToggleBreakpoint={toggle}
    />
  );
});
