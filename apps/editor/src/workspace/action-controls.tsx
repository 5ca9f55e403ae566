import { IconButton } from '@isorama/ui';
import { Check, Circle, type LucideIcon } from 'lucide-react';
import { ContextMenu, DropdownMenu } from 'radix-ui';
import { Fragment, memo, type ReactElement } from 'react';
import type { Action } from '../model';
import { shortcutOf } from './shortcuts';
import { useEditor } from './use-editor';

/** An action as a toolbar button. Its parent renders it again when the action's state changes. */
export function ActionButton({ id }: { id: string }) {
  const editor = useEditor();
  const action = editor.action(id);
  return (
    <ButtonOf
      action={action}
      pressed={action.checked?.(editor)}
      disabled={action.enabled?.(editor) === false}
    />
  );
}

/** A toolbar renders whole when one button changes, and a tooltip makes each dear to render. */
const ButtonOf = memo(function ButtonOf({
  action,
  ...state
}: {
  action: Action;
  pressed?: boolean;
  disabled: boolean;
}) {
  const editor = useEditor();
  return (
    <IconButton
      {...state}
      icon={action.icon ?? Circle}
      label={action.title.replace('…', '')}
      shortcut={shortcutOf(action)}
      onClick={() => void editor.run(action.id)}
    />
  );
});

export function ActionButtons({ ids }: { ids: readonly string[] }) {
  return ids.map((id) => <ActionButton key={id} id={id} />);
}

/** A button that opens a menu of actions, with a line between its groups. */
export function ActionMenu(props: {
  label: string;
  icon: LucideIcon;
  /** Actions, or their ids. */
  groups: readonly (Action | string)[][];
}) {
  const editor = useEditor();
  const item = (entry: Action | string) => {
    const action = typeof entry === 'string' ? editor.action(entry) : entry;
    return (
      <DropdownMenu.Item
        key={action.id}
        className="menu-item"
        disabled={action.enabled?.(editor) === false}
        onSelect={() => afterMenuCloses(() => editor.attempt(() => action.run(editor)))}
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

/** The inside of a row in a menu or the command palette. */
export function ActionLabel({ action, note }: { action: Action; note?: string }) {
  const editor = useEditor();
  const Icon = action.checked ? action.checked(editor) && Check : action.icon;
  return (
    <>
      <span className="menu-icon">{Icon && <Icon size={14} aria-hidden />}</span>
      {action.title}
      {note && <span className="row-note">{note}</span>}
      <span className="menu-shortcut">{shortcutOf(action)}</span>
    </>
  );
}

/** An action or its id, or `-` for a line. */
export type MenuEntry = Action | string;

/** Gives its child a right-click menu. `entries` is called as the menu opens. */
export function ActionContextMenu(props: { entries(): MenuEntry[]; children: ReactElement }) {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{props.children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={8}>
          <ContextMenuItems entries={props.entries} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function ContextMenuItems({ entries }: { entries(): MenuEntry[] }) {
  const editor = useEditor();
  return entries().map((entry, index) => {
    if (entry === '-') return <ContextMenu.Separator key={index} className="menu-separator" />;
    const action = typeof entry === 'string' ? editor.action(entry) : entry;
    return (
      <ContextMenu.Item
        key={index}
        className="menu-item"
        disabled={action.enabled?.(editor) === false}
        onSelect={() => afterMenuCloses(() => editor.attempt(() => action.run(editor)))}
      >
        <ActionLabel action={action} />
      </ContextMenu.Item>
    );
  });
}

/** A closing menu gives the focus back a moment later, and would take it from what `work` opens. */
export function afterMenuCloses(work: () => unknown): void {
  setTimeout(() => setTimeout(work));
}
