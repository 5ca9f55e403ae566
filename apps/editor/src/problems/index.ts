import { FileSearch, ListChecks, ListOrdered, TriangleAlert } from 'lucide-react';
import type { Action, Editor, Feature } from '../model';
import { ProblemBadge } from './problem-counts';
import { problemsOf, type SceneProblem } from './problems';
import { ProblemsPanel } from './problems-panel';
import { remedyFor } from './remedies';

/** An action that offers the remedy for the first listed problem of a kind. */
function remedyAction(fits: (problem: SceneProblem) => boolean): Omit<Action, 'id' | 'title'> {
  const remedyIn = (editor: Editor) => {
    const problem = problemsOf(editor).shown.find(fits);
    return problem && remedyFor(problem);
  };
  return {
    menu: 'Scene',
    group: 'project',
    enabled: (editor) => remedyIn(editor) !== undefined,
    run: (editor) => remedyIn(editor)?.run(editor),
  };
}

export const problemsFeature: Feature = {
  panels: [
    {
      id: 'problems',
      title: 'Problems',
      icon: TriangleAlert,
      dock: 'bottom',
      help: 'editor.md#problems-and-output',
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
    {
      ...remedyAction(({ missing }) => missing !== undefined),
      id: 'problems.locate',
      title: 'Locate Missing File…',
      icon: FileSearch,
    },
    {
      ...remedyAction(({ code }) => code === 'resized-image'),
      id: 'problems.renumber',
      title: 'Fix Resized Tileset…',
      icon: ListOrdered,
    },
  ],
};
