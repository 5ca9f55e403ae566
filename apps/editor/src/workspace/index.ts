import { ArchiveRestore, Command, Keyboard, LayoutDashboard, Maximize } from 'lucide-react';
import { DOCKS, type Action, type Feature } from '../model';
import { CommandPalette } from './command-palette';
import { dockRequests } from './dock-layout';
import { showKeptCopies } from './kept-copies-dialog';
import { ShortcutsDialog } from './shortcuts-dialog';

/** The actions of the frame itself, with one for each panel of `features`. */
export function workspaceFeature(features: readonly Feature[]): Feature {
  const panels = features
    .flatMap((feature) => feature.panels ?? [])
    // One that is closed at first has an action of its own.
    .filter(({ dock }) => dock !== 'beside')
    .sort((a, b) => DOCKS.indexOf(a.dock) - DOCKS.indexOf(b.dock));
  const numbered = panels.filter(({ keys }) => !keys).slice(0, 9);
  const digits = new Map(numbered.map(({ id }, index) => [id, [`Alt+Digit${index + 1}`]]));
  const showPanels = panels.map(({ id, title, icon, keys }): Action => ({
    id: `panel.${id}`,
    title: `Show ${title}`,
    icon,
    menu: 'View',
    group: 'Panels>',
    keys: keys ?? digits.get(id) ?? [],
    global: true,
    run: () => dockRequests.emit({ focus: id }),
  }));
  return {
    actions: [
      {
        id: 'file.kept-copies',
        title: 'Get Back a Kept Copy…',
        icon: ArchiveRestore,
        menu: 'Scene',
        group: 'kept',
        run: showKeptCopies,
      },
      {
        id: 'panel.documents',
        title: 'Go to Viewport',
        menu: 'View',
        group: 'Panels>',
        keys: ['Alt+Digit0'],
        global: true,
        run: () => dockRequests.emit({ focus: 'documents' }),
      },
      ...showPanels,
      {
        id: 'view.maximize',
        title: 'Hide or Show Docks',
        icon: Maximize,
        menu: 'View',
        group: 'docks',
        keys: ['$mod+Shift+F11'],
        run: () => dockRequests.emit('maximize'),
      },
      {
        id: 'view.reset-docks',
        title: 'Reset Docks',
        icon: LayoutDashboard,
        menu: 'View',
        group: 'docks',
        run: () => dockRequests.emit('reset'),
      },
      {
        id: 'help.commands',
        title: 'Command Palette…',
        icon: Command,
        menu: 'Help',
        keys: ['$mod+K', '$mod+Shift+P'],
        global: true,
        run: (editor) => editor.showDialog(CommandPalette),
      },
      {
        id: 'help.shortcuts',
        title: 'Keyboard Shortcuts…',
        icon: Keyboard,
        menu: 'Help',
        keys: ['Shift+F1'],
        run: (editor) => editor.showDialog(ShortcutsDialog),
      },
    ],
  };
}
