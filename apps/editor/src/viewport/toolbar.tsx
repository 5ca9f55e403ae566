import { Select, Spacer, Toolbar, ToolbarSeparator } from '@isorama/ui';
import { ChevronDown } from 'lucide-react';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { hasObjects } from '../tools/clipboard';
import { PLACEABLES } from '../tools/objects/placeables';
import { ActionButton, ActionButtons, ActionMenu } from '../workspace/action-controls';
import { OVERLAYS } from './overlays';
import { useToolbox } from './use-toolbox';

const SNAP_STEPS = [
  { value: '1', label: '1 cell' },
  { value: '2', label: '½ cell' },
  { value: '4', label: '¼ cell' },
  { value: '8', label: '⅛ cell' },
];

const PLACE_GROUPS = Object.values(PLACEABLES).map((group) =>
  Object.keys(group).map((id) => `place.${id}`),
);

export function ViewportToolbar({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  useStore(tab.state, () => hasObjects(box));
  return (
    <Toolbar label="Viewport tools" className="viewport-toolbar">
      <ActionButtons ids={['tool.select', 'tool.move', 'tool.rotate', 'tool.scale']} />
      <ToolbarSeparator />
      <ActionButtons ids={['place.unit', 'place.spawner', 'place.seat']} />
      <ActionMenu label="Place or draw more" icon={ChevronDown} groups={PLACE_GROUPS} />
      <ToolbarSeparator />
      <ActionButtons ids={['edit.turn', 'edit.flip-x', 'edit.flip-y']} />
      <ToolbarSeparator />
      <ActionButtons ids={['tool.walls', 'tool.probe', 'tool.dummy']} />
      <ToolbarSeparator />
      <ActionButton id="tool.snap" />
      <Select
        label="Snapping step"
        value={`${box.preferences.snapSteps}`}
        options={SNAP_STEPS}
        onChange={(steps) => box.prefer({ snap: true, snapSteps: Number(steps) })}
      />
      <Spacer />
      <ActionButtons ids={OVERLAYS.flatMap(({ id, toggle }) => (toggle ? `view.${id}` : []))} />
    </Toolbar>
  );
}
