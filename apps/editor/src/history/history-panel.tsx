import type { Document } from '@isorama/scene';
import { EmptyState, Toolbar } from '@isorama/ui';
import { History } from 'lucide-react';
import { useStore } from 'zustand';
import { fileNameOf } from '../model';
import { goToStep, stepsOf } from '../model/undo';
import { ActionButton } from '../workspace/action-controls';
import { useEditor, useVersion } from '../workspace/use-editor';
import { VirtualList } from '../workspace/virtual-list';

export function HistoryPanel() {
  const tab = useStore(useEditor().state, (state) => state.active);
  return tab ? (
    <Steps front={tab.document} />
  ) : (
    <EmptyState icon={History} title="No scene is open" />
  );
}

function Steps({ front }: { front: Document }) {
  useVersion(front);
  const steps = stepsOf(front);
  const row = (index: number) => {
    if (index === 0) return <span className="row-text">Open {fileNameOf(front.path)}</span>;
    const { name, applied, document } = steps[index - 1];
    return (
      <>
        <span className="row-text">{applied ? name : <i className="muted">{name}</i>}</span>
        {document !== front && <span className="row-note">{fileNameOf(document.path)}</span>}
      </>
    );
  };
  return (
    <>
      <Toolbar label="History" className="panel-toolbar">
        <ActionButton id="edit.undo" />
        <ActionButton id="edit.redo" />
      </Toolbar>
      <VirtualList
        label="Undo history"
        count={steps.length + 1}
        selected={steps.filter(({ applied }) => applied).length}
        row={row}
        onChoose={(count) => goToStep(front, count)}
      />
    </>
  );
}
