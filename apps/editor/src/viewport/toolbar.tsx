import { IconButton, Select, Spacer, Toolbar, ToolbarSeparator } from '@isorama/ui';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment } from 'react';
import type { SceneTab } from '../model';
import { PLACEABLES } from '../tools/objects/placeables';
import { ActionButton, afterMenuCloses } from '../workspace/action-controls';
import { shortcutOf } from '../workspace/shortcuts';
import { useEditor } from '../workspace/use-editor';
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

export function ActionButtons({ ids }: { ids: readonly string[] }) {
  return ids.map((id) => <ActionButton key={id} id={id} />);
}

/** A button that opens a menu of actions, with a line between its groups. */
export function ActionMenu(props: {
  label: string;
  icon: LucideIcon;
  groups: readonly string[][];
}) {
  const editor = useEditor();
  const item = (id: string) => {
    const action = editor.action(id);
    return (
      <DropdownMenu.Item
        key={id}
        className="menu-item"
        disabled={action.enabled?.(editor) === false}
        onSelect={() => afterMenuCloses(() => editor.run(id))}
      >
        <span className="menu-icon">{action.icon && <action.icon size={14} aria-hidden />}</span>
        {action.title}
        <span className="menu-shortcut">{shortcutOf(action)}</span>
      </DropdownMenu.Item>
    );
  };
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton icon={props.icon} label={props.label} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          {props.groups.map((ids, index) => (
            <Fragment key={index}>
              {index > 0 && <DropdownMenu.Separator className="menu-separator" />}
              {ids.map(item)}
            </Fragment>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function ViewportToolbar({ tab }: { tab: SceneTab }) {
  const box = useToolbox(tab);
  return (
    <Toolbar label="Viewport tools" className="viewport-toolbar">
      <ActionButtons ids={['tool.select', 'tool.move', 'tool.rotate', 'tool.scale']} />
      <ToolbarSeparator />
      <ActionButtons ids={['place.unit', 'place.spawner', 'place.seat']} />
      <ActionMenu label="Place or draw more" icon={ChevronDown} groups={PLACE_GROUPS} />
      <ToolbarSeparator />
      <ActionButtons ids={['edit.turn', 'edit.flip-x', 'edit.flip-y']} />
      <ToolbarSeparator />
      <ActionButtons ids={['tool.probe', 'tool.dummy']} />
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
