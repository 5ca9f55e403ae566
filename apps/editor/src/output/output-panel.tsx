import { EmptyState, Message } from '@isorama/ui';
import { Terminal } from 'lucide-react';
import { useStore } from 'zustand';
import { ActionButton } from '../workspace/action-controls';
import { LevelIcon } from '../workspace/messages';
import { useEditor } from '../workspace/use-editor';
import './output.css';

export function OutputPanel() {
  const lines = useStore(useEditor().output.state, (state) => state.lines);
  if (lines.length === 0) {
    return (
      <EmptyState icon={Terminal} title="Nothing to report">
        Saves, matches and errors are logged here.
      </EmptyState>
    );
  }
  return (
    <div className="output">
      <div className="output-lines" role="log" aria-label="Output" tabIndex={0}>
        <div>
          {lines.map(({ id, timeMs, level, text }) => (
            <p key={id}>
              <time className="muted">{new Date(timeMs).toTimeString().slice(0, 8)}</time>
              <LevelIcon level={level} />
              <span>
                <Message text={text} />
              </span>
            </p>
          ))}
        </div>
      </div>
      <ActionButton id="output.clear" />
    </div>
  );
}
