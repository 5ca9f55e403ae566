import { FilePicker } from '../files/file-picker';
import { fileNameOf, type Editor } from '../model';
import { couldReplace, locateFile } from './locate';
import { problemsOf, type SceneProblem } from './problems';
import { mendSheet } from './renumber';

/** What the editor offers to do about a problem. */
export interface Remedy {
  label: string;
  run(editor: Editor): unknown;
}

export function remedyFor(problem: SceneProblem): Remedy | undefined {
  const { code, missing } = problem;
  if (missing) return { label: 'Locate…', run: (editor) => showLocateDialog(editor, missing) };
  if (code !== 'resized-image') return undefined;
  return { label: 'Fix…', run: (editor) => mendSheet(editor, problem) };
}

export function showLocateDialog(editor: Editor, missing: string): void {
  const accepts = (path: string) => couldReplace(missing, path);
  const onPick = (path: string) => locateFile(editor, problemsOf(editor).shown, missing, path);
  const name = fileNameOf(missing);
  editor.showDialog(({ onClose }) => (
    <FilePicker title={`Locate ${name}`} first={name} {...{ accepts, onPick, onClose }} />
  ));
}
