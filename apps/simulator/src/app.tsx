import { Debugger, EmptyState } from '@isorama/ui';
import { FileDown } from 'lucide-react';
import { useCallback, useState, type DragEvent } from 'react';
import { Header } from './header';
import { KeysDialog, useShortcuts } from './shortcuts';
import { Sidebar } from './sidebar';
import type { Simulator } from './simulator';
import { Splitter } from './splitter';
import { Viewport } from './viewport';
import './app.css';

const DEBUGGER_SHARE = 0.45;

export function App({ simulator }: { simulator: Simulator }) {
  const { match } = simulator;
  const [debugging, setDebugging] = useState(true);
  const [debuggerPx, setDebuggerPx] = useState(Math.round(innerHeight * DEBUGGER_SHARE));
  const [showingKeys, setShowingKeys] = useState(false);
  const [dropping, setDropping] = useState(false);
  const toggleDebugger = useCallback(() => setDebugging((shown) => !shown), []);
  const showKeys = useCallback(() => setShowingKeys(true), []);
  useShortcuts({ simulator, toggleDebugger, showKeys });

  function onDrag(event: DragEvent) {
    const { types, files } = event.dataTransfer;
    if (!types.includes('Files')) return;
    event.preventDefault();
    setDropping(event.type === 'dragover');
    if (event.type === 'drop' && files[0]) simulator.openReplay(files[0]);
  }

  return (
    <div className="simulator" onDragOver={onDrag} onDrop={onDrag}>
      <Header
        {...{ simulator, debugging }}
        onToggleDebugger={toggleDebugger}
        onShowKeys={showKeys}
      />
      <main className="workspace">
        <Viewport simulator={simulator} />
        {debugging && (
          <div className="dock" style={{ height: debuggerPx }}>
            <Splitter heightPx={debuggerPx} onChange={setDebuggerPx} />
            <Debugger match={match} onOpenReplay={(file) => simulator.openReplay(file)} />
          </div>
        )}
      </main>
      <Sidebar simulator={simulator} />
      {showingKeys && <KeysDialog match={match} onClose={() => setShowingKeys(false)} />}
      {dropping && (
        <div className="drop-zone" onDragLeave={onDrag}>
          <EmptyState icon={FileDown} title="Drop a replay to open it" />
        </div>
      )}
    </div>
  );
}
