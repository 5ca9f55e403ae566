import { History, Redo2, Undo2 } from 'lucide-react';
import { sceneAction, type Feature } from '../model';
import { nextToRedo, nextToUndo } from '../model/undo';
import { HistoryPanel } from './history-panel';

export const historyFeature: Feature = {
  panels: [
    { id: 'history', title: 'History', icon: History, dock: 'lower-left', component: HistoryPanel },
  ],
  actions: [
    sceneAction({
      id: 'edit.undo',
      title: 'Undo',
      icon: Undo2,
      menu: 'Edit',
      group: 'history',
      keys: ['$mod+Z'],
      enabled: ({ scene }) => nextToUndo(scene) !== undefined,
      run: ({ scene }) => nextToUndo(scene)?.history.undo(),
    }),
    sceneAction({
      id: 'edit.redo',
      title: 'Redo',
      icon: Redo2,
      menu: 'Edit',
      group: 'history',
      keys: ['$mod+Shift+Z', '$mod+Y'],
      enabled: ({ scene }) => nextToRedo(scene) !== undefined,
      run: ({ scene }) => nextToRedo(scene)?.history.redo(),
    }),
  ],
};
