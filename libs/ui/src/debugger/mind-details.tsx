import type { Chart, Subject, SubjectHistory } from '@isorama/match';
import { Workflow } from 'lucide-react';
import { useCallback, useState } from 'react';
import { inspectionOf, type MatchView } from '../match/match-state';
import { nameOf } from '../match/names';
import { useMatch, type MatchProps } from '../match/use-match';
import { TransitionLog } from '../minds/transition-log';
import { Button, EmptyState, Tabs } from '../widgets';
import { BreakpointList } from './breakpoint-list';
import { LiveSensors } from './live-sensors';
import { MindChart } from './mind-chart';
import { RoutineList } from './routine-list';

/** The built-in roles that run a machine. A script is none. */
const CHARTED = ['survivor', 'monster', 'hero', 'soldier', 'crew'];

/** The living unit with a machine that is nearest to the player. */
function nearestThinker(view: MatchView | undefined): Subject | undefined {
  if (!view) return undefined;
  const { count, id, x, y, role, health } = view.frame.units;
  const origin = Math.max(0, id.indexOf(view.frame.player ?? -1));
  const distanceOf = (index: number) => Math.hypot(x[index] - x[origin], y[index] - y[origin]);
  const baseOf = (name: string) =>
    view.description?.roles.find((own) => own.name === name)?.base ?? name;
  const isCharted = view.frame.roles.map((name) => CHARTED.includes(baseOf(name)));
  const ofGame = new Set(view.game?.units.map((unit) => unit.id));
  let nearest: number | undefined;
  for (let index = 0; index < count; index++) {
    if (health[index] <= 0 || !(isCharted[role[index]] || ofGame.has(id[index]))) continue;
    if (nearest === undefined || distanceOf(index) < distanceOf(nearest)) nearest = index;
  }
  return nearest === undefined ? undefined : id[nearest];
}

function SelectThinker({ match }: MatchProps) {
  const nearest = nearestThinker(useMatch(match, (state) => state.view));
  return (
    <Button disabled={nearest === undefined} onClick={() => match.select(nearest)}>
      Select the nearest unit with a chart
    </Button>
  );
}

export interface MindDetailsProps extends MatchProps {
  subject: Subject | undefined;
  chart: Chart | undefined;
  history: SubjectHistory | undefined;
}

/** The chart, sensors, context and transitions of the subject in focus, and the breakpoints. */
export function MindDetails({ match, subject, chart, history }: MindDetailsProps) {
  const view = useMatch(match, (state) => state.view);
  const now = useMatch(match, inspectionOf)?.mind;
  const breakpointCount = useMatch(match, (state) => state.breakpoints.length);
  const [tab, setTab] = useState<'transitions' | 'breakpoints'>('transitions');
  const steps = history?.transitions ?? [];
  const seek = useCallback((tick: number) => void match.seek(tick), [match]);

  const tick = view?.frame.tick ?? 0;
  const script = view?.reports.find((report) => report.subject === subject && report.routines);
  const title =
    subject === undefined ? 'No unit is selected' : `${nameOf(subject, view)} has no statechart`;

  return (
    <div className="mind-details">
      {chart && subject !== undefined ? (
        <MindChart
          {...{ match, chart, subject }}
          state={now?.state}
          last={steps.findLast((step) => step.tick <= tick)}
        />
      ) : script ? (
        <RoutineList report={script} />
      ) : (
        <EmptyState icon={Workflow} title={title} actions={<SelectThinker match={match} />}>
          {view?.game ? 'Click a unit whose role has a machine.' : 'Click a unit.'}
        </EmptyState>
      )}
      {chart && (
        <div className="mind-sensors">
          <strong>{now?.context ? 'Sensors and context' : 'Sensors'}</strong>
          <div tabIndex={0} role="group" aria-label="Sensor values">
            <LiveSensors {...{ match, chart }} />
          </div>
        </div>
      )}
      <Tabs
        label="Transitions and breakpoints"
        value={chart ? tab : 'breakpoints'}
        onChange={setTab}
        tabs={[
          ...(chart
            ? [
                {
                  id: 'transitions' as const,
                  title: 'Transitions',
                  content: <TransitionLog {...{ chart, steps }} now={tick} onSeek={seek} />,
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
