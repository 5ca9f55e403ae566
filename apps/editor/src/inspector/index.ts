import { Scaling, SlidersHorizontal } from 'lucide-react';
import { sceneAction, type Feature } from '../model';
import { InspectorPanel } from './inspector-panel';
import { ResizeDialog } from './resize-dialog';

export const inspectorFeature: Feature = {
  panels: [
    {
      id: 'inspector',
      title: 'Inspector',
      icon: SlidersHorizontal,
      dock: 'right',
      help: 'editor.md#scene-tree-and-inspector',
      component: InspectorPanel,
    },
  ],
  actions: [
    sceneAction({
      id: 'map.settings',
      title: 'Scene Settings',
      icon: SlidersHorizontal,
      menu: 'Scene',
      group: 'map',
      run: (tab, editor) => {
        tab.select({});
        editor.showPanel.emit('inspector');
      },
    }),
    sceneAction({
      id: 'map.resize',
      title: 'Resize Map…',
      icon: Scaling,
      menu: 'Scene',
      group: 'map',
      enabled: ({ scene }) => !scene.map.infinite,
      run: (_, editor) => editor.showDialog(ResizeDialog),
    }),
  ],
};
