import type { survey, SurveyJob } from '@isorama/progress';
import { Neighbours, type SurveyOptions } from '@isorama/scene';
import { wrap, type Remote } from 'comlink';
import { kindOf, type Editor } from '../model';

let running: { remote: Remote<typeof survey>; failure: Promise<never> } | undefined;

/** Searches on a worker, which starts when it is first needed. */
function runSurvey(job: SurveyJob) {
  if (!running) {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
      name: 'progress',
    });
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        running = undefined;
        reject(new Error('The worker that checks doors and keys could not be loaded.'));
      }),
    );
    running = { remote: wrap<typeof survey>(worker), failure };
  }
  return Promise.race([running.remote(job), running.failure]);
}

const known = new WeakMap<Editor, SurveyOptions>();

/** How an editor finds out how its scenes open: among all of the project's scenes, and off the page. */
export function surveyOptionsOf(editor: Editor): SurveyOptions {
  const found = known.get(editor);
  if (found) return found;
  const scenes = async () =>
    editor.state.getState().entries.flatMap(({ path }) => (kindOf(path) === 'scene' ? path : []));
  const options: SurveyOptions = { ...(typeof Worker !== 'undefined' && { runSurvey }) };
  const forget = () => void (options.neighbours = new Neighbours(scenes));
  forget();
  editor.files.watch(forget);
  known.set(editor, options);
  return options;
}
