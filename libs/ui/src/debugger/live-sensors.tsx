import type { Chart } from '@isorama/match';
import { inspectionOf } from '../match/match-state';
import { useMatch, type MatchProps } from '../match/use-match';
import { DataList } from '../minds/data-list';
import { SensorList } from '../minds/sensor-list';

/** While the match runs, a change stays marked long enough to be seen. */
const MARKED_TICKS = 30;

/** What the subject in focus senses now, with what has just changed marked, and its context. */
export function LiveSensors({ match, chart }: MatchProps & { chart: Chart }) {
  const view = useMatch(match, (state) => state.view);
  const inspection = useMatch(match, inspectionOf);
  const now = inspection?.mind;
  const changedAt = useMatch(match, (state) => state.sensorChangedAt);
  if (!view || !now) {
    const why = inspection
      ? 'Its machine is not running at this tick.'
      : 'Not in the match at this tick.';
    return <p className="transition-none">{why}</p>;
  }
  const changed = Object.entries(changedAt).map(([name, tick]) => [
    name,
    Math.abs(view.frame.tick - tick) <= (view.paused ? 0 : MARKED_TICKS),
  ]);
  return (
    <>
      <SensorList
        chart={chart}
        readings={now.sensors}
        values={now.readings}
        changed={Object.fromEntries(changed)}
      />
      {now.context && <DataList label="Context" json={now.context} />}
    </>
  );
}
