import { BrickWall } from 'lucide-react';
import type { Feature } from '../model';
import { WallsPanel } from './walls-panel';

export const wallsFeature: Feature = {
  panels: [
    {
      id: 'walls',
      title: 'Walls',
      icon: BrickWall,
      dock: 'right',
      help: 'walls.md#what-blocks',
      component: WallsPanel,
    },
  ],
};
