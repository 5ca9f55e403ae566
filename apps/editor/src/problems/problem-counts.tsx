import { Button } from '@isorama/ui';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useStore } from 'zustand';
import { countOf } from '../model/names';
import { useEditor } from '../workspace/use-editor';
import { problemsOf } from './problems';
import './problems.css';

function useCounts() {
  const problems = useStore(problemsOf(useEditor()).state, ({ inScene }) => inScene);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return { errors, warnings: problems.length - errors };
}

/** For the status bar. */
export function ProblemCounts() {
  const editor = useEditor();
  const { errors, warnings } = useCounts();
  return (
    <Button
      variant="ghost"
      aria-label={`${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}`}
      onClick={() => editor.showPanel.emit('problems')}
    >
      <CircleAlert size={13} className={errors > 0 ? 'level-error' : ''} aria-hidden />
      {errors}
      <TriangleAlert size={13} className={warnings > 0 ? 'level-warning' : ''} aria-hidden />
      {warnings}
    </Button>
  );
}

/** For the panel's tab. */
export function ProblemBadge() {
  const { errors, warnings } = useCounts();
  if (errors + warnings === 0) return null;
  return (
    <span className={`problem-badge level-${errors > 0 ? 'error' : 'warning'}`}>
      {errors + warnings}
    </span>
  );
}
