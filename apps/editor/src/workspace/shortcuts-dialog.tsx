import { Dialog, Kbd } from '@isorama/ui';
import { byMenu } from './command-palette';
import { shortcutOf } from './shortcuts';
import { useEditor } from './use-editor';

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  const actions = byMenu(useEditor().actions).filter(shortcutOf);
  const menus = [...new Set(actions.map(({ menu }) => menu))];
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose} widthPx={1200}>
      <div className="shortcut-list" tabIndex={0}>
        {menus.map((menu) => (
          <section key={menu ?? 'other'}>
            <h3>{menu ?? 'Other'}</h3>
            <dl>
              {actions
                .filter((action) => action.menu === menu)
                .map((action) => (
                  <div key={action.id}>
                    <dt>{action.title.replace('…', '')}</dt>
                    <dd>
                      <Kbd>{shortcutOf(action)}</Kbd>
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
