import type { Subject, SubjectHistory, TimelineMark } from '@isorama/match';
import { useEffect, useState } from 'react';
import type { LiveMatch } from '../match/live-match';

export interface Recording {
  marks: TimelineMark[];
  histories: ReadonlyMap<Subject, SubjectHistory>;
}

const EMPTY: Recording = { marks: [], histories: new Map() };
const LEAST_REST_MS = 300;
const MOST_REST_MS = 2000;
/** The worker reads the whole trace for this, so a long match is asked less often. */
const REST_PER_WORK = 10;

/** The match's marks and these subjects' histories, kept up as the recording grows or branches. */
export function useRecording(match: LiveMatch, subjects: Subject[]): Recording {
  const [recording, setRecording] = useState(EMPTY);
  const wanted = subjects.join();

  useEffect(() => {
    const ids = wanted ? wanted.split(',').map(Number) : [];
    let fetched = '';
    let restUntilMs = 0;
    let busy = false;
    let stopped = false;

    async function refresh() {
      const { view, run, revision } = match.state.getState();
      const version = [run, revision, view?.end].join();
      if (!view || busy || stopped || version === fetched) return;
      const beganMs = performance.now();
      if (match.running && beganMs < restUntilMs) return;
      busy = true;
      const { session } = match;
      const [marks, ...all] = await Promise.all([
        session.marks(),
        ...ids.map((id) => session.history(id)),
      ]);
      const nowMs = performance.now();
      const restMs = Math.min(MOST_REST_MS, (nowMs - beganMs) * REST_PER_WORK);
      restUntilMs = nowMs + Math.max(LEAST_REST_MS, restMs);
      [busy, fetched] = [false, version];
      if (stopped) return;
      setRecording({ marks, histories: new Map(ids.map((id, index) => [id, all[index]])) });
      void refresh();
    }

    void refresh();
    const unsubscribe = match.state.subscribe(() => void refresh());
    return () => {
      stopped = true;
      unsubscribe();
    };
  }, [match, wanted]);

  return recording;
}
