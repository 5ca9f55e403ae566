import { Select, Spacer, Toolbar, ToolbarSeparator } from '@isorama/ui';
import { ChevronDown } from 'lucide-react';
import { useStore } from 'zustand';
import type { Action, SceneTab } from '../model';
import { gameKindsOf } from '../nodes/game-kinds';
import { ICONS } from '../nodes/node-icon';
import type { Toolbox } from '../toolbox';
import { PLACEABLES, startPlacing, titleOfPlacing } from '../toolbox/placeables';
import { useLayersAndTilesets, useToolbox } from '../toolbox/use-toolbox';
import { hasObjects } from '../tools/clipboard';
import { ActionButton, ActionButtons, ActionMenu } from '../workspace/action-controls';
import { OVERLAYS } from './overlays';

const SNAP_STEPS = [
  { value: '1', label: '1 cell' },
  { value: '2', label: '½ cell' },
  { value: '4', label: '¼ cell' },
  { value: '8', label: '⅛ cell' },
];

const PLACE_GROUPS = Object.values(PLACEABLES).map((group) =>
  Object.keys(group).map((id) => `place.${id}`),
);

/** Places each of the game's nodes and roles. */
function gameActionsOf(box: Toolbox): Action[] {
  return gameKindsOf(box.scene.settings).map(({ placing, kind }) => ({
    id: `place.game.${placing.class}.${placing.title}`,
    title: titleOfPlacing(placing),
    icon: ICONS[kind],
    run: () => startPlacing(box, placing),
  }));
}

export function ViewportToolbar({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  useStore(tab.state, () => hasObjects(box));
  useLayersAndTilesets(tab.scene);
  const isOffered = (id: string) => box.editor.action(id).enabled?.(box.editor);
  const groups = [
    gameActionsOf(box),
    ['tool.ramp', 'tool.ladder'],
    ...PLACE_GROUPS.map((ids) => ids.filter(isOffered)),
  ].filter((group) => group.length > 0);
  const toggles = OVERLAYS.filter(({ toggle }) => toggle && (toggle.suits?.(tab.scene) ?? true));
  return (
    <Toolbar label="Viewport tools" className="viewport-toolbar">
      <ActionButtons
        ids={['tool.select', 'tool.move', 'tool.rotate', 'tool.scale', 'tool.connect']}
      />
      <ToolbarSeparator />
      <ActionButtons
        ids={['place.unit', 'place.spawner', 'place.seat', 'tool.platform', 'tool.stairs']}
      />
      <ActionMenu label="Place or draw more" icon={ChevronDown} groups={groups} />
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
      <ActionButtons ids={toggles.map(({ id }) => `view.${id}`)} />
    </Toolbar>
  );
}
