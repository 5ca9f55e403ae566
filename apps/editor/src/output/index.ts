import { Eraser, Terminal } from 'lucide-react';
import type { Feature } from '../model';
import { OutputPanel } from './output-panel';

export const outputFeature: Feature = {
  panels: [
    {
      id: 'output',
      title: 'Output',
      icon: Terminal,
      dock: 'bottom',
      help: 'editor.md#problems-and-output',
      component: OutputPanel,
    },
  ],
  actions: [
    {
      id: 'output.clear',
      title: 'Clear Output',
      icon: Eraser,
      enabled: ({ output }) => output.state.getState().lines.length > 0,
      run: ({ output }) => output.clear(),
    },
  ],
};
