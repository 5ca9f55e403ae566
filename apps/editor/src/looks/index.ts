import { PersonStanding } from 'lucide-react';
import type { Feature } from '../model';
import { showNewLook } from './new/new-look-dialog';

export const looksFeature: Feature = {
  actions: [
    {
      id: 'look.new',
      title: 'New Look…',
      icon: PersonStanding,
      menu: 'Scene',
      group: 'open',
      run: (editor) => showNewLook(editor, { source: editor.state.getState().chosenFiles.at(-1) }),
    },
  ],
};
