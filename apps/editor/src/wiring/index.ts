import { objectAt } from '@isorama/scene';
import { Cable, Dna, DoorClosed, ToggleRight } from 'lucide-react';
import { sceneAction, type Feature, type SceneTab } from '../model';
import { boxAction, MAP_PANELS } from '../toolbox/box-action';
import { showConnect } from './dock/dialogs';
import { SignalsPanel } from './dock/signals-panel';
import { addVariant, canTurnInto, canVary, turnInto } from './new-nodes';
import { isSource, selectedKeyOf } from './pairs';

function selectedSource(tab: SceneTab) {
  const key = selectedKeyOf(tab);
  const node = key === undefined ? undefined : objectAt(tab.scene, key);
  return node && isSource(node) ? node : undefined;
}

const inMenu = { menu: 'Node', group: 'logic' } as const;

export const wiringFeature: Feature = {
  panels: [
    {
      id: 'signals',
      title: 'Signals',
      icon: Cable,
      dock: 'lower-left',
      help: 'logic.md#in-the-editor',
      component: SignalsPanel,
      keys: ['Alt+L'],
    },
  ],
  actions: [
    boxAction({
      ...inMenu,
      id: 'node.connect',
      title: 'Connect to…',
      icon: Cable,
      keys: ['Shift+C'],
      panels: [...MAP_PANELS, 'signals'],
      enabled: ({ tab }) => selectedSource(tab) !== undefined,
      run(box) {
        const node = selectedSource(box.tab);
        if (node) showConnect(box, node);
      },
    }),
    sceneAction({
      ...inMenu,
      id: 'node.new-variant',
      title: 'New Variant',
      icon: Dna,
      enabled: canVary,
      run: addVariant,
    }),
    ...(['Door', 'Switch'] as const).map((type) =>
      sceneAction({
        ...inMenu,
        id: `node.into-${type.toLowerCase()}`,
        title: `Turn into ${type}`,
        icon: type === 'Door' ? DoorClosed : ToggleRight,
        enabled: (tab) => canTurnInto(tab, type),
        run: (tab) => turnInto(tab, type),
      }),
    ),
  ],
};
