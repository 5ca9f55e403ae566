import { Workflow } from 'lucide-react';
import type { Feature } from '../model';
import { MachinesPanel } from './machines-panel';

export const machinesFeature: Feature = {
  panels: [
    {
      id: 'machines',
      title: 'Machines',
      icon: Workflow,
      dock: 'bottom',
      help: 'editor.md#machines',
      component: MachinesPanel,
      minHeightPx: 420,
    },
  ],
};
