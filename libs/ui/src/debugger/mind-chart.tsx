import type { Subject, SubjectHistory } from '@isorama/match';
import { memoOf, packSensors, type Mind } from '@isorama/sim-core';
import { memo, useMemo } from 'react';
import { useMatch, type MatchProps } from '../match/use-match';
import { activeIds, transitionsTaken } from '../minds/explain';
import type { LoggedStep } from '../minds/transition-log';
import { Statechart } from '../statechart/statechart';
import { breakpointAt, chartIdsOf } from './breakpoints';

/** A subject's transitions, in the numbers that its mind's memo uses. */
export function useSteps(mind: Mind | undefined, history: SubjectHistory | undefined) {
  return useMemo((): LoggedStep[] => {
    if (!mind || !history) return [];
    const { names } = memoOf(mind);
    return history.transitions
      .filter((transition) => transition.mind === mind.machine.id)
      .map(({ tick, from, to, sensors }) => ({
        tick,
        from: names.indexOf(from),
        to: names.indexOf(to),
        sensors: sensors && packSensors(mind, sensors),
      }));
  }, [mind, history]);
}

export interface MindChartProps extends MatchProps {
  mind: Mind;
  subject: Subject;
  /** Undefined while the subject is not in the match. */
  state: string | undefined;
  last: LoggedStep | undefined;
}

/** A running mind's chart. A click on it sets or clears a breakpoint for that subject. */
export const MindChart = memo(function MindChart(props: MindChartProps) {
  const { match, mind, subject, last } = props;
  const breakpoints = useMatch(match, (state) => state.breakpoints);
  const state = memoOf(mind).names.indexOf(props.state ?? '');
  // The history can be a moment behind the state.
  const taken = last?.to === state ? transitionsTaken(mind, last.from, last.sensors) : [];
  const marksOf = (each: (typeof breakpoints)[number]) =>
    (each.subject ?? subject) === subject ? chartIdsOf(each, mind) : [];

  function toggle(ids: string[]) {
    const kept = breakpoints.filter((each) => !marksOf(each).some((id) => ids.includes(id)));
    const cleared = kept.length < breakpoints.length;
    match.setBreakpoints(cleared ? kept : [...kept, breakpointAt(mind, ids, subject)]);
  }

  return (
    <Statechart
      followLit
      machine={mind.machine}
      lit={[...activeIds(mind, state), ...taken.map(({ id }) => id)]}
      breakpoints={breakpoints.flatMap(marksOf)}
      onToggleBreakpoint={toggle}
    />
  );
});
