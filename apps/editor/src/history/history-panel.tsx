import type { Scene } from '@isorama/scene';
import { EmptyState, Toolbar } from '@isorama/ui';
import { History } from 'lucide-react';
import { fileNameOf } from '../model';
import { goToStep, stepsOf } from '../model/undo';
import { ActionButton } from '../workspace/action-controls';
import { useSceneTab, useVersion } from '../workspace/use-editor';
import { VirtualList } from '../workspace/virtual-list';

export function HistoryPanel() {
  const tab = useSceneTab();
  return tab ? <Steps scene={tab.scene} /> : <EmptyState icon={History} title="No scene is open" />;
}

function Steps({ scene }: { scene: Scene }) {
  useVersion(scene);
  const steps = stepsOf(scene);
  const row = (index: number) => {
    if (index === 0) return <span className="row-text">Open {fileNameOf(scene.path)}</span>;
    const { name, applied, document } = steps[index - 1];
    return (
      <>
        <span className="row-text">{applied ? name : <i className="muted">{name}</i>}</span>
        {document !== scene && <span className="row-note">{fileNameOf(document.path)}</span>}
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
        onChoose={(count) => goToStep(scene, count)}
      />
    </>
  );
}
