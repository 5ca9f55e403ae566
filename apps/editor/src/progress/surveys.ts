import type { survey, SurveyJob } from '@isorama/progress';
import { Neighbours, type SurveyOptions } from '@isorama/scene';
import { kindOf, type Editor } from '../model';
import { lazyWorker } from '../model/lazy-worker';

const onWorker = lazyWorker<typeof survey>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'progress' }),
  'The worker that checks doors and keys could not be loaded.',
);

const runSurvey = (job: SurveyJob) => onWorker((remote) => remote(job));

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
