import { History, Redo2, Undo2 } from 'lucide-react';
import { documentAction, type Feature } from '../model';
import { nextToRedo, nextToUndo } from '../model/undo';
import { HistoryPanel } from './history-panel';

export const historyFeature: Feature = {
  panels: [
    {
      id: 'history',
      title: 'History',
      icon: History,
      dock: 'lower-left',
      help: 'editor.md#history',
      component: HistoryPanel,
    },
  ],
  actions: [
    documentAction({
      id: 'edit.undo',
      title: 'Undo',
      icon: Undo2,
      menu: 'Edit',
      group: 'history',
      keys: ['$mod+Z'],
      enabled: (document) => nextToUndo(document) !== undefined,
      run: (document) => nextToUndo(document)?.history.undo(),
    }),
    documentAction({
      id: 'edit.redo',
      title: 'Redo',
      icon: Redo2,
      menu: 'Edit',
      group: 'history',
      keys: ['$mod+Shift+Z', '$mod+Y'],
      enabled: (document) => nextToRedo(document) !== undefined,
      run: (document) => nextToRedo(document)?.history.redo(),
    }),
  ],
};
