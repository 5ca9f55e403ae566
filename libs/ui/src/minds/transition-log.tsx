import { linesOf } from '@isorama/playtest/chart';
import type { Chart, MindStep } from '@isorama/match';
import { memo } from 'react';
import { shortName, transitionsOf } from './explain';
import './minds.css';

export type LoggedStep = MindStep & { tick: number };

export interface TransitionLogProps {
  chart: Chart;
  /** Oldest first. The log shows them newest first. */
  steps: readonly LoggedStep[];
  /** The tick being looked at. Later steps are dimmed. */
  now?: number;
  onSeek?(tick: number): void;
}

const ROWS_AROUND_NOW = 30;

/** Each change of state, with the guard that allowed it and the sensors that the guard read. */
export function TransitionLog({ chart, steps, now = Infinity, onSeek }: TransitionLogProps) {
  if (steps.length === 0) return <p className="transition-none">No transition yet.</p>;
  const current = steps.findLastIndex(({ tick }) => tick <= now);
  const first = Math.max(0, current - ROWS_AROUND_NOW);
  // A few steps of the future stay in sight above the current one.
  const rows = steps.slice(first, current + 3).map((step, offset) => {
    const place = Math.sign(first + offset - current);
    return <StepRow key={first + offset} {...{ step, chart, place, onSeek }} />;
  });
  return (
    <ol className="transition-log" aria-label="Transitions">
      {rows.reverse()}
    </ol>
  );
}

interface StepRowProps extends Pick<TransitionLogProps, 'chart' | 'onSeek'> {
  step: LoggedStep;
  /** Negative in the past, 0 for the latest step taken, positive in the future. */
  place: number;
}

const StepRow = memo(function StepRow(props: StepRowProps) {
  const { chart, step, place, onSeek } = props;
  const { tick, from, to, readings, taken } = step;
  const transitions = taken.flatMap(
    (id) => transitionsOf(chart).find((each) => each.id === id) ?? [],
  );
  const cause = transitions
    .map(({ trigger, guard }) =>
      linesOf({ trigger, guard, actions: [] })
        .map(({ text }) => text)
        .join(' '),
    )
    .join(', ');
  const actions = transitions.flatMap((transition) => transition.actions);
  const since = readings.join(', ');
  const content = (
    <>
      <span className="transition-states">
        {shortName(from)} → {shortName(to)}
      </span>
      <span className="transition-tick">{tick}</span>
      <span className="transition-reason">
        <span className="transition-cause">{cause}</span>
        {since && cause !== `[${readings.join(' and ')}]` && ` since ${since}`}
        {actions.length > 0 && `; does ${actions.join(', ')}`}
      </span>
    </>
  );
  return (
    <li aria-current={place === 0 ? 'step' : undefined} data-future={place > 0 || undefined}>
      {onSeek ? (
        <button type="button" onClick={() => onSeek(tick)}>
          {content}
        </button>
      ) : (
        <div>{content}</div>
      )}
    </li>
  );
});
