import { useMemo } from 'react';
import { MENUS, type Action } from '../model';
import { ActionLabel } from './action-controls';
import { Picker } from './picker';
import { useEditor } from './use-editor';

/** In the order of the menus; those in no menu come last. */
export function byMenu(actions: readonly Action[]): Action[] {
  const place = ({ menu }: Action) => (menu ? MENUS.indexOf(menu) : MENUS.length);
  return actions.toSorted((a, b) => place(a) - place(b));
}

export function CommandPalette({ onClose }: { onClose(): void }) {
  const editor = useEditor();
  const choices = useMemo(
    () =>
      byMenu(editor.actions).map((action) => ({
        id: action.id,
        text: `${action.title} ${action.menu ?? ''}`,
        disabled: action.enabled?.(editor) === false,
        pick: () => editor.run(action.id),
        row: <ActionLabel action={action} note={action.menu} />,
      })),
    [editor],
  );
  return <Picker title="Commands" placeholder="Type a command" {...{ choices, onClose }} />;
}
