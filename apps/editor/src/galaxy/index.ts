import { isWorldPath } from '@isorama/scene';
import { Orbit, PencilLine, Plus, Sparkles, Trash2 } from 'lucide-react';
import { flushSync } from 'react-dom';
import type { Action, Editor, Feature } from '../model';
import { addSystemFor, removeSelected } from './edits';
import { GenerateDialog, NewGalaxyDialog } from './generate-dialogs';
import { pickScene, renameRequests, SystemInspector } from './system-inspector';
import { SystemsPanel } from './systems-panel';
import { WorldTab, worldTabOf } from './world-tab';
import { WorldView } from './world-view';

interface WorldAction extends Omit<Action, 'enabled' | 'run'> {
  enabled?(tab: WorldTab): boolean;
  run(tab: WorldTab, editor: Editor): unknown;
}

/** An action on the world in front, disabled while there is none. */
const worldAction = ({ enabled = () => true, run, ...rest }: WorldAction): Action => ({
  ...rest,
  menu: 'Node',
  group: 'Galaxy>',
  enabled(editor) {
    const tab = worldTabOf(editor);
    return !!tab && enabled(tab);
  },
  run(editor) {
    const tab = worldTabOf(editor);
    return tab && run(tab, editor);
  },
});

const hasListed = ({ selected }: WorldTab) => selected?.system.listed === true;

export const galaxyFeature: Feature = {
  views: [
    {
      matches: isWorldPath,
      component: WorldView,
      help: 'galaxy.md',
      panels: { scene: SystemsPanel, inspector: SystemInspector },
      open: async (editor, path) => new WorldTab(editor, await editor.project.openWorld(path)),
    },
  ],
  actions: [
    {
      id: 'galaxy.new',
      title: 'New Galaxy…',
      icon: Orbit,
      menu: 'Scene',
      group: 'galaxy',
      run: (editor) => editor.showDialog(NewGalaxyDialog),
    },
    worldAction({
      id: 'galaxy.add',
      title: 'Add System…',
      icon: Plus,
      keys: ['$mod+A'],
      run: (tab, editor) =>
        pickScene(editor, 'Add system', (path) => addSystemFor(editor, tab, path)),
    }),
    worldAction({
      id: 'galaxy.rename',
      title: 'Rename System',
      icon: PencilLine,
      keys: ['F2'],
      enabled: hasListed,
      run(_, editor) {
        // The field must be on the screen before it can take the focus.
        flushSync(() => editor.showPanel.emit('inspector'));
        renameRequests.emit();
      },
    }),
    worldAction({
      id: 'galaxy.remove',
      title: 'Remove System',
      icon: Trash2,
      keys: ['Delete'],
      panels: ['documents', 'scene'],
      enabled: hasListed,
      run: removeSelected,
    }),
    worldAction({
      id: 'galaxy.generate',
      title: 'Generate Galaxy…',
      icon: Sparkles,
      run: (_, editor) => editor.showDialog(GenerateDialog),
    }),
  ],
};
