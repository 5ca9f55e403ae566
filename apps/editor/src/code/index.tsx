import { FileCode, PersonStanding, ScrollText, Shapes } from 'lucide-react';
import { FilePicker } from '../files/file-picker';
import { isText, type Editor, type Feature } from '../model';
import { createTab, openCode } from './code-tab';
import { CodeView } from './code-view';
import { askForNew } from './new/name-dialog';

export { openCode } from './code-tab';

function showOpenDialog(editor: Editor): void {
  const onPick = (path: string) => openCode(editor, path);
  editor.showDialog(({ onClose }) => (
    <FilePicker title="Open code" accepts={isText} {...{ onPick, onClose }} />
  ));
}

const NEW = [
  { kind: 'role', title: 'New Role…', icon: PersonStanding },
  { kind: 'node', title: 'New Node…', icon: Shapes },
  { kind: 'script', title: 'New Script…', icon: ScrollText },
] as const;

const inMenu = { menu: 'Scene', group: 'code' } as const;

export const codeFeature: Feature = {
  views: [{ matches: isText, component: CodeView, help: 'editor.md#code', open: createTab }],
  actions: [
    { ...inMenu, id: 'code.open', title: 'Open Code…', icon: FileCode, run: showOpenDialog },
    ...NEW.map(({ kind, ...look }) => ({
      ...{ ...inMenu, ...look },
      id: `code.new-${kind}`,
      run: (editor: Editor) => askForNew(editor, kind),
    })),
  ],
};
