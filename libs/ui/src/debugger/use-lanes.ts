import type { Subject } from '@isorama/match';
import { useMemo } from 'react';
import type { LiveMatch } from '../match/live-match';
import { focusOf, inspectionOf } from '../match/match-state';
import { isUnit } from '../match/names';
import { useMatch } from '../match/use-match';
import { plotsOf, staysOf, type Lane } from './lanes';
import { useRecording } from './use-recording';

/**
 * The timeline's lanes, with the chart and history of the subject in focus. They are as long as the
 * match, so they are made again when the recording changes, and not for each tick that is visited.
 */
export function useLanes(match: LiveMatch) {
  const pinned = useMatch(match, (state) => state.pinned);
  const focus = useMatch(match, focusOf);
  const isUnitInFocus = useMatch(match, (state) => isUnit(focusOf(state), state.view));
  const charts = useMatch(match, (state) => state.view?.charts);
  const mindId = useMatch(match, (state) => inspectionOf(state)?.mind?.id);
  const health = useMatch(match, (state) => inspectionOf(state)?.unit?.maxHealth);
  const mana = useMatch(match, (state) => inspectionOf(state)?.gear?.maxMana);
  const subjects = useMemo(
    () => [...new Set(focus === undefined ? pinned : [...pinned, focus])],
    [pinned, focus],
  );
  const { marks, histories } = useRecording(match, subjects);

  return useMemo(() => {
    const chartOf = (subject: Subject) => {
      const id = (subject === focus && mindId) || histories.get(subject)?.transitions[0]?.mind;
      return charts?.find((chart) => chart.id === id);
    };
    const lanes: Lane[] = [{ marks }];
    for (const subject of subjects) {
      const own = histories.get(subject);
      const stays = own && staysOf(own, chartOf(subject));
      lanes.push({ subject, stays, marks: own?.marks, until: own?.gone });
    }
    if (focus === undefined) return { lanes };
    const history = histories.get(focus);
    const plots = history ? plotsOf(history, { health, mana }) : [];
    if (isUnitInFocus) lanes.push({ plots, until: history?.gone });
    return { lanes, history, chart: chartOf(focus) };
  }, [charts, marks, histories, subjects, focus, isUnitInFocus, mindId, health, mana]);
}
