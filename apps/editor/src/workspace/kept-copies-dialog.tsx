import type { Editor } from '../model';
import { timeOf } from '../model/kept-copies';
import { Picker } from './picker';

export async function showKeptCopies(editor: Editor): Promise<void> {
  const choices = (await editor.files.keptCopies()).map((copy) => ({
    id: copy.file,
    path: copy.path,
    text: `${copy.path} ${copy.note}`,
    pick: () => editor.kept.getBack(copy),
    row: (
      <>
        <span className="row-text">{copy.path}</span>
        <span className="row-note">
          {copy.note}, {timeOf(copy)}
        </span>
      </>
    ),
  }));
  if (choices.length === 0) {
    return editor.output.notice(
      'There are no kept copies. One is made whenever two versions of a file clash.',
    );
  }
  editor.showDialog(({ onClose }) => (
    <Picker title="Kept copies" placeholder="Type part of a path" {...{ choices, onClose }} />
  ));
}
