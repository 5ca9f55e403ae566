import type { Subject, SubjectHistory } from '@isorama/match';
import { packSensors, type Mind } from '@isorama/sim-core';
import { Workflow } from 'lucide-react';
import { useCallback, useState } from 'react';
import { inspectionOf } from '../match/match-state';
import { nameOf } from '../match/names';
import { useMatch, type MatchProps } from '../match/use-match';
import { SensorList } from '../minds/sensor-list';
import { TransitionLog } from '../minds/transition-log';
import { EmptyState, Tabs } from '../widgets';
import { BreakpointList } from './breakpoint-list';
import { MindChart, useSteps } from './mind-chart';

/** While the match runs, a change stays marked long enough to be seen. */
const MARKED_TICKS = 30;

export interface MindDetailsProps extends MatchProps {
  subject: Subject | undefined;
  mind: Mind | undefined;
  history: SubjectHistory | undefined;
}

/** The chart, sensors and transitions of the subject in focus, and the breakpoints. */
export function MindDetails({ match, subject, mind, history }: MindDetailsProps) {
  const view = useMatch(match, (state) => state.view);
  const now = useMatch(match, inspectionOf)?.mind;
  const changedAt = useMatch(match, (state) => state.sensorChangedAt);
  const breakpointCount = useMatch(match, (state) => state.breakpoints.length);
  const [tab, setTab] = useState<'transitions' | 'breakpoints'>('transitions');
  const steps = useSteps(mind, history);
  const seek = useCallback((tick: number) => void match.seek(tick), [match]);

  const tick = view?.frame.tick ?? 0;
  const markedTicks = view?.paused ? 0 : MARKED_TICKS;
  const changed = Object.entries(changedAt).map(([name, at]) => [
    name,
    Math.abs(tick - at) <= markedTicks,
  ]);
  const title =
    subject === undefined ? 'No unit is selected' : `${nameOf(subject, view)} has no statechart`;

  return (
    <div className="mind-details">
      {mind && subject !== undefined ? (
        <MindChart
          {...{ match, mind, subject }}
          state={now?.state}
          last={steps.findLast((step) => step.tick <= tick)}
        />
      ) : (
        <EmptyState icon={Workflow} title={title}>
          Click a monster, a hero or a crew member to see its machine think.
        </EmptyState>
      )}
      {mind && (
        <div className="mind-sensors">
          <strong>Sensors</strong>
          <div tabIndex={0} role="group" aria-label="Sensor values">
            {now ? (
              <SensorList
                mind={mind}
                bits={packSensors(mind, now.sensors)}
                changedBits={packSensors(mind, Object.fromEntries(changed))}
              />
            ) : (
              <p className="transition-none">Not in the match at this tick.</p>
            )}
          </div>
        </div>
      )}
      <Tabs
        label="Transitions and breakpoints"
        value={mind ? tab : 'breakpoints'}
        onChange={setTab}
        tabs={[
          ...(mind
            ? [
                {
                  id: 'transitions' as const,
                  title: 'Transitions',
                  content: <TransitionLog {...{ mind, steps }} now={tick} onSeek={seek} />,
                },
              ]
            : []),
          {
            id: 'breakpoints',
            title: breakpointCount ? `Breakpoints (${breakpointCount})` : 'Breakpoints',
            content: <BreakpointList match={match} />,
          },
        ]}
      />
    </div>
  );
}
