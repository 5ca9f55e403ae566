import { ChevronDown, ChevronUp, Replace, Search, Undo2 } from 'lucide-react';
import type { Editor, Feature } from '../model';
import { showFind, termsInHand } from './asking';
import { FindPanel } from './find-panel';
import { finderOf } from './finder';
import { canUndoReplace, replaceAll, replacementText, tally, undoReplace } from './replacing';
import { rowsOf, stepThroughUses } from './visiting';

const hasUses = (editor: Editor) => rowsOf(finderOf(editor).state.getState().results).length > 0;

/** Only what the preview shows whole may be replaced. */
function canReplace(editor: Editor): boolean {
  const { form, state } = finderOf(editor);
  const { results, isStale } = state.getState();
  const isWhole = !isStale && results?.left === 0 && !results.fault;
  return (
    isWhole && replacementText(form.getState()) !== undefined && tally(results).replaceable > 0
  );
}

const inMenu = { menu: 'Edit', group: 'Find>' } as const;

export const findFeature: Feature = {
  panels: [
    {
      id: 'find',
      title: 'Find',
      icon: Search,
      dock: 'bottom',
      help: 'rooms.md#find-and-replace',
      component: FindPanel,
      keys: [],
    },
  ],
  actions: [
    {
      ...inMenu,
      id: 'find.open',
      title: 'Find and Replace',
      icon: Search,
      keys: ['$mod+Shift+F'],
      global: true,
      run: (editor) => showFind(editor, termsInHand(editor)),
    },
    {
      ...inMenu,
      id: 'find.selected',
      title: 'Find All Like This',
      icon: Search,
      enabled: (editor) => termsInHand(editor) !== undefined,
      run: (editor) => showFind(editor, termsInHand(editor)),
    },
    {
      ...inMenu,
      id: 'find.next',
      title: 'Next Use',
      icon: ChevronDown,
      keys: ['F4'],
      enabled: hasUses,
      run: (editor) => stepThroughUses(editor, 1),
    },
    {
      ...inMenu,
      id: 'find.previous',
      title: 'Previous Use',
      icon: ChevronUp,
      keys: ['Shift+F4'],
      enabled: hasUses,
      run: (editor) => stepThroughUses(editor, -1),
    },
    {
      ...inMenu,
      id: 'find.replace',
      title: 'Replace All Found',
      icon: Replace,
      enabled: canReplace,
      run: replaceAll,
    },
    {
      ...inMenu,
      id: 'find.undo',
      title: 'Undo the Replacement',
      icon: Undo2,
      enabled: canUndoReplace,
      run: undoReplace,
    },
  ],
};
