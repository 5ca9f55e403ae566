import { ChevronRight } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { Fragment, useRef } from 'react';
import { MENUS, type Action } from '../model';
import { ActionLabel, afterMenuCloses } from './action-controls';
import { useEditor } from './use-editor';

export function MenuBar() {
  const editor = useEditor();
  const chosen = useRef<Action>(undefined);
  const focusBefore = useRef<EventTarget>(null);

  // Focus returns to where the user was working, so that the next key acts there.
  function finish(event: Event) {
    const action = chosen.current;
    chosen.current = undefined;
    if (!action) return;
    event.preventDefault();
    if (focusBefore.current instanceof HTMLElement) focusBefore.current.focus();
    afterMenuCloses(() => editor.run(action.id));
  }

  return (
    <Menubar.Root
      className="menu-bar"
      aria-label="Main menu"
      onValueChange={() => {
        const focused = document.activeElement;
        if (focused?.closest('[data-panel]')) focusBefore.current = focused;
      }}
    >
      {MENUS.map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger className="button button-ghost">{menu}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" sideOffset={4} onCloseAutoFocus={finish}>
              <MenuItems menu={menu} onChoose={(action) => (chosen.current = action)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

function MenuItems({ menu, onChoose }: { menu: string; onChoose(action: Action): void }) {
  const editor = useEditor();
  const actions = editor.actions.filter((action) => action.menu === menu);
  const groups = [...new Set(actions.map(({ group }) => group))];

  const itemsOf = (group: string | undefined) =>
    actions
      .filter((action) => action.group === group)
      .map((action) => (
        <Menubar.Item
          key={action.id}
          className="menu-item"
          {...(action.checked && {
            role: 'menuitemcheckbox',
            'aria-checked': action.checked(editor),
          })}
          disabled={action.enabled?.(editor) === false}
          onSelect={() => onChoose(action)}
        >
          <ActionLabel action={action} />
        </Menubar.Item>
      ));

  return groups.map((group, index) => (
    <Fragment key={index}>
      {index > 0 && <Menubar.Separator className="menu-separator" />}
      {group?.endsWith('>') ? (
        <Menubar.Sub>
          <Menubar.SubTrigger className="menu-item">
            <span className="menu-icon" />
            {group.slice(0, -1)}
            <span className="spacer" />
            <ChevronRight size={13} aria-hidden />
          </Menubar.SubTrigger>
          <Menubar.Portal>
            <Menubar.SubContent className="menu" sideOffset={4} collisionPadding={8}>
              {itemsOf(group)}
            </Menubar.SubContent>
          </Menubar.Portal>
        </Menubar.Sub>
      ) : (
        itemsOf(group)
      )}
    </Fragment>
  ));
}
