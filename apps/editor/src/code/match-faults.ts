import type { LiveMatch } from '@isorama/ui';
import { createStore } from 'zustand/vanilla';
import type { Editor } from '../model';
import { placesIn } from './places';

export interface MatchFault {
  path: string;
  line: number;
  message: string;
}

type MatchState = ReturnType<LiveMatch['state']['getState']>;

const errorsIn = ({ view, viewFault }: MatchState) => {
  const logs = view?.reports.flatMap(({ log }) => log ?? []) ?? [];
  const lasting = [view?.error, view?.game?.error, viewFault].map((text) => ({ text, tick: 0 }));
  return [...lasting, ...logs.filter(({ level }) => level === 'error')];
};

function followFaults(editor: Editor) {
  const store = createStore(() => ({ faults: [] as readonly MatchFault[] }));
  let stopFollowing: (() => void) | undefined;

  function follow(match: LiveMatch) {
    const seen = new Set<string>();
    function note(state: MatchState) {
      for (const { text, tick } of errorsIn(state)) {
        if (!text || seen.has(`${tick} ${text}`)) continue;
        seen.add(`${tick} ${text}`);
        const place = placesIn(editor, text).find(({ line }) => line);
        if (!place?.line) continue;
        const message = text.slice(place.to).replace(/^: /, '') || text;
        const fault = { path: place.path, line: place.line, message };
        store.setState(({ faults }) => ({ faults: [...faults, fault] }));
      }
    }
    store.setState({ faults: [] });
    note(match.state.getState());
    return match.state.subscribe(note);
  }

  function dropFaultsOf(path: string) {
    const { faults } = store.getState();
    const rest = faults.filter((fault) => fault.path !== path);
    if (rest.length < faults.length) store.setState({ faults: rest });
  }

  editor.play.state.subscribe(({ match }, before) => {
    if (match === before.match) return;
    stopFollowing?.();
    stopFollowing = match && follow(match);
  });
  editor.project.subscribe(({ path }, { cause }) => cause !== 'opened' && dropFaultsOf(path));
  editor.disk.changed.listen(({ path }) => editor.project.textAt(path) ?? dropFaultsOf(path));
  return store;
}

const ofEditors = new WeakMap<Editor, ReturnType<typeof followFaults>>();

/**
 * Where code went wrong in the last match, from the first call on. A fault stays until its file
 * changes or another match starts.
 */
export function matchFaultsOf(editor: Editor) {
  const store = ofEditors.get(editor) ?? followFaults(editor);
  ofEditors.set(editor, store);
  return store;
}
