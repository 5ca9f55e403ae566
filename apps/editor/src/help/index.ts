import { BookOpen, House } from 'lucide-react';
import { MANUAL_PANEL, type Editor, type Feature } from '../model';
import { ManualPanel, WelcomeDialog } from './lazy-parts';

function searchManual({ reading, showPanel }: Editor): void {
  reading.state.setState({ focus: 'search' });
  showPanel.emit(MANUAL_PANEL);
}

export const helpFeature: Feature = {
  panels: [
    {
      id: MANUAL_PANEL,
      title: 'Manual',
      icon: BookOpen,
      dock: 'beside',
      help: 'editor.md#help',
      component: ManualPanel,
    },
  ],
  actions: [
    {
      id: 'help.manual',
      title: 'Manual',
      icon: BookOpen,
      menu: 'Help',
      group: 'reading',
      keys: ['F1'],
      run: searchManual,
    },
    {
      id: 'help.welcome',
      title: 'Welcome: Examples and Tutorials…',
      icon: House,
      menu: 'Help',
      group: 'reading',
      run: (editor) => editor.showDialog(WelcomeDialog),
    },
  ],
};
