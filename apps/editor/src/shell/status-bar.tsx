import { Message } from '@isorama/ui';
import { useStore } from 'zustand';
import type { SceneTab } from '../model';
import { ProblemCounts } from '../problems/problem-counts';
import { useEditor, useSceneTab, useVersion } from '../workspace/use-editor';

export function StatusBar() {
  const editor = useEditor();
  const tab = useSceneTab();
  const last = useStore(editor.output.state, ({ lines }) => lines.at(-1));
  const pointer = useStore(editor.state, (state) => state.pointerStatus);
  return (
    <footer className="status-bar">
      <ProblemCounts />
      <span className="status-message" role="status">
        {last && <Message text={last.text} />}
      </span>
      <span>{pointer}</span>
      {tab && <SceneStatus tab={tab} />}
    </footer>
  );
}

function SceneStatus({ tab }: { tab: SceneTab }) {
  useVersion(tab.scene);
  const { selection, layerId } = useStore(tab.state);
  const { orientation, infinite, width, height } = tab.scene.map;
  const layer = layerId === undefined ? undefined : tab.scene.layer(layerId);
  const count = selection.objects.size + selection.layers.size;
  return (
    <>
      {count > 1 && <span>{count.toLocaleString('en')} selected</span>}
      {layer && <span>Layer: {layer.name}</span>}
      <span>
        {infinite ? 'Infinite' : `${width} × ${height}`} {orientation}
      </span>
    </>
  );
}
