import { ListChecks, TriangleAlert } from 'lucide-react';
import type { Feature } from '../model';
import { ProblemBadge } from './problem-counts';
import { problemsOf } from './problems';
import { ProblemsPanel } from './problems-panel';

export const problemsFeature: Feature = {
  panels: [
    {
      id: 'problems',
      title: 'Problems',
      icon: TriangleAlert,
      dock: 'bottom',
      component: ProblemsPanel,
      badge: ProblemBadge,
    },
  ],
  actions: [
    {
      id: 'problems.check',
      title: 'Check Whole Project',
      icon: ListChecks,
      menu: 'Scene',
      group: 'project',
      run: (editor) => {
        editor.showPanel.emit('problems');
        return problemsOf(editor).checkProject();
      },
    },
  ],
};
